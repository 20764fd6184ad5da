// Package number reads numbers as people type and save them, and writes them for
// people to read. No other package reads a decimal from text by itself, so a number is
// read in the same way in a link, a capture and a flag.
package number

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// Marks says which punctuation a number may have.
type Marks int

// The kinds of punctuation.
const (
	// Plain allows a decimal point or a decimal comma, and nothing else.
	Plain Marks = iota
	// Grouped also allows marks between thousands, as in "1,016.7" and "1 016,7".
	// A comma alone is a decimal comma.
	Grouped
	// Points is Grouped for text that is known to use decimal points, in which
	// "1,016" is a thousand and sixteen.
	Points
)

// Parse reads a number and whatever unit follows it, such as "16.7", "16,7" or
// "16.7 ms". A number too large for a float64 is infinite. It is never NaN.
func Parse(text string, marks Marks) (x float64, unit string, ok bool) {
	digits := strings.TrimRightFunc(text, inUnit)
	unit = strings.TrimSpace(text[len(digits):])
	x, ok = parseDigits(digits)
	switch {
	case ok:
	case marks == Plain:
		x, ok = parseDigits(strings.Replace(digits, ",", ".", 1))
	default:
		x, ok = parseDigits(ungrouped(digits, marks))
	}
	return x, unit, ok
}

// Value returns the number in text that a program wrote, such as a slider's value or
// a setting in canonical form. It is 0 if there is none.
func Value(text string) float64 {
	x, _, _ := Parse(text, Plain)
	return x
}

func inUnit(r rune) bool {
	if r >= '0' && r <= '9' {
		return false // the usual case, and a capture has millions of them
	}
	return unicode.IsLetter(r) || unicode.IsSpace(r) || strings.ContainsRune("/×²°", r)
}

func parseDigits(digits string) (float64, bool) {
	x, err := strconv.ParseFloat(digits, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// ungrouped rewrites a number with a decimal point and no marks between thousands. It
// returns "" if the marks do not part groups of three, as in the list "16,17,16".
func ungrouped(digits string, marks Marks) string {
	whole, fraction := strings.Replace(digits, "−", "-", 1), ""
	if i := strings.LastIndexAny(whole, ".,"); i >= 0 {
		alone := strings.Count(whole, whole[i:i+1]) == 1
		thousands := marks == Points && whole[i] == ',' && len(whole)-i == 4
		if alone && !thousands {
			whole, fraction = whole[:i], "."+whole[i+1:]
		}
	}
	groups := strings.FieldsFunc(whole, func(r rune) bool { return strings.ContainsRune(",.'’ \u00a0\u202f", r) })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(strings.TrimLeft(groups[0], "+-")) > 3) {
			return ""
		}
	}
	return strings.Join(groups, "") + fraction
}
