package capture

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// This file lays out numbers that have no known name: a list, or a table whose column
// may have to be chosen.

// bare reports whether a line holds numbers and their units alone, or is a long list
// with a word or two before it.
func bare(line string) bool {
	numbers, words := 0, 0
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\n;|,[]", r) }) {
		if startsRemark(word) {
			break
		}
		if isNumber(word) {
			numbers++
		} else if !isMissing(word) && (unitNamed(trim(word)) == 0 || numbers == 0) {
			words++
		}
	}
	return numbers > 0 && words == 0 || numbers > longLine && words < 3
}

// numbersOnly lays out lines that are bare.
func (h *head) numbersOnly() (layout, error) {
	first := slices.IndexFunc(h.lines, bare)
	above, titles := "", 0
	for _, line := range h.lines[:first] {
		if !blank(line) && !comment(line) {
			above, titles = line, titles+1
		}
	}
	var rows []string
	for _, line := range h.lines[first:] {
		if len(rows) < 200 && bare(line) {
			rows = append(rows, strings.TrimRight(line, " \t\n,;"))
		}
	}
	l := list{commaSplits: commaSplits(rows), spaceSplits: !groupedBySpaces(rows)}
	comma, width := separator(rows[:max(len(rows)-1, 1)]) // the last may be cut short
	t := newHeader(above, comma, rows)
	named := width > 1 && len(t.names) == width && (comma != ' ' || len(rows) >= 3 && differ(t, width))
	if !named {
		t.names, t.squashed = nil, nil
		// A line may be one number after all: "16,7", "16 667" or "16.7 ms".
		markInNumber := comma == ',' && !l.commaSplits || comma == ' ' && !l.spaceSplits
		unitAfter := comma == ' ' && width > 1 && !isNumber(cells(rows[0], comma)[1])
		if len(rows) < 3 || markInNumber || unitAfter {
			width = 1
		}
	}
	index := position(h.chosen)
	switch {
	case width == 1 && h.chosen != "" && index != 0:
		return layout{}, fmt.Errorf("there is no column %s: this is a plain list of numbers", setting.Quote(h.chosen))
	case width == 1, h.chosen == "" && !named && !differ(t, width): // a list may be wrapped over several lines
		return layout{first, func(b *builder, in *bufio.Reader) error {
			if titles > 0 {
				b.skipMany("text above the numbers", 1, titles)
			}
			l.builder, l.line = b, first+1
			return l.read(in)
		}}, nil
	case h.chosen == "" && !named && width == 2 && counting(t.numbers(0)):
		p := t.ownPlan(1)
		p.guessed = true
		return tableLayout(p, first), nil
	}
	unknown := unknownTable{header: t, width: width, first: first}
	return unknown.layout(h.chosen)
}

// commaSplits reports whether commas part the numbers of a list. They do not if every
// word reads as one number with them, unless those are such as "1,16" "2,17" "3,16".
func commaSplits(rows []string) bool {
	for _, row := range rows {
		for _, word := range strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(" \t;|", r) }) {
			if !strings.Contains(word, ",") {
				continue
			}
			if !isNumber(word) || strings.HasSuffix(word, ",") { // "16.7,16.6" or "16, 17"
				return true
			}
			several := strings.Count(word, ",") > 1 && !strings.Contains(word, ".")
			if several && !inThousands(rows, ',') { // "100,120,110"
				return true
			}
		}
	}
	return countsBy(firstColumn(rows, ',')) == 1 && strings.Contains(rows[0], ",")
}

func firstColumn(rows []string, comma rune) []float64 {
	t := header{comma: comma, below: rows}
	return t.numbers(0)
}

func groupedBySpaces(rows []string) bool {
	return !slices.ContainsFunc(rows, func(row string) bool { return !isNumber(row) }) && inThousands(rows, ' ')
}

// inThousands reports whether a mark that parts groups of three digits is likelier to be
// within numbers, as in 16,666,667, than between them, as in 100,120,110.
func inThousands(rows []string, mark rune) bool {
	shorter := func(row string) bool {
		groups := cells(row, mark)
		return len(groups) > 1 && (len(trim(groups[0])) < 3 || strings.HasPrefix(groups[1], "0")) && isNumber(groups[1])
	}
	return len(rows) >= 3 && slices.ContainsFunc(rows, shorter) && !counting(firstColumn(rows, mark))
}

// separator returns the first that cuts every line into the same number of cells,
// and that number. It is 1 if there is none.
func separator(lines []string) (comma rune, width int) {
	for _, comma := range separators {
		width := len(cells(lines[0], comma))
		if width > 1 && !slices.ContainsFunc(lines, func(line string) bool { return len(cells(line, comma)) != width }) {
			return comma, width
		}
	}
	return ';', 1
}

// differ reports whether a table's columns hold different kinds of number.
func differ(t *header, width int) bool {
	first := t.numbers(0)
	for i := 1; i < min(width, 16); i++ { // a few will do, and each costs a pass over the rows
		other := t.numbers(i)
		if a, b := median(first), median(other); rising(first) != rising(other) || a > 3*b || b > 3*a {
			return true
		}
	}
	// Timestamps that are wrapped rise along the rows as well as down the columns.
	if rising(first) {
		last := t.numbers(width - 1)
		for i := 1; i < len(first); i++ {
			if last[i-1] >= first[i] || last[i-1] <= first[i-1] {
				return true
			}
		}
	}
	return counting(first)
}

// unknownTable is a table with no header, or with no known name in it.
type unknownTable struct {
	*header
	width int
	first int // the line of its first row
	rows  int // in the head
}

// textTable finds the most lines that have as many cells, with both text and numbers in them.
func (h *head) textTable() unknownTable {
	best := unknownTable{header: &header{}}
	for _, comma := range separators[:len(separators)-1] {
		byWidth := map[int]unknownTable{}
		for i, line := range h.lines {
			if !strings.ContainsRune(line, comma) || comment(line) || bare(line) {
				continue
			}
			row := cells(line, comma)
			if !slices.ContainsFunc(row, isValue) {
				continue
			}
			t := byWidth[len(row)]
			if t.rows == 0 {
				t = unknownTable{header: &header{comma: comma, below: h.lines[i:]}, width: len(row), first: i}
			}
			t.rows++
			byWidth[len(row)] = t
			if t.rows > best.rows {
				best = t
			}
		}
	}
	for i := best.first - 1; i >= 0; i-- {
		if blank(h.lines[i]) {
			continue
		}
		if above := newHeader(h.lines[i], best.comma, best.below); len(above.names) == best.width {
			best.header = above
		}
		break
	}
	return best
}

func (t *unknownTable) layout(chosen string) (layout, error) {
	index := position(chosen)
	if t.names != nil {
		index = choose(t.names, chosen)
	}
	if chosen == "" && !t.isSummary() {
		index = t.best() // in a table with much else between its rows
	}
	switch {
	case index >= 0 && index < t.width:
		return tableLayout(t.ownPlan(index), t.first), nil
	case t.names != nil && chosen == "" && t.isSummary():
		return layout{}, errSummary
	case t.names != nil:
		return layout{}, noColumn(t.names, chosen)
	case chosen != "":
		return layout{}, fmt.Errorf("there is no column %s: the table has %d columns and no header", setting.Quote(chosen), t.width)
	}
	return layout{}, fmt.Errorf("the table has %d columns and no header: with --column, choose the column of frame times by its number", t.width)
}
