// Package mark reads the marks of a display list, so that an SVG and a raster agree.
package mark

import (
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Rect puts the numbers of a rectangle on whole pixels, as the page does.
func Rect(n []float32) (x, y, width, height int) {
	round := func(v float32) int { return int(math.Floor(min(max(float64(v), -1e6), 1e6) + 0.5)) }
	return round(n[0]), round(n[1]), max(round(n[2]), 1), max(round(n[3]), 1)
}

// Plain puts a space for each character that no picture can show. Those include all that XML
// forbids: control characters, and noncharacters such as U+FFFE.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Noncharacter_Code_Point, r) {
			return ' '
		}
		return r
	}, text)
}

// Words returns the characters among the numbers of a text, made [Plain].
func Words(n []float32) string {
	runes := make([]rune, len(n)-3)
	for i, c := range n[3:] {
		runes[i] = rune(c)
	}
	return Plain(string(runes))
}

// Colour reads an ink that is given as CSS hex.
func Colour(hex string) color.RGBA {
	n, _ := strconv.ParseUint(hex[1:], 16, 32)
	return color.RGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 255}
}
