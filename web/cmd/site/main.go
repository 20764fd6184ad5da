// Command site builds the static site, and serves it or writes it to a folder. It
// is what "make run" and "make site" call, from the top of the checkout.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
)

var (
	home  = flag.String("url", "", "the address at which the site will be published, for link previews")
	draft = flag.Bool("draft", false, "build sooner, with a larger download, as -serve does")
)

func main() {
	out := flag.String("out", "dist/site", "the folder to write")
	port := flag.String("serve", "", "serve on this port of 127.0.0.1 and write nothing")
	game := flag.String("game", "", "with -serve: a game to play, as for \"ticklab serve\"")
	notices := flag.String("command-notices", "", "write only the licences of what is in the ticklab command, to this file")
	flag.Parse()

	var err error
	switch {
	case *notices != "":
		err = writeNotices(*notices)
	case *port != "":
		err = run(*port, *game)
	default:
		err = write(*out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func write(dir string) error {
	build := site.Build
	if *draft {
		build = site.Draft
	}
	files, err := build(".", *home)
	if err != nil {
		return err
	}
	if err := files.Write(dir); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s\n", len(files), dir)
	return nil
}

func writeNotices(path string) error {
	text, err := site.CommandNotices(".")
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}

func run(port, game string) error {
	return serve.Playground(context.Background(), port, game, os.Stdout, func() (map[string][]byte, error) {
		fmt.Fprintln(os.Stderr, "Building…")
		return site.Draft(".", *home)
	})
}
