package play

import (
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// Bookmark is where a player stands. Another player can open the same run, and
// [Player.Resume] from there.
type Bookmark struct {
	At     sim.Moment
	Paused bool
	Live   bool // it was making the run, not playing a recording
}

// Bookmark returns where the player stands, and the run to open before resuming. That has
// no Lanes if its Start alone repeats it. It returns false if something would be lost:
// frames that were rewound or forgotten, or a seek under way.
func (p *Player) Bookmark() (b Bookmark, rec sim.Record, ok bool) {
	rec, err := p.Record()
	live := p.source != recording
	if err != nil || p.progress != level || live && p.now < p.furthest {
		return Bookmark{}, sim.Record{}, false
	}
	b = Bookmark{At: sim.Moment{Wall: p.now}, Paused: p.mode != playing, Live: live}
	for i := range p.run.Lanes() {
		if place := p.run.Place(i); place.MidFrame {
			b.At = sim.Moment{Lane: i, Step: place.AllSteps}
		}
	}
	if at := p.opening; at.Step > 0 && p.run.Place(at.Lane).AllSteps == at.Step {
		// The page explains a miss only at the step that its link points at.
		shown, _ := rec.Start.Set(rec.Start.Lanes()[at.Lane], link.Step.Name, setting.Format(float64(at.Step)))
		rec = rec.ShownAs(shown)
	}
	if live && len(rec.Events) == 0 && (p.source == modelled || rec.Wall == 0) {
		return b, sim.Record{Start: rec.Start}, true
	}
	return b, rec, !live || canGoOn(rec)
}

// canGoOn reports whether every lane of a record has the frames of its experiment's clock.
func canGoOn(rec sim.Record) bool {
	return !slices.ContainsFunc(rec.Lanes, func(l sim.LaneRecord) bool { return (len(l.Times) > 0) != rec.Start.Real() })
}

// Resume goes a bounded part of the way to a bookmark. Call it until it returns true.
// Real load waits for the reader again.
func (p *Player) Resume(b Bookmark) (arrived bool) {
	if b.Live && p.source == recording && canGoOn(*p.record) {
		p.goLive(b.At.Wall)
	}
	p.Seek(b.At)
	if p.onItsWay() {
		return false
	}
	if b.Live {
		p.furthest = p.now // opening may have run further ahead
	}
	if !b.Paused {
		p.Do(Play)
	}
	p.Do(Ask)
	return true
}

// goLive turns a recording into a run that goes on past its end, which is at a wall time.
func (p *Player) goLive(end time.Duration) {
	p.source = modelled
	if p.record.Start.Real() {
		p.source = realClock
	}
	p.furthest = max(end, p.record.Wall)
	p.record = nil
	p.run.Resume()
}
