package launch

import (
	"cmp"
	"net/url"
	"strings"
	"syscall/js"

	"ticklab/sim/link"
	"ticklab/sim/share"
)

// browser is the page's address and clipboard. Calls that a sandbox can make throw
// go through the bridge, which catches.
type browser struct{ bridge js.Value }

func href() string { return js.Global().Get("location").Get("href").String() }

// address returns the address that the page was opened with, and tidies the page's
// own. go-app crashes on a fragment that net/url rejects, such as "#100%", and
// scrolls to one that is an element's id, which would move a host page too.
func (b browser) address() string {
	if handed := b.bridge.Get("handedAddress").String(); handed != "" {
		return handed
	}
	address := href()
	plain, _, found := strings.Cut(address, "#")
	_, namesRun := link.FragmentPart(address, "kept=")
	if _, err := url.Parse(address); err != nil || found && !namesRun && !share.HasRun(address) && !link.HasCode(address) {
		b.bridge.Call("replaceAddress", plain)
	}
	// An offline copy of the page holds the link that it was saved with.
	stored := b.bridge.Get("offlineLink").String()
	if stored != "" && !strings.Contains(address, "?") {
		return "?" + stored
	}
	return address
}

func withQuery(address, query string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + "?" + query
}

// Link points at this page or, from an offline copy, at the site that it came from.
func (b browser) Link(query string) string {
	return withQuery(cmp.Or(b.bridge.Get("offlineHome").String(), href()), query)
}

func (b browser) ShowLink(query string) { b.bridge.Call("followAddress", withQuery(href(), query)) }

func (b browser) Copy(text string, done func(copied bool)) {
	var then js.Func
	then = js.FuncOf(func(_ js.Value, args []js.Value) any {
		then.Release()
		done(args[0].Bool())
		return nil
	})
	b.bridge.Call("copy", text).Call("then", then)
}
