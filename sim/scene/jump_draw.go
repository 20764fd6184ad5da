package scene

import "ticklab/sim/display"

// wrong reports whether the last jump ended otherwise than an exact one would.
func (j *jump) wrong() bool { return j.jumps > 0 && j.up != (j.ideal() >= j.ledge) }

func (j *jump) Draw(l *display.List, v View) {
	const labels = 124.0 // CSS px on the right
	floor, scale := v.Height-6, clamp(v.Height/120, 0.7, 1.8)
	top := 3 + heroHeight*scale
	tallest := max(j.ideal()*1.08, j.ledge, min(j.lastApex(), 2*j.ideal()))
	right := v.Width - inset - labels
	length := min(right-inset-20, 620)
	left := (right - length + inset + 10) / 2
	x := func(share float64) float64 { return left + length*clamp(share, 0, 1) }
	y := func(units float64) float64 { return mix(floor, top, clamp(units/tallest, 0, 1.02)) }

	face, end := x(ledgeFace)+5*scale, x(1)+8
	ground(l, v, floor)
	l.Pen(display.Solid, 0.16)
	l.Rect(face, y(j.ledge), end-face, floor-y(j.ledge))
	l.Pen(display.Solid, 1)
	l.Rect(face, y(j.ledge), end-face, 2)

	ghostPen(l)
	l.Line()
	for i := 0.0; i <= 32; i++ {
		l.To(x(i/32), y(j.ideal()*i*(32-i)/256))
	}
	l.Pen(display.Lane, 0.8)
	for age := range j.xs.len() {
		if age > 0 || v.Blend >= 1 || !j.flying {
			l.Disc(x(j.xs.back(age)), y(j.ys.back(age)), 1.75)
		}
	}
	stride := 0.0
	if j.flying {
		stride = 0.9
	}
	spriteAt(l, x(mix(j.was.x, j.at.x, v.Blend)), y(mix(j.was.y, j.at.y, v.Blend)), scale).hero(display.Lane, stride)

	apex, row := j.lastApex(), v.Height/2-12
	l.Pen(display.Lane, 1)
	l.Rect(face-26, y(apex), 20, 1)
	l.Text(v.Width-inset, row, display.Right).Say("apex ").Number(apex, 1).Say(" units")
	l.Pen(display.Muted, 1)
	l.Text(v.Width-inset, row+16, display.Right).Say("exact ").Number(j.ideal(), 1).Say(" units")
	l.Text(v.Width-inset, row+32, display.Right).Say("ledge ").Number(j.ledge, 1).Say(" units")
	if j.wrong() {
		failure(l, face+9, y(j.ledge)+10)
	}
}

func (j *jump) Status(Pace) Status {
	s := Status{Value: tenths(j.lastApex()), Label: "units", Failed: j.wrong()}
	s.Why = "jumps " + s.Value + " units with " + amount(millis(j.dt)) + " ms steps, where an exact jump reaches " + tenths(j.ideal())
	switch {
	case j.jumps == 0:
		s.Why = "is making its first jump"
	case j.up:
		s.Why += ", and clears the ledge at " + amount(j.ledge)
	default:
		s.Why += ", and misses the ledge at " + amount(j.ledge)
	}
	return s
}
