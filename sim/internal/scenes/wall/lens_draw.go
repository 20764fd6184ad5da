package wall

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/number"
)

// lensReach is the px that the lens shows on each side of the wall's centre, unless a
// step needs more. Lanes then share one scale, and their steps can be compared.
const lensReach = 46.0

// lens maps the px around the wall's centre onto the close-up.
type lens struct {
	box
	scale float64
	level float64 // the y of the shot
	roomy bool    // there is room for whole phrases
}

func (c *lens) x(px float64) float64 { return c.left + c.width/2 + px*c.scale }

// drawLens magnifies the step in which one shot met the wall.
func (w *wall) drawLens(l *display.List, f *field) {
	if f.lens.width == 0 {
		return
	}
	o := w.marks.closeUp()
	step := o.step
	if step.Step == 0 {
		step.Wall, step.Size = w.thickness, w.size
	}
	span := step.Wall + step.Size
	reach := max(lensReach, 0.75*span, 1.2*math.Abs(step.From), 1.2*math.Abs(step.To))
	c := lens{box: f.lens, scale: f.lens.width / 2 / reach, roomy: f.lens.width >= 180}
	top, bottom := c.top+20, c.top+c.height-22
	c.level = art.Mix(top, bottom, 0.64)

	edge := display.Solid
	if o.through {
		edge = display.Alarm
	}
	if c.top+c.height < f.top {
		l.Stroke(edge, 0.6, 1, 2)
		l.Line(c.x(-reach/2), c.top+c.height, f.x(wallCentre-step.Wall/2), f.top)
		l.Line(c.x(reach/2), c.top+c.height, f.x(wallCentre+step.Wall/2), f.top)
	}
	art.Panel(l, c.left, c.top, c.width, c.height, edge)
	art.Bricks(l, c.x(-step.Wall/2), top, step.Wall*c.scale, bottom-top, art.Clamp(math.Round(5*c.scale), 7, 16))
	c.drawSpan(l, span, bottom)
	if c.roomy {
		c.drawPower(l, c.scale/f.scale)
	}
	if step.Step > 0 {
		c.drawStep(l, o)
		c.nameStep(l, o)
	}
}

// drawSpan measures the stretch in which a shot's centre must be seen for it to be stopped.
func (c *lens) drawSpan(l *display.List, span, y float64) {
	l.Pen(display.Muted, 1)
	l.Rect(c.x(-span/2), y+3, span*c.scale, 1)
	l.Rect(c.x(-span/2), y, 1, 4)
	l.Rect(c.x(span/2)-1, y, 1, 4)
	label := l.Text(c.x(0), y+17, display.Centre)
	if c.roomy {
		label.Say("wall + shot: ")
	}
	label.Number(span, number.Decimals(span)).Say(" px")
}

// drawPower draws a magnifying glass, and says how much it magnifies.
func (c *lens) drawPower(l *display.List, power float64) {
	x, y := c.left+12, c.top+11
	l.Stroke(display.Muted, 1, 1.5, 0)
	l.Ring(x, y, 4)
	l.Line(x+3, y+3, x+6, y+6)
	if power >= 1.5 {
		l.Text(x+10, y+5, display.Left).Say("×").Number(power, 0)
	}
}

// drawStep draws the samples at each end of the step, and those that led up to it.
func (c *lens) drawStep(l *display.List, o *outcome) {
	step, ink := o.step, art.InkOf(o.through)
	stride := step.To - step.From
	radius := art.Clamp(2.4*c.scale, 3.5, 7)
	rise := min(0.36*stride*c.scale, 0.75*(c.level-c.top-20))
	if stride*c.scale > 4 {
		l.Stroke(display.Lane, 0.55, 1.5, 0)
		for px := step.From; c.x(px-stride) > c.left+radius; px -= stride {
			art.Hop(l, c.x(px-stride), c.x(px), c.level, rise)
			l.Disc(c.x(px-stride), c.level, min(0.7*radius, stride*c.scale/3))
		}
	}
	// A swept test stops the shot at the wall, wherever the step would have ended.
	end := c.x(step.To)
	if !o.through && o.overshot() {
		art.GhostPen(l)
		l.Ring(end, c.level, radius)
		l.Line(c.x(step.Wall/2), c.level, end-radius, c.level)
		end, rise = c.x(-step.Wall/2), 0
	}
	l.Stroke(display.Paper, 1, 5, 0) // so that the step shows against the bricks
	art.Hop(l, c.x(step.From), end, c.level, rise)
	l.Stroke(ink, 1, 2.25, 0)
	art.Hop(l, c.x(step.From), end, c.level, rise)
	l.Pen(display.Lane, 1)
	l.Disc(c.x(step.From), c.level, radius)
	if !o.through {
		l.Pen(display.Spark, 1)
		art.Burst(l, end, c.level, 2.5*radius)
	}
	l.Pen(ink, 1)
	l.Disc(end, c.level, radius)
	if o.through {
		l.Stroke(display.Paper, 1, 1.5, 0)
		l.Cross(end, c.level, 0.38*radius)
	}
}

// nameStep gives the length of the step.
func (c *lens) nameStep(l *display.List, o *outcome) {
	stride := o.step.To - o.step.From
	l.Pen(art.InkOf(o.through), 1)
	label := l.Text(c.x(0), c.top+15, display.Centre)
	if c.roomy {
		label.Say("one step: ")
	} else {
		label.Say("step ")
	}
	label.Number(stride, number.Decimals(stride)).Say(" px")
}
