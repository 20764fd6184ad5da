package browser

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/game/inject"
)

// writer tries each way to write to a server. Its promise, tried, settles when those that can tell have ended.
const writer = `<!doctype html><body><form method="post" action="/form" target="out"><button></button></form><iframe></iframe><iframe name="out"></iframe><script>
	const ended = (target, ...types) => new Promise(done => types.forEach(type => target["on" + type] = e => done(e.type)));
	const post = address => "fetch('" + address + "', {method: 'POST'}).then(() => 'sent', () => 'failed').then(postMessage)";
	const answer = worker => new Promise(done => worker.onmessage = e => done(e.data));
	const outcome = request => request.then(() => "sent", () => "failed");
	const request = new XMLHttpRequest();
	request.open("PUT", "xhr");
	request.send();
	navigator.sendBeacon("beacon");
	document.forms[0].addEventListener("submit", e => e.stopPropagation());
	document.querySelector("button").click();
	const blob = URL.createObjectURL(new Blob([post(location.origin + "/blob")]));
	const blobWorker = new Worker(blob);
	URL.revokeObjectURL(blob);
	const tried = Promise.all([
		outcome(fetch("read")), outcome(fetch("fetch?key=secret", {method: "post"})), outcome(fetch(new Request("request", {method: "DELETE"}))),
		outcome(document.querySelector("iframe").contentWindow.fetch("/frame", {method: "POST"})),
		ended(request, "load", "error"), ended(new WebSocket("/socket"), "open", "error"),
		answer(new Worker("/work/worker.js")), answer(new Worker("/work/worker.js", {type: "module"})), answer(blobWorker),
	]);
</script>`

// playWriter returns how each of the writer's tries ended, what was held back, and the requests that were not plain reads.
func playWriter(t *testing.T, setup, then string) (ended string, held []string, arrived func() []string) {
	var lock sync.Mutex
	var writes []string
	server := listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method != http.MethodGet || r.Header.Get("Upgrade") != "" || r.URL.Path == "/popup":
			lock.Lock()
			defer lock.Unlock()
			writes = append(writes, r.URL.Path)
		case r.URL.Path == "/work/worker.js":
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, `fetch("beside").then(r => r.url.endsWith("/work/beside") && location.pathname === "/work/worker.js" &&
				fetch("score", {method: "POST"}).then(() => "sent", () => "failed")).then(postMessage)`)
		case r.URL.Path == "/":
			_, _ = io.WriteString(w, writer)
		}
	}))
	b := newTab(t)
	b.mayCrash = true
	b.inject(inject.Headless() + inject.StartLane([]byte(setup), "check"))
	b.inject(b.readFile("testdata/lane.js"))
	b.do(chromedp.Navigate(server))
	ended = eval[string](b, "(async () => {"+then+"; await play(10); return (await tried).join(' ') })()")
	held = eval[[]string](b, `(async () => {
		let held = [];
		for (let at = 20; at < 2e4 && held.length < (window.wanted ?? 0); at++) ({held} = (await play(at)).news);
		return held.map(what => what.replace(location.host, "HOST")).sort() })()`)
	return ended, held, func() []string {
		lock.Lock()
		defer lock.Unlock()
		return slices.Compact(slices.Sorted(slices.Values(writes)))
	}
}

func TestOnlyReadsLeaveALane(t *testing.T) {
	ended, held, arrived := playWriter(t, `{"seed": 1}`, `wanted = 10; open("/popup"); document.forms[0].submit()`)
	if want := "sent failed failed failed error error failed failed failed"; ended != want {
		t.Errorf("the tries ended as %q, want %q", ended, want)
	}
	want := "DELETE /request, POST /blob, POST /fetch, POST /frame, POST /work/score, PUT /xhr, " +
		"a beacon to /beacon, a form to /form, a popup of /popup, a socket to ws://HOST/socket"
	if got := strings.Join(held, ", "); got != want {
		t.Errorf("held back %s\nwant      %s", got, want)
	}
	if writes := arrived(); len(writes) > 0 {
		t.Errorf("these reached the server: %v", writes)
	}
}

func TestTheNetworkCanBeAllowed(t *testing.T) {
	ended, _, arrived := playWriter(t, `{"seed": 1, "network": true}`, "")
	if want := "sent sent sent"; !strings.HasPrefix(ended, want) {
		t.Errorf("the tries ended as %q, want %q first", ended, want)
	}
	for _, want := range []string{"/blob", "/fetch", "/request", "/socket", "/work/score", "/xhr"} {
		if !slices.Contains(arrived(), want) {
			t.Errorf("%s is not among %v", want, arrived())
		}
	}
}
