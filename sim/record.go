package sim

import (
	"errors"
	"math"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
)

// Record is all that is needed to play a run again.
type Record struct {
	Start  link.Experiment
	Events []Event
	Lanes  []LaneRecord
}

// LaneRecord is the frames that one lane played.
type LaneRecord struct {
	Frames int64
	// Times holds the frames of a fed run. It is nil for a modelled machine,
	// whose frames follow from the settings and the events.
	Times []time.Duration
}

// ErrTooLongToRecord is returned for a fed run of more than [clock.TapeLength] frames.
var ErrTooLongToRecord = errors.New("the run is too long: its first frames are no longer kept")

// Record returns the run so far. A frame that is under way counts whole.
func (r *Run) Record() (Record, error) {
	rec := Record{Start: r.start, Events: slices.Clone(r.log)}
	for _, l := range r.lanes {
		lane := LaneRecord{Frames: l.offered}
		if tape, ok := l.source.(*clock.Tape); ok {
			if lane.Times, ok = tape.Played(); !ok {
				return Record{}, ErrTooLongToRecord
			}
			if l.open {
				lane.Times = append(lane.Times, l.frame.at)
			}
		}
		rec.Lanes = append(rec.Lanes, lane)
	}
	return rec, nil
}

// Replay plays a record through, within [Budget], and returns the run as it stood.
func Replay(rec Record) (*Run, error) {
	names := rec.Start.Lanes()
	if len(rec.Lanes) != len(names) ||
		slices.ContainsFunc(rec.Events, func(e Event) bool { return len(e.Frames) != len(names) }) {
		return nil, errors.New("the record does not have the lanes of its experiment")
	}
	r := newRun(rec.Start, func(name string) clock.Source {
		times := rec.Lanes[slices.Index(names, name)].Times
		if times == nil {
			return clock.NewModel(rec.Start.Values(name))
		}
		tape := &clock.Tape{}
		tape.Append(times...)
		return tape
	})
	r.log = slices.Clone(rec.Events)
	for _, e := range r.log {
		if e.Change != nil {
			r.current = *e.Change
		}
	}
	effort := int64(Budget)
	for i, l := range r.lanes {
		if !l.advance(goal{MaxWall, math.MaxInt64, rec.Lanes[i].Frames}, r.log, &effort) {
			return nil, ErrBudget
		}
	}
	return r, nil
}
