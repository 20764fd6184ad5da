package serve

import (
	"net/http"
	"strings"
)

// isolate makes a page cross-origin isolated, without which a threaded engine has no SharedArrayBuffer.
// The first two headers do so for a tab, and the third for a frame in ticklab's page.
func isolate(header http.Header) {
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Embedder-Policy", "credentialless")
	header.Set("Document-Isolation-Policy", "isolate-and-credentialless")
}

// Private keeps a game from other pages in the user's browser, which could find its port and load
// its scripts. Only the site at home, unless that is empty, may frame it or ask whether it is there.
func Private(game http.Handler, home string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		foreign := site == "cross-site" || site == "same-site" || origin != "" && origin != "http://"+r.Host
		opensPage := r.Header.Get("Sec-Fetch-Mode") == "navigate" && r.Method == http.MethodGet
		switch {
		case home != "" && origin == home:
			w.Header().Set("Access-Control-Allow-Origin", home)
		case foreign && !opensPage:
			http.Error(w, "ticklab serves a game only to that game's own page.", http.StatusForbidden)
			return
		}
		if opensPage {
			w.Header().Set("Content-Security-Policy", strings.TrimSpace("frame-ancestors 'self' "+home))
		}
		game.ServeHTTP(w, r)
	})
}

// byReader sends the index that names a game only to a reader who opens it. Any page may read the rest
// of the site, and a figure in a sandbox needs to, so what a script fetches or a page frames names none.
func byReader(opened, embedded http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		use := r.Header.Get("Sec-Fetch-Dest")
		isIndex := r.URL.Path == "/" || r.URL.Path == "/index.html"
		if !isIndex || r.Header.Get("Origin") != "" || use != "" && use != "document" {
			embedded.ServeHTTP(w, r)
			return
		}
		opened.ServeHTTP(w, r)
	})
}
