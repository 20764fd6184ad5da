package main

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"ticklab/sim/diagnose"
)

func init() {
	commands = append(commands, command{"compare", "play a capture through every loop, in one table", compare})
}

const compareHelp = `Usage: ticklab compare [--json] [--rate N] FILE [LINK]

Plays a capture ("-" is standard input) through every loop, or through the lanes of
LINK. Delay is how old the picture is on average. Error is how far motion is from smooth:
a frame that comes after 16 ms but moves the game on by 33 ms has an error of 17 ms.

  --rate N     steps a second where there is no LINK; engines keep their own (default 60)
  --json       print the table as JSON
` + captureHelp + `
  ticklab compare capture.csv 'loop=fixed&a.rate=50&b.rate=120&draw=interpolate'
`

func compare(args []string, stdout, stderr io.Writer) error {
	s, err := newStudy(args, compareHelp, 1, stdout)
	if err != nil {
		return err
	}
	if len(s.links) > 0 && s.options.Rate != 0 {
		s.from.Warnings = append(s.from.Warnings, "--rate was ignored: the link sets the rate of its lanes")
	} else if s.options.Rate != 0 {
		s.from.Warnings = append(s.from.Warnings, fmt.Sprintf("engines keep their own step rates; to set one, give a link such as 'loop=unity&rate=%g'", s.options.Rate))
	}
	rows, err := diagnose.Compare(s.Frames, s.options, s.links...)
	if errors.Is(err, diagnose.ErrSampled) {
		printWarnings(stderr, s.from.Warnings) // they have the evidence, and what to do
	}
	if err != nil {
		return err
	}
	if s.asJSON {
		return printJSON(stdout, struct {
			source
			Frames int            `json:"frames"`
			Loops  []diagnose.Row `json:"loops"`
		}{s.from, len(s.Frames), rows})
	}
	printWarnings(stderr, s.from.Warnings)
	fmt.Fprintf(stdout, "%s: %d frames\n\n", s.from, len(s.Frames))
	w := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "loop\tdrawn\tno step\tseveral\tdropped ms\tdelay ms\tmean error ms\tmax error ms")
	for _, r := range rows {
		fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%.1f\t%.2f\t%.2f\t%.2f\n",
			r.Label, r.Frames, r.NoStep, r.SeveralSteps, r.DroppedMs, r.DelayMs, r.MeanErrorMs, r.MaxErrorMs)
	}
	return w.Flush()
}
