package serve

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// openFolder opens the game whose page is a file. root is the folder to serve, or empty for the page's own.
func openFolder(page, root string) (*Game, error) {
	within, shown := filepath.Base(page), root
	if root == "" {
		root = filepath.Dir(page)
	} else {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("--root %q is not a folder", root)
		}
		folder, err := filepath.Rel(realPath(root), realPath(filepath.Dir(page)))
		if err != nil || !filepath.IsLocal(folder) {
			return nil, fmt.Errorf("%q is not inside --root %q", page, shown)
		}
		within = path.Join(filepath.ToSlash(folder), within)
	}
	if isHidden(within) {
		return nil, fmt.Errorf("%q is not served, since a name in it starts with a dot", within)
	}
	folder, err := os.OpenRoot(realPath(root))
	if err != nil {
		return nil, err
	}
	if _, err := folder.Stat(within); err != nil {
		folder.Close()
		return nil, fmt.Errorf("the folder %q has no %s: give the game's HTML file", root, within)
	}
	address := url.URL{Path: "/" + within}
	if path.Base(within) == "index.html" {
		address.Path = strings.TrimSuffix(address.Path, "index.html")
	}
	return &Game{Folder: folder, Page: address.EscapedPath()}, nil
}

// realPath returns an absolute path with no links in it, or "" if there is no such file.
func realPath(name string) string {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return ""
	}
	resolved, _ := filepath.EvalSymlinks(absolute)
	return resolved
}

// isHidden reports whether a path goes through a dot file. .git and .env lie beside many a game.
// Package managers keep their packages in such folders as node_modules/.pnpm, which are no secret.
func isHidden(name string) bool {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		holdsPackages := i > 0 && i < len(parts)-1 && parts[i-1] == "node_modules"
		if strings.HasPrefix(part, ".") && !holdsPackages {
			return true
		}
	}
	return false
}

// open opens a file of the folder, unless it is hidden or a link leads from it to one that is.
func (g *Game) open(name string) (*os.File, error) {
	target, err := filepath.Rel(g.Folder.Name(), realPath(filepath.Join(g.Folder.Name(), name)))
	if err != nil || isHidden(name) || isHidden(filepath.ToSlash(target)) {
		return nil, os.ErrNotExist
	}
	return g.Folder.Open(target)
}

// encodings are those of Unity's builds, whose pages name such files as game.wasm.gz and expect them unpacked.
var encodings = map[string]string{".gz": "gzip", ".br": "br"}

// packedType returns the encoding of such a file, and the type of what it holds. Any other
// archive is sent as it is, for the game to unpack.
func packedType(name string) (encoding, kind string) {
	inner := path.Ext(strings.TrimSuffix(name, path.Ext(name)))
	switch {
	case inner == ".js", inner == ".mjs", inner == ".wasm", inner == ".css":
		kind = types[inner]
	case inner == ".data", strings.Contains(name, ".symbols.json."):
		kind = "application/octet-stream"
	default:
		return "", ""
	}
	return encodings[path.Ext(name)], kind
}

func (g *Game) serveFile(w http.ResponseWriter, r *http.Request, script string) {
	header := w.Header()
	header.Set("Cache-Control", "no-store") // so that a restart shows an edit
	isolate(header)
	name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html") // and never a list of the folder
	}
	file, err := g.open(name)
	if err != nil {
		g.lookAbove(name)
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		http.Redirect(w, r, (&url.URL{Path: "/" + name + "/"}).EscapedPath(), http.StatusFound)
		return
	}
	var content io.ReadSeeker = file
	switch encoding, kind := packedType(name); {
	case isHTML(name):
		page, err := io.ReadAll(file)
		if err != nil {
			http.Error(w, "the page cannot be read", http.StatusForbidden)
			return
		}
		page, kind := decodePage(page)
		header.Set("Content-Type", kind)
		content = bytes.NewReader(withScript(page, script))
	case encoding != "":
		header.Set("Content-Encoding", encoding)
		header.Set("Content-Type", kind)
	case types[path.Ext(name)] != "":
		header.Set("Content-Type", types[path.Ext(name)])
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

// lookAbove notes if a missing file is in a folder above the served one. A browser drops the "../"
// that would lead out of the site, so that is all that can be seen of a page that asks for one.
func (g *Game) lookAbove(name string) {
	const highest = 4 // folders
	if name == "favicon.ico" || isHidden(name) {
		return
	}
	if _, err := g.Folder.Stat(name); err == nil {
		return
	}
	folder := g.Folder.Name()
	for range highest {
		folder = filepath.Dir(folder)
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && !info.IsDir() {
			g.advise(fmt.Sprintf("The page asks for %q, which is above the folder that is served. To serve it, add --root %q.", name, folder))
			return
		}
	}
}
