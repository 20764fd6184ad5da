package capture

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"ticklab/sim/setting"
)

// head is the start of a text, by which its format is told.
type head struct {
	lines  []string // each with its newline
	whole  bool     // it is all of the text
	chosen string   // the user's choice of column
}

// layout is how to read a text.
type layout struct {
	above int // the lines to pass over first
	read  func(*builder, *bufio.Reader) error
}

var errPastHead = fmt.Errorf("found no header and no frame times within the limit of the first %d KiB", headBytes>>10)

func (b *builder) read(in *bufio.Reader) error {
	start, err := in.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	text := string(start)
	if err := foreignText(text); err != nil {
		return err
	}
	if at := jsonStart(text); at >= 0 {
		_, _ = in.Discard(at) // cannot fail after Peek
		return b.readJSON(in, text[at:])
	}
	h := head{lines: strings.SplitAfter(text, "\n"), whole: len(text) < headBytes, chosen: b.options.Column}
	if last := len(h.lines) - 1; !h.whole {
		// The last line is cut short. It stays only if it is a long list of numbers.
		isLong := last == 0 || len(h.lines[last]) >= headBytes/2
		if !isLong || !bare(h.lines[last]) {
			h.lines = h.lines[:last]
		}
	}
	l, err := h.sniff()
	if err != nil {
		return err
	}
	_, _ = in.Discard(len(strings.Join(h.lines[:l.above], ""))) // cannot fail after Peek
	return l.read(b, in)
}

// sniff tries the surest signs first.
func (h *head) sniff() (layout, error) {
	if isLatency(h.lines) {
		return layout{read: func(b *builder, in *bufio.Reader) error { return b.readLatency(in) }}, nil
	}
	p, line := h.toolHeader()
	if p == nil {
		p, line = h.ownHeader()
	}
	if p != nil {
		inDoubt := p.format == "table" && p.role.meaning != lengths && h.chosen == ""
		if inDoubt && p.isSummary() || p.at("percentile") == 0 {
			return layout{}, errSummary
		}
		p, err := p.withChoice(h.chosen)
		return tableLayout(p, line+1), err
	}

	fields := studyLog(h.lines)
	numbers := 0
	for _, line := range h.lines {
		if bare(line) {
			numbers++
		}
	}
	text := h.textTable()
	switch {
	case text.rows > numbers && text.names != nil && !fields.hasName(), text.rows > numbers && position(h.chosen) >= 0:
		return text.layout(h.chosen)
	case numbers > 0 && !fields.outnumber(numbers):
		return h.numbersOnly()
	case len(fields.all) > 0:
		if l, err := fields.layout(h); !errors.Is(err, errNoField) {
			return l, err
		}
	}
	if !h.whole {
		return layout{}, errPastHead
	}
	return layout{}, fmt.Errorf("found no frame times: the text starts %s, and has neither a known header nor rows of numbers",
		setting.Quote(strings.TrimSpace(strings.Join(h.lines, ""))))
}

func tableLayout(p *plan, above int) layout {
	if p != nil && p.fromTop {
		above = 0
	}
	return layout{above, func(b *builder, in *bufio.Reader) error { return b.readTable(in, p, above) }}
}

// headers returns the ways of reading a line as a header: by the separator that gives most
// names, and by spaces, which may also be inside names.
func (h *head) headers(line int) []*header {
	text, below := h.lines[line], h.lines[line+1:]
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return nil
	}
	comma := '\t'
	for _, other := range ";|," {
		if strings.ContainsRune(text, other) && len(cells(text, other)) > len(cells(text, comma)) {
			comma = other
		}
	}
	found := []*header{newHeader(text, comma, below)}
	if strings.Contains(text, " ") && !comment(text) {
		found = append(found, newHeader(text, ' ', below))
	}
	return found
}

// toolHeader finds the header of a known tool, and its line.
func (h *head) toolHeader() (*plan, int) {
	for line := range h.lines {
		for _, names := range h.headers(line) {
			for _, recognise := range tools {
				if p := recognise(names); p != nil && names.namesOnly() && (names.comma != ' ' || names.fitsRows(p.value)) {
					return p, line
				}
			}
		}
	}
	return nil, 0
}

// ownHeader finds a header with a known name in it, or the chosen one. A name such as
// "time" may also head a few lines about the run, so one just below may do better.
func (h *head) ownHeader() (found *plan, at int) {
	const reach = 10 // rows of numbers
	numbers := 0
	for line, text := range h.lines {
		if numbers > reach {
			break
		}
		for _, names := range h.headers(line) {
			value := -1
			if names.namesOnly() && position(h.chosen) < 0 {
				value = choose(names.names, h.chosen)
			}
			if value < 0 && names.namesOnly() {
				value = names.best()
			}
			stray := len(names.names) == 1 && numbers > 0 // a word in a list
			again := found != nil && slices.Equal(found.squashed, names.squashed)
			worse := found != nil && numbers > 3 && !roleOf(names.names[max(value, 0)]).better(found.role)
			if value >= 0 && !stray && !again && !worse && names.fitsRows(value) {
				found, at = names.ownPlan(value), line
				found.guessed = true
				break
			}
		}
		if bare(text) || found != nil && line > at && !blank(text) {
			numbers++
		}
	}
	return found, at
}

// namesOnly reports whether a line could be a header, unlike "dt,16.7".
func (h *header) namesOnly() bool {
	values := 0
	for _, name := range h.names {
		if isValue(name) {
			values++
		}
	}
	return len(h.names) > 0 && 3*values < len(h.names)
}

// fitsRows reports whether the lines below are rows, with a column's numbers in them.
// Under a title such as "Frame time log" they are not.
func (h *header) fitsRows(column int) bool {
	rows, fitting := h.rows(30), 0
	for _, row := range rows {
		wide := len(row) == len(h.names)
		hasValue := column < len(row) && isValue(row[column])
		fits := hasValue || wide && len(row) > 1
		if h.comma == ' ' { // any sentence has spaces, so that takes both signs
			fits = hasValue && wide
		}
		if fits {
			fitting++
		}
	}
	return fitting > 0 && 3*fitting >= len(rows)
}

var separators = []rune{'\t', ';', '|', ',', ' '}

// cells cuts a line that is not blank into at least one cell.
func cells(line string, comma rune) []string {
	if comma == ' ' && strings.TrimSpace(line) != "" {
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

func blank(line string) bool { return strings.Trim(line, " \t\n,;|\"\x00\x1a") == "" }

func comment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}
