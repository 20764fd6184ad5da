package share

import (
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// contents is what a link holds.
type contents struct {
	experiment link.Experiment
	notices    []string    // about the query
	record     *sim.Record // nil if there is no recorded run, or it is unusable
	damage     []string    // why it is unusable
}

func read(address string, parse func(string) (link.Experiment, []string, error)) (c contents, err error) {
	if c.experiment, c.notices, err = parse(address); err != nil || !HasRun(address) {
		return c, err
	}
	if rec, err := unpack(address, c.experiment); err != nil {
		c.damage = []string{err.Error()}
	} else {
		c.record = &rec
	}
	return c, nil
}

// Start returns a run at the beginning of a link, for use without a browser: its
// recorded run if it holds one, and then that run's length; otherwise its
// experiment on the model clock.
func Start(address string) (r *sim.Run, end time.Duration, notices []string, err error) {
	c, err := read(address, link.Parse)
	switch {
	case err != nil:
		return nil, 0, nil, err
	case c.record == nil:
		return sim.New(c.experiment), 0, slices.Concat(c.damage, c.notices, sim.ModelNotices(c.experiment)), nil
	}
	r, err = sim.NewRecorded(*c.record)
	return r, max(c.record.Wall, 1), c.notices, err
}

// Simulate is [sim.Simulate] for a link that may hold an exact run, which it replays.
func Simulate(address string, n sim.Length) (sim.Report, error) {
	c, err := read(address, link.Parse)
	switch {
	case err != nil:
		return sim.Report{}, err
	case c.record == nil:
		report, err := sim.Simulate(address, n)
		report.Warnings = slices.Insert(report.Warnings, 0, c.damage...)
		return report, err
	}
	report, err := sim.SimulateRecord(*c.record, n)
	report.Warnings = slices.Insert(report.Warnings, 0, c.notices...)
	return report, err
}

// Play returns a player for the address of a page. Any address at all gives one,
// with a notice for each part that could not be used.
func Play(address string) (p *play.Player, notices []string) {
	c, err := read(address, link.ParseAddress)
	if p = play.New(c.experiment); c.record != nil {
		err = p.OpenRecord(*c.record)
	}
	if notices = slices.Concat(c.damage, c.notices); err != nil {
		notices = append(notices, err.Error())
	}
	return p, notices
}
