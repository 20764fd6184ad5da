// Command ticklab runs ticklab links without a browser. See "ticklab --help".
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/setting"
	"ticklab/web/npm"
)

// command is one of the words that can follow "ticklab".
type command struct {
	name, summary string
	run           func(args []string, stdout, stderr io.Writer) error
}

// commands holds every command. Each adds itself, from its own file.
var commands []command

// usageError is a mistake in the arguments, as opposed to a run that failed.
type usageError struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

// execute returns the exit status: 0, 1 for a failure, 2 for bad arguments, 3 for a check that
// found faults, or 4 for one that cannot tell.
func execute(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, overview())
		return 2
	}
	if args[0] == "help" && len(args) > 1 {
		args = []string{args[1], "--help"}
	}
	switch args[0] {
	case "help", "-h", "-help", "--help":
		fmt.Fprint(stdout, overview())
		return 0
	case "version", "-version", "--version":
		fmt.Fprintln(stdout, "ticklab", npm.Version())
		return 0
	}
	for _, c := range commands {
		if c.name != args[0] {
			continue
		}
		switch err := c.run(args[1:], stdout, stderr); {
		case err == nil, errors.Is(err, flag.ErrHelp):
			return 0
		case errors.Is(err, errFindings):
			return 3
		case errors.Is(err, errUnknown):
			return 4
		case errors.As(err, &usageError{}):
			fmt.Fprintf(stderr, "ticklab %s: %s\nSee \"ticklab %[1]s --help\".\n", c.name, printableError(err))
			return 2
		default:
			fmt.Fprintf(stderr, "ticklab %s: %s\n", c.name, printableError(err))
			return 1
		}
	}
	fmt.Fprintf(stderr, "ticklab: %s is not a command\n\n%s", setting.Quote(args[0]), overview())
	return 2
}

func overview() string {
	var b strings.Builder
	b.WriteString("ticklab runs one small game under several game loops.\n\nUsage: ticklab COMMAND [OPTIONS]\n\n")
	for _, c := range commands {
		fmt.Fprintf(&b, "  %-10s%s\n", c.name, c.summary)
	}
	b.WriteString("\nTry: ticklab run 'load=50'\nEach command has --help. \"ticklab --version\" prints the version.\n")
	return b.String()
}

// parseFlags accepts flags before and after the other arguments, which it returns.
// For --help it prints the help and returns flag.ErrHelp.
func parseFlags(flags *flag.FlagSet, args []string, help string, stdout io.Writer) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprint(stdout, help)
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// parseAmount reads a flag's number, which may be followed by its unit, as in "5" or "5 s".
func parseAmount(text, unit string) (x float64, ok bool) {
	x, typed, ok := number.Parse(text, number.Plain)
	return x, ok && (typed == "" || strings.EqualFold(typed, unit))
}

func notOneLink(args []string) error {
	return usageError{fmt.Errorf("want one link, such as 'load=50', but got %d", len(args))}
}

func printWarnings(out io.Writer, warnings []string) {
	for _, warning := range warnings {
		printLine(out, "warning: %s", warning)
	}
}

// printJSON leaves the "&" of a link as it is.
func printJSON(out io.Writer, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(out, printableJSON(text.String()))
	return err
}
