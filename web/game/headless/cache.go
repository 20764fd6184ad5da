package headless

import "net/http"

// withKeptScripts lets the browser keep a game's scripts, so that it reads and compiles an engine once and not for
// every play. Other files are not kept: an image from the cache is there sooner than in the first play.
func withKeptScripts(game http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Sec-Fetch-Dest") == "script" {
			w = keptScript{w}
		}
		game.ServeHTTP(w, r)
	})
}

type keptScript struct{ http.ResponseWriter }

func (w keptScript) WriteHeader(status int) {
	if status == http.StatusOK {
		w.Header().Set("Cache-Control", "max-age=3600")
		w.Header().Add("Vary", "Sec-Fetch-Dest") // as a text or a worker, it is not rewritten
	}
	w.ResponseWriter.WriteHeader(status)
}
