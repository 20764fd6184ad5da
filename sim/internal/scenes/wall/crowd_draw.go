package wall

import (
	"math/bits"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
)

// crowd is the number of shots beyond which balls are too slow to paint, and too many to see.
const crowd = 200

// drawCrowd draws each shot as a dash one pixel high. Dashes that touch become one,
// so the painter's work is bounded by the picture and not by the number of shots.
func (w *wall) drawCrowd(l *display.List, f *field, behind float64) {
	length := uint(art.Clamp(w.size*f.scale+0.5, 1, 63))
	right, bottom := max(f.x(kingAt), 0), max(f.floor, 0)
	rows, words := int(bottom), int(right)/64+2
	// There is one layer of rows for the shots that are before the wall, and one for those beyond it.
	pixels := l.Scratch(2 * rows * words)
	row := func(layer, y int) pixelRow { return pixels[(layer*rows+y)*words:][:words] }

	for _, s := range w.shots {
		px := s.x - behind
		if px < 0 || px > kingAt {
			continue
		}
		x, y := f.x(px)-float64(length)/2, f.y(px, s.height)
		if !(x <= right && y >= 0 && y < float64(rows)) {
			continue
		}
		from, layer := uint(0), 0
		if x > 0 {
			from = uint(x)
		}
		if s.through {
			layer = 1
		}
		row(layer, int(y)).cover(from, length)
	}
	for layer := range 2 {
		l.Pen(art.InkOf(layer == 1), 1)
		for y := range rows {
			row(layer, y).draw(l, float64(y))
		}
	}
}

// pixelRow has a bit for each pixel of a row, 64 to a word, with the leftmost in the lowest
// bit. With a byte for each, every frame would clear and search a megabyte.
type pixelRow []uint64

// ones returns a word whose lowest n bits are set.
func ones(n uint) uint64 { return 1<<n - 1 }

// cover sets fewer than 64 pixels, from a place on.
func (r pixelRow) cover(from, length uint) {
	word, bit := from/64, from%64
	r[word] |= ones(length) << bit
	r[word+1] |= ones(length) >> (64 - bit) // those that did not fit in the first word
}

// draw draws each run of set pixels in a word as one rectangle.
func (r pixelRow) draw(l *display.List, y float64) {
	for i, word := range r {
		for word != 0 {
			start := bits.TrailingZeros64(word)
			length := bits.TrailingZeros64(^(word >> start)) // up to the next pixel that is not set
			l.Rect(float64(64*i+start), y, float64(length), 1)
			word &^= ones(uint(length)) << start // clear the run
		}
	}
}
