package main

import (
	"fmt"
	"io"
	"strings"

	"ticklab/sim/diagnose"
)

func init() {
	commands = append(commands, command{"inspect", "say what is wrong with a capture's frames, and what would help", inspect})
}

const inspectHelp = `Usage: ticklab inspect [--json] [--rate N] FILE

Reads a capture of frame times ("-" is standard input): a list of numbers, or a file
from PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS or ticklab. Gives its
figures and the faults that show in it. Findings leave the exit status 0.

  --rate N     the game's steps a second (default 60)
  --json       print the report as JSON
` + captureHelp

func inspect(args []string, stdout, stderr io.Writer) error {
	s, err := newStudy(args, inspectHelp, 0, stdout)
	if err != nil {
		return err
	}
	r, err := diagnose.Inspect(s.Frames, s.options)
	if err != nil {
		return err
	}
	if s.asJSON {
		return printJSON(stdout, struct {
			source
			*diagnose.Report
		}{s.from, r})
	}
	printWarnings(stderr, s.from.Warnings)
	refresh := "none: the frames look uncapped"
	if r.RefreshHz != nil {
		refresh = fmt.Sprint(*r.RefreshHz, " Hz")
	} else if r.TooShort {
		refresh = "unknown"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\nframes   %d in %.3f s (%.1f fps)\n", s.from, r.Frames, r.Seconds, 1000/r.MeanMs)
	fmt.Fprintf(&b, "ms       mean %.3f, median %.3f, 95%% %.3f, 99%% %.3f, max %.3f\n", r.MeanMs, r.P50Ms, r.P95Ms, r.P99Ms, r.MaxMs)
	fmt.Fprintf(&b, "refresh  %s\n\n%s\n", refresh, r.Summary)
	for _, f := range r.Findings {
		c := f.Cure
		fmt.Fprintf(&b, "\n%s\n  %s\n  Cure:    %s\n", f.Kind, f.Evidence, c.Advice)
		fmt.Fprintf(&b, "  Effect:  %s on %s\n           %s: %s before, %s after (%s)\n", c.Settings, c.Loop, c.Metric, brief(c.Before), brief(c.After), c.Basis)
		fmt.Fprintf(&b, "  Example: ?%s\n", f.Example)
	}
	for _, remark := range r.Remarks {
		fmt.Fprintf(&b, "\n%s\n", remark)
	}
	_, err = io.WriteString(stdout, b.String())
	return err
}
