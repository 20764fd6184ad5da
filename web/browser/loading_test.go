package browser

import (
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ticklab/web/game/serve"
	"ticklab/web/internal/asset"
	"ticklab/web/internal/site"
)

// The most bytes that a first visit may download.
const (
	figureBudget = 1_150_000
	pageBudget   = 1_800_000
)

// bareHost serves a site and does nothing else. In particular, it compresses nothing.
func bareHost(t testing.TB, built site.Files) string {
	dir := t.TempDir()
	if err := built.Write(dir); err != nil {
		t.Fatal(err)
	}
	return listenOn(t, http.FileServer(http.Dir(dir)))
}

func TestOnePageLoadIsSmallAndStaysOnItsHost(t *testing.T) {
	if chrome == nil {
		t.Skip("no browser")
	}
	published, err := site.Build("../..", "")
	if err != nil {
		t.Fatal(err)
	}
	home := bareHost(t, published)
	t.Run("page", func(t *testing.T) { loadWithin(t, home, "", pageBudget) })
	t.Run("figure", func(t *testing.T) { loadWithin(t, home, aFigure, figureBudget) })
}

// loadWithin holds all that a link fetches to a budget of bytes.
func loadWithin(t *testing.T, home, query string, budget float64) {
	b := newTab(t)
	var mu sync.Mutex
	var bytes float64
	var foreign []string
	b.listen(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; !strings.HasPrefix(url, home) && !strings.HasPrefix(url, "data:") {
				foreign = append(foreign, url)
			}
		case *network.EventLoadingFinished:
			bytes += e.EncodedDataLength
		}
	})
	b.visit(home + query)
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
		if strings.HasSuffix(name, ".wasm.bin") && !strings.Contains(name, ".figure.") {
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

func TestAHostMayCompressTheModuleAgain(t *testing.T) {
	b, zipped := newTab(t), asset.Gzip(files[moduleName()])
	b.visit(hostWith(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(zipped)
	}))
	b.untilWall(0.2)
}

func TestTheModuleIsAskedForOnceAndBeforeTheStyleSheetArrives(t *testing.T) {
	for query, module := range map[string]string{"": moduleName(), aFigure: ".figure.wasm.bin"} {
		b, whole, asked := newTab(t), serve.Handler(files), make(chan struct{})
		var modules atomic.Int32
		b.visit(listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch path.Ext(r.URL.Path) {
			case ".bin":
				if modules.Add(1) == 1 && strings.HasSuffix(r.URL.Path, module) {
					close(asked)
				}
			case ".css":
				select {
				case <-asked:
				case <-r.Context().Done():
				}
			}
			whole.ServeHTTP(w, r)
		})) + query)
		if n := modules.Load(); n != 1 {
			t.Errorf("%q asked for %d modules", query, n)
		}
		b.close()
	}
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
		"damaged": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(slices.Concat(module[:len(module)-99], []byte{^module[len(module)-99]}, module[len(module)-98:]))
		},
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
