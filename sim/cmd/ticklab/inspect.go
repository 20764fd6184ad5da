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

Reads a capture of frame times ("-" is standard input): a list, table, log or JSON of
your own, or a file from PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Chrome,
Firefox, Android, Unreal or ticklab. Gives its figures and the faults that show in it.
Findings leave the exit status 0.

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
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\n%s\n%s\n", s.from, captureFigures(r), r.Summary)
	for _, f := range r.Findings {
		c := f.Cure
		fmt.Fprintf(&b, "\n%s\n  %s\n  Cure:    %s\n", f.Title, f.Evidence, c.Advice)
		fmt.Fprintf(&b, "  Effect:  %s on %s\n           %s: %s before, %s after (%s)\n", c.Settings, c.Loop, c.Metric, brief(c.Before), brief(c.After), c.Basis)
		fmt.Fprintf(&b, "  Example: ?%s\n", f.Example)
	}
	for _, remark := range r.Remarks {
		fmt.Fprintf(&b, "\n%s\n", remark)
	}
	_, err = io.WriteString(stdout, b.String())
	return err
}

func captureFigures(r *diagnose.Report) string {
	lengths := fmt.Sprintf("ms       mean %.3f, median %.3f, 95%% %.3f, 99%% %.3f, max %.3f\n", r.MeanMs, r.P50Ms, r.P95Ms, r.P99Ms, r.MaxMs)
	if r.Sampled {
		return fmt.Sprintf("samples  %d\n%s", r.Frames, lengths)
	}
	refresh := "none found: the frames keep to no one rate"
	if r.RefreshHz != nil {
		refresh = fmt.Sprint(*r.RefreshHz, " Hz")
	} else if r.TooShort {
		refresh = "unknown"
	}
	return fmt.Sprintf("frames   %d in %.3f s (%.1f fps)\n%srefresh  %s\n", r.Frames, r.Seconds, 1000/r.MeanMs, lengths, refresh)
}
