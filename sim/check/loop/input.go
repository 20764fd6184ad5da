package loop

import (
	"math"
	"slices"

	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// controls returns what a player might press to start, pause or restart the loop.
func (j *loopJudge) controls() []script.Event {
	return check.ControlsFor(j.displays[0].habits.Heard, j.code, "Enter", "Space", "KeyR", "KeyP", "Escape")
}

// waitsForInput reports whether the loop listens for input, and has not run without any.
func (j *loopJudge) waitsForInput(fault *script.Fault) bool {
	first := j.displays[0]
	return (fault == nil || fault.Kind == script.Idle) && !first.stepped() && len(j.controls()) > 0
}

// findOpener looks for the input that starts the loop. If there is none, it says so.
func (j *loopJudge) findOpener() bool {
	var openers [][]script.Event
	switch given := check.InOrder(j.options.Input); {
	case len(given) > 0:
		const most = 40 // events; a start takes a few
		for i := range given[:min(len(given), most)] {
			openers = append(openers, given[:i+1])
		}
	case !j.options.Idle:
		for _, control := range j.controls() {
			openers = append(openers, check.Hold(control, 0, 0))
		}
	}
	for _, j.opener = range openers {
		t := j.play(newPage, steady(displays[0], loopSeconds))
		if t.stepped() || t.fault != nil && t.fault.Kind != script.Idle {
			return true
		}
	}
	j.opener = nil
	j.doubt = "The loop listens for input, and never called update(dt). Call that where the game steps. If a key starts it, give the key with --press, or start it in the code."
	return false
}

// judgeInput plays the input, or presses keys by itself, and finds a loop that is then running twice.
func (j *loopJudge) judgeInput() *script.Fault {
	// A speed can be measured in this long.
	span := max(0.5, float64(4*j.Step))
	events, source := check.InOrder(j.options.Input), check.GivenInput
	if len(events) == 0 && !j.options.Idle {
		events, source = slices.Concat(j.opener, j.selfPlay(span)), check.SelfPlay
	}
	j.NoteInput(source, events)
	if len(j.opener) > 0 {
		j.Played.Changed = []string{j.Watches[0].Name}
	}
	events = events[len(j.opener):]
	if len(events) == 0 {
		return nil
	}
	end := min(events[len(events)-1].At+span, check.MaxSeconds)
	t := j.play(newPage, withEvents(steady(displays[1], end), events))
	if t.fault != nil || j.cancelled {
		return t.fault
	}
	if quiet := j.play(newPage, steady(displays[1], end)); quiet.last().game != t.last().game {
		j.Played.Changed = []string{j.Watches[0].Name}
	}
	for i, e := range events {
		until := end
		if i+1 < len(events) {
			until = events[i+1].At
		}
		if until-e.At < span-1e-6 {
			continue
		}
		if evidence := j.doubled(t.between(e.At+2/displays[1], until)); evidence != "" {
			j.find(check.StartedTwice, "After "+check.ControlName(e)+" at "+number.Short(e.At, 1)+" s, "+evidence, "")
			break
		}
	}
	return nil
}

// selfPlay taps each control twice, so that a pause is ended again, and waits for a span after each tap.
func (j *loopJudge) selfPlay(span float64) (events []script.Event) {
	const tap = 0.05
	at := span
	for _, control := range j.controls() {
		for range 2 {
			events = append(events, check.Hold(control, at, at+tap)...)
			at = math.Round(float64((at+tap+span)*1000)+0.49) / 1000
		}
	}
	return events
}

// withEvents puts each event in the one of some equal frames in which it happens.
func withEvents(frames []frame, events []script.Event) []frame {
	for _, e := range events {
		if i := int(min(e.At/frames[0].length+1e-6, 1e9)); i < len(frames) {
			frames[i].events = append(frames[i].events, e)
		}
	}
	return frames
}
