package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

func init() {
	commands = append(commands, command{"sweep", "run one lane while one or two settings vary", sweepLink})
}

func sweepHelp() string {
	return fmt.Sprintf(`Usage: ticklab sweep --vary AXIS [--vary AXIS] [--lane L] [--seconds N] [--csv | --json] [LINK]

Runs one lane of LINK on the model clock, once for each value or pair of values,
and prints every number of each run with the link that opens it. LINK's "vary",
"against", "sweeptime" and "view" stand in for flags that are left out.

  --vary AXIS  hz=30:240:8 is 8 values from 30 to 240, hz=60,144 is a list, and
               hz alone is its usual range, or every option of a choice
  --lane L     the lane to run (default: the first)
  --seconds N  wall seconds in each run (default %d, at most %d)
  --csv        print a row for each run (the default)
  --json       print {link, lane, seconds, axes, warnings, points}
%s
A sweep may have %d values on an axis and %d runs, and may take %d
body updates in all, where each frame and step counts as 25; past that it fails.

  ticklab sweep --vary hz=10:105:20 --vary speed=200:4000:20 'loop=variable'
  ticklab sweep --json --vary loop=variable,fixed --vary load=0:100:11
`, sim.DefaultSeconds, sweep.MaxSeconds, codeHelp, sweep.MaxValues, sweep.MaxRuns, sim.Budget)
}

func sweepLink(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("sweep", flag.ContinueOnError)
	var axes []string
	flags.Func("vary", "", func(text string) error { axes = append(axes, text); return nil })
	lane, seconds := flags.String("lane", "", ""), flags.Float64("seconds", sim.DefaultSeconds, "")
	asCSV, asJSON := flags.Bool("csv", false, ""), flags.Bool("json", false, "")
	code := codeFlags(flags)
	links, err := parseFlags(flags, args, sweepHelp(), stdout)
	switch {
	case err != nil:
		return err
	case *asCSV && *asJSON:
		return usageError{errors.New("give --csv or --json, not both")}
	case len(links) > 1:
		return usageError{fmt.Errorf("want one link, but got %d; put --vary before each axis", len(links))}
	}
	contents, err := code.read(strings.Join(links, ""))
	if err != nil {
		return err
	}
	e, warnings := contents.Experiment, contents.Notices.Strings()
	if e.Real() {
		warnings = append(warnings, "clock: a sweep always uses the model clock")
	}
	*lane = strings.ToLower(*lane)
	if *lane == "" {
		_, *lane = e.View()
		if len(e.Lanes()) > 1 {
			warnings = append(warnings, fmt.Sprintf("only lane %s (%s) was swept; --lane picks another", *lane, e.Loop(*lane).Name))
		}
	}
	if len(axes) == 0 && e.Get(link.All, link.Vary.Name) == "" {
		return usageError{errors.New("say what to vary, such as --vary hz=30:240:8")}
	} else if len(axes) == 0 {
		axes = sweep.AxesOf(e, *lane)
	}
	timed := false
	flags.Visit(func(f *flag.Flag) { timed = timed || f.Name == "seconds" })
	if !timed {
		*seconds = e.Values(link.All).Float(link.SweepTime)
	}
	s, err := sweep.New(e, *lane, *seconds, axes...)
	if err != nil {
		return usageError{err}
	}
	meter := newMeter(stderr, "Sweeping")
	for err == nil && !s.Done() {
		err = s.Advance()
		meter.show(s.Progress())
	}
	meter.clear()
	if err != nil {
		return err
	}
	for _, p := range s.Points {
		for _, warning := range p.Warnings {
			warnings = append(warnings, p.Experiment.String()+": "+warning)
		}
	}
	if *asJSON {
		return printJSON(stdout, sweepReport(s, warnings))
	}
	printWarnings(stderr, warnings)
	return csv.NewWriter(stdout).WriteAll(sweepRows(s))
}

func sweepReport(s *sweep.Sweep, warnings []string) map[string]any {
	typed := func(a sweep.Axis, value string) any {
		if x, _, ok := number.Parse(value, number.Plain); ok && a.Setting.Kind != setting.Choice {
			return x
		}
		return value
	}
	var axes, points []any
	for _, a := range s.Axes {
		var values []any
		for _, value := range a.Values {
			values = append(values, typed(a, value))
		}
		axes = append(axes, map[string]any{"name": a.Setting.Name, "unit": a.Setting.Unit, "values": values})
	}
	for _, p := range s.Points {
		settings := map[string]any{}
		for i, a := range s.Axes {
			settings[a.Setting.Name] = typed(a, p.Values[i])
		}
		points = append(points, map[string]any{"link": p.Experiment.String(), "settings": settings, "numbers": p.Numbers})
	}
	return map[string]any{
		"link": s.Base.String(), "lane": s.Base.Lanes()[0], "seconds": s.Seconds,
		"axes": axes, "warnings": append([]string{}, warnings...), "points": points,
	}
}

// sweepRows starts no text with a sign that a spreadsheet would take for a formula.
// A negative number is no formula.
func sweepRows(s *sweep.Sweep) [][]string {
	rows := make([][]string, 1+len(s.Points))
	column := func(name string, cell func(sweep.Point) string) {
		if strings.ContainsAny(name[:1], "=+-@ ") {
			name = "watch_" + name // the name is from somebody's code
		}
		if slices.Contains(rows[0], name) {
			name = "measured_" + name // a scene may report a number that is named like a setting
		}
		rows[0] = append(rows[0], name)
		for i, p := range s.Points {
			rows[1+i] = append(rows[1+i], cell(p))
		}
	}
	for i, a := range s.Axes {
		column(a.Setting.Name, func(p sweep.Point) string { return p.Values[i] })
	}
	for _, m := range s.Measures() {
		column(m.Name, func(p sweep.Point) string {
			if x, ok := p.Numbers[m.Name]; ok {
				return setting.Format(x)
			}
			return ""
		})
	}
	column("link", func(p sweep.Point) string { return p.Experiment.String() })
	return rows
}
