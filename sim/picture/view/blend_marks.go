package view

import (
	"ticklab/sim/display"
	"ticklab/sim/loop"
)

// earlierTint is the opacity of the ball as an earlier frame drew it.
const earlierTint = 0.17

// BlendKey adds the marks of [Subject.DrawBlend] to a key.
func (s *Subject) BlendKey(k *display.Key) {
	const x, y = display.SwatchWidth / 2, display.SwatchHeight / 2
	drawBall(k.Add("The ball, where this frame draws it"), s.ink, 1, x, y)
	drawRings(k.Add("The two newest steps: the previous one in grey, and the current one"), x-16, y, x+16, y)
	if s.rule != loop.FrameLocked {
		drawTruth(k.Add("Where the ball truly is at this moment"), x, y)
	}
	l := k.Add("Where earlier frames drew it. Even gaps are smooth motion")
	for _, aside := range [...]float64{-20, 0, 20} {
		drawBall(l, s.ink, earlierTint, x+aside, y)
	}
	l = k.Add("A step: a dot on the ball’s true path, and a tick on the ruler of time")
	coursePen(l)
	l.Line(4, 13, 60, 3)
	(&blend{list: l, left: -100, ruler: 25}).drawStep(x, 8)
	drawPointer(k.Add("The moment of a frame"), s.ink, 1, x, y-4)
	l = k.Add("The blend: how far from the previous step to the current one the ball is drawn")
	l.Pen(s.ink, stepTint)
	slab(l, 14, y-3, 36, 6)
	if s.rule == loop.Accumulated {
		l = k.Add("Time left over, which no step has played yet")
		l.Pen(s.ink, leftTint)
		slab(l, 14, y-3, 36, 6)
	}
	if s.guesses {
		l = k.Add("A guess ahead that went into the floor")
		drawBall(l, s.ink, 1, x-8, y)
		drawWrongGuess(l, x-8, y)
	}
}

func coursePen(l *display.List) { l.Stroke(display.Muted, 0.35, 1, 0) }

func drawBall(l *display.List, ink display.Ink, opacity, x, y float64) {
	l.Pen(ink, opacity)
	l.Disc(x, y, ballRadius)
}

// drawStep marks a step on the ball's path, and on the ruler.
func (b *blend) drawStep(x, y float64) {
	b.list.Pen(display.Solid, b.fade(x))
	b.list.Disc(x, y, 2.5)
	b.list.Pen(display.Solid, b.fade(x-30))
	box(b.list, x-0.75, b.ruler-5, 1.5, 11)
}

// drawPointer points up at the moment of a frame.
func drawPointer(l *display.List, ink display.Ink, opacity, x, top float64) {
	l.Pen(ink, opacity)
	l.Shape(x, top, x+4.5, top+8, x-4.5, top+8)
}

func drawTruth(l *display.List, x, y float64) {
	l.Stroke(display.Muted, 0.9, 1, 2)
	l.Ring(x, y, ballRadius)
}

// drawRings rings the previous state and the current one.
func drawRings(l *display.List, x0, y0, x1, y1 float64) {
	l.Pen(display.Paper, 1)
	l.Disc(x0, y0, ballRadius+2)
	l.Disc(x1, y1, ballRadius+2)
	l.Stroke(display.Muted, 1, 1.5, 0)
	l.Ring(x0, y0, ballRadius+2)
	l.Stroke(display.Text, 1, 2, 0)
	l.Ring(x1, y1, ballRadius+2)
}

// drawWrongGuess puts a cross beside a ball that a guess has put into the floor.
func drawWrongGuess(l *display.List, x, y float64) {
	l.Stroke(display.Alarm, 1, 2, 0)
	l.Cross(x+ballRadius+9, y, 4)
}
