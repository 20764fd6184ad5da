package serve

import (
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
	"sync/atomic"
	"time"

	"ticklab/web/game/rewrite"
)

// Game is where a web game is: in a folder, or at the address of a development server.
type Game struct {
	Folder *os.Root
	Server *url.URL // its scheme and host
	Page   string   // the path and query of its page
	// Advise, if set, is told when there first is [Game.Advice].
	Advise func(advice string)

	advice atomic.Pointer[string]
}

// Advice says how to serve a file that the page has asked for in vain, or is empty.
func (g *Game) Advice() string {
	if advice := g.advice.Load(); advice != nil {
		return *advice
	}
	return ""
}

func (g *Game) advise(advice string) {
	if g.advice.CompareAndSwap(nil, &advice) && g.Advise != nil {
		g.Advise(advice)
	}
}

// OpenGame finds the game that a user has named: an HTML file, a folder with an
// index.html, or an address. root is the folder to serve, or empty for the page's own. Close it afterwards.
func OpenGame(ctx context.Context, name, root string) (*Game, error) {
	info, err := os.Stat(name)
	if err != nil && looksLikeAddress(name) {
		if root != "" {
			return nil, errors.New("--root is for a game in a folder, and this one has a server")
		}
		return openServer(ctx, name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q does not exist: give an HTML file, a folder with an index.html, or an address such as http://localhost:5173/", name)
	} else if err != nil {
		return nil, err
	}
	switch {
	case info.IsDir():
		return openFolder(filepath.Join(name, "index.html"), root)
	case !isHTML(name):
		return nil, fmt.Errorf("%q is not an HTML file: give the page that loads the game", name)
	}
	return openFolder(name, root)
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

// Handler serves the game, with its scripts rewritten. If script is the address of one, every page gets it as its first.
func (g *Game) Handler(script string) http.Handler { return rewrite.Handler(g.asItIs(script)) }

func (g *Game) asItIs(script string) http.Handler {
	if g.Server != nil {
		return g.proxy(script)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { g.serveFile(w, r, script) })
}
