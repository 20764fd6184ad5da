package browser

import (
	"fmt"
	"os"
	"text/tabwriter"
)

// targets holds a row for each target that a benchmark has measured.
var targets []string

// judge adds a row to the table that ends the benchmarks. A figure holds if it is at most the limit.
func judge(what string, figure, limit float64, unit, detail string) {
	verdict := "holds"
	if !(figure <= limit) {
		verdict = "MISSED"
	}
	targets = append(targets, fmt.Sprintf("%s\t≤ %g%s\t%.3g%[3]s\t%[5]s\t%s", what, limit, unit, figure, verdict, detail))
}

// record adds a row for a figure that has no target.
func record(what string, figure float64, unit, detail string) {
	targets = append(targets, fmt.Sprintf("%s\t\t%.3g%s\t\t%s", what, figure, unit, detail))
}

func printTargets() {
	if len(targets) == 0 {
		return
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nWhat\tTarget\tMeasured\t\t")
	for _, row := range targets {
		fmt.Fprintln(table, row)
	}
	_ = table.Flush() // there is nowhere else to report it
}
