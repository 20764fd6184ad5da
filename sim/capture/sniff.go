package capture

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// layout is what the start of a text file says about the rest.
type layout struct {
	offset, line int // the bytes and lines above the first row of data
	titles       int // lines of text above the header or the data
	header       []string
	comma        rune // between a table's cells; ' ' stands for any run of spaces
	plan         plan
	list         bool // every number is a frame
	commaSplits  bool // in a list, a comma parts numbers and is not inside one
	points       bool // decimals have points, so a comma in a number marks thousands
}

var separators = []rune{'\t', ';', '|', ',', ' '}

func cells(line string, comma rune) []string {
	if comma == ' ' {
		return strings.Fields(line)
	}
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(comma))
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = comma, true, comma != '\t'
	row, _ := r.Read() // with lazy quotes, any line reads
	return row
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

// numeric reports whether a line holds numbers and little else.
func numeric(line string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t;|,[]", r) })
	numbers := 0
	for _, word := range words {
		if isNumber(word) {
			numbers++
		}
	}
	return numbers > 0 && (isNumber(words[0]) && 2*numbers >= len(words) || numbers > 8 && numbers > len(words)-3)
}

func blank(line string) bool { return strings.Trim(line, " \t\n,;|\"\x00\x1a") == "" }

func comment(line string) bool { return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") }

// sniff finds the header, or else the first numbers, in the start of a file.
func sniff(head string, whole bool, chosen string) (layout, error) {
	lines := strings.SplitAfter(head, "\n")
	if !whole && len(lines) > 1 {
		lines = lines[:len(lines)-1] // it is cut short
	}
	var l layout
	above, first := -1, slices.IndexFunc(lines, numeric)
	for i, line := range lines {
		if i == first {
			break
		}
		if blank(line) {
			continue
		}
		// A tool's header is taken at once. A name such as "time" could be in a title,
		// so a later line may still do better.
		if found, ok := headerIn(line, chosen); ok && (l.header == nil || !found.plan.guessed || len(found.header) >= len(l.header)) {
			l, l.line = found, i+1
			if l.plan.format != "table" {
				break
			}
		}
		if !comment(line) && (above < 0 || first >= 0) {
			above = i
		}
		l.titles++
	}
	var err error
	switch {
	case l.header != nil:
	case first >= 0:
		l.line = first
		err = l.unnamed(lines, above, chosen)
	case above >= 0:
		// The rows may start with text. Then the header is the first of the widest lines.
		for _, line := range lines {
			if _, width := separator([]string{line}); width > len(l.header) && strings.ContainsAny(line, ",;\t") && !comment(line) {
				comma, _ := separator([]string{line})
				l.header = cells(line, comma)
			}
		}
		if l.header != nil && strings.ContainsAny(head, "0123456789") {
			return l, noColumn(l.header, chosen)
		}
		fallthrough
	default:
		return l, fmt.Errorf("found no frame times: the text starts %s, and has neither a known header nor rows of numbers",
			setting.Quote(strings.TrimSpace(head)))
	}
	for _, line := range lines[:l.line] {
		l.offset += len(line)
	}
	l.points = l.usesPoints(lines[l.line:])
	return l, err
}

// headerIn reads a line as a header, with the separator that gives it most columns.
func headerIn(line, chosen string) (l layout, ok bool) {
	name, index := chosen, columnNumber(chosen)
	if index >= 0 {
		name = ""
	}
	for _, comma := range separators {
		header := cells(strings.TrimSuffix(line, "\n"), comma)
		if comma == ' ' && (ok || comment(line)) {
			break // the spaces are inside names
		}
		if p, known := recognise(header, name); known && len(header) > len(l.header) && index < len(header) {
			if index >= 0 {
				p.choose(header, index)
			}
			l, ok = layout{header: header, comma: comma, plan: p}, true
		}
	}
	return l, ok
}

// unnamed lays out numbers that have no known header: a list, or a table whose
// column must be chosen.
func (l *layout) unnamed(lines []string, above int, chosen string) error {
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
	var header []string
	if above >= 0 {
		header = cells(lines[above], comma)
	}
	named := width > 1 && len(header) == width && comma != ' '
	if len(rows) < 3 && !named || comma == ',' && !l.commaSplits && !named || !isNumber(cells(rows[0], comma)[min(1, width-1)]) && comma == ' ' {
		width = 1
	}
	index := columnNumber(chosen)
	switch {
	case width == 1 && above >= 0 && squash(lines[above]) == "fps":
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
	case chosen == "" && (width > 2 || !counts(rows, comma)):
		return fmt.Errorf("the table has %d columns and no header: choose the column of frame times by its number", width)
	}
	l.comma, l.plan = comma, plan{format: "table", frameType: -1, guessed: chosen == ""}
	if named {
		l.header = header
	}
	if chosen == "" {
		index = 1
	}
	l.plan.use(l.header, index)
	return nil
}

func column(rows []string, comma rune, index int) (values []float64) {
	for _, row := range rows {
		if row := cells(row, comma); index < len(row) {
			x, _, _ := number(row[index], false)
			values = append(values, x)
		}
	}
	return values
}

// counts reports whether the first column numbers the rows.
func counts(rows []string, comma rune) bool {
	values := column(rows, comma, 0)
	for i, x := range values {
		if x != values[0]+float64(i) {
			return false
		}
	}
	return true
}

// differ reports whether the columns hold different kinds of number.
func differ(rows []string, comma rune, width int) bool {
	first := column(rows, comma, 0)
	for i := 1; i < width; i++ {
		other := column(rows, comma, i)
		if a, b := median(first), median(other); rising(first) != rising(other) || a > 3*b || b > 3*a {
			return true
		}
	}
	return counts(rows, comma)
}

// usesPoints reports whether the frame times have decimal points.
func (l *layout) usesPoints(rows []string) bool {
	for _, row := range rows[:min(len(rows), 200)] {
		if !l.list {
			all := cells(row, l.comma)
			if l.plan.value >= len(all) {
				continue
			}
			row = all[l.plan.value]
		}
		if numeric(row) && strings.LastIndex(row, ".") > strings.LastIndex(row, ",") {
			return true
		}
	}
	return false
}
