package capture

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// unnamed lays out numbers that have no known header: a list, or a table whose
// column must be chosen.
func (l *layout) unnamed(lines []string, chosen string) error {
	above := ""
	for _, line := range lines[:l.line] {
		if !blank(line) && !comment(line) {
			above, l.titles = line, l.titles+1
		}
	}
	rows := slices.DeleteFunc(slices.Clone(lines[l.line:]), func(line string) bool { return !numeric(line) })
	rows = rows[:min(len(rows), 200)]
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " \t\n,;")
	}
	// A comma is a decimal comma if every word of the list then reads as one number.
	l.commaSplits = slices.ContainsFunc(rows, func(row string) bool {
		return slices.ContainsFunc(strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(" \t;|", r) }), func(word string) bool {
			return strings.Contains(word, ",") && (!isNumber(word) || strings.HasSuffix(word, ",") || strings.Count(word, ",") > 1 && !strings.Contains(word, "."))
		})
	})
	comma, width := separator(rows[:max(len(rows)-1, 1)]) // the last may be cut short
	header := cells(above, comma)
	named := width > 1 && len(header) == width && comma != ' '
	if len(rows) < 3 && !named || comma == ',' && !l.commaSplits && !named || !isNumber(cells(rows[0], comma)[min(1, width-1)]) && comma == ' ' {
		width = 1
	}
	index := columnNumber(chosen)
	switch {
	case width == 1 && squash(above) == "fps":
		return errors.New("these are frame rates, as FRAPS logs once a second, not frame times: use its frametimes file")
	case width == 1 && chosen != "" && index != 0:
		return fmt.Errorf("there is no column %s: this is a plain list of numbers", setting.Quote(chosen))
	case width == 1:
		l.list = true
		return nil
	case named && (index < 0 || index >= width):
		return noColumn(header, chosen)
	case chosen != "" && (index < 0 || index >= width):
		return fmt.Errorf("there is no column %s: the table has %d columns and no header", setting.Quote(chosen), width)
	case chosen == "" && !differ(rows, comma, width):
		l.list = true // wrapped over several lines
		return nil
	case chosen == "" && (width > 2 || !counting(column(rows, comma, 0))):
		return fmt.Errorf("the table has %d columns and no header: choose the column of frame times by its number", width)
	}
	if named {
		l.header = header
	}
	if chosen == "" {
		index = 1
	}
	l.comma, l.plan = comma, plainPlan(l.header, index)
	l.plan.guessed = chosen == ""
	return nil
}

func column(rows []string, comma rune, index int) (values []float64) {
	for _, row := range rows {
		if row := cells(row, comma); index < len(row) {
			x, _, _ := cellNumber(row[index], false)
			values = append(values, x)
		}
	}
	return values
}

// differ reports whether the columns hold different kinds of number.
func differ(rows []string, comma rune, width int) bool {
	first := column(rows, comma, 0)
	for i := 1; i < min(width, 16); i++ { // a few will do, and each costs a pass over the rows
		other := column(rows, comma, i)
		if a, b := median(first), median(other); rising(first) != rising(other) || a > 3*b || b > 3*a {
			return true
		}
	}
	return counting(first)
}
