package yourcode

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

const (
	// trialLength is long enough to find a loop that never steps.
	trialLength = script.Patience + script.Patience/10
	// trialEffort keeps the trial of a heavy experiment to a moment.
	trialEffort = 1_500_000
	// trialSlices is how many times that is spent, with a turn for the browser after each.
	trialSlices = 4
	// consoleLines is how many printed lines are shown.
	consoleLines = 50
)

// trial is a short run of a draft, out of sight.
type trial struct {
	text   string
	output script.Output
}

// edit takes in what the reader has typed.
func (d *desk) edit(s slot, typed string) {
	if !slices.Contains(slotsOf(d.now()), s) {
		return // the editor has lost the focus by going away
	}
	_, draft := s.settings()
	text := cmp.Or(typed, "\n") // an empty draft would be none
	e, refused := d.keepStarter(d.now(), s).Put(link.Pair{Lane: s.lane, Name: draft.Name, Value: text})
	if text == s.running(e) {
		e = e.Unset(s.lane, draft.Name)
	}
	d.editor.overflows = refused.Problem != ""
	d.editor.holds = s.text(e)
	d.keepWork(e, s, s.text(d.now()))
	d.page.Change(e)
}

// tryDraft gives the lanes a draft that has not been tried, if it runs.
func (d *desk) tryDraft(s slot) {
	text := s.draft(d.now())
	if text == "" {
		delete(d.trials, s)
	}
	if text == "" || text == d.trials[s].text || d.engine.obstacle() != nil {
		return
	}
	d.trials[s] = trial{text: text, output: d.trials[s].output}
	next, refused := s.withCode(d.now(), text)
	if refused.Problem != "" {
		d.conclude(s, trial{text, script.Output{Fault: &script.Fault{Message: tooLong(text)}}})
		return
	}
	lane := s.lanes(next)[0]
	run := sim.New(next.Only(lane))
	finish := func() {
		d.conclude(s, trial{text, s.output(run, lane)})
		script.Release(run)
	}
	if run.Advance(trialLength, trialEffort) {
		finish()
		return
	}
	d.engine.outside.background(func() {
		d.engine.outside.yield()
		for slice, done := 1, false; slice < trialSlices && !done; slice++ {
			done = run.Advance(trialLength, trialEffort)
			d.engine.outside.yield()
		}
		d.page.Guard(finish)
		d.page.Lab().Refresh()
	})
}

// conclude takes in a trial's result, unless the reader has typed something else meanwhile.
func (d *desk) conclude(s slot, t trial) {
	if s.draft(d.now()) != t.text {
		return
	}
	d.trials[s] = t
	if t.output.Fault != nil {
		return
	}
	next, _ := s.withCode(d.now(), t.text)
	ended := d.page.Player().State().Ended
	d.page.Change(next)
	d.tellOfParams()
	if ended && !d.page.State().UsesCPU {
		d.page.Do(play.Play)
	}
}

func tooLong(text string) string {
	return "the code has " + setting.Format(float64(len([]rune(text)))) + " characters, and may have " + setting.Format(link.MaxCode)
}

// status is what the line under the editor says. It is zero while all is well.
type status struct {
	text, aside string
	line        int
}

func (d *desk) status(s slot) status {
	if d.editor.overflows {
		return status{text: "This is far too long to run, or to keep in the link.", aside: "Code may have " + setting.Format(link.MaxCode) + " characters."}
	}
	e, run := d.now(), d.page.Player().Run()
	var fault *script.Fault
	var stopped []string
	for _, lane := range s.lanes(e) {
		if f := s.output(run, lane).Fault; f != nil && f.Kind != script.Unavailable {
			fault = cmp.Or(fault, f)
			stopped = append(stopped, strings.ToUpper(lane))
		}
	}
	if t := d.trials[s]; t.output.Fault != nil {
		if fault != nil {
			return statusOf(t.output.Fault, "")
		}
		return statusOf(t.output.Fault, "The lanes still run the last code that worked.")
	}
	if fault != nil {
		return statusOf(fault, "It stopped "+strings.Join(stopped, ", ")+".")
	}
	return status{}
}

func statusOf(f *script.Fault, aside string) status {
	text := "Stopped: " + f.Message
	if f.Line > 0 {
		text = "Line " + setting.Format(float64(f.Line)) + ": " + f.Message
	}
	return status{text: text, aside: aside, line: f.Line}
}

// printedLine is a call of console.log in a lane.
type printedLine struct {
	lane string
	script.Line
}

// printed returns the newest lines of a slot's code, oldest first. Those of a draft that
// failed take the place of the lanes', since they may say why.
func (d *desk) printed(s slot) (lines []printedLine) {
	add := func(lane string, output script.Output) {
		for _, line := range output.Lines[max(len(output.Lines)-consoleLines, 0):] {
			lines = append(lines, printedLine{lane, line})
		}
	}
	for i, lane := range s.lanes(d.now()) {
		switch t := d.trials[s]; {
		case t.output.Fault == nil:
			add(lane, s.output(d.page.Player().Run(), lane))
		case i == 0:
			add(lane, t.output)
		}
	}
	slices.SortStableFunc(lines, func(a, b printedLine) int { return cmp.Compare(a.At, b.At) })
	return lines[max(len(lines)-consoleLines, 0):]
}
