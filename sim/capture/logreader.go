package capture

import (
	"io"
	"math"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// logReader takes one field from each line of a log that has it.
type logReader struct {
	*logFields
	value       *field
	grounds     int
	clock, rate *field  // on as many lines, or nil
	every       float64 // the step of a frame counter, or 0
	usual       string  // the commonest context of the value
	streams     bool    // contexts take turns, as "[physics] dt" and "[render] dt" do
}

func newLogReader(log *logFields, value *field, grounds int) *logReader {
	r := &logReader{logFields: log, value: value, grounds: grounds}
	for _, f := range log.all {
		onAsManyLines := 10*len(f.values) >= 9*len(value.values)
		if f == value || !onAsManyLines {
			continue
		}
		namedAsClock := f.role.clock || r.clock == nil && hintsAtClock(f.name)
		switch {
		case f.role.meaning == rates && r.rate == nil:
			r.rate = f
		case f.name == lineTime && r.clock == nil, namedAsClock && rising(f.values):
			r.clock = f
		case strings.EqualFold(f.name, "frame"):
			r.every = countsBy(f.values)
		}
	}
	count, changes := map[string]int{}, 0
	for i, context := range value.contexts {
		count[context]++
		if i == 0 || count[context] > count[r.usual] {
			r.usual = context
		}
		if i > 0 && context != value.contexts[i-1] {
			changes++
		}
	}
	takeTurns := 3*changes > len(value.contexts)
	r.streams = takeTurns && len(count) <= 8 && len(value.contexts) >= 6
	return r
}

func (r *logReader) describe(b *builder) {
	b.Format, b.Columns = "list", r.names()
	b.use(r.value.name, r.value.role)
	if b.options.Column == "" && b.meaning != rates {
		b.assume("took the frame times from %s, in lines such as %s", setting.Quote(r.value.name), setting.Quote(lastPart(r.value.example)))
	}
	// "avg frame time: 16.7" sums up many frames, and so does "60 fps (16.7 ms)" with
	// nothing to show that it comes in each.
	words := strings.Fields(r.usual)
	averaged := slices.ContainsFunc(words[max(len(words)-4, 0):], isAverage)
	besideRateAlone := r.grounds == byUnit && r.rate != nil && r.clock == nil && r.every == 0
	if b.meaning != rates && (averaged || besideRateAlone) {
		b.meaning = averages
	}
	if r.clock != nil {
		b.clock = rowClock{name: "the log's clock", unit: r.clock.role.unit, loose: r.clock.name == lineTime}
	}
	if r.rate != nil {
		b.rateName = r.rate.name
	}
	b.clock.every = r.every
}

// lastPart returns the end of a long line, which is where its message is.
func lastPart(line string) string {
	if runes := []rune(line); len(runes) > 38 {
		return "…" + string(runes[len(runes)-38:])
	}
	return line
}

func (r *logReader) read(b *builder, in io.Reader, whole bool) error {
	r.describe(b)
	var scanner logScanner
	lines := 0
	err := eachLine(in, func(text string, line int) error {
		if blank(text) {
			return nil
		}
		lines++
		scanner.scan(text)
		return r.take(b, &scanner, text, line)
	})
	if err == nil && !whole && r.grounds > asRate && 2*b.frames < lines {
		return errPastHead // the numbers were those of a long preamble
	}
	return err
}

func (r *logReader) take(b *builder, scanner *logScanner, text string, line int) error {
	var value labelled
	var context string
	at, rate := math.NaN(), 0.0
	scanner.each(func(n labelled, before string) {
		is := func(f *field) bool { return f != nil && strings.EqualFold(n.name, f.name) }
		switch {
		case is(r.value):
			value, context = n, before
		case is(r.clock):
			at = b.clock.take(n.reading)
		case is(r.rate):
			rate = n.x
		}
	})
	var stream []byte
	switch {
	case value.text == "", context != r.usual && r.grounds > asRate && !r.streams:
		b.skip(otherText, line)
		return nil
	case context != r.usual && r.isAside(context):
		b.skip(summaryRow, line)
		return nil
	case strings.HasSuffix(text, value.text) && b.shortened(value.text): // with no newline after it
		b.skip(cutShort, line)
		return nil
	case r.streams:
		stream = []byte(context)
	}
	b.noteDigits(value.text)
	s, err := b.add(stream, value.reading)
	if err == nil && r.clock != nil {
		s.clock = append(s.clock, at)
	}
	if err == nil && r.rate != nil {
		s.rates = append(s.rates, rate)
	}
	return err
}

// isAside reports whether a context is such as "max dt" or "target dt", among lines of "dt".
func (r *logReader) isAside(context string) bool {
	return slices.ContainsFunc(strings.Fields(context), func(word string) bool {
		aside := isStatistic(word) || slices.Contains([]string{"target", "fixed", "budget", "limit", "config", "expected"}, word)
		return aside && !strings.Contains(" "+r.usual, " "+word+" ")
	})
}
