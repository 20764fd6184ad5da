package wall

import (
	"math/bits"

	"ticklab/sim/display"
	"ticklab/sim/scene/internal/art"
)

// crowd is the number of shots beyond which balls are too slow to paint, and too many to see.
const crowd = 200

// The largest picture in which a whole crowd is drawn, in CSS px.
const crowdWidth, crowdHeight = 2048, 512

// drawCrowd draws each shot as a dash one pixel high. Dashes that touch become one,
// so the painter's work is bounded by the picture and not by the number of shots.
func (w *wall) drawCrowd(l *display.List, f *field, behind float64) {
	length := uint(art.Clamp(w.size*f.scale+0.5, 1, 63))
	for _, through := range [...]bool{false, true} {
		var covered [crowdHeight][crowdWidth/64 + 1]uint64
		for _, s := range w.shots {
			px := s.x - behind
			if s.through != through || px < 0 || px > kingAt {
				continue
			}
			x, y := f.at(px, s.height)
			if x >= crowdWidth || y < 0 || y >= crowdHeight {
				continue
			}
			row, at := &covered[int(y)], uint(max(x-float64(length)/2, 0))
			row[at/64] |= (1<<length - 1) << (at % 64)
			row[at/64+1] |= (1<<length - 1) >> (64 - at%64)
		}
		l.Pen(art.InkOf(through), 1)
		for y := range min(int(f.floor), crowdHeight) {
			for i, word := range &covered[y] {
				for word != 0 {
					start := bits.TrailingZeros64(word)
					run := bits.TrailingZeros64(^(word >> start))
					l.Rect(float64(64*i+start), float64(y), float64(run), 1)
					word &^= (1<<run - 1) << start
				}
			}
		}
	}
}
