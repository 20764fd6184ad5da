package sim

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
)

// StripHeight is how much of a lane's surface, in CSS pixels, the frame times take.
const StripHeight = 30.0

// The parts of that strip, in CSS pixels.
const (
	stripLabel = 152.0 // on the left, for the newest frame's figures
	stripScale = 76.0  // on the right, for the length of the axis
	stripInset = 12.0
	stripRoomy = 560.0 // the width from which that length is given
	// leastPiece is the narrowest frame or step that is drawn apart from its neighbours.
	leastPiece = 2.5
)

// stepOpacity is that of the blocks that stand for steps.
const stepOpacity = 0.75

// timeAxis is the stretch of wall time that the strips of all lanes show.
type timeAxis struct {
	end, span   time.Duration
	left, right float64
}

func (a timeAxis) x(at time.Duration) float64 {
	return a.right - (a.right-a.left)*float64(a.end-at)/float64(a.span)
}

// timeAxis ends at the newest frame of any lane. It is long enough for three of the longest
// recent frames, if the lanes have frames to fill it, and grows by doubling, so that it holds still.
func (r *Run) timeAxis(width float64) timeAxis {
	a := timeAxis{span: time.Second / 4, left: stripInset + stripLabel, right: width - stripInset}
	if width >= stripRoomy {
		a.span, a.right = time.Second/2, a.right-stripScale
	}
	var longest, oldest time.Duration
	for _, t := range r.tracks {
		if n := t.Recent.Len(); n > 0 {
			oldest = max(oldest, t.Recent.Back(n-1).At-t.Recent.Back(n-1).Took)
		}
		a.end = max(a.end, t.Frame.At)
		longest = max(longest, t.Frame.Took)
		if t.Frame.At-t.Recent.LastLong >= time.Second {
			continue // the shortest axis has room for three of any other frame
		}
		for age := range t.Recent.Len() {
			f := t.Recent.Back(age)
			if t.Frame.At-f.At >= time.Second {
				break
			}
			longest = max(longest, f.Took)
		}
	}
	for a.span < 3*longest && a.span < time.Minute && 2*a.span <= a.end-oldest {
		a.span *= 2
	}
	return a
}

// newest returns a lane's frame of some age, where 0 may be still in progress.
func (t *track) newest(age int) (f *Frame, ok bool) {
	if t.MidFrame {
		age--
	}
	switch {
	case age < 0:
		return &t.Frame, true
	case age < t.Recent.Len():
		return t.Recent.Back(age), true
	}
	return nil, false
}

// timeRounding is how much even frames can differ, since a browser rounds its timestamps to 0.1 ms.
const timeRounding = 250 * time.Microsecond

// drawOrRepeatStrip draws a strip of even, real frames only now and then, since it stands still.
func drawOrRepeatStrip(l *display.List, t *track, a timeAxis, width, top float64, realClock bool) {
	const repeats = 16
	if !realClock || !t.Machine.Measured() || !t.fillsEvenly(a, repeats) {
		drawStrip(l, t, a, width, realClock)
		return
	}
	first := t.Recent.Back(int(t.Frames % repeats)) // of the frames that share one drawing
	facts := [...]float64{width, top, float64(a.span), float64(first.At), float64(first.Steps), float64(first.Stepped)}
	l.RecallFooter(facts[:], func() { drawStrip(l, t, a, width, realClock) })
}

// fillsEvenly reports whether frames that look alike, and at least so many, fill the whole axis.
func (t *track) fillsEvenly(a timeAxis, least int) bool {
	newest := &t.Frame
	if t.MidFrame || newest.At != a.end {
		return false
	}
	near := func(a, b time.Duration) bool { return a-b < timeRounding && b-a < timeRounding }
	for age := range t.Recent.Len() {
		f := t.Recent.Back(age)
		if age >= least && a.end-f.At > a.span {
			return true
		}
		if f.Steps != newest.Steps || !near(f.Took, newest.Took) || !near(f.Stepped, newest.Stepped) {
			return false
		}
	}
	return false
}

// drawStrip lays a lane's frames along the axis. A tick ends each frame, and the blocks
// before it are its steps, as long as the game time that they played.
func drawStrip(l *display.List, t *track, a timeAxis, width float64, realClock bool) {
	l.Pen(display.Paper, 1)
	l.Rect(0, 0, width, StripHeight)
	newest, ok := t.newest(0)
	if !ok {
		return
	}
	l.Pen(display.Muted, 1)
	label := l.Text(stripInset, StripHeight/2+4, display.Left).Say("frame ")
	took := newest.Took
	if realClock {
		took = t.steadied(took)
	}
	if millis := took.Seconds() * 1000; millis < 1000 {
		label.Number(millis, tenths(millis)).Say(" ms, ")
	} else {
		label.Number(took.Seconds(), 1).Say(" s, ")
	}
	label.Count(newest.Steps, "step")
	if width >= stripRoomy {
		l.Text(width-stripInset, StripHeight/2+4, display.Right).Say("last ").Number(a.span.Seconds(), number.Decimals(a.span.Seconds())).Say(" s")
	}

	// Frames too short to tell apart have no ticks, and become one band.
	frames, band := 0, a.right
	for f := newest; ok && a.x(f.At) > a.left+1; f, ok = t.newest(frames) {
		if to := a.x(f.At); to-a.x(f.At-f.Took) >= 2*leastPiece {
			drawTick(l, to)
		}
		frames++
	}
	l.Pen(display.Lane, stepOpacity)
	for age := range frames {
		f, _ := t.newest(age)
		from, to := a.x(f.At-f.Took), a.x(f.At)
		if age == 0 {
			band = to
		}
		if to-from >= 2*leastPiece {
			drawBlock(l, a, to, band)
			drawSteps(l, a, f, from+1, to-1)
			band = from
		} else if age == frames-1 {
			drawBlock(l, a, from, band)
		}
	}
}

// steadied returns the mean of the newest frames that are as long as took. Even frames would
// otherwise flicker between 16.6 and 16.8 ms.
func (t *track) steadied(took time.Duration) time.Duration {
	const most = 16
	sum, count := took, 1
	for f, ok := t.newest(1); ok && count < most && (f.Took-took).Abs() < timeRounding; f, ok = t.newest(count) {
		sum += f.Took
		count++
	}
	return sum / time.Duration(count)
}

// tenths returns the decimals of a frame's length in ms: one, unless that would be 0.
func tenths(millis float64) int {
	if millis >= 100 || math.Abs(millis-math.Round(millis)) < 0.05 {
		return 0
	}
	return 1
}

// drawSteps fills a frame with its steps. Those that played less time than passed leave a
// gap. The last has its own length, since it may be a remainder.
func drawSteps(l *display.List, a timeAxis, f *Frame, from, to float64) {
	if f.Stepped <= 0 {
		return
	}
	length := (to - from) * min(float64(f.Stepped)/float64(max(f.Took, 1)), 1)
	if length < leastPiece*float64(f.Steps) {
		drawBlock(l, a, from, from+max(length-1, 1))
		return
	}
	last := length * float64(f.LastStep) / float64(f.Stepped)
	each := (length - last) / float64(max(f.Steps-1, 1))
	for n := range f.Steps - 1 {
		drawBlock(l, a, from+float64(n)*each, from+float64(n+1)*each-1)
	}
	drawBlock(l, a, from+length-last, from+length-last+max(last-1, 1))
}

func drawBlock(l *display.List, a timeAxis, from, to float64) {
	from = max(from, a.left)
	if to-from > 0.01 {
		l.Rect(from, 10, to-from, StripHeight-20)
	}
}

func drawTick(l *display.List, x float64) { l.Rect(x-1, 5, 1, StripHeight-10) }
