package picture

import (
	"bytes"
	"image"
	"image/color"

	"ticklab/sim/display"
	"ticklab/sim/picture/internal/mark"
)

// transparent is the palette entry of a pixel that has not changed.
const transparent = 0

// quantiser maps pixels to a palette of each ink at each opacity over paper, which
// is nearly all that a figure holds.
type quantiser struct {
	palette color.Palette
	nearest map[[3]byte]uint8
	bounds  image.Rectangle
	before  []byte // the pixels of the last frame
}

func newQuantiser(f *Figure) *quantiser {
	q := &quantiser{palette: color.Palette{color.RGBA{}}, nearest: map[[3]byte]uint8{}, bounds: image.Rect(0, 0, f.Width, f.Height)}
	inks := f.Inks()
	paper, levels := mark.Colour(inks[display.Paper]), 254/(len(inks)-1)
	q.palette = append(q.palette, paper)
	for _, hex := range inks[display.Paper+1:] {
		ink := mark.Colour(hex)
		for level := 1; level <= levels; level++ {
			mix := func(under, over uint8) uint8 { return uint8((int(under)*(levels-level) + int(over)*level) / levels) }
			q.palette = append(q.palette, color.RGBA{mix(paper.R, ink.R), mix(paper.G, ink.G), mix(paper.B, ink.B), 255})
		}
	}
	return q
}

// changes returns the pixels that differ from the last frame's, or nil if none do.
func (q *quantiser) changes(pixels []byte) *image.Paletted {
	out, stride, differs := image.NewPaletted(q.bounds, q.palette), 4*q.bounds.Dx(), false
	for row := 0; row+stride <= len(pixels) && row < 4*len(out.Pix); row += stride {
		if q.before != nil && bytes.Equal(pixels[row:row+stride], q.before[row:row+stride]) {
			continue
		}
		for i := row; i < row+stride; i += 4 {
			if rgb := [3]byte(pixels[i:]); q.before == nil || rgb != [3]byte(q.before[i:]) {
				out.Pix[i/4], differs = q.index(rgb), true
			}
		}
	}
	q.before = append(q.before[:0], pixels...)
	if !differs {
		return nil
	}
	return out
}

func (q *quantiser) index(rgb [3]byte) uint8 {
	index, known := q.nearest[rgb]
	if !known {
		index = uint8(q.palette[transparent+1:].Index(color.RGBA{rgb[0], rgb[1], rgb[2], 255}) + 1)
		q.nearest[rgb] = index
	}
	return index
}
