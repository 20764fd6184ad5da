package serve

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// NewServer returns a server that answers only requests for this machine.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: ownHostOnly(handler), ReadHeaderTimeout: 10 * time.Second}
}

// Choices are how the page is to play the served game, until the reader says otherwise.
type Choices struct {
	Network bool     `json:"network,omitempty"`
	Setup   string   `json:"setup,omitempty"` // a script
	Type    []string `json:"type,omitempty"`  // each TEXT@SECONDS
	From    float64  `json:"from,omitempty"`  // seconds
}

// Offer is the game that the playground offers. Game and Root are as for [OpenGame].
type Offer struct {
	Game, Root string
	Choices
}

// Playground serves a site on a port until ctx ends, and with it a game, unless that is empty.
func Playground(ctx context.Context, port, game string, out io.Writer, site func() (map[string][]byte, error)) error {
	return Offer{Game: game}.serve(ctx, port, out, site)
}

// serve asks for the site last, so that a taken port or a missing game is reported before a slow build.
func (o Offer) serve(ctx context.Context, port string, out io.Writer, site func() (map[string][]byte, error)) error {
	game := o.Game
	listener, err := Listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	home := "http://" + listener.Addr().String()

	failed, gameAddress := make(chan error, 2), ""
	if game != "" {
		source, err := OpenGame(ctx, game, o.Root)
		if err != nil {
			return err
		}
		defer source.Close()
		source.Advise = func(advice string) { fmt.Fprintln(out, advice) }
		gameListener, err := Listen("0")
		if err != nil {
			return err
		}
		server := NewServer(Private(source.Handler(home+"/game.js"), home))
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
		index := Handler(map[string][]byte{"index.html": withGame(files["index.html"], gameAddress, o.Choices)})
		handler = onlyAt(home, byReader(index, handler))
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

// Packed serves the playground that this command holds, as [Playground] does.
func Packed(ctx context.Context, port string, offer Offer, out io.Writer) error {
	files, err := packedSite()
	if err != nil {
		return err
	}
	return offer.serve(ctx, port, out, func() (map[string][]byte, error) { return files, nil })
}
