package main

import (
	"errors"
	"flag"
	"io"
	"slices"
	"strings"

	"ticklab/sim/check"
)

// checkOptions are the flags that every form of "ticklab check" shares.
type checkOptions struct {
	seconds   float64 // 0 if not given
	tolerance float64 // a share of the range that a watch covered
	asJSON    bool
}

// These end a check that worked and did not pass. The exit status is then 3 or 4.
var (
	errFindings = errors.New("the check found faults")
	errUnknown  = errors.New("the check cannot tell")
)

// verdictError returns what ends the command after some checks, or nil if all have passed.
func verdictError(results ...check.Result) error {
	switch {
	case slices.ContainsFunc(results, check.Result.Failed):
		return errFindings
	case slices.ContainsFunc(results, func(r check.Result) bool { return r.Verdict == check.Unknown }):
		return errUnknown
	}
	return nil
}

func init() {
	commands = append(commands, command{"check", "find the timing faults of a loop, a scene or a web game", runCheck})
}

func runCheck(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	options := checkFlags(flags)
	code := codeFlags(flags)
	game := newGameChoices(flags)
	help := "Usage: " + checkCodeUsage + "\n       " + checkGameUsage + "\n\n" + checkCodeHelp + "\n" + checkGameHelp()
	rest, err := parseFlags(flags, args, help, stdout)
	switch {
	case err != nil:
		return err
	case len(*code) > 0:
		return checkCode(flags, *code, rest, *options, game, stdout, stderr)
	}
	return game.run(rest, *options, stdout, stderr)
}

func checkFlags(flags *flag.FlagSet) *checkOptions {
	options := &checkOptions{tolerance: check.Tolerance}
	flags.BoolVar(&options.asJSON, "json", false, "")
	flags.Func("seconds", "", func(text string) error {
		n, ok := parseAmount(text, "s")
		if !ok || n <= 0 {
			return errors.New("want a number above 0")
		}
		options.seconds = n
		return nil
	})
	flags.Func("tolerance", "", func(text string) error {
		digits, percent := strings.CutSuffix(text, "%")
		n, ok := parseAmount(digits, "")
		if percent {
			n /= 100
		}
		if !ok || n < 0 || n >= 1 {
			return errors.New("want a percentage such as 2%, or a share below 1 such as 0.02")
		}
		options.tolerance = n
		return nil
	})
	return options
}
