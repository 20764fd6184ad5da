package view

import (
	"fmt"
	"math"
	"strings"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// figure writes a number with a decimal only if it needs one.
func figure(x float64) string { return number.Short(x, 1) }

// MissSum is the arithmetic of a miss, written out.
func MissSum(m scene.Miss) string {
	return fmt.Sprintf("%s px/s × %s ms = %s px; wall and projectile are %s\u00a0px.",
		figure(m.Speed), figure(m.DT.Seconds()*1000), figure(m.To-m.From), figure(m.Wall+m.Size))
}

// gaps returns how far the shot was from touching the wall, before the step and after.
func gaps(m scene.Miss) (before, after float64) {
	reach := (m.Wall + m.Size) / 2
	return -m.From - reach, m.To - reach
}

// MissWords is the text equivalent of [DrawMiss].
func MissWords(m scene.Miss) string {
	before, after := gaps(m)
	return fmt.Sprintf("Step %d moved the shot from %s px short of the wall to %s px past it. It was never tested inside.",
		m.Step, figure(before), figure(after))
}

// NoMiss says why the lane at an index has no miss to show under the present settings.
func NoMiss(r *sim.Run, index int) string {
	switch misses, possible := r.Misses(index); {
	case !possible:
		return "This scene has no wall for a shot to go through."
	case len(misses) > 0:
		return "No shot has gone through since the settings changed."
	}
	return "No shot has gone through in lane " + strings.ToUpper(r.Experiment().Lanes()[index]) + "."
}

// lastMiss returns the lane's newest miss, if it has one to show.
func (s *Subject) lastMiss() (m scene.Miss, ok bool) {
	misses, _ := s.run.Misses(s.index)
	if len(misses) == 0 || s.OnlyCurrent && s.run.ChangedSince(s.index, misses[0].Step) {
		return scene.Miss{}, false
	}
	return misses[0], true
}

// LastMissWords is the text equivalent of [Subject.DrawLastMiss].
func (s *Subject) LastMissWords() string {
	if m, ok := s.lastMiss(); ok {
		return MissWords(m) + " " + MissSum(m)
	}
	return NoMiss(s.run, s.index)
}

// DrawLastMiss draws the lane's newest miss under its sum, or says that there is none.
func (s *Subject) DrawLastMiss(l *display.List, width, height float64) {
	m, ok := s.lastMiss()
	l.Pen(display.Text, 1)
	if !ok {
		l.Text(width/2, height/2, display.Centre).Say(NoMiss(s.run, s.index))
		return
	}
	top := 0.0
	if s.worded {
		lines := []string{MissSum(m)}
		if width < narrow {
			lines = strings.SplitAfter(lines[0], "; ")
		}
		for _, line := range lines {
			top += 16
			l.Text(width/2, top, display.Centre).Say(line)
		}
		top += 10
	}
	l.Place(0, top, 1)
	DrawMiss(l, m, s.lane, width, height-top)
}

// DrawMiss zooms in on the two sampled positions of a lane's miss, to scale.
func DrawMiss(l *display.List, m scene.Miss, lane string, width, height float64) {
	if m.DT == 0 {
		return
	}
	const side, top = 58.0, 26.0
	scale := (width - 2*side) / (m.To - m.From + m.Size)
	x := func(px float64) float64 { return side + (px-m.From+m.Size/2)*scale }
	reach, floor := (m.Wall+m.Size)/2, height-42
	y := (top + floor) / 2

	drawWall(l, x(0), top, floor, m.Wall*scale, 2*reach*scale)
	if m.Wall*scale > 32 && floor-top > 60 {
		l.Pen(display.Text, 1)
		l.Text(x(0), top+16, display.Centre).Say("wall")
	}
	drawFlight(l, x(m.From), x(m.To), y)

	before, after := gaps(m)
	for _, end := range []struct {
		at, edge float64
		ink      display.Ink
		step     int64
		text     string
	}{
		{m.From, -reach, display.LaneInk(lane), m.Step - 1, figure(before) + " px short"},
		{m.To, reach, display.Alarm, m.Step, figure(after) + " px past"},
	} {
		drawShot(l, end.ink, x(end.at), y, max(m.Size*scale, 4))
		l.Rect(x(end.at), 18, 1, floor-8)
		l.Text(min(max(x(end.at), 34), width-34), 12, display.Centre).Say("step ").Number(float64(end.step), 0)
		dimension(l, x(end.at), x(end.edge), floor+7)
		at := min(max((x(end.at)+x(end.edge))/2, 46), width-46)
		l.Text(at, floor+22, display.Centre).Say(end.text)
	}
	drawMissed(l, x(m.To+m.Size/2), y)

	l.Pen(display.Text, 1)
	dimension(l, x(m.From), x(m.To), 21)
	l.Text((x(m.From)+x(m.To))/2, 14, display.Centre).Say("one step: " + figure(m.To-m.From) + " px")
	l.Pen(display.Muted, 1)
	dimension(l, x(-reach), x(reach), floor+7)
	l.Text(min(max(x(0), 80), width-80), floor+38, display.Centre).Say("touching: " + figure(2*reach) + " px")
}

func dimension(l *display.List, a, b, y float64) {
	l.Rect(min(a, b), y, math.Abs(b-a), 1)
	l.Rect(a, y-3, 1, 7)
	l.Rect(b, y-3, 1, 7)
}

// drawWall draws a wall, inside the wider stretch in which a shot's centre touches it.
func drawWall(l *display.List, centre, top, floor, thickness, touching float64) {
	l.Pen(display.Solid, 0.15)
	l.Rect(centre-touching/2, top, touching, floor-top)
	l.Pen(display.Solid, 0.5)
	l.Rect(centre-thickness/2, top, thickness, floor-top)
}

func drawFlight(l *display.List, from, to, y float64) {
	l.Stroke(display.Muted, 1, 1, 3)
	l.Line(from, y, to, y)
}

func drawShot(l *display.List, ink display.Ink, x, y, length float64) {
	l.Pen(ink, 1)
	l.Rect(x-length/2, y-7, length, 14)
}

// drawMissed puts a cross beyond the front of a shot.
func drawMissed(l *display.List, front, y float64) {
	l.Stroke(display.Alarm, 1, 2, 0)
	l.Cross(front+14, y, 5)
}

// MissKey adds the marks of [DrawMiss] to a key.
func MissKey(k *display.Key) {
	const x, y = display.SwatchWidth / 2, display.SwatchHeight / 2
	drawShot(k.Add("The shot before the step, short of the wall"), display.Lane, x, y, 16)
	l := k.Add("The shot after the step, already past it")
	drawShot(l, display.Alarm, x-10, y, 16)
	drawMissed(l, x-2, y)
	drawFlight(k.Add("Its flight in between, which the game never tested"), 6, 58, y)
	drawWall(k.Add("The wall. A shot is stopped only if a step leaves its centre in here"), x, 2, 30, 24, 36)
}
