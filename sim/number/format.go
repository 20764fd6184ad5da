package number

import (
	"bytes"
	"math"
	"strconv"
)

// Append adds x to text with so many decimals, and allocates nothing if there is
// room. A number that rounds to zero gets no minus sign.
func Append(text []byte, x float64, decimals int) []byte {
	start := len(text)
	text = strconv.AppendFloat(text, x, 'f', decimals, 64)
	if text[start] == '-' && len(bytes.Trim(text[start+1:], "0.")) == 0 {
		return append(text[:start], text[start+1:]...)
	}
	return text
}

// Fixed writes x with so many decimals, such as "16.70".
func Fixed(x float64, decimals int) string { return string(Append(nil, x, decimals)) }

// Exact writes x with as many decimals as it takes to read back the same.
func Exact(x float64) string { return Fixed(x, -1) }

// Short writes x with at most so many decimals, such as "16.7" or "17".
func Short(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	return Exact(math.Round(x*scale) / scale)
}

// Decimals returns how many decimals [Figure] gives x.
func Decimals(x float64) int {
	if math.Abs(x) >= 9.95 || math.Abs(x-math.Round(x)) < 0.05 {
		return 0
	}
	return 1
}

// Figure writes a changing number so that it holds still: whole from 10 up, and
// below that with one decimal, unless that would be a zero.
func Figure(x float64) string { return Fixed(x, Decimals(x)) }

// Percent writes a share as a [Figure], such as "33%" for a third.
func Percent(share float64) string { return Figure(float64(100*share)) + "%" }

// Amount writes a watched value, which may be of any size, to about four digits.
func Amount(x float64) string {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 0):
		return "infinite"
	case size >= 1e12:
		digits := len(Fixed(size, 0)) - 1
		return Short(x/math.Pow10(digits), 2) + "e" + Fixed(float64(digits), 0)
	case size >= 1000:
		return Fixed(x, 0)
	case size >= 100:
		return Short(x, 1)
	case size >= 1:
		return Short(x, 2)
	}
	return Short(x, 4)
}
