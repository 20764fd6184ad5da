package serve_test

import (
	"bufio"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ticklab/web/game/serve"
)

const (
	script = "http://127.0.0.1:1/game.js"
	tag    = `<script src="` + script + `"></script>`
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t *testing.T, files map[string]string) (dir string) {
	dir = t.TempDir()
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return dir
}

// handlerFor returns a function that asks a game's server for something.
func handlerFor(t *testing.T, name string) func(target string) *httptest.ResponseRecorder {
	game, err := serve.OpenGame(t.Context(), name, "")
	must(t, err)
	t.Cleanup(game.Close)
	return func(target string) *httptest.ResponseRecorder {
		got, request := httptest.NewRecorder(), httptest.NewRequest("GET", target, nil)
		request.Header.Set("Cookie", "save=1")
		game.Handler(script).ServeHTTP(got, request)
		return got
	}
}

func TestTheScriptGoesFirstInEveryFormOfPage(t *testing.T) {
	for page, want := range map[string]string{
		"<script>go()</script>": "@<script>go()</script>",
		"\uFEFF<!DOCTYPE html>\n<HTML lang=en><head>\n<meta charset=utf-8><script>go()</script>": "\uFEFF<!DOCTYPE html>\n<HTML lang=en><head>\n<meta charset=utf-8>@<script>go()</script>",
		"<!-- <head><script> --><!doctype html><header>":                                         "<!-- <head><script> --><!doctype html>@<header>",
		"<!doctype html><title>caf\xe9</title>":                                                  "<!doctype html>@<title>caf\xe9</title>",
		"\xff\xfe<\x00p\x00>\x00\xe9\x00":                                                        "@<p>é",
	} {
		got := handlerFor(t, writeFiles(t, map[string]string{"index.html": page}))("/").Body.String()
		if want = strings.Replace(want, "@", tag, 1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheGivenFolderIsServed(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"beside.txt": "private", "beside.html": "private", "game/.env": "private", "game/.git/config": "private",
		"game/play me.html": "<p>", "game/art/private.png": "png", "game/main.mjs": "go()",
	})
	must(t, os.Symlink("../beside.txt", filepath.Join(dir, "game/link.txt")))
	must(t, os.Symlink(dir, filepath.Join(dir, "game/up")))
	get := handlerFor(t, filepath.Join(dir, "game/play me.html"))
	for _, path := range []string{"/../beside.txt", "/%2e%2e/beside.html", "/link.txt", "/up/beside.html", "/.env", "/.git/config", "/art/", "/art", "/"} {
		if got := get(path); got.Code == 200 || strings.Contains(got.Body.String(), "private") {
			t.Errorf("%s: %d %s", path, got.Code, got.Body)
		}
	}
	for path, kind := range map[string]string{"/play%20me.html": "text/html", "/art/private.png": "image/png", "/main.mjs?v=2": "text/javascript"} {
		if got := get(path); got.Code != 200 || !strings.HasPrefix(got.Header().Get("Content-Type"), kind) || got.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s: %d %v", path, got.Code, got.Header())
		}
	}
}

func TestOnlyTheGivenServerIsFronted(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another server was asked") }))
	defer other.Close()
	development := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, other.URL, http.StatusFound)
		case "/old":
			http.Redirect(w, r, "http://"+r.Host+"/new", http.StatusFound)
		default:
			for name, value := range map[string]string{"Content-Type": "text/html", "Content-Encoding": "gzip", "X-Frame-Options": "DENY", "Set-Cookie": "save=2"} {
				w.Header().Set(name, value)
			}
			packed := gzip.NewWriter(w)
			defer packed.Close()
			_, _ = io.WriteString(packed, "<!doctype html><p>game"+r.Header.Get("Cookie"))
		}
	}))
	get := handlerFor(t, development.URL+"/level?n=2")
	for _, target := range []string{"/level?n=2", other.URL + "/", "/" + strings.TrimPrefix(other.URL, "http:/")} {
		got := get(target)
		if got.Body.String() != "<!doctype html>"+tag+"<p>game" || got.Header().Get("X-Frame-Options")+got.Header().Get("Set-Cookie") != "" {
			t.Errorf("%s: %v %q", target, got.Header(), got.Body)
		}
	}
	if away, old := get("/away").Header().Get("Location"), get("/old").Header().Get("Location"); away != other.URL || old != "/new" {
		t.Errorf("the redirects lead to %s and %s", away, old)
	}
	development.Close()
	if got := get("/"); got.Code != http.StatusBadGateway || !strings.Contains(got.Body.String(), "Is the game's server running?") {
		t.Errorf("with its server gone: %d %s", got.Code, got.Body)
	}
}

func TestAGameThatIsNotThereIsExplained(t *testing.T) {
	dir := writeFiles(t, map[string]string{"main.js": ""})
	empty, gone := httptest.NewServer(http.NotFoundHandler()), httptest.NewServer(nil)
	defer empty.Close()
	gone.Close()
	for name, want := range map[string]string{
		filepath.Join(dir, "nothing"): "does not exist",
		filepath.Join(dir, "main.js"): "is not an HTML file",
		dir:                           "has no index.html",
		"file://" + dir:               "for a file, give its path",
		empty.URL:                     "answers 404",
		gone.URL:                      "is the game's server running?",
	} {
		if _, err := serve.OpenGame(t.Context(), name, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestThePlaygroundKeepsTheGameOnAnotherOriginAndChecksHost(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, out := io.Pipe()
	dir, ended := writeFiles(t, map[string]string{"index.html": "<p>game"}), make(chan error, 1)
	go func() {
		defer out.Close()
		ended <- serve.Playground(ctx, "0", dir, out, func() (map[string][]byte, error) { return map[string][]byte{"index.html": []byte("<p>site")}, nil })
	}()
	home, err := bufio.NewReader(said).ReadString('\n')
	must(t, err)
	said.Close()
	home = strings.TrimSpace(home)

	get := func(address, host string) (int, string) {
		request, err := http.NewRequest("GET", address, nil)
		must(t, err)
		request.Host = host
		response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
		must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(t, err)
		return response.StatusCode, string(body)
	}
	_, page := get(home, "")
	game := regexp.MustCompile(`http://localhost:\d+/`).FindString(page)
	if !strings.HasPrefix(home, "http://127.0.0.1:") || game == "" {
		t.Fatalf("the page at %s is %s", home, page)
	}
	if _, page := get(game, ""); page != `<script src="`+home+`game.js"></script><p>game` {
		t.Errorf("the game's page is %s", page)
	}
	for _, address := range []string{home, game} {
		for _, host := range []string{"stranger.example", "127.0.0.1.stranger.example:80", "localhost.stranger.example"} {
			if status, _ := get(address, host); status != http.StatusForbidden {
				t.Errorf("%s answers %d for the host %s", address, status, host)
			}
		}
	}
	fetch, err := http.NewRequest("GET", home, nil)
	must(t, err)
	fetch.Header.Set("Origin", "http://localhost:3")
	fetched, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(fetch)
	must(t, err)
	defer fetched.Body.Close()
	if page, _ := io.ReadAll(fetched.Body); string(page) != "<p>site" {
		t.Errorf("another page that fetches the index gets %s", page)
	}
	if status, _ := get(home, "localhost"); status != http.StatusTemporaryRedirect {
		t.Errorf("localhost is not sent to the origin that the script obeys: %d", status)
	}
	stop()
	must(t, <-ended)
}
