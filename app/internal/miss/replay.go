package miss

import (
	"strconv"
	"time"

	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
)

// runUp is how much of a cure's replay comes before the moment of the miss.
const runUp = 2 * time.Second

// replay is a trial of the study, being played in the lane.
type replay struct {
	trial    int
	settings string // that its recording starts with; empty if there is no replay
	opening  bool   // the page is on its way to it
	running  bool   // it has yet to reach the study's end
}

func startOf(rec *sim.Record) string { return rec.Start.ShownAs(link.Default()).String() }

// unstaged returns a record that plays from its start to its end, once.
func unstaged(rec sim.Record) sim.Record {
	return rec.ShownAs(rec.Start.Unset(link.All, link.At.Name).Unset(link.All, link.Until.Name).Unset(link.All, link.Repeat.Name))
}

// play shows the run-up to the miss again, with a cure or without.
func (t *tab) play(i int) {
	s := t.study
	if whole := t.page.State().Recording; whole != nil && t.replay.settings == "" && !s.afresh {
		s.record = *whole // so that what comes after the miss is not lost
	}
	rec := under(unstaged(s.record.ShownAs(t.page.Experiment())), s.trials[i].settings)
	t.replay = replay{trial: i, settings: startOf(&rec), opening: true, running: true}
	t.page.OpenRecord(rec)
	t.page.Seek(sim.Moment{Wall: s.missAt - runUp})
	t.replay.opening = false
	t.page.Do(play.Play)
	t.page.Reveal(page.LaneID(s.lane))
}

// followReplay reports whether the lane is playing a trial. It stops that where the
// trial was counted, so that the lane and its row agree.
func (t *tab) followReplay() bool {
	state := t.page.State()
	switch {
	case t.replay.opening:
		return true
	case t.study == nil || state.Recording == nil || startOf(state.Recording) != t.replay.settings:
		return false
	case state.Experiment.Lanes()[t.page.Picked()] != t.study.lane:
		return false
	case t.replay.running && state.Wall >= t.study.end.Wall:
		t.replay.running = false
		t.page.Seek(t.study.endOf(t.study.trials[t.replay.trial]))
	}
	return true
}

// goLive leaves the recording for a new run, with the settings of the trial on screen.
func (t *tab) goLive() {
	e, _ := t.study.settings.With(t.study.trials[t.replay.trial].settings)
	t.page.Open(e.ShownAs(t.page.Experiment()))
	t.page.Focus("play")
}

// linkTo returns a link to a step of a record's lane, or "" if that would be too long. It
// needs the frames only if the settings alone would not bring the run there.
func (t *tab) linkTo(rec sim.Record, lane string, step int64) string {
	rec.Start, _ = rec.Start.Set(lane, link.Step.Name, strconv.FormatInt(step, 10))
	query, fits := rec.Start.String(), true
	if len(rec.Events) > 0 || rec.Lanes[0].Times != nil {
		query, fits = share.PackWithin(rec, share.LongLink)
	}
	if address := t.page.Browser().Link(query); fits && len(address) <= share.LongLink {
		return address
	}
	return ""
}
