package main

import (
	"net/url"
	"strings"
	"syscall/js"
)

// browser is the page's address and clipboard. Calls that a sandbox can make throw
// go through the loader, which catches.
type browser struct{ host js.Value }

func href() string { return js.Global().Get("location").Get("href").String() }

// address returns the address that the page was opened with. go-app crashes on one
// that net/url rejects, such as "#100%", so the page's own is mended first.
func (b browser) address() string {
	address := href()
	if _, err := url.Parse(address); err != nil {
		plain, _, _ := strings.Cut(address, "#")
		b.host.Call("replaceAddress", plain)
	}
	return address
}

func (browser) Link(query string) string {
	address := href()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + "?" + query
}

func (b browser) ShowLink(query string) { b.host.Call("followAddress", b.Link(query)) }

func (b browser) Copy(text string, done func(copied bool)) {
	var then js.Func
	then = js.FuncOf(func(_ js.Value, args []js.Value) any {
		then.Release()
		done(args[0].Bool())
		return nil
	})
	b.host.Call("copy", text).Call("then", then)
}
