package scene

import "ticklab/sim/display"

// strayLimit is how many px a camera may be out before a player would notice.
const strayLimit = padGap / 20

func (f *follow) Draw(l *display.List, v View) {
	floor := v.Height - 16
	half := min((floor-headHeight)*0.75, v.Width/10)
	scale := min((floor-headHeight-10)/heroHeight*0.7, half/22)
	x := func(px float64) float64 {
		return clamp(v.across(0.27+0.46*px/padGap), inset+half, v.Width-inset-half)
	}
	ground(l, v, floor)
	l.Rect(x(0)-12*scale, floor-3, 24*scale, 3)
	l.Rect(x(padGap)-12*scale, floor-3, 24*scale, 3)
	spriteAt(l, x(f.target), floor-3, scale).facing(padGap/2-f.target).hero(display.Solid, 0.1)

	top, bottom := max(headHeight+2, floor-1.5*half), floor+4
	ghost := x(mix(f.exactWas, f.exact, v.Blend))
	ghostPen(l)
	l.Line(ghost-half, top, ghost+half, top, ghost+half, bottom, ghost-half, bottom, ghost-half, top)

	camera, middle := x(mix(f.was, f.camera, v.Blend)), (top+bottom)/2
	l.Pen(display.Lane, 0.08)
	l.Rect(camera-half, top, 2*half, bottom-top)
	l.Stroke(display.Lane, 1, 2, 0)
	for _, side := range [...]float64{-half, half} {
		l.Line(camera+0.65*side, top, camera+side, top, camera+side, top+half/3)
		l.Line(camera+0.65*side, bottom, camera+side, bottom, camera+side, bottom-half/3)
	}
	l.Pen(display.Lane, 0.8)
	l.Rect(camera-4, middle, 9, 1)
	l.Rect(camera, middle-4, 1, 9)
	for age := range f.trail.len() {
		l.Rect(x(f.trail.back(age))-1, floor+9, 2, 2)
	}
	if s := f.chase; max(s.lag, s.lead, s.overshoot) > strayLimit {
		failure(l, camera+half-9, top+9)
	}

	heading(l).Say("a step closes ").Number(100*f.share(), 1).Say("%; exact is ").Number(100*f.decay(f.dt.Seconds()), 1).Say("%")
	if v.roomy() {
		aside(l, v).Say("pads ").Number(padGap, 0).Say(" px apart")
	}
}

func (f *follow) Status(Pace) Status {
	worst := f.chase.or(f.last)
	px, label, how := worst.lag, "behind", " behind the exact camera"
	switch {
	case worst.overshoot > strayLimit:
		px, label, how = worst.overshoot, "past", " past the player"
	case worst.lead > worst.lag:
		px, label, how = worst.lead, "ahead", " ahead of the exact camera"
	}
	s := Status{Value: amount(px) + " px", Label: label, Failed: px > strayLimit}
	s.Why = "closes " + percent(f.share()) + " of the gap in a step of " + amount(millis(f.dt)) + " ms, and "
	if px < 0.5 {
		s.Label, s.Why = "out", s.Why+"stays with the exact camera"
	} else {
		s.Why += "gets " + s.Value + how
	}
	return s
}
