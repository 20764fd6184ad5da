package sim

import (
	"errors"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/memo"
	"ticklab/sim/link"
)

// Record is all that is needed to play a run again.
type Record struct {
	Start  link.Experiment
	Events []Event
	Lanes  []LaneRecord
	Wall   time.Duration // the time of the last frame
}

// LaneRecord is the frames that one lane played.
type LaneRecord struct {
	Frames int64
	// Times holds the frames of a fed run. It is nil for a modelled machine,
	// whose frames follow from the settings and the events.
	Times []time.Duration
}

// Measured reports whether any lane's frame times are given. If none are, they follow
// from the machine's settings, and change with them.
func (rec Record) Measured() bool {
	return slices.ContainsFunc(rec.Lanes, func(l LaneRecord) bool { return l.Times != nil })
}

// errTooLongToRecord is returned for a run that has forgotten how it began: one of
// more than [clock.TapeLength] fed frames, or of several thousand events.
var errTooLongToRecord = errors.New("the run is too long: its beginning is no longer kept")

// Record returns the run up to where it stands. A frame that is under way counts whole.
func (r *Run) Record() (Record, error) {
	if r.log.lost > 0 {
		return Record{}, errTooLongToRecord
	}
	rec := Record{Start: r.log.base, Events: cloneEvents(r.log.events[:r.happened()])}
	for _, t := range r.tracks {
		times, kept := t.Machine.Times(t.Offered)
		if !kept {
			return Record{}, errTooLongToRecord
		}
		rec.Lanes = append(rec.Lanes, LaneRecord{Frames: t.Offered, Times: times})
		rec.Wall = max(rec.Wall, t.Frame.At)
	}
	return rec, nil
}

func cloneEvents(events []Event) []Event {
	events = slices.Clone(events)
	for i := range events {
		events[i].Frames = slices.Clone(events[i].Frames)
	}
	return events
}

// RecordOf returns a record in which every lane has the given frames, as wall times
// since the start.
func RecordOf(e link.Experiment, times []time.Duration) Record {
	rec := Record{Start: e}
	for range e.Lanes() {
		rec.Lanes = append(rec.Lanes, LaneRecord{Frames: int64(len(times)), Times: times})
	}
	if len(times) > 0 {
		rec.Wall = times[len(times)-1]
	}
	return rec
}

// With returns the same frames, input and stalls under other settings, which hold
// throughout. A lane that the record lacks gets the frames of its first lane.
func (rec Record) With(e link.Experiment) Record {
	other := Record{Start: e, Wall: rec.Wall}
	var from []int
	for _, name := range e.Lanes() {
		i := max(slices.Index(rec.Start.Lanes(), name), 0)
		from = append(from, i)
		other.Lanes = append(other.Lanes, rec.Lanes[i])
	}
	for _, event := range rec.Events {
		if event.Change != nil {
			continue
		}
		frames := event.Frames
		event.Frames = nil
		for _, i := range from {
			event.Frames = append(event.Frames, frames[i])
		}
		other.Events = append(other.Events, event)
	}
	return other
}

// ShownAs returns the same run with the [link.PageSettings] of an experiment.
func (rec Record) ShownAs(e link.Experiment) Record {
	rec.Start = rec.Start.ShownAs(e)
	rec.Events = eventsShownAs(rec.Events, e)
	return rec
}

// NewRecorded starts a run at the beginning of a record. Advancing it repeats the
// record's frames and events. A new event displaces the later ones, but not the frames.
func NewRecorded(rec Record) (*Run, error) {
	names := rec.Start.Lanes()
	restarts := memo.Of(func(change *link.Experiment) bool { return change != nil && !change.Continues(rec.Start) })
	if len(rec.Lanes) != len(names) || slices.ContainsFunc(rec.Events, func(e Event) bool {
		return len(e.Frames) != len(names) || restarts(e.Change)
	}) {
		return nil, errors.New("the record does not fit its experiment")
	}
	r := newRun(rec.Start, func(name string) clock.Machine {
		times := rec.Lanes[slices.Index(names, name)].Times
		if times == nil {
			return clock.NewModel(rec.Start.Values(name))
		}
		tape := &clock.Tape{}
		tape.Append(times...)
		return tape
	})
	r.log.events = cloneEvents(rec.Events)
	r.recorded = true
	r.followLog()
	return r, nil
}

// replay plays a record through, within [Budget], and returns the run as it stood. It takes
// nothing from the length but whom to tell of its progress.
func replay(rec Record, n Length) (*Run, error) {
	r, err := NewRecorded(rec)
	if err != nil {
		return nil, err
	}
	if err := r.playOut(func(lane int) goal { return afterFrames(rec.Lanes[lane].Frames) }, n); err != nil {
		return nil, err
	}
	return r, nil
}
