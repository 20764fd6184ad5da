package main

import (
	"flag"
	"fmt"
	"io"

	"ticklab/sim/example"
	"ticklab/sim/setting"
)

func init() {
	commands = append(commands, command{"examples", "list the examples, with their links", listExamples})
}

const examplesHelp = `Usage: ticklab examples [--json]

Lists the examples of the page's gallery, each with its link. Give a link to
"ticklab run", or put it after "?" in the page's address.

  --json  print an array of {name, group, title, text, link}
`

func listExamples(args []string, stdout, _ io.Writer) error {
	flags := flag.NewFlagSet("examples", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	rest, err := parseFlags(flags, args, examplesHelp, stdout)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return usageError{fmt.Errorf("want no arguments, but got %s", setting.Quote(rest[0]))}
	case *asJSON:
		return printJSON(stdout, example.All())
	}
	group := ""
	for _, e := range example.All() {
		if e.Group != group {
			if group != "" {
				fmt.Fprintln(stdout)
			}
			group = e.Group
			fmt.Fprintln(stdout, group)
		}
		fmt.Fprintf(stdout, "\n  %s (%s)\n    %s\n", e.Title, e.Name, e.Link)
	}
	return nil
}
