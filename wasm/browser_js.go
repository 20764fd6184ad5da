package main

import (
	"cmp"
	"net/url"
	"strings"
	"syscall/js"

	"ticklab/sim/share"
)

// browser is the page's address and clipboard. Calls that a sandbox can make throw
// go through the loader, which catches.
type browser struct{ host js.Value }

func href() string { return js.Global().Get("location").Get("href").String() }

// address returns the address that the page was opened with, and tidies the page's
// own. go-app crashes on a fragment that net/url rejects, such as "#100%", and
// scrolls to one that is an element's id, which would move a host page too.
func (b browser) address() string {
	address := href()
	plain, _, found := strings.Cut(address, "#")
	if _, err := url.Parse(address); err != nil || found && !share.HasRun(address) {
		b.host.Call("replaceAddress", plain)
	}
	if stored := offline("link"); stored != "" && !strings.Contains(address, "?") {
		return "?" + stored
	}
	return address
}

// offline returns what a self-contained copy of the page was saved with.
func offline(key string) string { return js.Global().Get("ticklabOffline").Get(key).String() }

func withQuery(address, query string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + "?" + query
}

func (browser) Link(query string) string { return withQuery(cmp.Or(offline("home"), href()), query) }

func (b browser) ShowLink(query string) { b.host.Call("followAddress", withQuery(href(), query)) }

func (b browser) Copy(text string, done func(copied bool)) {
	var then js.Func
	then = js.FuncOf(func(_ js.Value, args []js.Value) any {
		then.Release()
		done(args[0].Bool())
		return nil
	})
	b.host.Call("copy", text).Call("then", then)
}
