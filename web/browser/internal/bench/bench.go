// Package bench holds what the browser's benchmarks share: the commit that they compare with, and the table of
// targets that ends them.
package bench

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"text/tabwriter"
)

// Base names the commit to compare with.
var Base = flag.String("base", "HEAD", "the commit that benchmarks compare with")

// InBase writes the files of the base commit into an empty folder, and runs a command there.
func InBase(dir string, command ...string) error {
	const script = `base=$1 dir=$2; shift 2
		git -C "$(git rev-parse --show-toplevel)" archive -o "$dir/source.tar" "$base"
		cd "$dir"; tar -xf source.tar; "$@"`
	arguments := append([]string{"-ec", script, "sh", *Base, dir}, command...)
	if out, err := exec.Command("sh", arguments...).CombinedOutput(); err != nil {
		return fmt.Errorf("%v in %s: %w\n%s", command, *Base, err, out)
	}
	return nil
}

// Median returns the middle value, or the greater of the two.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

var rows []string

// Judge adds a row to the table. A figure holds if it is at most the limit.
func Judge(what string, figure, limit float64, unit, detail string) {
	verdict := "holds"
	if !(figure <= limit) {
		verdict = "MISSED"
	}
	rows = append(rows, fmt.Sprintf("%s\t≤ %g%s\t%.3g%[3]s\t%[5]s\t%s", what, limit, unit, figure, verdict, detail))
}

// Record adds a row for a figure that has no target.
func Record(what string, figure float64, unit, detail string) {
	rows = append(rows, fmt.Sprintf("%s\t\t%.3g%s\t\t%s", what, figure, unit, detail))
}

// PrintTargets prints the table, unless no benchmark has run.
func PrintTargets() {
	if len(rows) == 0 {
		return
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nWhat\tTarget\tMeasured\t\t")
	for _, row := range rows {
		fmt.Fprintln(table, row)
	}
	_ = table.Flush() // there is nowhere else to report it
}
