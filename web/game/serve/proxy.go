package serve

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httputil"
	"strconv"
	"strings"
)

func (g *Game) proxy(script string) http.Handler {
	return &httputil.ReverseProxy{
		Transport: direct,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(g.Server)
			r.Out.Header.Del("Accept-Encoding") // the transport then unpacks what it gets
			r.Out.Header.Del("Cookie")
			if r.In.Header.Get("Origin") == "http://"+r.In.Host {
				r.Out.Header.Set("Origin", g.Server.String())
			}
		},
		ModifyResponse: func(r *http.Response) error { return g.adapt(r, script) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "Nothing answers at "+g.Server.String()+". Is the game's server running?", http.StatusBadGateway)
		},
	}
}

// adapt lets a development server's page run in a frame, with our script.
func (g *Game) adapt(r *http.Response, script string) error {
	const longestPage = 64 << 20
	if r.Header.Get("Cross-Origin-Embedder-Policy") != "" {
		isolate(r.Header)
	}
	// Cookies are shared between the ports of a host, so the real game would see a lane's.
	for _, name := range []string{"X-Frame-Options", "Content-Security-Policy", "Access-Control-Allow-Origin", "Set-Cookie"} {
		r.Header.Del(name)
	}
	if local, found := strings.CutPrefix(r.Header.Get("Location"), g.Server.String()+"/"); found {
		r.Header.Set("Location", "/"+strings.TrimLeft(local, "/"))
	}
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") || r.Request.Method != http.MethodGet {
		return nil
	}
	defer r.Body.Close()
	page, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, longestPage))
	if err != nil {
		return err
	}
	page = withScript(page, script)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(page)), int64(len(page))
	r.Header.Set("Content-Length", strconv.Itoa(len(page)))
	r.Header.Set("Cache-Control", "no-store")
	r.Header.Del("Etag")
	return nil
}
