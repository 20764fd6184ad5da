package headless

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
)

func TestOnlyAPagesOwnScriptsAreAskedForEarly(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("another host was asked for %s", r.URL)
	}))
	defer other.Close()
	var scripts []string
	own := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Sec-Fetch-Dest") == "script":
			scripts = append(scripts, r.URL.String())
			http.Redirect(w, r, other.URL, http.StatusFound)
		case r.URL.Path == "/game/":
			_, _ = io.WriteString(w, `<title>base</title><script src="engine.js?v=2"></script><script src="`+other.URL+`/far.js"></script>
				<!-- <script src="unused.js"></script> --><script nomodule src="old.js"></script><script>let x</script>
				<script type="module" src="/main.js"></script><base href="/moved/"><script src="late.js"></script>`)
		}
	}))
	askForScripts(t.Context(), own.URL+"/game/")
	own.Close()
	if want := []string{"/game/engine.js?v=2", "/main.js"}; !slices.Equal(scripts, want) {
		t.Errorf("asked for %q, want %q", scripts, want)
	}
}
