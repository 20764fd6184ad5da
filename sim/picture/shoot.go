package picture

import (
	"errors"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

const (
	// usualLength is the length of an animation, and the moment of a still, unless
	// the link says: long enough for twenty shots to land.
	usualLength = 5 * time.Second
	// sliceEffort is the simulating between two calls of a [Progress].
	sliceEffort = 200_000
)

// Progress is told, every few milliseconds of work, how much is done, from 0 to 1.
// It returns false to cancel. It may be nil.
type Progress func(done float64) bool

// ErrCancelled is returned when a [Progress] cancels.
var ErrCancelled = errors.New("cancelled")

// camera moves a run forward in slices, within the budget of a headless run.
type camera struct {
	run      *sim.Run
	progress Progress
	done     float64
	spent    int64
}

func (c *camera) report() error {
	if c.progress != nil && !c.progress(c.done) {
		return ErrCancelled
	}
	return nil
}

func (c *camera) advance(to time.Duration) error {
	for !c.run.Advance(to, sliceEffort) {
		if c.spent += sliceEffort * int64(c.run.Lanes()); c.spent > sim.Budget {
			return sim.ErrBudget
		}
		if err := c.report(); err != nil {
			return err
		}
	}
	return c.report()
}

// window returns the link's at and until. end is a recording's length, or 0.
func window(e link.Experiment, end time.Duration) (from, to time.Duration) {
	v := e.Values(link.All)
	from, to = v.Duration(link.At), v.Duration(link.Until)
	if to <= from {
		to = from + usualLength
		if end > from {
			to = min(end, from+MaxLength)
		}
	}
	if end > 0 {
		from, to = min(from, end), min(to, end)
	}
	return from, to
}

// Still plays a run that has not begun up to the link's "at", and draws it. With no
// "at" it draws the moment at which an animation would end. end is the length of a
// recording, or 0.
func Still(r *sim.Run, end time.Duration, width int, progress Progress) (*Figure, error) {
	at, until := window(r.Experiment(), end)
	if at == 0 {
		at = until
	}
	if err := (&camera{run: r, progress: progress}).advance(at); err != nil {
		return nil, err
	}
	f := &Figure{}
	f.Compose(r, at, width)
	return f, nil
}
