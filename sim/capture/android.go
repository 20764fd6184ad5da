package capture

import (
	"io"
	"slices"
	"strings"
)

// framestats recognises the output of "dumpsys gfxinfo PACKAGE framestats". Among other
// text it has a table for each window, whose columns differ between versions.
func framestats(h *header) *plan {
	if !h.has("flags", "intendedvsync") {
		return nil
	}
	p := h.plan("Android framestats", h.at("intendedvsync"), role{meaning: stamps, unit: nanos})
	p.onDemand, p.fromTop = true, true
	flags := h.at("flags")
	var window []byte
	p.filter = func(t *table) bool {
		first := t.cell(0)
		if name, _, found := strings.Cut(first, "/android.view.ViewRootImpl"); found {
			window = []byte(name[strings.LastIndex(name, "/")+1:])
		} else if name, found := strings.CutPrefix(first, "Window: "); found {
			window = []byte(name[strings.LastIndex(name, "/")+1:])
		}
		return len(t.row) <= flags || !isNumber(t.cell(flags)) || t.number(t.value) <= 0
	}
	p.add = func(t *table, r reading) error {
		s, err := t.builder.add(window, r)
		if err == nil && t.number(flags) != 0 {
			if s.outliers == nil {
				s.outliers = map[float64]bool{}
			}
			s.outliers[r.x] = true
			t.skip("a frame that Android flags as an outlier, and the time on either side of it", t.line)
		}
		return err
	}
	return p
}

// isLatency recognises the output of "dumpsys SurfaceFlinger --latency LAYER": the
// refresh period in ns, and then three times in ns for each frame.
func isLatency(lines []string) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), blank)
	for i := range min(len(lines)-1, 10) {
		period, times := latencyRow(lines[i]), latencyRow(lines[i+1])
		isPeriod := len(period) == 1 && period[0] >= 1e6 && period[0] <= 1e8 // 1000 to 10 Hz
		if isPeriod && len(times) == 3 {
			// The times count from the phone's start, so they are far longer than a frame.
			underASecond := slices.ContainsFunc(times, func(ns float64) bool { return ns > 0 && ns < 1e9 })
			return !underASecond || times[1] > 8*period[0]
		}
	}
	return false
}

// latencyRow returns the numbers of a line that has nothing else.
func latencyRow(line string) (numbers []float64) {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\n,;|\"", r) })
	for _, word := range words {
		r, ok := readNumber(word)
		if !ok {
			return nil
		}
		numbers = append(numbers, r.x)
	}
	return numbers
}

// readLatency takes the second time of each frame, which is when it was shown.
func (b *builder) readLatency(in io.Reader) error {
	const notYetShown = 9e18 // it is written as 2⁶³ − 1
	b.Format, b.onDemand = "Android SurfaceFlinger", true
	b.use("", role{meaning: stamps, unit: nanos})
	return eachLine(in, func(text string, line int) (err error) {
		row := latencyRow(text)
		isPeriod := len(row) == 1 && row[0] <= 1e8
		if blank(text) || isPeriod {
			return nil
		}
		switch {
		case len(row) != 3:
			b.skip(otherText, line)
		case row[1] == 0 || row[1] > notYetShown:
			b.skip("an empty row, or a frame that was not yet shown", line)
		default:
			_, err = b.add(nil, reading{x: row[1]})
		}
		return err
	})
}
