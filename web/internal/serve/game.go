package serve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Game is where a web game is: in a folder, or at the address of a development server.
type Game struct {
	Folder *os.Root
	Server *url.URL // its scheme and host
	Page   string   // the path and query of its page
}

// OpenGame finds the game that a user has named: an HTML file, a folder with an
// index.html, or an address. Close it afterwards.
func OpenGame(ctx context.Context, name string) (*Game, error) {
	info, err := os.Stat(name)
	if err != nil && looksLikeAddress(name) {
		return openServer(ctx, name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q does not exist: give an HTML file, a folder with an index.html, or an address such as http://localhost:5173/", name)
	} else if err != nil {
		return nil, err
	}
	folder, page := name, "index.html"
	if !info.IsDir() {
		folder, page = filepath.Dir(name), filepath.Base(name)
		if !isHTML(page) {
			return nil, fmt.Errorf("%q is not an HTML file: give the page that loads the game", name)
		}
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	if _, err := root.Stat(page); err != nil {
		root.Close()
		return nil, fmt.Errorf("the folder %q has no %s: give the game's HTML file", folder, page)
	}
	if page == "index.html" {
		page = ""
	}
	return &Game{Folder: root, Page: "/" + url.PathEscape(page)}, nil
}

func looksLikeAddress(name string) bool {
	return strings.Contains(name, "://") || strings.HasPrefix(name, "localhost:") || strings.HasPrefix(name, "127.0.0.1:")
}

func isHTML(name string) bool {
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(path.Ext(name)))
}

// direct never goes through a proxy of the environment: only the given address is asked.
var direct = &http.Transport{}

func openServer(ctx context.Context, name string) (*Game, error) {
	if !strings.Contains(name, "://") {
		name = "http://" + name
	}
	address, err := url.Parse(name)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("%q is not an http or https address; for a file, give its path", name)
	}
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, name, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "text/html,*/*")
	response, err := direct.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("nothing answers at %s; is the game's server running? (%w)", name, err)
	}
	response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return nil, fmt.Errorf("%s answers %s", name, response.Status)
	}
	page := url.URL{Path: address.Path, RawPath: address.RawPath, RawQuery: address.RawQuery, Fragment: address.Fragment}
	return &Game{Server: &url.URL{Scheme: address.Scheme, Host: address.Host}, Page: "/" + strings.TrimPrefix(page.String(), "/")}, nil
}

// Close lets go of the game's folder.
func (g *Game) Close() {
	if g.Folder != nil {
		g.Folder.Close()
	}
}

// Handler serves the game. If script is the address of one, every page gets it as its first.
func (g *Game) Handler(script string) http.Handler {
	if g.Server != nil {
		return g.proxy(script)
	}
	files := http.FileServerFS(g.Folder.FS())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // so that a restart shows an edit
		name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			name = path.Join(name, "index.html") // and never a list of the folder
		}
		// .git and .env lie beside many a game.
		hidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
		if _, err := g.Folder.Stat(name); err != nil || hidden {
			http.NotFound(w, r)
			return
		}
		if !isHTML(name) {
			if kind, known := types[path.Ext(name)]; known {
				w.Header().Set("Content-Type", kind)
			}
			files.ServeHTTP(w, r)
			return
		}
		page, err := g.Folder.ReadFile(name)
		if err != nil {
			http.Error(w, "the page cannot be read", http.StatusForbidden)
			return
		}
		page, kind := decodePage(page)
		w.Header().Set("Content-Type", kind)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(withScript(page, script)))
	})
}
