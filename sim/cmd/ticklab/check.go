package main

import (
	"errors"
	"flag"
	"io"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// checkOptions are the flags that every form of "ticklab check" shares.
type checkOptions struct {
	seconds   float64 // 0 if not given
	tolerance float64 // a share of the range that a watch covered
	asJSON    bool
}

// errFindings ends a check that worked and found a fault. The exit status is then 3.
var errFindings = errors.New("the check found faults")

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
		return checkCode(*code, rest, *options, stdout, stderr)
	}
	result, err := game.run(rest, *options, stderr)
	if err != nil {
		return err
	}
	if options.asJSON {
		err = printJSON(stdout, result)
	} else {
		err = printResult(stdout, result)
	}
	if err == nil && result.Failed() {
		return errFindings
	}
	return err
}

func checkFlags(flags *flag.FlagSet) *checkOptions {
	options := &checkOptions{tolerance: check.Tolerance}
	flags.BoolVar(&options.asJSON, "json", false, "")
	flags.Func("seconds", "", func(text string) error {
		n, unit, ok := number.Parse(text, number.Plain)
		if !ok || n <= 0 || unit != "" && unit != "s" {
			return errors.New("want a number above 0")
		}
		options.seconds = n
		return nil
	})
	flags.Func("tolerance", "", func(text string) error {
		digits, percent := strings.CutSuffix(text, "%")
		n, unit, ok := number.Parse(digits, number.Plain)
		if percent {
			n /= 100
		}
		if !ok || n < 0 || n >= 1 || unit != "" {
			return errors.New("want a percentage such as 2%, or a share below 1 such as 0.02")
		}
		options.tolerance = n
		return nil
	})
	return options
}
