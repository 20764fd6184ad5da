package browser

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ticklab/web/game/serve"
)

func TestOnePageLoadIsSmallAndStaysOnItsHost(t *testing.T) {
	t.Run("page", func(t *testing.T) { loadWithin(t, "", 2_700_000) })
	t.Run("figure", func(t *testing.T) { loadWithin(t, aFigure, 1_600_000) })
}

// loadWithin holds all that a link fetches, compressed, to a budget of bytes.
func loadWithin(t *testing.T, query string, budget float64) {
	b := newTab(t)
	var mu sync.Mutex
	var bytes float64
	var foreign []string
	b.listen(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; !strings.HasPrefix(url, origin+"/") && !strings.HasPrefix(url, "data:") {
				foreign = append(foreign, url)
			}
		case *network.EventLoadingFinished:
			bytes += e.EncodedDataLength
		}
	})
	b.visit(origin + "/" + query)
	b.untilWall(1)
	mu.Lock()
	defer mu.Unlock()
	t.Logf("fetched %.0f bytes", bytes)
	if bytes < budget/2 || bytes > budget || foreign != nil {
		t.Errorf("fetched %.0f bytes, of a budget of %.0f; other hosts: %q", bytes, budget, foreign)
	}
}

func moduleName() string {
	for name := range files {
		if strings.HasSuffix(name, ".wasm.gz") && !strings.Contains(name, ".figure.") {
			return name
		}
	}
	return ""
}

// hostWith serves the site in a deep folder, with its own answer for the module.
func hostWith(t *testing.T, module http.HandlerFunc) string {
	mux := http.NewServeMux()
	mux.Handle("/a/b/", http.StripPrefix("/a/b", serve.Handler(files)))
	mux.Handle("/a/b/"+moduleName(), module)
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/a/b/"
}

func TestTheFrameAndProgressShowWhileLoading(t *testing.T) {
	b, module, finish := newTab(t), files[moduleName()], make(chan bool)
	b.do(chromedp.Navigate(hostWith(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(module[:len(module)/2])
		select {
		case <-finish:
			_, _ = w.Write(module[len(module)/2:])
		case <-r.Context().Done():
		}
	})))
	b.until(`Math.abs(document.getElementById("progress").value - 0.5) < 0.1 && document.querySelector(".lanes").clientHeight > 400 && !window.ticklab`)
	close(finish)
	b.until(`window.ticklab && !document.getElementById("progress")`)
}

func TestAFailedLoadSaysWhyAndReloads(t *testing.T) {
	module := files[moduleName()]
	for reason, broken := range map[string]http.HandlerFunc{
		"answered 404":        http.NotFound,
		"sent something else": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>")) },
		"cut short":           func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(module[:9999]) },
	} {
		t.Run(reason, func(t *testing.T) {
			b, mended := newTab(t), make(chan bool, 1)
			b.do(chromedp.Navigate(hostWith(t, func(w http.ResponseWriter, r *http.Request) {
				if len(mended) == 0 {
					broken(w, r)
				} else {
					_, _ = w.Write(module)
				}
			})))
			b.untilText(reason)
			mended <- true
			_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS("#reload")))
			b.must(err)
			b.until("window.ticklab")
		})
	}
}
