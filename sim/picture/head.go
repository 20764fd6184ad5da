package picture

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

// laneName returns a lane's loop, and what else sets it apart.
func laneName(e link.Experiment, lane string) (name, note string) {
	return e.Loop(lane).Label, cmp.Or(e.Get(lane, link.Label.Name), e.LaneNote(lane))
}

// summary is the text equivalent of a lane.
func summary(e link.Experiment, r sim.Readout) string {
	name, note := laneName(e, r.Lane)
	return strings.ToUpper(r.Lane) + " " + name + " (" + note + "): " + r.Verdict() + ", " + number.Figure(r.FPS) + " fps. "
}

// drawHead writes a lane's name, verdict and frame rate in a box of one line or two.
// Each has a fixed place, so that an animation keeps still.
func drawHead(l *display.List, e link.Experiment, r sim.Readout, b Box) {
	const rate, verdict = 64.0, 224.0
	first, last := b.Y+19, b.Y+b.Height-11
	right := b.Width - margin
	verdictAt, nameEnd := right-rate-verdict, right-rate-verdict-8
	if last > first {
		verdictAt, nameEnd = margin, right
	}
	l.Pen(display.Rule, 1)
	l.Rect(0, b.Y, b.Width, 1)
	name, note := laneName(e, r.Lane)
	left := drawLetter(l, r.Lane, margin, first)
	l.Pen(display.LaneInk(r.Lane), 1)
	l.Text(left, first, display.Left).Say(name)
	left += textWidth(name) + 10
	l.Pen(display.Muted, 1)
	l.Text(left, first, display.Left).Say(shorten(note, nameEnd-left))
	l.Text(right, last, display.Right).Say(number.Figure(r.FPS) + " fps")
	drawVerdict(l, r, verdictAt, last, right-rate-verdictAt)
}

// drawLetter draws a lane's badge on a baseline, and returns where what follows it begins.
func drawLetter(l *display.List, lane string, x, y float64) float64 {
	l.Pen(display.LaneInk(lane), 1)
	l.Disc(x+9, y-4, 9)
	l.Pen(display.Paper, 1)
	l.Text(x+9, y, display.Centre).Say(strings.ToUpper(lane))
	return x + 25
}

// drawVerdict writes it on a baseline after a tick, or on an alarm-coloured plate after a cross.
func drawVerdict(l *display.List, r sim.Readout, x, y, room float64) {
	const mark = 22.0
	words := shorten(r.Verdict(), room-mark)
	if r.Fault() == sim.NoFault {
		if !r.Status.Neutral {
			l.Stroke(display.LaneInk(r.Lane), 1, 2, 0)
			l.Line(x+6, y-4, x+9, y-1, x+15, y-8)
		}
		l.Pen(display.Text, 1)
	} else {
		l.Stroke(display.Alarm, 1, 18, 0)
		l.Line(x+9, y-4, x+mark+textWidth(words)-2, y-4)
		l.Stroke(display.Paper, 1, 1.75, 0)
		l.Cross(x+11, y-4, 3)
	}
	l.Text(x+mark, y, display.Left).Say(words)
}

// sentenceOf explains the lane that is doing worst.
func sentenceOf(readouts []sim.Readout) string {
	r := slices.MaxFunc(readouts, func(a, b sim.Readout) int { return cmp.Compare(a.Fault(), b.Fault()) })
	lane := strings.ToUpper(r.Lane)
	switch r.Fault() {
	case sim.NoFault, sim.SceneFailed:
		return lane + " " + cmp.Or(r.Status.Brief, r.Status.Why) + "."
	case sim.WrongSpeed:
		return "At " + number.Figure(r.FPS) + " fps, " + lane + " runs at " + number.Percent(r.Speed) + " speed."
	default:
		return lane + ": " + r.Verdict() + "."
	}
}
