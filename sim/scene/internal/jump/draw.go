package jump

import (
	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

func (j *jump) Draw(l *display.List, v game.View) {
	const labels = 124.0 // CSS px on the right
	floor, scale := v.Height-6, art.Clamp(v.Height/120, 0.7, 1.8)
	top := 3 + art.HeroHeight*scale
	tallest := max(j.ideal()*1.08, j.ledge, min(j.lastApex(), 2*j.ideal()))
	right := v.Width - art.Inset - labels
	length := min(right-art.Inset-20, 620)
	left := (right - length + art.Inset + 10) / 2
	x := func(share float64) float64 { return left + length*art.Clamp(share, 0, 1) }
	y := func(units float64) float64 { return art.Mix(floor, top, art.Clamp(units/tallest, 0, 1.02)) }

	face, end := x(ledgeFace)+5*scale, x(1)+8
	art.Ground(l, v, floor)
	l.Pen(display.Solid, 0.16)
	l.Rect(face, y(j.ledge), end-face, floor-y(j.ledge))
	l.Pen(display.Solid, 1)
	l.Rect(face, y(j.ledge), end-face, 2)

	art.GhostPen(l)
	l.Line()
	for i := 0.0; i <= 32; i++ {
		l.To(x(i/32), y(j.ideal()*i*(32-i)/256))
	}
	l.Pen(display.Lane, 0.8)
	for age := range j.xs.Len() {
		if age > 0 || v.Blend >= 1 || !j.flying {
			l.Disc(x(j.xs.Back(age)), y(j.ys.Back(age)), 1.75)
		}
	}
	stride := 0.0
	if j.flying {
		stride = 0.9
	}
	art.SpriteAt(l, x(art.Mix(j.was.x, j.at.x, v.Blend)), y(art.Mix(j.was.y, j.at.y, v.Blend)), scale).Hero(display.Lane, stride)

	apex, row := j.lastApex(), v.Height/2-12
	l.Pen(display.Lane, 1)
	l.Rect(face-26, y(apex), 20, 1)
	l.Text(v.Width-art.Inset, row, display.Right).Say("apex ").Number(apex, 1).Say(" units")
	l.Pen(display.Muted, 1)
	l.Text(v.Width-art.Inset, row+16, display.Right).Say("exact ").Number(j.ideal(), 1).Say(" units")
	l.Text(v.Width-art.Inset, row+32, display.Right).Say("ledge ").Number(j.ledge, 1).Say(" units")
	if j.wrong() {
		art.Failure(l, face+9, y(j.ledge)+10)
	}
}
