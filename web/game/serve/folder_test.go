package serve_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ticklab/web/game/serve"
)

func TestALinkDoesNotLeadToADotFile(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"index.html": "<p>", ".env": "private", ".git/config": "private", "node_modules/.pnpm/engine/main.js": "go()", "node_modules/.npmrc": "private",
	})
	for link, target := range map[string]string{"env.txt": ".env", "env.html": "env.txt", "git": ".git", "node_modules/engine": ".pnpm/engine"} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	get := handlerFor(t, dir)
	for path, want := range map[string]int{"/env.txt": 404, "/env.html": 404, "/git/config": 404, "/node_modules/.npmrc": 404, "/node_modules/engine/main.js": 200} {
		if got := get(path).Code; got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
	}
}

func TestAPackedBuildIsSentForTheBrowserToUnpack(t *testing.T) {
	headers := map[string]string{
		"game.wasm.gz": "gzip application/wasm", "game.framework.js.br": "br text/javascript", "game.data.gz": "gzip application/octet-stream",
		"levels.json.gz": " application/gzip",
	}
	files := map[string]string{"index.html": "<p>"}
	for name := range headers {
		files[name] = "packed"
	}
	get := handlerFor(t, writeFiles(t, files))
	for name, want := range headers {
		header := get("/" + name).Header()
		if got := header.Get("Content-Encoding") + " " + header.Get("Content-Type"); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestARootIsServedAndAdvised(t *testing.T) {
	dir := writeFiles(t, map[string]string{"games/one/index.html": "<p>", "lib/engine.js": "go()", "other/a.txt": ""})
	page := filepath.Join(dir, "games/one")
	for root, want := range map[string]struct {
		page   string
		status int
	}{"": {"/", 404}, dir: {"/games/one/", 200}} {
		game, err := serve.OpenGame(t.Context(), page, root)
		must(t, err)
		defer game.Close()
		got := httptest.NewRecorder()
		game.Handler("").ServeHTTP(got, httptest.NewRequest("GET", "/lib/engine.js", nil))
		if advised := strings.Contains(game.Advice(), "--root"); game.Page != want.page || got.Code != want.status || advised != (root == "") {
			t.Errorf("with the root %q: page %s, status %d, advice %q", root, game.Page, got.Code, game.Advice())
		}
	}
	for root, want := range map[string]string{"other": "is not inside", "nothing": "is not a folder"} {
		if _, err := serve.OpenGame(t.Context(), page, filepath.Join(dir, root)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", root, err, want)
		}
	}
}

func TestAnotherPageCannotLoadAGamesFiles(t *testing.T) {
	const home = "http://127.0.0.1:1"
	handler := serve.Private(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}), home)
	for _, c := range []struct {
		who, site, mode, origin string
		want                    int
	}{
		{"the game", "same-origin", "cors", "http://localhost:2", 200},
		{"ticklab's frame", "cross-site", "navigate", "", 200},
		{"ticklab's page", "cross-site", "cors", home, 200},
		{"a script tag on another port", "same-site", "no-cors", "", 403},
		{"a socket from another port", "", "", "http://localhost:3", 403},
	} {
		got, request := httptest.NewRecorder(), httptest.NewRequest("GET", "http://localhost:2/main.js", nil)
		request.Header = http.Header{"Sec-Fetch-Site": {c.site}, "Sec-Fetch-Mode": {c.mode}, "Origin": {c.origin}}
		handler.ServeHTTP(got, request)
		if got.Code != c.want || c.mode == "navigate" && got.Header().Get("Content-Security-Policy") != "frame-ancestors 'self' "+home {
			t.Errorf("%s: got %d %v, want %d", c.who, got.Code, got.Header(), c.want)
		}
	}
}

func TestACopyOfTheSiteReplacesOnlyAnotherCopy(t *testing.T) {
	site := map[string][]byte{"index.html": []byte(`<script data-module="ticklab-1.wasm.gz">`), "game.js": nil}
	own := writeFiles(t, map[string]string{"game.js": "mine"})
	err := serve.Copy(site, own)
	if kept, _ := os.ReadFile(filepath.Join(own, "game.js")); err == nil || string(kept) != "mine" {
		t.Errorf("got %v, and the author's file holds %q", err, kept)
	}
	for range 2 {
		must(t, serve.Copy(site, filepath.Join(own, "ticklab")))
	}
}

func TestACopyOfTheSiteSparesSomebodysOwnDocs(t *testing.T) {
	ours := []byte(`<meta name="generator" content="ticklab">`)
	site, dir := map[string][]byte{"index.html": ours, "docs/index.html": ours}, t.TempDir()
	must(t, serve.Copy(site, dir))
	must(t, serve.Copy(site, dir))
	theirs := filepath.Join(dir, "docs", "index.html")
	must(t, os.WriteFile(theirs, []byte("theirs"), 0o600))
	err := serve.Copy(site, dir)
	if left, _ := os.ReadFile(theirs); err == nil || string(left) != "theirs" {
		t.Errorf("it left %q, with the error %v", left, err)
	}
}
