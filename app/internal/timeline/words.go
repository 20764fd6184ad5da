package timeline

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

// describeWindow is the plot's text equivalent.
func describeWindow(trace sim.Trace, from, to time.Duration) string {
	first, end := trace.Count(from), trace.Count(to)
	if first == end {
		return "No frame begins in this stretch."
	}
	var counts [3]int
	var wall, game, lost, longest time.Duration
	var most int64
	for i := first; i < end; i++ {
		f := trace.Frame(i)
		counts[min(f.Steps, 2)]++
		wall, game, lost = wall+f.Took, game+f.Stepped, lost+dropped(trace, i)
		longest, most = max(longest, f.Took), max(most, f.Steps)
	}
	text := fmt.Sprintf("In view: %d frames of up to %s; %d with no step, %d with one, %d with several", end-first, ms(longest), counts[0], counts[1], counts[2])
	if most > 1 {
		text += fmt.Sprintf(" (up to %d)", most)
	}
	return text + fmt.Sprintf("; %.2f s of game time in %.2f s of wall time, %s dropped.", game.Seconds(), wall.Seconds(), ms(lost))
}
