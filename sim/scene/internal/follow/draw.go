package follow

import (
	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

func (f *follow) Draw(l *display.List, v game.View) {
	floor := v.Height - 16
	half := min((floor-art.HeadHeight)*0.75, v.Width/10)
	scale := min((floor-art.HeadHeight-10)/art.HeroHeight*0.7, half/22)
	x := func(px float64) float64 {
		return art.Clamp(art.Across(v, 0.27+0.46*px/padGap), art.Inset+half, v.Width-art.Inset-half)
	}
	art.Ground(l, v, floor)
	l.Rect(x(0)-12*scale, floor-3, 24*scale, 3)
	l.Rect(x(padGap)-12*scale, floor-3, 24*scale, 3)
	art.SpriteAt(l, x(f.target), floor-3, scale).Facing(padGap/2-f.target).Hero(display.Solid, 0.1)

	top, bottom := max(art.HeadHeight+2, floor-1.5*half), floor+4
	ghost := x(art.Mix(f.exactWas, f.exact, v.Blend))
	art.GhostPen(l)
	l.Line(ghost-half, top, ghost+half, top, ghost+half, bottom, ghost-half, bottom, ghost-half, top)

	camera, middle := x(art.Mix(f.was, f.camera, v.Blend)), (top+bottom)/2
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
	for age := range f.trail.Len() {
		l.Rect(x(f.trail.Back(age))-1, floor+9, 2, 2)
	}
	if s := f.chase; max(s.lag, s.lead, s.overshoot) > strayLimit {
		art.Failure(l, camera+half-9, top+9)
	}

	art.Heading(l).Say("a step closes ").Number(100*f.share(), 1).Say("%; exact is ").Number(100*f.decay(f.DT.Seconds()), 1).Say("%")
	if art.Roomy(v) {
		art.Aside(l, v).Say("pads ").Number(padGap, 0).Say(" px apart")
	}
}
