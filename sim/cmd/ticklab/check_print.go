package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"ticklab/sim/check"
)

// printResult writes one check in full.
func printResult(out io.Writer, result check.Result) error {
	fmt.Fprintf(out, "verdict: %s\n", result.Verdict)
	if err := printWatches(out, "watch", result.Watches); err != nil {
		return err
	}
	if err := printWatches(out, "worth a --watch", result.Found); err != nil {
		return err
	}
	for _, f := range result.Findings {
		fmt.Fprintf(out, "\n%s\n  %s\n  Cure: %s\n", findingTitle(f), f.Evidence, f.Cure)
		if f.Link != "" {
			fmt.Fprintf(out, "  See: ?%s\n", f.Link)
		}
	}
	for _, remark := range result.Remarks {
		fmt.Fprintf(out, "\nremark: %s\n", remark)
	}
	return nil
}

func findingTitle(f check.Finding) string {
	if f.Line > 0 {
		return fmt.Sprintf("%s (line %d)", f.Kind, f.Line)
	}
	return f.Kind
}

func printWatches(out io.Writer, title string, watches []check.Watch) error {
	if len(watches) == 0 {
		return nil
	}
	all := map[string]float64{}
	for _, watch := range watches {
		maps.Copy(all, watch.Values)
	}
	lanes := slices.Sorted(maps.Keys(all))
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "\n%s\t%s\tagrees\n", title, strings.Join(lanes, "\t"))
	for _, watch := range watches {
		fmt.Fprint(w, watch.Name, "\t")
		for _, lane := range lanes {
			if value, ok := watch.Values[lane]; ok {
				fmt.Fprint(w, brief(value))
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintln(w, agreement(watch))
	}
	return w.Flush()
}

func agreement(watch check.Watch) string {
	switch {
	case watch.Agrees:
		return "yes"
	case watch.Cause != "":
		return "no: " + watch.Cause
	case watch.MetAgain():
		return "no: they parted at " + brief(watch.PartedSeconds) + " s, and met again"
	default:
		return "no"
	}
}
