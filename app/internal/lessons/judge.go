package lessons

import (
	"fmt"
	"math"

	"ticklab/sim/number"
)

// slack is how far apart two rates or shares may be and still count as alike. A few
// seconds of any loop are up to one step out, which is well within it.
const slack = 0.1

func alike(x, y float64) bool { return math.Abs(x-y) <= slack*y }

func share(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

// speed is the game time that has passed for each second of wall time.
func (l lane) speed() float64 { return share(l.GameSeconds, l.WallSeconds) }

func (l lane) stepsAFrame() float64 { return share(float64(l.Steps), float64(l.Frames)) }

func (l lane) finished() float64 { return l.Scene["tunnelled"] + l.Scene["blocked"] }

func (l lane) tunnelled() float64 { return share(l.Scene["tunnelled"], l.finished()) }

func (l lane) score() string { return fmt.Sprintf("%.0f of %.0f", l.Scene["tunnelled"], l.finished()) }

// first returns the index of the first choice that holds.
func first(choices ...bool) int {
	for i, holds := range choices {
		if holds {
			return i
		}
	}
	return neither
}

func paces(a, b lane) string {
	return fmt.Sprintf("B drew %d frames and ran at %s speed; A drew %d and ran at %s.",
		b.Frames, number.Percent(b.speed()), a.Frames, number.Percent(a.speed()))
}

func shots(a, b lane) string {
	return fmt.Sprintf("In B, %s shots went through; in A, %s.", b.score(), a.score())
}

func judgeDisplay(a, b lane) (int, string) {
	return first(alike(b.speed(), 1), alike(b.speed(), 0.5), b.speed() > 1), paces(a, b)
}

func judgeVariable(a, b lane) (int, string) {
	full, same := alike(b.speed(), 1), alike(float64(b.Frames), float64(a.Frames))
	return first(full && !same && b.Frames > a.Frames, !full && b.speed() < 1, full && same), paces(a, b)
}

func judgeTunnelling(a, b lane) (int, string) {
	more := b.tunnelled() - a.tunnelled()
	return first(more < -slack, more <= slack, true), shots(a, b)
}

func judgeDeterminism(a, b lane) (int, string) {
	leaked := b.Scene["leaked"]
	facts := fmt.Sprintf("B leaked %.0f creeps in %d frames; A leaked %.0f in %d. ", leaked, b.Frames, a.Scene["leaked"], a.Frames)
	at, parted := b.Scene["partedSeconds"]
	if parted {
		facts += fmt.Sprintf("Their games parted at %.1f\u00a0s.", at)
	} else {
		facts += "Their games never parted."
	}
	return first(leaked > 0 && !parted, leaked > 0, true), facts
}

func judgeAccumulator(a, b lane) (int, string) {
	full, one := alike(b.speed(), 1), alike(b.stepsAFrame(), 1)
	return first(full && one, full && alike(b.stepsAFrame(), 3), one && b.speed() < 1),
		fmt.Sprintf("B took %d steps in %d frames and ran at %s speed. ", b.Steps, b.Frames, number.Percent(b.speed())) + shots(a, b)
}

func judgeSpiral(a, b lane) (int, string) {
	steady, full := !b.now.Spiralling, alike(b.speed(), 1)
	return first(steady && !full && b.speed() < 1, steady && full, !steady),
		fmt.Sprintf("B ended at %s frames a second and A at %s. B ran at %s speed, and dropped %.1f\u00a0s.",
			number.Figure(b.now.FPS), number.Figure(a.now.FPS), number.Percent(b.speed()), b.DroppedSeconds)
}

func judgeInterpolation(a, b lane) (int, string) {
	smooth := share(b.Scene["repeated"]+b.Scene["jumped"], float64(b.Frames)) < slack/2
	same := alike(float64(b.Steps), float64(a.Steps))
	return first(smooth && !same && b.Steps > a.Steps, smooth && same, !smooth),
		fmt.Sprintf("B repeated %.0f of %d frames and took %d steps; A repeated %.0f of %d and took %d.",
			b.Scene["repeated"], b.Frames, b.Steps, a.Scene["repeated"], a.Frames, a.Steps)
}

func judgeSwept(a, b lane) (int, string) {
	some := b.tunnelled() > 0
	return first(some && b.tunnelled() >= a.tunnelled(), some, b.finished() > 0), shots(a, b)
}

func judgeIntegrator(a, b lane) (int, string) {
	energy := b.Scene["energy"]
	return first(energy > 1+slack, alike(energy, 1), true),
		fmt.Sprintf("B has %s of the energy that it began with; A has %s.", energyOf(b), energyOf(a))
}

func energyOf(l lane) string {
	const most = 1000
	if l.Scene["energy"] > most {
		return "over " + number.Percent(most)
	}
	return number.Percent(l.Scene["energy"])
}

func judgeStack(a, b lane) (int, string) {
	const still = 0.05 // crates a second
	ours, theirs := b.Scene["shake"], a.Scene["shake"]
	rests := ours < still && b.Scene["collapses"] == 0
	return first(!rests && ours >= (1-slack)*theirs, !rests, true),
		fmt.Sprintf("B took %d steps, and A %d. B’s fastest crate moves %.2f of its width a second, and A’s %.2f.", b.Steps, a.Steps, ours, theirs)
}
