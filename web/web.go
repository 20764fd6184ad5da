// Package web is the part of the ticklab command that needs a server or a browser:
// "ticklab serve", and "ticklab check" of a whole game.
package web

import (
	"context"
	"errors"
	"io"
	"time"

	"ticklab/sim/webgame"
	"ticklab/web/internal/headless"
	"ticklab/web/internal/packed"
	"ticklab/web/internal/serve"
)

// Serve runs the playground on a port of this machine until ctx ends. game may be empty, or
// else is as for [Check]. The first line that it writes is the playground's address.
func Serve(ctx context.Context, port, game string, out io.Writer) error {
	files, err := packed.Site()
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return errors.New(`this ticklab was built without the playground, as "go install" builds it. ` +
			`In the checkout, "make install" gives one that holds it, and "make run" serves it at once`)
	}
	return serve.Playground(ctx, port, game, out, func() (map[string][]byte, error) { return files, nil })
}

// Check plays a trial in a headless browser, for some wall time. game is an HTML file, a folder
// with an index.html, or an address. A game that gives no answer for as long as patience has hung.
// progress is told how much is done, from 0 to 1.
func Check(ctx context.Context, game string, trial *webgame.Trial, length, patience time.Duration, progress func(done float64)) error {
	source, err := serve.OpenGame(ctx, game)
	if err != nil {
		return err
	}
	defer source.Close()
	play := headless.Play{Length: length, Patience: patience, Progress: progress}
	if source.Server != nil {
		play.Address = source.Server.String() + source.Page
		return play.Run(ctx, trial)
	}
	listener, err := serve.Listen("0")
	if err != nil {
		return err
	}
	server := serve.NewServer(source.Handler(""))
	defer server.Close()
	go server.Serve(listener) //nolint:errcheck // it ends when it is closed, and the browser reports any other end
	play.Address = "http://" + listener.Addr().String() + source.Page
	return play.Run(ctx, trial)
}
