package capture

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// layout is what the start of a text file says about the rest.
type layout struct {
	offset, line int // the bytes and lines above the first row of data
	titles       int // lines of text above numbers that have no header
	header       []string
	comma        rune // between a table's cells; ' ' stands for any run of spaces
	plan         plan
	list         bool     // every number is a frame
	label        []string // in a list, the words beside each number
	commaSplits  bool     // in a list, a comma parts numbers and is not inside one
	points       bool     // decimals have points, so a comma in a number marks thousands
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

func comment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// sniff finds the header, or else the first numbers, in the start of a file.
func sniff(head string, whole bool, chosen string) (layout, error) {
	lines := strings.SplitAfter(head, "\n")
	if !whole && len(lines) > 1 {
		lines = lines[:len(lines)-1] // it is cut short
	}
	l, found := knownHeader(lines, chosen)
	var err error
	if first := slices.IndexFunc(lines, numeric); !found && first >= 0 {
		l.line = first
		err = l.unnamed(lines, chosen)
	} else if !found {
		err = l.textRows(lines, chosen)
	}
	if err != nil {
		return l, err
	}
	for _, line := range lines[:l.line] {
		l.offset += len(line)
	}
	l.points = l.usesPoints(lines[l.line:])
	return l, nil
}

// knownHeader finds a header with frame times in it. A tool's is taken at once. A name
// such as "time" could be in a title, so a later line may still do better.
func knownHeader(lines []string, chosen string) (l layout, found bool) {
	numbers := 0
	for i, line := range lines {
		if blank(line) {
			continue
		}
		if numeric(line) {
			// A line or two of numbers may be a date or a version in the title.
			if numbers++; numbers > 3 || found && len(cells(line, l.comma)) == len(l.header) {
				break
			}
		} else if next, ok := headerIn(line, chosen); ok && (!found || !next.plan.guessed || len(next.header) >= len(l.header)) {
			if next.plan.format == "table" && numbers > 0 && len(next.header) == 1 {
				continue // a stray word in a list
			}
			if next.comma == ' ' && !slices.ContainsFunc(lines[i+1:min(i+4, len(lines))], func(row string) bool {
				return numeric(row) && len(cells(row, ' ')) == len(next.header)
			}) {
				continue // a title with a word such as "time" in it
			}
			l, found = next, true
			if l.line = i + 1; l.plan.format != "table" {
				break
			}
		}
	}
	return l, found
}

// textRows lays out a table whose rows start with text and whose header is unknown.
// That is the first of its widest lines.
func (l *layout) textRows(lines []string, chosen string) error {
	for i, line := range lines {
		if comma, width := separator([]string{line}); width > max(len(l.header), 1) && comma != ' ' && !comment(line) {
			l.header, l.comma, l.line = cells(line, comma), comma, i+1
		}
	}
	if l.header == nil && chosen == "" {
		if l.label = labelOf(lines); len(l.label) > 0 {
			l.list = true
			return nil
		}
	}
	index := columnNumber(chosen)
	switch {
	case l.header == nil || !strings.ContainsAny(strings.Join(lines[l.line:], ""), "0123456789"):
		return fmt.Errorf("found no frame times: the text starts %s, and has neither a known header nor rows of numbers",
			setting.Quote(strings.TrimSpace(strings.Join(lines, ""))))
	case index < 0 || index >= len(l.header):
		return noColumn(l.header, chosen)
	}
	l.plan = plainPlan(l.header, index)
	return nil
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
