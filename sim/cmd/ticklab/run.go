package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"text/tabwriter"

	"ticklab/sim"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/share"
)

func init() {
	commands = append(commands, command{"run", "run a link, on the model clock or a capture, and report on each lane", runLink})
}

func runHelp() string {
	return fmt.Sprintf(`Usage: ticklab run [--seconds N | --steps N] [--frames FILE] [--json] LINK

Runs LINK, a whole URL or just its query, on the model clock. Quote it, because
a shell reads "&" itself. A link that holds an exact run is replayed to its end.

  --seconds N  play every frame at or before N wall seconds (default %d)
  --steps N    stop each lane after exactly N steps, even in mid-frame
  --json       print the report as JSON in place of a table
  --frames FILE
               take the frames from a capture ("-" is standard input), and play
               all of it unless told otherwise; LINK may then be left out
%s%s
A setting that cannot be used gives a warning and exit status 0. A run may take
%d body updates, where each frame and step counts as 25 more; past that
it fails.

  ticklab run 'load=50'
  ticklab run --steps 600 --json 'loop=fixed&a.hz=30&b.hz=144'
  ticklab run --frames capture.csv 'a.loop=unity&b.loop=godot'

`, sim.DefaultSeconds, captureHelp, codeHelp, sim.Budget) + settingsText()
}

func runLink(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	file, choice, code := "", captureFlags(flags), codeFlags(flags)
	flags.Func("frames", "", func(name string) error {
		file = name
		if name == "" {
			return errors.New("want a file's name")
		}
		return nil
	})
	lengths := map[string]sim.Length{}
	flags.Func("seconds", "", func(text string) error {
		n, ok := parseAmount(text, "s")
		if !ok || n < 0 {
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
	links = code.orNoLink(links)
	switch {
	case err != nil:
		return err
	case len(lengths) > 1:
		return usageError{errors.New("give --seconds or --steps, not both")}
	case file == "" && *choice != (captureChoice{}):
		return usageError{errors.New("--stream, --unit, --column and --values need --frames")}
	case file != "" && len(links) == 0:
		links = []string{""}
	case len(links) != 1:
		return notOneLink(links)
	}
	var length sim.Length
	for _, given := range lengths {
		length = given
	}

	contents, err := code.read(links[0])
	if err != nil {
		return err
	}
	meter := newMeter(stderr, "Running")
	report, err := simulate(contents, length.WithProgress(meter.show), file, choice)
	meter.clear()
	if err != nil {
		return err
	}
	if *asJSON {
		return printJSON(stdout, report)
	}
	printWarnings(stderr, report.Warnings)
	return printTable(stdout, report)
}

func simulate(contents share.Contents, length sim.Length, file string, choice *captureChoice) (sim.Report, error) {
	if file == "" {
		return contents.Simulate(length)
	}
	stream, from, err := choice.read(file)
	if err != nil {
		return sim.Report{}, err
	}
	report, err := sim.SimulateExperimentFrames(contents.Experiment, stream.Times(), length)
	report.Warnings = slices.Concat(from.Warnings, contents.Notices.Strings(), report.Warnings)
	return report, err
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
			l.Name, l.Loop, l.Frames, l.Steps, l.WallSeconds, l.GameSeconds, thousandths(l.OwedSeconds), thousandths(l.DroppedSeconds))
		for _, field := range fields {
			if value, ok := l.Scene[field]; ok {
				fmt.Fprint(w, brief(value))
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintln(w, l.Hash+verdictCell(l.Verdict))
	}
	return w.Flush()
}

// verdictCell is the end of a lane's row, if its scene's code has given a verdict.
func verdictCell(v *scene.Verdict) string {
	switch {
	case v == nil:
		return ""
	case v.OK == nil:
		return "  " + v.Text
	case *v.OK:
		return "  ✓ " + v.Text
	}
	return "  ✕ " + v.Text
}

// thousandths rounds x, so that a trace below zero is not printed as "-0.000".
func thousandths(x float64) float64 { return math.Round(x*1000)/1000 + 0 }

// brief writes counts whole and measures to two decimals.
func brief(x float64) string {
	if x == float64(int64(x)) {
		return number.Fixed(x, 0)
	}
	return number.Fixed(x, 2)
}
