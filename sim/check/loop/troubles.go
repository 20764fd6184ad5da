package loop

import (
	"slices"

	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

const (
	// away is the seconds that a stall or a hidden tab lasts.
	away = 20
	// afterwards is the seconds that are played after it.
	afterwards = 3
)

// judgeTroubles plays a stall, and a hidden tab.
func (j *loopJudge) judgeTroubles() *script.Fault {
	before := j.warmUp()
	stalled := j.play(newPage, slices.Concat(before, []frame{{length: away, busy: true}}, steady(100, afterwards)))
	played, ofStall, fault := j.catchUp(stalled, len(before))
	if fault != nil || j.cancelled {
		return fault
	}
	j.CatchUp = played

	hiddenFrames := slices.Concat(before, hiddenTab())
	hidden := j.play(newPage, slices.Concat(hiddenFrames, comingBack()))
	_, ofHidden, fault := j.catchUp(hidden, len(hiddenFrames))
	if fault != nil || j.cancelled {
		return fault
	}
	j.Played.Troubles = []string{check.Stall, check.HiddenTab}
	const link = "spike=3000&every=5"
	if hidden.fault == nil && j.judgeReturn(hidden, stalled, hiddenFrames) {
		ofHidden = "" // its speed is that fault's
	}
	switch {
	case ofStall != "" && ofHidden != "":
		j.find(check.NoClamp, "After a stall of 20 s, or as long in a hidden tab, "+ofStall, j.beside(link))
	case ofStall != "":
		j.find(check.NoClamp, "After a stall of 20 s with the page in view, as at a breakpoint, "+ofStall, j.beside(link))
	case ofHidden != "":
		j.find(check.NoClamp, "After 20 s in a hidden tab, "+ofHidden, j.beside(link))
	}
	return nil
}

// warmUp returns frames by whose end the loop has begun to step.
func (j *loopJudge) warmUp() []frame {
	began := 0.0
	if steps := stepping(j.displays[1].samples); len(steps) > 0 {
		began = steps[0].wall
	}
	return steady(displays[1], began+0.5)
}

// hiddenTab returns the time in a hidden tab, where a browser lets timers fire once a second.
func hiddenTab() []frame {
	frames := repeated(frame{length: 1, hidden: true}, away)
	frames[0].events = []script.Event{{Type: script.Hide}}
	return frames
}

func comingBack() []frame {
	frames := steady(100, afterwards)
	frames[0].events = []script.Event{{Type: script.Show}}
	return frames
}

// catchUp returns the seconds that a loop has made up after so many frames. If that is most of the
// time away, at once or little by little, evidence says so.
func (j *loopJudge) catchUp(t *trial, frames int) (played float64, evidence string, fault *script.Fault) {
	switch {
	case t.fault != nil && t.fault.Kind == script.Endless && len(t.samples) > frames:
		return away, "it went past the limit on work in one frame.", nil
	case t.fault != nil || j.cancelled:
		return 0, "", t.fault
	}
	end := t.last()
	played = end.game - t.samples[frames].game - (end.wall - t.samples[frames+1].wall)
	lastSecond := paceOf(t.between(end.wall-1, end.wall))
	usual := max(j.displays[2].pace().speed(), 1)
	if played > away/2 {
		evidence = "it stepped " + number.Figure(min(played, away)) + " s to catch up."
	} else if lastSecond.game > float64(1.15*usual*lastSecond.wall)+j.Step {
		evidence = "it was still catching up 3 s later, at " + number.Percent(lastSecond.speed()) + " speed."
	}
	return played, evidence, nil
}

// judgeReturn finds a loop that stays stopped when its tab is shown again, or that then runs twice.
func (j *loopJudge) judgeReturn(hidden, stalled *trial, hiddenFrames []frame) bool {
	const when = "After its tab was hidden and shown again, "
	end := hidden.last().wall
	doubledAtEnd := func(t *trial) string { return j.doubled(t.between(t.last().wall-afterwards/2.0, t.last().wall)) }
	// A loop that is still catching up steps in more frames too, and does so after a mere stall.
	if evidence := doubledAtEnd(hidden); evidence != "" && doubledAtEnd(stalled) == "" {
		j.find(check.StartedTwice, when+evidence, "")
		return true
	}
	neverStepsInShortFrames := len(stepping(j.displays[2].settled())) == 0
	if neverStepsInShortFrames || len(stepping(hidden.samples[len(hiddenFrames)+2:])) > 0 {
		return false
	}
	// Many games wait for the player to go on.
	for _, control := range j.controls() {
		frames := comingBack()
		frames[1].events = check.Hold(control, 0, 0)
		if t := j.play(newPage, slices.Concat(hiddenFrames, frames)); len(stepping(t.between(end-afterwards, end))) > 0 {
			return false
		}
	}
	j.find(check.NeverResumes, when+"it took no step in 3 s.", "")
	return true
}
