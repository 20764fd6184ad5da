package browser

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/game/serve"
)

// hostile is a caption that must stay text wherever it goes.
const hostile = `</script><script>window.bad=1</script> "a" 'b' {{ .X }} {1+1} *c* [d](e) &amp;`

// probe lets a host page ask about the inside of a frame on another origin.
const probe = `<script>
	window.requested = 0;
	{ const request = requestAnimationFrame; window.requestAnimationFrame = f => (requested++, request(f)) }
	addEventListener("message", async ({data, ports}) => data?.probe && ports[0].postMessage(await (0, eval)(data.probe)));
</script>`

const hostScript = `<script>
	const labs = () => [...document.querySelectorAll("tick-lab")];
	const frameOf = e => e.shadowRoot?.querySelector("iframe") ?? e;
	const inside = (e, probe) => new Promise(done => {
		const {port1, port2} = new MessageChannel();
		port1.onmessage = ({data}) => done(data);
		frameOf(e).contentWindow.postMessage({probe}, "*", [port2]);
	});
	const heard = [];
	addEventListener("message", ({data}) => heard.push(data));
	const askedHeights = new Map();
	addEventListener("message", ({source, data}) => data?.type === "resized" && askedHeights.set(source, data.height));
	const hasItsHeight = async e => await inside(e, "innerHeight") === askedHeights.get(frameOf(e).contentWindow);
	const count = type => heard.filter(m => m.type === type).length;
	const wall = async e => (await e.getReport()).lanes[0].wallSeconds;
</script>`

// listenOn serves on a loopback origin of its own.
func listenOn(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/"
}

// probedSite serves the site with the probe in its page.
func probedSite(t testing.TB) string {
	probed := maps.Clone(files)
	probed["index.html"] = bytes.Replace(files["index.html"], []byte("<head>"), []byte("<head>"+probe), 1)
	maps.DeleteFunc(probed, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".wasm.js") }) // slow to compress
	return listenOn(t, serve.Handler(probed))
}

// dumbSite serves the site in a deep folder with no compression, no CORS, no word on
// caching and the wrong type for the module. adjust sees each answer's header.
func dumbSite(t testing.TB, adjust func(name string, header http.Header)) string {
	return listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, _ := strings.CutPrefix(r.URL.Path, "/a/b/")
		if name == "" {
			name = "index.html"
		}
		content, found := files[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".bin": "text/plain"}
		w.Header().Set("Content-Type", types[path.Ext(name)])
		adjust(name, w.Header())
		_, _ = w.Write(content)
	})) + "a/b/"
}

// host shows somebody else's page, which loads embed.js from site.
func (b *tab) host(site, body string) {
	b.Helper()
	b.do(chromedp.Navigate(listenOn(b, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><meta charset="utf-8"><body style="margin:0">`+hostScript+
			`<script src="`+site+`embed.js"></script>`+body)
	}))))
}

func (b *tab) check(condition string) {
	b.Helper()
	if !eval[bool](b, "(async () => Boolean("+condition+"))()") {
		b.Errorf("not true: %s", condition)
	}
}

// eventually is until for a condition that awaits.
func (b *tab) eventually(condition string) {
	b.Helper()
	b.run(fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; !(%s); await new Promise(done => setTimeout(done, 40))) {
			if (Date.now() > end) throw new Error("still not true");
		}})()`, 2*patience.Milliseconds(), condition))
}

// need skips a test whose tool is missing, except in CI.
func need(t testing.TB, err error, remedy string) {
	t.Helper()
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%v: %s", err, remedy)
	} else if err != nil {
		t.Skipf("\n******** SKIPPED %s: %v: %s ********", t.Name(), err, remedy)
	}
}
