package browser

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/game/serve"
)

func TestAFigureIsLightOrDarkAsItsPageIs(t *testing.T) {
	b := newTab(t)
	b.prefer("prefers-color-scheme", "dark")
	b.host(probedSite(t), `<tick-lab id="lab" src="?loop=fixed&autoplay=0" sandbox="allow-scripts"></tick-lab>
		<tick-lab id="set" src="?loop=fixed&autoplay=0&theme=light"></tick-lab>`)
	b.eventually(`count("ready") === 2`)
	const wears = `await inside(%s, "document.documentElement.dataset.theme") === %q`
	for _, page := range []struct{ style, theme string }{
		{"", "light"}, // whatever the reader's system is
		{"color-scheme: dark", "dark"},
		{"color: #999; background: white", "light"},
		{"color: oklch(0.6 0 0); background: oklch(0.2 0.05 260)", "dark"},
		{"color: #222; background: #fed; transition: background 0.3s", "light"},
		{"color: white; background: linear-gradient(navy, black)", "dark"},
	} {
		b.run(fmt.Sprintf(`document.documentElement.style = %q`, page.style))
		b.eventually(fmt.Sprintf(wears, "lab", page.theme))
	}
	b.check(fmt.Sprintf(wears, "set", "light"))
	b.check(`!(await lab.getLink()).includes("theme") && count("changed") === 0`)
}

func TestAFigureLoadsWhereAFolderHasNoIndex(t *testing.T) {
	b := newTab(t)
	site := http.StripPrefix("/ticklab", serve.Handler(files))
	// As a development server does, it answers every address that is no file with the author's own page.
	home := listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, found := files[strings.TrimPrefix(r.URL.Path, "/ticklab/")]; found {
			site.ServeHTTP(w, r)
			return
		}
		_, _ = io.WriteString(w, `<!doctype html><script type="module" src="/ticklab/embed.js"></script>`)
	}))
	b.do(chromedp.Navigate(home + "post"))
	b.run(`window.entries = history.length; document.body.innerHTML = '<tick-lab id="lab" src="/ticklab/?load=33"></tick-lab>' +
		'<tick-lab id="bare" src="?load=1"></tick-lab><tick-lab id="wrong" src="/tiklab/?load=1"></tick-lab>'`)
	b.check(`(await lab.getLink()).includes("load=33") && history.length === entries`)
	b.run(`document.head.innerHTML += '<script src="/@vite/client"></script>'; lab.src = "/ticklab/?load=34"; lab.load()`)
	b.check(`lab.shadowRoot.querySelector("iframe").src.includes("/ticklab/index.html?load=34")`)
	b.run(`document.querySelector("script[src*=vite]").remove()`)
	b.check(`/src needs its path/.test(await bare.getLink().catch(String))`)
	b.check(`/no figure answered at \S+\/tiklab\/: check that the site is there/.test(await wrong.getLink().catch(String))`)
}
