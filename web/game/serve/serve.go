// Package serve serves a built site, and a game, to this machine only.
package serve

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"ticklab/web/internal/asset"
)

// types is spelled out because the system's own table differs between machines.
var types = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".mjs":  "text/javascript; charset=utf-8",
	".wasm": "application/wasm",
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".ts":   "text/plain; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".xml":  "application/xml",
	".bin":  "application/octet-stream",
}

// Listen opens a port on the loopback address. Port 0 picks a free one.
func Listen(port string) (net.Listener, error) {
	if n, err := strconv.Atoi(port); err != nil || n < 0 || n > 65535 {
		return nil, fmt.Errorf("%q is not a port: give a number from 0 to 65535", port)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("port %s is taken: stop what is using it, or pick another with \"--port n\" or \"make run PORT=n\" (0 finds a free one)", port)
	}
	return listener, err
}

// Handler serves the files, compressed for any client that accepts gzip.
func Handler(files map[string][]byte) http.Handler {
	zipped := map[string]func() []byte{}
	for name, content := range files {
		if path.Ext(name) != ".bin" { // a module is compressed already
			zipped[name] = sync.OnceValue(func() []byte { return asset.Gzip(content) })
		}
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		content, found := files[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Type", types[path.Ext(name)])
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Access-Control-Allow-Origin", "*")             // for a sandboxed frame, which has no origin
		header.Set("Cross-Origin-Resource-Policy", "cross-origin") // for game.js, in a game that is isolated
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if asset.Hashed(name) {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		if small, ok := zipped[name]; ok && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			content = small()
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
	return mux
}

// ownHostOnly refuses a request that names any host but this machine. Without that, a site
// could point a name of its own at 127.0.0.1, and read what is served here.
func ownHostOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		if host != "127.0.0.1" && !strings.EqualFold(host, "localhost") {
			http.Error(w, "ticklab answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
