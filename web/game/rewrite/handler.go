package rewrite

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
)

// Handler serves what a game's handler does, with its scripts rewritten. A script that the game
// only fetches as text, or starts as a worker, is left as it is.
func Handler(game http.Handler) http.Handler {
	return &handler{game: game, scripts: map[string]*cached{}}
}

type handler struct {
	game http.Handler

	lock    sync.Mutex
	scripts map[string]*cached // by path; every lane and every experiment loads the same ones
}

type cached struct {
	hash      [sha256.Size]byte
	rewritten func() []byte
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	use := r.Header.Get("Sec-Fetch-Dest")
	if r.Method != http.MethodGet || use != "script" && use != "document" && use != "iframe" {
		h.game.ServeHTTP(w, r)
		return
	}
	answer := h.ask(r, r.URL)
	if answer.status == http.StatusOK && answer.unpack() {
		kind := answer.header.Get("Content-Type")
		switch {
		case use == "script" && !strings.Contains(kind, "json") && !strings.Contains(kind, "html"):
			answer.replace(h.script(r, answer.body.Bytes()))
		case use != "script" && strings.HasPrefix(kind, "text/html"):
			page, hashes := rewritePage(answer.body.String(), r.URL.EscapedPath())
			answer.replace([]byte(hashes.Replace(page)))
			for i, policy := range answer.header["Content-Security-Policy"] {
				answer.header["Content-Security-Policy"][i] = hashes.Replace(policy)
			}
		}
	}
	maps.Copy(w.Header(), answer.header)
	w.WriteHeader(answer.status)
	_, _ = answer.body.WriteTo(w) // if the lane has gone, there is nobody to tell
}

func (h *handler) script(r *http.Request, code []byte) []byte {
	load := func(address string) []byte {
		to, err := url.Parse(address)
		if err != nil {
			return nil
		}
		answer := h.ask(r, to)
		if answer.status != http.StatusOK || !answer.unpack() || strings.Contains(answer.header.Get("Content-Type"), "html") {
			return nil
		}
		return answer.body.Bytes()
	}
	hash, address := sha256.Sum256(code), r.URL.EscapedPath()
	h.lock.Lock()
	entry := h.scripts[address]
	if entry == nil || entry.hash != hash {
		entry = &cached{hash, sync.OnceValue(func() []byte { return Script(code, address, load) })}
		h.scripts[address] = entry
	}
	h.lock.Unlock()
	return entry.rewritten()
}

// ask gets the whole of a file from the game's handler.
func (h *handler) ask(like *http.Request, address *url.URL) *answer {
	r := like.Clone(like.Context())
	r.URL = address
	for _, name := range []string{"If-None-Match", "If-Modified-Since", "Range"} {
		r.Header.Del(name)
	}
	a := &answer{status: http.StatusOK, header: http.Header{}, body: &bytes.Buffer{}}
	h.game.ServeHTTP(a, r)
	return a
}

// answer is an http.ResponseWriter that keeps what it is given.
type answer struct {
	status int
	header http.Header
	body   *bytes.Buffer
}

func (a *answer) Header() http.Header            { return a.header }
func (a *answer) WriteHeader(status int)         { a.status = status }
func (a *answer) Write(part []byte) (int, error) { return a.body.Write(part) }

// unpack undoes gzip, and reports whether the body is then plain.
func (a *answer) unpack() bool {
	if a.header.Get("Content-Encoding") != "gzip" {
		return a.header.Get("Content-Encoding") == ""
	}
	reader, err := gzip.NewReader(bytes.NewReader(a.body.Bytes()))
	if err != nil {
		return false
	}
	const largest = 8 * LargestScript // with room for an inline source map
	plain, err := io.ReadAll(io.LimitReader(reader, largest))
	if err != nil || len(plain) == largest {
		return false
	}
	a.header.Del("Content-Encoding")
	a.replace(plain)
	return true
}

func (a *answer) replace(body []byte) {
	a.body = bytes.NewBuffer(body)
	a.header.Set("Content-Length", strconv.Itoa(len(body)))
	a.header.Set("Cache-Control", "no-store")
	a.header.Del("Etag")
	a.header.Del("Last-Modified")
}
