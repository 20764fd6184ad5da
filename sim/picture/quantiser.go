package picture

import (
	"image"
	"image/color"
	"math"

	"ticklab/sim/display"
	"ticklab/sim/picture/internal/mark"
)

// transparent is the palette entry of a pixel that has not changed.
const transparent = 0

// quantiser maps pixels to a palette of each ink at each opacity over paper, which
// is nearly all that a figure holds.
type quantiser struct {
	palette color.Palette
	nearest map[uint32]uint8 // by red, green and blue
	bounds  image.Rectangle
	before  []byte // the pixels of the last frame
}

func newQuantiser(f *Figure) *quantiser {
	q := &quantiser{palette: color.Palette{color.RGBA{}}, nearest: map[uint32]uint8{}, bounds: image.Rect(0, 0, f.Width, f.Height)}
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

// Paletted returns the pixels of a figure in at most 256 colours, which make a far smaller file.
func (f *Figure) Paletted(pixels []byte) *image.Paletted {
	out, _ := newQuantiser(f).changes(pixels, func() error { return nil }) // only that function could fail
	return out
}

// changes returns the pixels that differ from the last frame's, or nil if none do. It calls
// report after each row that has changed, and stops if that fails.
func (q *quantiser) changes(pixels []byte, report func() error) (*image.Paletted, error) {
	out, stride, differs := image.NewPaletted(q.bounds, q.palette), 4*q.bounds.Dx(), false
	last, index := uint32(math.MaxUint32), uint8(0) // most pixels are as their neighbour is
	for row := 0; row+stride <= len(pixels) && row < 4*len(out.Pix); row += stride {
		if q.before != nil && string(pixels[row:row+stride]) == string(q.before[row:row+stride]) {
			continue
		}
		for i := row; i < row+stride; i += 4 {
			rgb := uint32(pixels[i])<<16 | uint32(pixels[i+1])<<8 | uint32(pixels[i+2])
			if q.before != nil && rgb == uint32(q.before[i])<<16|uint32(q.before[i+1])<<8|uint32(q.before[i+2]) {
				continue
			}
			if rgb != last {
				last, index = rgb, q.index(rgb)
			}
			out.Pix[i/4], differs = index, true
		}
		if err := report(); err != nil {
			return nil, err
		}
	}
	q.before = append(q.before[:0], pixels...)
	if !differs {
		return nil, nil
	}
	return out, nil
}

func (q *quantiser) index(rgb uint32) uint8 {
	index, known := q.nearest[rgb]
	if !known {
		index = uint8(q.palette[transparent+1:].Index(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}) + 1)
		q.nearest[rgb] = index
	}
	return index
}
