package capture

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// table reads the rows below a header.
type table struct {
	*builder
	*plan
	days     calendar
	numbered bool // the first column holds numbers, so a word there labels a summary
	points   bool // the frame times have decimal points

	row    []string
	line   int
	width  int // of the row before
	key    []byte
	labels map[string]bool // whether each text that has been seen labels a summary
}

// readTable reads a table whose first row comes after so many lines.
func (b *builder) readTable(in io.Reader, p *plan, above int) error {
	t := &table{builder: b, plan: p, labels: map[string]bool{}}
	t.describe()
	source := &bounded{r: in, limit: maxLine}
	r := csv.NewReader(source)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = p.comma, -1, true, true
	r.TrimLeadingSpace = p.comma != '\t' // which would swallow empty cells

	// Rows are taken one behind, because only the end of the file shows which is last.
	for {
		next, err := r.Read()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err := t.take(next == nil && source.last != '\n'); err != nil || next == nil {
			return err
		}
		first, _ := r.FieldPos(0)
		last, _ := r.FieldPos(len(next) - 1)
		t.row = append(t.row[:0], next...)
		t.line = above + first
		source.since = 0
		// A stray quote makes one cell of all the lines up to the next quote.
		lastCell := strings.TrimSuffix(next[len(next)-1], "\n")
		if swallowed := last - first + strings.Count(lastCell, "\n"); swallowed > 0 {
			b.skipMany("inside the quotes of the row above", t.line+1, swallowed)
		}
	}
}

func (t *table) describe() {
	p, b := t.plan, t.builder
	name := func(i int) string {
		if i >= len(p.names) {
			return fmt.Sprint(i + 1)
		}
		return printable(p.names[i])
	}
	b.use(name(p.value), p.role)
	b.Format, b.advice = p.format, p.advice
	b.onDemand, b.mayBurst = p.onDemand, p.mayBurst
	for i := range p.names {
		b.Columns = append(b.Columns, name(i))
	}
	if p.plus >= 0 {
		b.Column += "+" + name(p.plus)
	}
	if p.clock >= 0 {
		b.clock = rowClock{name: "column " + setting.Quote(name(p.clock)), unit: p.clockUnit}
	}
	if p.rate >= 0 {
		b.rateName = name(p.rate)
	}
	if counter := p.at("frame", "framenumber", "frameindex", "framecount"); counter >= 0 && p.format == "table" {
		b.clock.every = countsBy(p.numbers(counter))
	}
	if p.guessed && len(p.names) != 1 && p.role.meaning != rates {
		b.assume("took the frame times from column %s", b.Column)
	}
	rows, numbers := p.rows(100), 0
	for _, row := range rows {
		if isValue(row[0]) {
			numbers++
		}
		t.points = t.points || p.value < len(row) && strings.Contains(row[p.value], ".")
	}
	t.numbered = 2*numbers > len(rows)
}

func (t *table) cell(i int) string {
	if i < 0 || i >= len(t.row) {
		return ""
	}
	return trim(t.row[i])
}

// number returns the number in a cell, or 0.
func (t *table) number(i int) float64 {
	if r, ok := readNumber(t.cell(i)); ok {
		return r.x
	}
	return 0
}

func (t *table) streamName() []byte {
	t.key = append(t.key[:0], t.streamPrefix...)
	for _, i := range t.keys {
		t.key = append(append(t.key, t.cell(i)...), ' ')
	}
	return t.key
}

// take deals with the row. An unended one is the file's last, with no newline after it.
func (t *table) take(unended bool) error {
	if !slices.ContainsFunc(t.row, func(cell string) bool { return trim(cell) != "" }) {
		return nil
	}
	before := t.width
	t.width = len(t.row)
	cell := t.cell(t.value)
	r, ok := t.days.readValue(cell)
	if t.plus >= 0 {
		more, also := readNumber(t.cell(t.plus))
		r.x, ok = r.x+more.x, ok && also
	}
	if t.filter != nil && t.filter(t) {
		return nil
	}
	switch {
	case ok && t.isSummaryRow():
		t.skip(summaryRow, t.line)
	case unended && t.endsEarly() && (len(t.row) < before || t.shortened(cell)):
		t.skip(cutShort, t.line)
	case !ok && t.value < len(t.names) && strings.EqualFold(cell, t.names[t.value]):
		t.skip("the header again", t.line)
	case !ok:
		t.skip(noNumber, t.line)
	case t.comma == ',' && len(t.names) > 0 && !t.points && isNumber(t.cell(len(t.names))):
		return fmt.Errorf("line %d has %d cells under a header of %d; if its numbers have commas in them, save it with semicolons",
			t.line, len(t.row), len(t.names))
	case t.plan.add != nil:
		return t.plan.add(t, r)
	default:
		_, err := t.addRow(r)
		return err
	}
	return nil
}

// endsEarly reports whether the row ends at or before a cell that matters. Such a cell
// is known to be whole only if another follows it.
func (t *table) endsEarly() bool {
	needed := max(t.value, t.plus)
	for _, i := range t.keys {
		needed = max(needed, i)
	}
	return len(t.row) <= needed+1
}

// addRow adds the row's frame time to its stream, with its clock and its rate.
func (t *table) addRow(r reading) (*series, error) {
	t.noteDigits(t.cell(t.value))
	s, err := t.builder.add(t.streamName(), r)
	if err != nil {
		return nil, err
	}
	if t.plan.clock >= 0 {
		s.clock = append(s.clock, t.builder.clock.time(t.cell(t.plan.clock)))
	}
	if t.rate >= 0 {
		s.rates = append(s.rates, t.number(t.rate))
	}
	return s, nil
}

// isSummaryRow reports whether the row has a label such as "Total" at its start, or
// beside its number.
func (t *table) isSummaryRow() bool {
	for _, i := range [...]int{0, t.value - 1, t.value + 1} {
		label := t.cell(i)
		if i == t.value || label == "" || isDigit(label[0]) && isDigit(label[len(label)-1]) {
			continue
		}
		if i == 0 && t.numbered && isValue(label) {
			continue
		}
		if i == t.value+1 && isValue(t.cell(i+1)) {
			continue // it labels the next cell, in a box of figures beside the frames
		}
		// Among numbers, a word in whatever language is a label. A spreadsheet's #N/A is not.
		strayWord := i == 0 && t.numbered && !strings.ContainsAny(label, "#0123456789") && !isMissing(label)
		if strayWord || t.isSummaryLabel(label) {
			return true
		}
	}
	return false
}

// isSummaryLabel reports whether a label is such as "Average" or "Max frame time", and
// unlike "Max Payne". One that keeps coming is a setting, such as a quality of "low".
func (t *table) isSummaryLabel(label string) bool {
	const mostRows, mostLabels = 3, 1000
	if found, seen := t.labels[label]; seen {
		return found
	}
	words := wordsOf(label)
	other := func(word string) bool {
		return !isStatistic(word) && !slices.Contains([]string{"frame", "frames", "time", "ms", "dt", "grand", "of", "th", "dev"}, word)
	}
	isPercentile := len(words) == 1 && words[0] == "p" && strings.Contains(label, "9")
	found := isPercentile || slices.ContainsFunc(words, isStatistic) && !slices.ContainsFunc(words, other)
	if len(t.labels) == mostLabels {
		return found
	}
	if found {
		found = strings.Count(strings.Join(t.below, ""), label) <= mostRows
	}
	t.labels[strings.Clone(label)] = found
	return found
}
