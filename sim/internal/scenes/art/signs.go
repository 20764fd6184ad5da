package art

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene"
)

// star is the corners of a burst with a radius of 1.
var star = func() (corners [14]struct{ x, y float64 }) {
	for i := range corners {
		reach := [...]float64{1, 0.45, 0.8, 0.45}[i%4]
		sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(len(corners)) + 0.3)
		corners[i].x, corners[i].y = reach*cos, reach*sin
	}
	return corners
}()

// Burst fills the star of an impact.
func Burst(l *display.List, x, y, radius float64) {
	l.Shape()
	for _, corner := range &star {
		l.To(x+radius*corner.x, y+radius*corner.y)
	}
}

// Hop strokes the arc that stands for one step, from one x to another.
func Hop(l *display.List, from, to, y, rise float64) {
	const pieces = 12
	l.Line(from, y)
	for p := 1.0; p <= pieces; p++ {
		along := p / pieces
		l.To(Mix(from, to, along), y-4*rise*along*(1-along))
	}
}

// Arrow strokes a level arrow from one x to another.
func Arrow(l *display.List, from, to, y float64) {
	back := to + math.Copysign(6, from-to)
	l.Line(from, y-4, from, y+4, from, y, to, y, back, y-4, to, y, back, y+4)
}

var heart = []int8{0, -9, -8, -1, -10, 3, -9, 7, -6, 9, -3, 9, 0, 6, 3, 9, 6, 9, 9, 7, 10, 3, 8, -1, 0, -9}

// Heart draws a life, 20 wide, around the origin. One that is lost is hollow and cracked.
func (s Sprite) Heart(lost bool) {
	if !lost {
		s.List.Pen(display.Lane, 1)
		s.Fill(heart...)
		return
	}
	s.Pen(display.Alarm, 1.8)
	s.Line(heart...)
	s.Line(0, 6, -2, 2, 2, -1, 0, -5)
}

// Tempo draws a snail if the game is in slow motion, and a hare if it is too fast, so
// that a still picture shows it too. The animal is 44 long, and stands on the origin.
// It returns the words for what it drew, if anything.
func (s Sprite) Tempo(p scene.Pace) (words string) {
	if p.Steps <= 0 {
		return ""
	}
	slack := min(0.1+1/p.Steps, 0.5) // over one second, a sound loop is up to one step out
	switch {
	case p.Speed < 1-slack:
		s.snail()
		return "slow motion"
	case p.Speed > 1+slack:
		s.hare()
		return "too fast"
	}
	return ""
}

func (s Sprite) snail() {
	s.Pen(display.Text, 1.4)
	s.Fill(-22, 0, -12, 5, 9, 5, 11, 13, 14, 16, 18, 15, 19, 11, 17, 3, 13, 0)
	s.Line(14, 15, 12, 23)
	s.Line(17, 15, 21, 22)
	s.Disc(12, 23, 1.7)
	s.Disc(21, 22, 1.7)
	s.Pen(display.Spark, 1)
	s.Disc(-3, 15, 12)
	s.Pen(display.Text, 1.4)
	s.List.Line()
	for turn := 0.0; turn < 15; turn += 0.4 {
		sin, cos := math.Sincos(turn - 1)
		radius := min(12, 20-1.25*turn)
		s.To(-3+radius*cos, 15+radius*sin)
	}
}

func (s Sprite) hare() {
	s.Pen(display.Text, 11)
	s.Line(-8, 11, 5, 12)
	s.Pen(display.Text, 8)
	s.Line(13, 17, 17, 15)
	s.Pen(display.Text, 3.2)
	s.Line(12, 20, 2, 27)
	s.Line(13, 20, 8, 30)
	s.Line(-9, 8, -15, 4, -22, 2)
	s.Line(7, 8, 13, 5, 19, 5)
	s.Disc(-15, 15, 3)
	s.Pen(display.Paper, 1)
	s.Disc(16, 17, 1.1)
	s.Pen(display.Spark, 2)
	s.Line(-23, 16, -36, 16)
	s.Line(-21, 10, -42, 10)
}
