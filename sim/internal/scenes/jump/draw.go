package jump

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (j *jump) Draw(l *display.List, v scene.View) {
	const labels = 112.0 // CSS px on the right
	floor, scale := v.Height-art.TurfDepth(v), art.Clamp(v.Height/105, 0.7, 1.9)
	top := 3 + art.HeroHeight*scale
	o := j.outcome()
	tallest := max(j.ideal()*1.08, j.ledge, min(o.apex, 2*j.ideal()))
	right := v.Width - art.Inset - labels
	length := min(right-art.Inset-20, 620)
	left := (right - length + art.Inset + 10) / 2
	x := func(share float64) float64 { return left + length*art.Clamp(share, 0, 1) }
	y := func(units float64) float64 { return art.Mix(floor, top, art.Clamp(units/tallest, 0, 1.02)) }

	face, end := x(ledgeFace)+5*scale, x(1)+8
	art.Outdoors(l, v, floor)
	drawLedge(l, face, end, y(j.ledge), floor, scale)
	j.drawHeights(l, v, o, face, y(o.apex), y(j.ledge))
	art.GhostPen(l)
	l.Line()
	for i := 0.0; i <= 32; i++ {
		l.To(x(i/32), y(j.ideal()*i*(32-i)/256))
	}
	l.Keep()

	l.Pen(display.Lane, 1)
	for age := range j.xs.Len() {
		if age > 0 || v.Blend >= 1 || !j.flying {
			art.Dot(l, x(j.xs.Back(age)), y(j.ys.Back(age)), 3)
		}
	}
	stride := 0.0
	if j.flying {
		stride = 0.9
	}
	art.SpriteAt(l, x(art.Mix(j.was.x, j.at.x, v.Blend)), y(art.Mix(j.was.y, j.at.y, v.Blend)), scale).Hero(display.Lane, stride)
}

// drawHeights marks how high the last jump got, against the ledge's face.
func (j *jump) drawHeights(l *display.List, v scene.View, o outcome, face, apex, ledge float64) {
	row := v.Height/2 - 14
	l.Pen(art.InkOf(o.wrong), 1)
	l.Text(v.Width-art.Inset, row, display.Right).Say("apex ").Number(o.apex, 1).Say(" units")
	drawApex(l, o, face, apex)
	l.Pen(display.Muted, 1)
	l.Text(v.Width-art.Inset, row+16, display.Right).Say("exact ").Number(j.ideal(), 1).Say(" units")
	l.Text(v.Width-art.Inset, row+32, display.Right).Say("ledge ").Number(j.ledge, 1).Say(" units")
	if j.crashed() {
		drawCrash(l, face, ledge+8)
	}
}

func drawLedge(l *display.List, face, end, top, floor, scale float64) {
	art.Bricks(l, face, top, end-face, floor-top, max(math.Round(16*scale), (floor-top)/6))
	l.Pen(display.Lane, 1)
	l.Rect(face, top, end-face, 3)
	art.SpriteAt(l, end-18*scale, top, 0.9*scale).Crown()
}

func drawApex(l *display.List, o outcome, face, y float64) {
	l.Pen(art.InkOf(o.wrong), 1)
	if o.known {
		l.Rect(face-36, y-1, 36, 2)
	}
	if o.wrong && o.up { // an arrowhead says too high, without colour
		l.Shape(face-34, y-3, face-22, y-3, face-28, y-11)
	}
}

func drawCrash(l *display.List, x, y float64) {
	l.Pen(display.Alarm, 1)
	art.Burst(l, x, y, 13)
	l.Stroke(display.Paper, 1, 1.75, 0)
	l.Cross(x, y, 3)
}
