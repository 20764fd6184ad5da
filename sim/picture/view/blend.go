package view

import (
	"iter"
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/loop"
	"ticklab/sim/number"
)

const (
	ballRadius = 9.0
	// bounceSteps is the length of a bounce. It is not whole, so steps meet the floor in many ways.
	bounceSteps = 8.4
)

// shown is what a frame drew, as moments of game time.
type shown struct {
	sim.Frame
	previous time.Duration // before the last step; Game is after it
}

// drawn returns the moment that the picture stands for.
func (f shown) drawn() time.Duration { return f.previous + scaled(f.Game-f.previous, f.Blend) }

// due returns the moment that the frame should have shown.
func (f shown) due() time.Duration { return f.Game + f.Owed }

// stepsBack yields the game time after each step so far, newest first, and then the start.
func (s *Subject) stepsBack(yield func(time.Duration) bool) {
	for age := 0; ; age++ {
		f, ok := s.back(age)
		if !ok || f.Number == 0 && !yield(0) {
			return
		}
		for n := f.Steps; n > 0; n-- {
			if !yield(f.Game - f.Stepped + s.stepEnd(f, n)) {
				return
			}
		}
	}
}

// shown returns what the frame of an age drew, as for back.
func (s *Subject) shown(age int) (f shown, ok bool) {
	f.Frame, ok = s.back(age)
	f.previous = f.Game
	for stepper, found := f.Frame, ok; found && stepper.AllSteps > 0; stepper, found = s.back(age) {
		if stepper.Steps > 0 {
			f.previous = stepper.Game - stepper.Stepped + s.stepEnd(stepper, stepper.Steps-1)
			break
		}
		age++
	}
	return f, ok && f.Number > 0
}

// BlendWords is the text equivalent of [Subject.DrawBlend].
func (s *Subject) BlendWords() string {
	f, ok := s.shown(0)
	if !ok {
		return "No frame yet."
	}
	text := "The previous state is at " + number.Fixed(f.previous.Seconds(), 3) + " s of game time, and the current one at " +
		number.Fixed(f.Game.Seconds(), 3) + " s. The frame is drawn with a blend of " + number.Fixed(f.Blend, 2)
	if late, word := s.lateness(f); late > 0 {
		text += ", which is " + written(late) + word
	} else if word != "" {
		text += ", which is " + word
	}
	return text + "."
}

// lateness returns how far a frame's picture is from its own time, and in which direction.
// The word is empty for a loop that has no time to compare it with.
func (s *Subject) lateness(f shown) (by time.Duration, word string) {
	by = f.due() - f.drawn()
	switch {
	case s.rule == loop.FrameLocked || s.place.MidFrame:
		return 0, ""
	case by < -slight:
		return -by, " early"
	case by > slight:
		return by, " late"
	}
	return 0, "on time"
}

// blend is the layout of the picture. Across is game time, so the ball's path is also its graph.
type blend struct {
	*Subject
	list *display.List

	left, right, top, floor, ruler float64
	present                        time.Duration // the game time that wall time has reached
	presentX                       float64
	waiting                        bool          // present is held back
	stride                         time.Duration // a step, or a power of two of them if frames are far longer
	pitch                          float64       // px in a stride
}

// DrawBlend draws a bouncing ball under the lane's own steps and blend: its previous
// state, its current one, and where the frame draws it.
func (s *Subject) DrawBlend(l *display.List, width, height float64) {
	b := blend{Subject: s, list: l, left: margin, right: width - margin, top: 34, ruler: height - 34, pitch: 84}
	if width < narrow {
		b.pitch = 58
	}
	if s.worded {
		b.top += 20
	}
	b.floor = b.ruler - min(max(0.2*height, 40), 46)
	if b.floor-b.top < 2*ballRadius || width < 3*b.pitch {
		return
	}
	b.aim()
	b.drawCourse()
	b.drawFrames()
	if f, ok := s.shown(0); ok {
		b.drawRuler(f)
		b.drawStates(f)
		if s.worded {
			b.drawSum(f, width)
		}
	}
}

// aim follows the present, and stands back far enough to keep a whole frame in view.
func (b *blend) aim() {
	const recent = 16 // frames
	b.presentX = b.right - max(0.2*(b.right-b.left), 1.2*b.pitch)
	room := (b.presentX-b.left)/b.pitch - 0.6 // strides behind the present
	frames := min(b.place.Number, recent)
	old, _ := b.back(int(frames))
	frame := (b.place.Game - old.Game) / time.Duration(max(frames, 1))
	step := b.step()
	b.stride = step
	if step == 0 {
		b.stride, step = b.period, frame
	}
	for float64(frame+step) > room*float64(b.stride) {
		b.stride *= 2
	}
	lead, _ := b.pouring()
	if b.rule == loop.FrameLocked {
		lead = scaled(b.place.Stepped, unit(float64(b.since())/float64(max(b.place.Took, 1))))
	}
	// In a stall the present would run away from the states, so the picture waits.
	b.present = b.place.Game + min(b.place.Owed+lead, max(scaled(b.stride, room)-step, 0))
	b.waiting = b.present < b.place.Game+b.place.Owed+lead
}

func (b *blend) x(at time.Duration) float64 {
	return b.presentX + float64(at-b.present)/float64(b.stride)*b.pitch
}

// y returns the height of the ball's centre at a game time.
func (b *blend) y(at time.Duration) float64 {
	_, part := math.Modf(math.Abs(float64(at)) / float64(b.stride) / bounceSteps)
	return mix(b.floor-ballRadius, b.top, 4*part*(1-part))
}

// ball returns where a frame draws the ball: on the straight line through its two states.
func (b *blend) ball(f shown) (x, y float64) {
	return b.x(f.drawn()), mix(b.y(f.previous), b.y(f.Game), f.Blend)
}

// fade dims what is about to leave on the left.
func (b *blend) fade(x float64) float64 { return unit((x - b.left) / 50) }

// inView yields the steps that the picture has room for, newest first.
func (b *blend) inView() iter.Seq[time.Duration] {
	return func(yield func(time.Duration) bool) {
		const most = 400
		count := 0
		b.stepsBack(func(at time.Duration) bool {
			count++
			return b.x(at) >= b.left && count <= most && yield(at)
		})
	}
}

// drawCourse draws the floor, the ball's true path, and the steps along it.
func (b *blend) drawCourse() {
	l := b.list
	l.Pen(display.Solid, 0.1)
	l.Rect(b.left, b.floor, b.right-b.left, 7)
	l.Pen(display.Solid, 1)
	l.Rect(b.left, b.floor, b.right-b.left, 1.5)
	l.Pen(display.Rule, 1)
	l.Rect(b.left, b.ruler, b.right-b.left, 1)

	piece := scaled(b.stride, bounceSteps/48) // so that a point falls on each bounce
	first := max(b.present-scaled(b.stride, (b.presentX-b.left)/b.pitch), 0)
	coursePen(l)
	l.Line(b.x(first), b.y(first))
	last := b.present + scaled(b.stride, (b.right-b.presentX)/b.pitch)
	for at := (first/piece + 1) * piece; at < last; at += piece {
		l.To(b.x(at), b.y(at))
	}
	l.To(b.right, b.y(last))

	for at := range b.inView() {
		x := b.x(at)
		b.drawStep(x, b.y(at))
	}
	l.Pen(display.Solid, 1)
	l.Text(b.left, b.ruler+13, display.Left).Say("steps")
}

// drawFrames leaves a ghost where each earlier frame drew the ball. Even ghosts are smooth motion.
func (b *blend) drawFrames() {
	const most = 200
	l := b.list
	for age := range most {
		f, ok := b.shown(age)
		if !ok || b.x(f.due()) < b.left {
			break
		}
		if x, y := b.ball(f); age > 0 && x > b.left {
			drawBall(l, b.ink, earlierTint*b.fade(x), x, y)
		}
		if x := b.x(f.due()); x <= b.right && (age != 0 || !b.place.MidFrame) {
			drawPointer(l, b.ink, b.fade(x-44)*mix(1, 0.45, unit(float64(age))), x, b.ruler+19)
		}
	}
	l.Pen(b.ink, 1)
	l.Text(b.left, b.ruler+27, display.Left).Say("frames")
}

// drawRuler sets the blend beside the time left over. Under interpolation they are as long as each other.
func (b *blend) drawRuler(f shown) {
	l := b.list
	previous, current, drawn, due := max(b.x(f.previous), b.left), b.x(f.Game), b.x(f.drawn()), min(b.x(f.due()), b.right)
	l.Pen(b.ink, stepTint)
	slab(l, min(previous, drawn), b.ruler-7, math.Abs(drawn-previous), 6)
	if math.Abs(due-current) > 0.5 {
		l.Pen(b.ink, leftTint)
		slab(l, min(current, due), b.ruler+2, math.Abs(due-current), 6)
		l.Pen(display.Muted, 1)
		l.Text(min(max(current, due)+5, b.right-50), b.ruler+14, display.Left).Say(b.leftWord(f.Owed))
	}
	l.Pen(b.ink, 1)
	l.Text(max(min(previous, drawn)-5, b.left+60), b.ruler-8, display.Right).Say("blend ").Number(f.Blend, 2)
}

func (b *blend) drawStates(f shown) {
	l := b.list
	x0, y0, x1, y1 := b.x(f.previous), b.y(f.previous), b.x(f.Game), b.y(f.Game)
	x, y := b.ball(f)
	l.Pen(display.Muted, 0.45)
	box(l, x0-0.5, y0+ballRadius, 1, b.ruler-y0-ballRadius)
	box(l, x1-0.5, y1+ballRadius, 1, b.ruler-y1-ballRadius)
	if b.rule != loop.FrameLocked && !b.waiting && !b.place.MidFrame {
		drawTruth(l, b.presentX, b.y(b.present))
		l.Pen(display.Muted, 1)
		l.Text(b.presentX+ballRadius+5, b.y(b.present)+4, display.Left).Say("true")
	}

	l.Stroke(display.Text, 0.8, 1.5, 0)
	l.Line(x0, y0, x1, y1)
	l.Stroke(b.ink, 1, 1.5, 2)
	l.Line(x1, y1, mix(x1, x, unit((f.Blend-1)*1e3)), mix(y1, y, unit((f.Blend-1)*1e3)))
	drawRings(l, x0, y0, x1, y1)
	l.Pen(display.Muted, 1)
	l.Text(x0-4, b.floor+20, display.Right).Say("previous")
	l.Pen(display.Text, 1)
	l.Text(x1+5, b.floor+20, display.Left).Say("current")

	drawBall(l, b.ink, 1, x, y)
	// The name rises to clear a state that is near.
	above := min(y, mix(y0, y, ease(math.Abs(x-x0), 26, 44)), mix(y1, y, ease(math.Abs(x-x1), 26, 44)))
	l.Text(x, above-ballRadius-8, display.Centre).Say("drawn")
	if y > b.floor-ballRadius+2 {
		drawWrongGuess(l, x, y)
	}
}

func (b *blend) drawSum(f shown, width float64) {
	l := b.list
	l.Pen(display.Text, 1)
	text := l.Text(margin, 18, display.Left)
	if width >= narrow {
		text.Say("drawn = previous + ").Number(f.Blend, 2).Say(" × (current − previous)")
	} else {
		text.Say("drawn at a blend of ").Number(f.Blend, 2)
	}
	late, word := b.lateness(f)
	l.Pen(display.Muted, 1)
	text = l.Text(b.right, 18, display.Right)
	if late > 0 {
		say(text, late)
	}
	text.Say(word)
}
