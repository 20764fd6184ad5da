package picture

import (
	"errors"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

const (
	// usualLength is how long an animation is watched for, unless the link says: long
	// enough for twenty shots to land.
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

// seek plays on to a moment, and returns its wall time.
func (c *camera) seek(m sim.Moment) (time.Duration, error) {
	for {
		wall, arrived := c.run.Seek(m, sliceEffort)
		if err := c.report(); arrived || err != nil {
			return wall, err
		}
		c.spent += sliceEffort * int64(c.run.Lanes())
		if c.spent > sim.Budget {
			return 0, sim.ErrBudget
		}
	}
}

// open plays on to where the page would open the link: its "step", or else its
// "at". It returns that moment, and the time at which an animation from there would
// end. end is a recording's length, or 0.
func (c *camera) open(end time.Duration) (from sim.Moment, to time.Duration, err error) {
	e := c.run.Experiment()
	v := e.Values(link.All)
	from.Wall, to = v.Duration(link.At), v.Duration(link.Until)
	if end > 0 {
		from.Wall = min(from.Wall, end)
	}
	from.Lane, from.Step = e.OpeningStep()
	from.Wall, err = c.seek(from)
	if to <= from.Wall {
		to = max(from.Wall+time.Duration(float64(usualLength)*v.Float(link.Playback)), end)
	}
	if end > 0 {
		to = max(min(to, end), from.Wall)
	}
	return from, to, err
}

// Still plays a run that has not begun up to the link's "step" or "at", and draws it.
// With neither it draws the moment at which an animation would end. end is the length
// of a recording, or 0.
func Still(r *sim.Run, end time.Duration, width int, progress Progress) (*Figure, error) {
	c := &camera{run: r, progress: progress}
	viewer, err := newViewer(c)
	if err != nil {
		return nil, err
	}
	at, until, err := c.open(end)
	if err != nil {
		return nil, err
	}
	if at == (sim.Moment{}) {
		at.Wall = until
	}
	return c.shoot(viewer, at, width)
}

// StillAt is [Still] of a given moment, whatever the link says.
func StillAt(r *sim.Run, at sim.Moment, width int, progress Progress) (*Figure, error) {
	c := &camera{run: r, progress: progress}
	viewer, err := newViewer(c)
	if err != nil {
		return nil, err
	}
	return c.shoot(viewer, at, width)
}

func (c *camera) shoot(v *viewer, at sim.Moment, width int) (*Figure, error) {
	wall, err := c.seek(at)
	if err != nil {
		return nil, err
	}
	f := &Figure{}
	v.compose(f, c.run, wall, width)
	return f, nil
}
