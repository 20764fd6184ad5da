package games

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"ticklab/sim/check"
)

// The plays of a check share a script that the browser has kept. A game that reads the same file must still get its own text.
func TestAScriptIsKeptOnlyAsAScript(t *testing.T) {
	const script = `var length = 0, x = 0;
		fetch("main.js").then(answer => answer.text()).then(text => length = text.length);
		requestAnimationFrame(function frame() { x += 2; requestAnimationFrame(frame) });`
	var pages, engines atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			pages.Add(1)
			_, _ = io.WriteString(w, `<!doctype html><script src="engine.js"></script><script src="main.js"></script>`)
		case "/engine.js":
			engines.Add(1)
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, "var engine = {};")
		case "/main.js":
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, script)
		}
	}))
	defer server.Close()

	result := play{game: server.URL, machines: twoLanes, seconds: 1, watches: []string{"length", "x"}}.result(t)
	if len(result.Findings) != 1 || result.Findings[0].Kind != check.PerFrame || result.Findings[0].Line != 3 {
		t.Errorf("want the line that adds to x, got %+v", result)
	}
	for lane, length := range result.Watches[0].Values {
		if int(length) != len(script) {
			t.Errorf("lane %s read %v letters of %d", lane, length, len(script))
		}
	}
	if engines.Load() >= pages.Load()-1 { // the page is asked for once more, to see that it is there
		t.Errorf("the engine was sent %d times for %d pages", engines.Load(), pages.Load())
	}
}
