package serve

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"
	"time"
)

// NewServer returns a server that answers only requests for this machine.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: OwnHostOnly(handler), ReadHeaderTimeout: 10 * time.Second}
}

// Playground serves a site on a port until ctx ends, and with it a game, unless that is empty.
// It asks for the site last, so that a taken port or a missing game is reported before a slow build.
func Playground(ctx context.Context, port, game string, out io.Writer, site func() (map[string][]byte, error)) error {
	listener, err := Listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	home := "http://" + listener.Addr().String()

	failed, gameAddress := make(chan error, 2), ""
	if game != "" {
		source, err := OpenGame(ctx, game)
		if err != nil {
			return err
		}
		defer source.Close()
		gameListener, err := Listen("0")
		if err != nil {
			return err
		}
		server := NewServer(source.Handler(home + "/game.js"))
		defer server.Close()
		go func() { failed <- server.Serve(gameListener) }()
		// Under another name the game is another site, which browsers keep in another process.
		// So a game that hangs leaves the page alive to say so.
		gameAddress = fmt.Sprintf("http://localhost:%d%s", gameListener.Addr().(*net.TCPAddr).Port, source.Page)
	}

	files, err := site()
	if err != nil {
		return err
	}
	handler := Handler(files)
	if game != "" {
		files = maps.Clone(files)
		files["index.html"] = WithGame(files["index.html"], gameAddress)
		handler = onlyAt(home, Handler(files))
	}
	server := NewServer(handler)
	defer server.Close()
	go func() { failed <- server.Serve(listener) }()

	fmt.Fprintf(out, "%s/\n", home)
	if game != "" {
		fmt.Fprintf(out, "Open that to play %s on three machines. Ctrl-C stops ticklab.\n", game)
	} else {
		fmt.Fprintln(out, "Open that for the playground. Ctrl-C stops ticklab.")
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

// onlyAt sends a reader who typed "localhost" to the one origin that the game's script obeys.
func onlyAt(home string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.Host, "127.0.0.1") {
			http.Redirect(w, r, home+r.URL.RequestURI(), http.StatusTemporaryRedirect)
			return
		}
		next.ServeHTTP(w, r)
	})
}
