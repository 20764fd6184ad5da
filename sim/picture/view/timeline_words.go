package view

import (
	"fmt"
	"time"

	"ticklab/sim"
)

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// dropped returns the time that frame i of a trace gave up.
func dropped(trace sim.Trace, i int) time.Duration {
	switch f := trace.Frame(i); {
	case i > 0:
		return f.Dropped - trace.Frame(i-1).Dropped
	case f.Number == 1:
		return f.Dropped
	default:
		return 0
	}
}

// phases returns when frame i's steps and then its drawing ended, and when the next
// frame began. Real load is limited, so the work asked for may not all have been done.
func phases(trace sim.Trace, i int) (stepped, drawn, next time.Duration) {
	f := trace.Frame(i)
	next = f.Start + f.StepWork + f.DrawWork
	if i+1 < trace.Len() {
		next = trace.Frame(i + 1).Start
	}
	return min(f.Start+f.StepWork, next), min(f.Start+f.StepWork+f.DrawWork, next), next
}

// seenAt returns when frame i's steps had been worked out, which is the soonest that they
// could be seen. In a spiral the timestamps keep up with the game, and this falls ever
// further behind. Frame -1 is the one before the trace.
func seenAt(trace sim.Trace, i int) time.Duration {
	if i < 0 {
		return seenAt(trace, 0) - trace.Frame(0).Took
	}
	f := trace.Frame(i)
	if f.Refresh == 0 {
		return f.At // of a measured frame, only the timestamp is known
	}
	return f.At + f.StepWork
}

// FrameWords describes the frame under the pointer, or else the present one.
func (t *Timeline) FrameWords() string {
	switch f := t.place; {
	case t.Hover > 0:
		return describeFrame(t.trace, t.trace.Count(t.Hover)-1)
	case f.MidFrame:
		return fmt.Sprintf("Frame %d at %.3f s, %s after the last, is under way: %s of game time stepped so far, %s still owed.",
			f.Number, f.At.Seconds(), ms(f.Took), ms(f.Stepped), ms(f.Owed))
	}
	return describeFrame(t.trace, t.trace.Count(t.now)-1)
}

// Words is the plot's text equivalent.
func (t *Timeline) Words() string {
	from, to := t.window()
	return describeWindow(t.trace, from, to)
}

func describeFrame(trace sim.Trace, i int) string {
	if i < 0 {
		return "No frame yet."
	}
	f, steps := trace.Frame(i), "steps"
	if f.Steps == 1 {
		steps = "step"
	}
	text := fmt.Sprintf("Frame %d at %.3f s, %s after the last: %d %s for %s of game time, %s still owed",
		f.Number, f.At.Seconds(), ms(f.Took), f.Steps, steps, ms(f.Stepped), ms(f.Owed))
	if lost := dropped(trace, i); lost > 0 {
		text += ", " + ms(lost) + " dropped"
	}
	if f.StepWork+f.DrawWork == 0 {
		return text + "." // a captured frame's time went on work that is not known, and not on waiting
	}
	stepped, drawn, next := phases(trace, i)
	text += fmt.Sprintf(". Step work %s, drawing %s", ms(stepped-f.Start), ms(drawn-stepped))
	if i+1 < trace.Len() {
		text += ", waiting " + ms(next-drawn)
	}
	return text + "."
}

func describeWindow(trace sim.Trace, from, to time.Duration) string {
	first, end := trace.Count(from), trace.Count(to)
	if first == end {
		return "No frame begins in this stretch."
	}
	var counts [3]int
	var game, lost, longest time.Duration
	var most int64
	for i := first; i < end; i++ {
		f := trace.Frame(i)
		counts[min(f.Steps, 2)]++
		game, lost = game+f.Stepped, lost+dropped(trace, i)
		longest, most = max(longest, f.Took), max(most, f.Steps)
	}
	text := fmt.Sprintf("In view: %d frames of up to %s; %d with no step, %d with one, %d with several", end-first, ms(longest), counts[0], counts[1], counts[2])
	if most > 1 {
		text += fmt.Sprintf(" (up to %d)", most)
	}
	wall := seenAt(trace, end-1) - seenAt(trace, first-1)
	return text + fmt.Sprintf("; %.2f s of game time in %.2f s of wall time, %s dropped.", game.Seconds(), wall.Seconds(), ms(lost))
}
