package capture

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Reasons for skipping that several formats share.
const (
	cutShort = "the last line is cut short"
	noNumber = "no number where a frame time should be"
)

// table reads the rows below a header.
type table struct {
	*builder
	layout
	key   []byte
	width int // of the row before
}

func (b *builder) readTable(in *bufio.Reader, l layout) error {
	t := &table{builder: b, layout: l}
	t.describe()
	source := &leash{r: in}
	r := csv.NewReader(source)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = l.comma, -1, true, true
	r.TrimLeadingSpace = l.comma != '\t' // which would swallow empty cells

	// Rows are taken one behind, because only the end of the file shows which is last.
	var held []string
	for line := 0; ; {
		row, err := r.Read()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err := t.take(held, line, row == nil && source.last != '\n'); err != nil || row == nil {
			return err
		}
		first, _ := r.FieldPos(0)
		last, _ := r.FieldPos(len(row) - 1)
		held, line, source.since = append(held[:0], row...), l.line+first, 0
		if swallowed := last - first + strings.Count(strings.TrimSuffix(row[len(row)-1], "\n"), "\n"); swallowed > 0 {
			b.skip("inside the quotes of the row above", line+1).Rows += swallowed - 1
		}
	}
}

func (t *table) describe() {
	p := t.plan
	t.Format, t.Column, t.meaning, t.named = p.format, fmt.Sprint(p.value+1), p.meaning, p.unit
	for _, name := range t.header {
		t.Columns = append(t.Columns, printable(trim(name)))
	}
	if t.header != nil {
		t.Column = t.Columns[p.value]
	}
	if p.plus >= 0 {
		t.Column += "+" + t.Columns[p.plus]
	}
	if p.guessed && len(t.header) != 1 {
		t.Assumed = append(t.Assumed, fmt.Sprintf("took the frame times from column %s", t.Column))
	}
}

// take adds a row. An unended one is the file's last, with no newline after it.
func (t *table) take(row []string, line int, unended bool) error {
	if !slices.ContainsFunc(row, func(cell string) bool { return trim(cell) != "" }) {
		return nil
	}
	p, width := t.plan, t.width
	cell := func(i int) string {
		if i < 0 || i >= len(row) {
			return ""
		}
		return trim(row[i])
	}
	read := func(i int) (float64, bool) {
		x, _, ok := cellNumber(cell(i), t.points)
		return x, ok
	}
	x, unit, ok := cellNumber(cell(p.value), t.points)
	if p.plus >= 0 {
		more, also := read(p.plus)
		x, ok = x+more, ok && also
	}
	// The cells that matter are whole if another follows them.
	needed := max(p.value, p.plus)
	for _, i := range p.keys {
		needed = max(needed, i)
	}
	ends := len(row) <= needed+1
	t.width = len(row)
	switch kind := cell(p.frameType); {
	case unended && ends && (len(row) < width || t.shortened(cell(p.value))):
		t.skip(cutShort, line)
	case !ok && p.value < len(t.header) && strings.EqualFold(cell(p.value), trim(t.header[p.value])):
		t.skip("the header again", line)
	case !ok:
		t.skip(noNumber, line)
	case t.comma == ',' && len(t.header) > 0 && len(row) > len(t.header) && !t.points && isNumber(cell(len(t.header))):
		return fmt.Errorf("line %d has %d cells under a header of %d; if its decimals have commas, save it with semicolons", line, len(row), len(t.header))
	case kind != "" && kind != "NA" && !strings.EqualFold(kind, "Application"):
		t.skip("a generated frame, which the game did not draw", line)
	default:
		if fps, ok := read(p.fps); ok && len(t.products) < 100 && fps*x > 0 {
			t.products = append(t.products, fps*x)
		}
		if at, ok := read(p.clock); ok {
			t.elapsed.add(at)
		}
		t.key = t.key[:0]
		for _, i := range p.keys {
			t.key = append(append(t.key, cell(i)...), ' ')
		}
		t.noteDigits(cell(p.value))
		if rows, ok := read(p.multiplier); ok && rows > 1 {
			return t.addBurst(x, rows, line)
		}
		return t.add(t.key, x, unit, line)
	}
	return nil
}

// addBurst adds one of the rows that frame generation makes of a frame. They are
// presented in a burst, such as 16, 0.5 and 0.2 ms, which would pass for uneven pacing.
func (t *table) addBurst(x, rows float64, line int) error {
	if s := t.byKey[string(t.key)]; s != nil && s.burst >= 1 {
		s.values[len(s.values)-1] += x
		s.burst--
		t.skip("a generated frame, whose time was added to the game's own", line)
		return nil
	}
	err := t.add(t.key, x, "", line)
	if err == nil {
		t.byKey[string(t.key)].burst = rows - 1
	}
	return err
}
