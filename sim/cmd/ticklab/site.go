package main

import (
	"flag"
	"fmt"
	"io"

	"ticklab/web/game/serve"
)

func init() {
	commands = append(commands, command{"site", "copy the static site to a folder, to host it or embed its figures", runSite})
}

const siteHelp = `Usage: ticklab site DIR

Copies the playground's files to DIR. Any static host can serve them, at any path.
An earlier copy is replaced; a folder with an index.html of your own is refused.

  ticklab site public/ticklab
`

func runSite(args []string, stdout, _ io.Writer) error {
	folders, err := parseFlags(flag.NewFlagSet("site", flag.ContinueOnError), args, siteHelp, stdout)
	if err != nil {
		return err
	}
	if len(folders) != 1 || folders[0] == "" {
		return usageError{fmt.Errorf("want one folder, such as public/ticklab, but got %d arguments", len(folders))}
	}
	count, err := serve.CopyPacked(folders[0])
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "Wrote %d files to %s\n", count, folders[0])
	return err
}
