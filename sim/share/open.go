package share

import (
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// Contents is what a link holds.
type Contents struct {
	Experiment link.Experiment
	Record     *sim.Record     // nil if there is no exact run, or it is unusable
	Notices    setting.Notices // one for each part that could not be used
}

// Read reads a link that may hold an exact run. Its only error is [link.ErrTooLong].
func Read(c link.Catalog, address string) (Contents, error) { return read(address, c.Parse) }

// ReadAddress is [Read] for the address of a page, as [link.Catalog.ParseAddress]
// reads it. Any address at all gives something to show.
func ReadAddress(c link.Catalog, address string) Contents {
	contents, err := read(address, c.ParseAddress)
	if err != nil {
		contents.Notices = append(contents.Notices, setting.Notice{Problem: err.Error()})
	}
	return contents
}

func read(address string, parse func(string) (link.Experiment, setting.Notices, error)) (Contents, error) {
	e, notices, err := parse(address)
	if err != nil || !HasRun(address) {
		return Contents{Experiment: e, Notices: notices}, err
	}
	rec, err := unpack(address, e)
	if err != nil {
		return Contents{Experiment: e, Notices: slices.Insert(notices, 0, setting.Notice{Problem: err.Error()})}, nil
	}
	return Contents{Experiment: e, Record: &rec, Notices: notices}, nil
}

// Start returns a run at its beginning, for use without a browser: the exact run and
// its length if there is one, and otherwise the experiment on the model clock.
func (c Contents) Start() (r *sim.Run, end time.Duration, notices []string, err error) {
	if c.Record == nil {
		return sim.New(c.Experiment), 0, append(c.Notices.Strings(), sim.ModelNotices(c.Experiment)...), nil
	}
	r, err = sim.NewRecorded(*c.Record)
	return r, max(c.Record.Wall, 1), c.Notices.Strings(), err
}

// Simulate replays the exact run if there is one, and otherwise runs the experiment.
func (c Contents) Simulate(n sim.Length) (report sim.Report, err error) {
	if c.Record == nil {
		report, err = sim.SimulateExperiment(c.Experiment, n)
	} else {
		report, err = sim.SimulateRecord(*c.Record, n)
	}
	report.Warnings = slices.Insert(report.Warnings, 0, c.Notices.Strings()...)
	return report, err
}

// Play returns a player for a page, and the notices to show with it.
func (c Contents) Play() (*play.Player, setting.Notices) {
	if c.Record == nil {
		return play.New(c.Experiment), c.Notices
	}
	p := &play.Player{}
	if err := p.OpenRecord(*c.Record); err != nil {
		return play.New(c.Experiment), append(slices.Clip(c.Notices), setting.Notice{Problem: err.Error()})
	}
	return p, c.Notices
}

// FullPage returns the query that opens what a player has in the full page: its
// settings as they are now, or the whole of its recording.
func FullPage(p *play.Player) string {
	if !p.State().Recorded {
		return p.Experiment().Standalone().String()
	}
	rec, _ := p.Record() // a recording always has one
	return Pack(rec.ShownAs(rec.Start.Standalone()))
}
