package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// showResults writes the results of a check. folder is the one that a game was served from, if any.
func showResults(stdout, stderr io.Writer, results []check.Result, folder string, asJSON bool) (err error) {
	placed := make([]check.Result, len(results))
	for i, result := range results {
		placed[i] = withPaths(result, folder)
	}
	switch {
	case asJSON && len(results) == 1:
		err = printJSON(stdout, results[0])
	case asJSON:
		err = printJSON(stdout, results)
	case len(results) == 1:
		err = printResult(stdout, placed[0])
	default:
		err = printVerdicts(stdout, results)
	}
	forGitHub := stdout
	if asJSON {
		forGitHub = stderr // which it reads too
	}
	for _, result := range placed {
		annotate(forGitHub, result)
	}
	return err
}

// printVerdicts writes a row for each file.
func printVerdicts(out io.Writer, results []check.Result) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "file\tverdict\tfindings")
	for _, r := range results {
		var titles []string
		for _, f := range r.Findings {
			titles = append(titles, findingTitle(f))
		}
		fmt.Fprintf(w, "%s\t%s\t%s\n", printable(r.File), r.Verdict, cmp.Or(strings.Join(slices.Compact(titles), ", "), "none"))
	}
	return w.Flush()
}

// printResult writes one check in full. The result is from [withPaths].
func printResult(out io.Writer, result check.Result) error {
	page := &bytes.Buffer{}
	printLine(page, "verdict: %s", result.Verdict)
	if len(result.Played.Machines) > 0 {
		printLine(page, "played: %s", result.Played)
	}
	if result.Played.File != "" {
		printLine(page, "repeat it with: --input %s", result.Played.File)
	}
	for _, f := range result.Findings {
		page.WriteString("\n")
		printFinding(page, f)
	}
	printWatches(page, "watch", result.Watches)
	if !slices.ContainsFunc(result.Findings, func(f check.Finding) bool { return f.Line > 0 }) {
		printWatches(page, "worth a --watch", result.Found) // a line says more than a number to try
	}
	for _, remark := range result.Remarks {
		page.WriteString("\n")
		printLine(page, "remark: %s", remark)
	}
	_, err := page.WriteTo(out)
	return err
}

// printFinding writes a finding as a compiler writes an error. A fix stands right under the code that it replaces:
//
//	src/player.ts:41:5: this.fall depends on the frame rate (per-frame)
//	   41 |     this.fall += 15;
//	It adds 450 a second at 30 Hz, 900 at 60 Hz and 2,160 at 144 Hz.
//	Try:        this.fall += 900 * dt;
//	With that change, the three lanes agree.
func printFinding(out io.Writer, f check.Finding) {
	if f.File == "" {
		printLine(out, "%s", headline(f))
	} else {
		printLine(out, "%s: %s", f.Place(), headline(f))
	}
	margin := fmt.Sprintf("%5d | ", f.Line)
	if f.Code != "" {
		printLine(out, "%s%s", margin, f.Code)
	}
	printLine(out, "%s", f.Evidence)
	if f.Fix != "" {
		printLine(out, "%-*s%s", len(margin), "Try:", f.Fix)
	}
	for _, line := range afterFix(f) {
		printLine(out, "%s", line)
	}
	if f.Link != "" {
		printLine(out, "See: ?%s", f.Link)
	}
}

func headline(f check.Finding) string {
	if f.Subject != "" {
		return f.Subject + " depends on the frame rate (" + f.Kind + ")"
	}
	return check.WordsOf(f.Kind).Title + " (" + f.Kind + ")"
}

// afterFix returns the sentences that close a finding: its cure, and whether that was proved.
func afterFix(f check.Finding) (lines []string) {
	if f.Cure != "" && f.Fix == "" {
		lines = append(lines, "Cure: "+f.Cure)
	}
	if f.Proof != "" {
		lines = append(lines, f.Proof)
	}
	if f.Cure != "" && f.Fix != "" {
		lines = append(lines, "Cure: "+f.Cure)
	}
	return lines
}

// findingTitle names a finding in a table's cell.
func findingTitle(f check.Finding) string {
	if f.Line > 0 {
		return fmt.Sprintf("%s (line %d)", f.Kind, f.Line)
	}
	return f.Kind
}

func printWatches(page *bytes.Buffer, title string, watches []check.Watch) {
	if len(watches) == 0 {
		return
	}
	all := map[string]float64{}
	for _, watch := range watches {
		maps.Copy(all, watch.Values)
	}
	lanes := slices.Sorted(maps.Keys(all))
	w := tabwriter.NewWriter(page, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "\n%s\t%s\tagrees\n", title, strings.Join(lanes, "\t"))
	for _, watch := range watches {
		fmt.Fprint(w, printable(watch.Name), "\t")
		for _, lane := range lanes {
			if value, ok := watch.Values[lane]; ok {
				fmt.Fprint(w, number.Amount(value))
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintln(w, agreement(watch))
	}
	_ = w.Flush() // a buffer cannot fail
}

func agreement(watch check.Watch) string {
	switch {
	case watch.Agrees:
		return "yes"
	case watch.Cause != "":
		return "no: " + watch.Cause
	case watch.MetAgain():
		return "no: they parted at " + number.Amount(watch.PartedSeconds) + " s, and met again"
	default:
		return "no"
	}
}
