package browser

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// guardedSite serves the site in a deep folder of a bare host, under the documented policy.
func guardedSite(t *testing.T) string {
	manual, err := os.ReadFile("../../docs/embedding.md")
	_, policy, found := strings.Cut(string(manual), "Content-Security-Policy: ")
	if !found {
		t.Fatalf("the manual gives no policy (%v)", err)
	}
	policy, _, _ = strings.Cut(policy, "\n")
	return dumbSite(t, func(name string, header http.Header) {
		header.Set("Content-Security-Policy", policy)
		if strings.HasSuffix(name, ".svg") {
			header.Set("Content-Type", "image/svg+xml")
		}
	})
}

func TestAReaderGoesFromThePlaygroundToASymptomAndBack(t *testing.T) {
	b, site := newTab(t), guardedSite(t)
	b.visit(site + "?autoplay=0")
	b.click(`.reading a[href="examples/index.html"]`)
	b.until(`document.querySelector(".entries")`)
	b.do(chromedp.Navigate(eval[string](b, `document.querySelector('a[href="judder.html"]').href`)))
	b.check(`document.querySelector(".cause img").naturalWidth > 0`)
	b.check(`getComputedStyle(document.querySelector(".pair")).display === "grid"`)
	b.check(`(await document.querySelector("tick-lab").getLink()).includes("b.draw=interpolate")`)
	b.visit(eval[string](b, `document.querySelector("tick-lab > a").href`))
	b.until(`document.querySelector(".banner a.reading")?.href === "` + site + `examples/judder.html"`)

	b.visit(site + "?embed=1&autoplay=0")
	b.check(`!document.querySelector(".reading").checkVisibility()`)
}
