package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"text/tabwriter"

	"ticklab/sim"
)

func init() {
	commands = append(commands, command{"run", "run a link on the model clock and report on each lane", runLink})
}

func runHelp() string {
	return fmt.Sprintf(`Usage: ticklab run [--seconds N | --steps N] [--json] LINK

Runs LINK, a whole URL or just its query, on the model clock. Quote it, because
a shell reads "&" itself.

  --seconds N  play every frame at or before N wall seconds (default %d)
  --steps N    stop each lane after exactly N steps, even in mid-frame
  --json       print the report as JSON in place of a table

A setting that cannot be used gives a warning and exit status 0. A run may take
%d body updates, where each frame and step counts as 25 more; past that
it fails.

  ticklab run 'load=50'
  ticklab run --steps 600 --json 'loop=fixed&a.hz=30&b.hz=144'

`, sim.DefaultSeconds, sim.Budget) + settingsText()
}

func runLink(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	lengths := map[string]sim.Length{}
	flags.Func("seconds", "", func(text string) error {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || !(n >= 0) {
			return errors.New("want a number, 0 or more")
		}
		lengths["seconds"] = sim.Seconds(n)
		return nil
	})
	flags.Func("steps", "", func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n < 0 {
			return errors.New("want a whole number, 0 or more")
		}
		lengths["steps"] = sim.Steps(n)
		return nil
	})
	links, err := parseFlags(flags, args, runHelp(), stdout)
	switch {
	case err != nil:
		return err
	case len(lengths) > 1:
		return usageError{errors.New("give --seconds or --steps, not both")}
	case len(links) != 1:
		return usageError{fmt.Errorf("want one link, such as 'load=50', but got %d", len(links))}
	}
	var length sim.Length
	for _, given := range lengths {
		length = given
	}

	report, err := sim.Simulate(links[0], length)
	if err != nil {
		return err
	}
	if *asJSON {
		encoder := json.NewEncoder(stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(report)
	}
	for _, warning := range report.Warnings {
		fmt.Fprintln(stderr, "warning:", warning)
	}
	return printTable(stdout, report)
}

func printTable(out io.Writer, report sim.Report) error {
	fmt.Fprintf(out, "%s\n\n", report.Link)
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	all := map[string]float64{}
	for _, l := range report.Lanes {
		maps.Copy(all, l.Scene)
	}
	fields := slices.Sorted(maps.Keys(all))
	fmt.Fprint(w, "lane\tloop\tframes\tsteps\twall s\tgame s\towed s\tdropped s\t")
	for _, field := range fields {
		fmt.Fprint(w, field, "\t")
	}
	fmt.Fprintln(w, "hash")
	for _, l := range report.Lanes {
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t",
			l.Name, l.Loop, l.Frames, l.Steps, l.WallSeconds, l.GameSeconds, l.OwedSeconds, l.DroppedSeconds)
		for _, field := range fields {
			if value, ok := l.Scene[field]; ok {
				fmt.Fprint(w, brief(value))
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintln(w, l.Hash)
	}
	return w.Flush()
}

// brief writes counts whole and measures to two decimals.
func brief(x float64) string {
	if x == float64(int64(x)) {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'f', 2, 64)
}
