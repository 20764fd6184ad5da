package capture

import (
	"math"
	"strings"
	"unicode"

	"ticklab/sim/number"
)

// nanoseconds in each unit.
var nanoseconds = map[string]float64{"s": 1e9, "ms": 1e6, "us": 1e3, "ns": 1}

// unitNamed returns the short name of a unit, or "".
func unitNamed(word string) string {
	switch strings.TrimSuffix(strings.ToLower(word), "s") {
	case "", "sec", "second":
		if word != "" {
			return "s"
		}
	case "m", "msec", "milli", "millisecond":
		return "ms"
	case "u", "µ", "μ", "usec", "micro", "microsecond":
		return "us"
	case "n", "nsec", "nano", "nanosecond":
		return "ns"
	}
	return ""
}

// trim removes padding, stray quotes, and the ="…" that keeps a spreadsheet's cell as text.
func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool {
		return r <= ' ' || r == '"' || r == '\'' || r == '=' || r > '~' && !unicode.IsPrint(r)
	})
}

// cellNumber reads a cell such as "16.7", "16,7", "1,016.7" or "16.7 ms". A comma alone
// is a decimal comma, unless the file is known to use points.
func cellNumber(cell string, points bool) (x float64, unit string, ok bool) {
	cell = trim(cell)
	if cell == "" || cell[0] > '9' && !strings.HasPrefix(cell, "−") {
		return 0, "", false
	}
	marks := number.Grouped
	if points {
		marks = number.Points
	}
	x, word, ok := number.Parse(cell, marks)
	if word != "" {
		unit = unitNamed(word)
		ok = ok && unit != ""
	}
	return x, unit, ok && math.Abs(x) < 1e30
}

func isNumber(cell string) bool {
	_, _, ok := cellNumber(cell, false)
	return ok
}
