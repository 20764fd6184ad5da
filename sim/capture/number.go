package capture

import (
	"math"
	"strconv"
	"strings"
	"unicode"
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

// number reads a cell such as "16.7", "16,7", "1,016.7" or "16.7 ms". A comma alone
// is a decimal comma, unless the file is known to use points.
func number(cell string, points bool) (x float64, unit string, ok bool) {
	cell = trim(cell)
	if cell == "" || cell[0] > '9' && !strings.HasPrefix(cell, "−") {
		return 0, "", false
	}
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		digits := strings.TrimRightFunc(cell, unicode.IsLetter)
		if unit = unitNamed(cell[len(digits):]); unit == "" && digits != cell {
			return 0, "", false
		}
		x, err = strconv.ParseFloat(plainDigits(trim(digits), points), 64)
	}
	return x, unit, err == nil && math.Abs(x) < 1e30
}

// plainDigits rewrites a number with a decimal point and no thousands marks. It
// returns "" if the marks do not part groups of three, as in the list "16,17,16".
func plainDigits(digits string, points bool) string {
	whole, fraction := strings.Replace(digits, "−", "-", 1), ""
	if i := strings.LastIndexAny(whole, ".,"); i >= 0 && strings.Count(whole, whole[i:i+1]) == 1 {
		if thousands := points && whole[i] == ',' && len(whole)-i == 4; !thousands {
			whole, fraction = whole[:i], "."+whole[i+1:]
		}
	}
	groups := strings.FieldsFunc(whole, func(r rune) bool { return strings.ContainsRune(",.'’ \u00a0\u202f", r) })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(groups[0]) > 3) {
			return ""
		}
	}
	return strings.Join(groups, "") + fraction
}

func isNumber(cell string) bool {
	_, _, ok := number(cell, false)
	return ok
}
