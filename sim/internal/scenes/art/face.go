package art

import "ticklab/sim/display"

// Face draws eyes and a mouth, 20 wide, around the origin. The gaze is from -1, to the
// left, to 1. It is meant for a body in the lane's colour.
func (s Sprite) Face(gaze float64, alarmed bool) {
	for _, side := range [...]float64{-5, 5} {
		s.Pen(display.Paper, 1)
		s.Disc(side, 3, 3.8)
		s.Pen(display.Lane, 1)
		s.Disc(side+1.6*gaze, 3, 1.9)
	}
	s.Pen(display.Paper, 1.4)
	if alarmed {
		s.Disc(0, -5, 2.6)
		return
	}
	s.Line(-4, -4, -2, -6, 2, -6, 4, -4)
}
