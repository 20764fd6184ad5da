package sim

import (
	"slices"

	"ticklab/sim/internal/memo"
	"ticklab/sim/link"
)

// Edited returns the record with a reader's change of settings, from one experiment to
// another, made throughout. Its frames, and its recorded changes to other settings, stay.
func (rec Record) Edited(from, to link.Experiment) Record {
	edited := rec.With(rec.Start.Edited(from, to))
	edited.Events = nil
	edit := memo.Of(func(change *link.Experiment) *link.Experiment { return new(change.Edited(from, to)) })
	for _, event := range rec.Events {
		frames := event.Frames
		event.Frames = nil
		for _, name := range to.Lanes() {
			event.Frames = append(event.Frames, frames[max(slices.Index(rec.Start.Lanes(), name), 0)])
		}
		if event.Change != nil {
			event.Change = edit(event.Change)
		}
		edited.Events = append(edited.Events, event)
	}
	return edited
}

// Overwrites reports whether [Record.Edited] would replace a recorded change of some setting.
func (rec Record) Overwrites(from, to link.Experiment) bool {
	if !slices.Equal(from.Lanes(), to.Lanes()) {
		return false
	}
	start := rec.Start.Edited(from, to)
	clashes := memo.Of(func(change *link.Experiment) bool {
		// Where the reader and the recording both changed a setting, it matters who goes last.
		return change != nil && !change.Edited(from, to).Same(start.Edited(rec.Start, *change))
	})
	return slices.ContainsFunc(rec.Events, func(event Event) bool { return clashes(event.Change) })
}
