package capture

import (
	"math"
	"strings"
	"time"
	"unicode"

	"ticklab/sim/number"
)

// unit is a unit of time. The zero value is none.
type unit uint8

const (
	seconds unit = iota + 1
	millis
	micros
	nanos
)

func (u unit) String() string { return [...]string{"", "s", "ms", "us", "ns"}[u] }

// ns returns the unit's length in nanoseconds.
func (u unit) ns() float64 { return [...]float64{0, 1e9, 1e6, 1e3, 1}[u] }

// unitNamed returns the unit that a word names, if any.
func unitNamed(word string) unit {
	switch strings.ToLower(word) {
	case "s", "sec", "secs", "second", "seconds":
		return seconds
	case "ms", "msec", "msecs", "milli", "millis", "millisecond", "milliseconds", "mspf":
		return millis
	case "us", "µs", "μs", "usec", "usecs", "µsec", "micro", "micros", "microsecond", "microseconds":
		return micros
	case "ns", "nsec", "nsecs", "nano", "nanos", "nanosecond", "nanoseconds":
		return nanos
	}
	return 0
}

// spelling is how a number was written.
type spelling struct {
	unit  unit // beside it
	marks marks
}

// reading is one number from a file.
type reading struct {
	x float64
	spelling
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// trim removes padding, stray quotes, and the ="…" that keeps a spreadsheet's cell as text.
func trim(cell string) string {
	// In ASCII, the space and both quotes come no later than the apostrophe.
	plain := func(c byte) bool { return c > '\'' && c < '~' && c != '=' }
	if cell == "" || plain(cell[0]) && plain(cell[len(cell)-1]) {
		return cell // the usual case, and a capture has millions of cells
	}
	return strings.TrimFunc(cell, func(r rune) bool {
		return r <= ' ' || r == '"' || r == '\'' || r == '=' || r > '~' && !unicode.IsPrint(r)
	})
}

// readNumber reads a cell such as "16.7", "16,7", "1,016.7", "16.7 ms" or "1m2.5s".
// "1,016" is read with a decimal comma until the rest of the file says otherwise.
func readNumber(cell string) (r reading, ok bool) {
	cell = trim(cell)
	if cell == "" || cell[0] > '9' && !strings.HasPrefix(cell, "−") {
		return r, false
	}
	x, word, ok := number.Parse(cell, number.Grouped)
	if !ok && word == "s" { // Go prints minutes and hours too
		length, err := time.ParseDuration(cell)
		return reading{length.Seconds(), spelling{seconds, decimalPoint}}, err == nil
	}
	r = reading{x, spelling{marks: marksIn(cell)}}
	if word != "" {
		r.unit = unitNamed(word)
		ok = ok && r.unit != 0
	}
	return r, ok && math.Abs(x) < 1e30
}

func isNumber(cell string) bool {
	_, ok := readNumber(cell)
	return ok
}

// isValue reports whether a cell holds a number or a time of day.
func isValue(cell string) bool {
	_, ok := new(calendar).readValue(cell)
	return ok
}

// isMissing reports whether a cell is a program's way of saying that it has no number.
func isMissing(cell string) bool {
	switch squash(cell) {
	case "", "na", "nan", "null", "none", "nil", "undefined", "inf", "infinity":
		return true
	}
	return false
}
