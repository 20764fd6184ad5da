package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"reflect"
	"strconv"
	"syscall"

	"ticklab/web/game/serve"
)

func init() {
	commands = append(commands, command{"serve", "run the playground on this machine, with your own game if you name one", runServe})
}

const serveHelp = `Usage: ticklab serve [--port N] [OPTIONS] [GAME]

Prints an address, and runs the playground there until Ctrl-C. Only this machine
can reach it.

GAME is an HTML file, a folder with an index.html, or the address of your
development server. The page then plays it on a 30, a 60 and a 144 Hz display at
once. The game needs no change.

  --port N       the port (default 8080); 0 picks a free one
` + hostingHelp + `
  ticklab serve
  ticklab serve --port 0 path/to/game
  ticklab serve http://localhost:5173/
`

func runServe(args []string, stdout, _ io.Writer) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	port := "8080"
	flags.Func("port", "", func(text string) error {
		if _, err := strconv.ParseUint(text, 10, 16); err != nil {
			return errors.New("want a number from 0 to 65535")
		}
		port = text
		return nil
	})
	hosting := hostingFlags(flags)
	games, err := parseFlags(flags, args, serveHelp, stdout)
	if err != nil {
		return err
	}
	if len(games) > 1 {
		return usageError{fmt.Errorf("want one game at most, but got %d", len(games))}
	}
	if len(games) == 0 && (hosting.root != "" || !reflect.ValueOf(hosting.Choices).IsZero()) {
		return usageError{errors.New("all flags but --port are for a game, so name one")}
	}
	ctx, stop := untilInterrupted()
	defer stop()
	return serve.Packed(ctx, port, serve.Offer{Game: append(games, "")[0], Root: hosting.root, Choices: hosting.Choices}, stdout)
}

// untilInterrupted returns a context that ends when the user or the system stops the command.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
