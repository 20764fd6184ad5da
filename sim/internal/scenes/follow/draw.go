package follow

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (f *follow) Draw(l *display.List, v scene.View) {
	floor := v.Height - max(art.TurfDepth(v), 12)
	half := min((floor-art.HeadHeight)*0.8, v.Width/8)
	scale := min((floor-art.HeadHeight-10)/art.HeroHeight*0.75, half/20)
	x := func(px float64) float64 {
		return art.Clamp(art.Across(v, 0.27+0.46*px/padGap), art.Inset+half, v.Width-art.Inset-half)
	}
	art.Outdoors(l, v, floor)
	art.Forest(l, v, floor, 0.8*scale, 40, 0.35)
	drawPad(l, x(0), floor, scale)
	drawPad(l, x(padGap), floor, scale)
	art.SpriteAt(l, x(f.target), floor-3, scale).Facing(padGap/2-f.target).Hero(display.Lane, 0.1)
	l.Keep()

	top, bottom := max(art.HeadHeight+2, floor-1.5*half), floor+4
	ghost := x(art.Mix(f.exactWas, f.exact, v.Blend))
	camera := x(art.Mix(f.was, f.camera, v.Blend))
	drawShade(l, camera, half, top, bottom, v.Width)
	drawGhost(l, ghost, half, top, bottom)

	astray := max(f.chase.lag, f.chase.lead, f.chase.overshoot) > strayLimit
	drawCamera(l, camera, half, top, bottom, astray)
	if astray && math.Abs(camera-ghost) > 16 {
		art.Arrow(l, ghost, camera, top+10)
	}
	l.Pen(display.Lane, 1)
	for age := range f.trail.Len() {
		art.Dot(l, x(f.trail.Back(age)), floor+8.5, 2)
	}

	art.Heading(l).Say("a step closes ").Number(100*f.share(), 1).Say("%; exact is ").Number(100*f.decay(f.DT.Seconds()), 1).Say("%")
	if art.Roomy(v) {
		art.Aside(l, v).Say("pads ").Number(padGap, 0).Say(" px apart")
	}
}

// drawShade dims what the camera does not see.
func drawShade(l *display.List, camera, half, top, bottom, width float64) {
	l.Pen(display.Solid, 0.16)
	l.Rect(0, top, math.Round(camera-half), bottom-top)
	l.Rect(math.Round(camera+half), top, width, bottom-top)
}

func drawGhost(l *display.List, ghost, half, top, bottom float64) {
	art.GhostPen(l)
	l.Line(ghost-half, top, ghost+half, top, ghost+half, bottom, ghost-half, bottom, ghost-half, top)
}

func drawCamera(l *display.List, camera, half, top, bottom float64, astray bool) {
	middle := (top + bottom) / 2
	l.Stroke(art.InkOf(astray), 1, 3, 0)
	for _, side := range [...]float64{-half, half} {
		l.Line(camera+0.65*side, top, camera+side, top, camera+side, top+half/3)
		l.Line(camera+0.65*side, bottom, camera+side, bottom, camera+side, bottom-half/3)
	}
	l.Rect(camera-4, middle, 9, 1)
	l.Rect(camera, middle-4, 1, 9)
	if astray {
		art.Failure(l, camera+half-10, top+10)
	}
}

func drawPad(l *display.List, x, floor, scale float64) {
	l.Pen(display.Spark, 1)
	l.Rect(x-12*scale, floor-3, 24*scale, 4)
}
