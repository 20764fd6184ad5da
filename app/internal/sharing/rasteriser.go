package sharing

import (
	"unicode"

	"ticklab/app/internal/host"
	"ticklab/sim/display"
	"ticklab/sim/picture"
)

// rasteriser returns a function that paints figures on a canvas.
func rasteriser() picture.Rasteriser {
	var pixels []byte
	checked := map[rune]bool{}
	return func(f *picture.Figure) ([]byte, error) {
		if missing := host.MissingLetters(newLetters(f, checked)); missing != "" {
			return nil, picture.MissingLetters(missing)
		}
		var inks, boxes []any
		for _, ink := range f.Inks() {
			inks = append(inks, ink)
		}
		for _, b := range f.Boxes {
			boxes = append(boxes, []any{b.X, b.Y, b.Width, b.Height})
		}
		size := 4 * f.Width * f.Height
		if len(pixels) != size {
			pixels = make([]byte, size)
		}
		host.Rasterise(pixels, f.List.Data(), f.Width, f.Height, inks, boxes)
		return pixels, nil
	}
}

// newLetters returns the letters of a figure that a font may lack, apart from those that are
// in a set already. It adds them to the set.
func newLetters(f *picture.Figure, seen map[rune]bool) string {
	var letters []rune
	for op, numbers := range f.List.Records() {
		if op != display.OpText {
			continue
		}
		for _, code := range numbers[3:] {
			if r := rune(code); r > unicode.MaxASCII && !seen[r] {
				seen[r] = true
				letters = append(letters, r)
			}
		}
	}
	return string(letters)
}
