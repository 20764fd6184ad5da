package sim

import (
	"slices"
	"time"

	"ticklab/sim/internal/memo"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// Event is something done to a run from outside. It has one of Change, Input and
// Stall.
type Event struct {
	// Frames holds, for each lane, how many frames came before the event. Lanes
	// on machines of their own are at different frames at the same moment.
	Frames []int64

	Change *link.Experiment // read-only: events that make the same change may share it
	Input  *scene.Input
	Stall  time.Duration
}

// longLog is the number of events at which a run forgets those that it can no
// longer rewind to. A dragged slider makes sixty a second.
const longLog = 4096

// eventLog is a run's events. They are numbered from the start of the run.
type eventLog struct {
	events []Event
	lost   int             // how many were forgotten from the beginning
	base   link.Experiment // the settings before the first of events
}

func (g *eventLog) end() int        { return g.lost + len(g.events) }
func (g *eventLog) at(n int) *Event { return &g.events[n-g.lost] }

// settingsAfter returns the experiment after the first n events.
func (g *eventLog) settingsAfter(n int) link.Experiment {
	for n--; n >= g.lost; n-- {
		if e := g.at(n); e.Change != nil {
			return *e.Change
		}
	}
	return g.base
}

// forgetBefore drops the first n events.
func (g *eventLog) forgetBefore(n int) {
	g.base = g.settingsAfter(n)
	g.events = slices.Delete(g.events, 0, n-g.lost)
	g.lost = n
}

// forgetFrom drops all but the first n events.
func (g *eventLog) forgetFrom(n int) { g.events = g.events[:n-g.lost] }

// showAs gives every experiment in the log the [link.PageSettings] of another.
func (g *eventLog) showAs(e link.Experiment) {
	g.base = g.base.ShownAs(e)
	g.events = eventsShownAs(g.events, e)
}

func eventsShownAs(events []Event, e link.Experiment) []Event {
	show := memo.Of(func(change *link.Experiment) *link.Experiment { return new(change.ShownAs(e)) })
	events = slices.Clone(events)
	for i, event := range events {
		if event.Change != nil {
			events[i].Change = show(event.Change)
		}
	}
	return events
}
