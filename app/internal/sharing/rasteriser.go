package sharing

import (
	"ticklab/app/internal/host"
	"ticklab/sim/picture"
)

// rasteriser returns a function that paints figures on a canvas.
func rasteriser() picture.Rasteriser {
	var pixels []byte
	return func(f *picture.Figure) []byte {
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
		return pixels
	}
}
