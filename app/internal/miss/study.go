package miss

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

const (
	// forecastTime is long enough for a spiral to show.
	forecastTime = 10 * time.Second
	// sliceEffort is the simulating between two reports of progress.
	sliceEffort = 100_000
)

// study tries the cures for a miss on the run that is shown: on its frames or its
// machine, with its changes, stalls and shots, up to where the lane stands.
type study struct {
	lane     string
	settings link.Experiment // as they are now
	record   sim.Record
	afresh   bool          // the run has forgotten its beginning, so the record is only its last frames
	end      sim.Moment    // where the lane stands; it has a Step only in mid-frame
	missAt   time.Duration // in the record
	trials   []trial
}

func newStudy(r *sim.Run, index int, m scene.Miss) *study {
	e, place := r.Experiment(), r.Place(index)
	s := &study{lane: e.Lanes()[index], settings: e, end: sim.Moment{Wall: place.At, Lane: index}, missAt: place.At}
	s.trials = cures(e, s.lane, m)
	trace := r.Trace(index)
	for i := trace.Len() - 1; i >= 0 && trace.Frame(i).AllSteps >= m.Step; i-- {
		s.missAt = min(trace.Frame(i).At, place.At)
	}
	rec, err := r.Record()
	if err != nil {
		rec = s.lastFrames(r, index)
	} else if place.MidFrame {
		s.end.Step = place.AllSteps
	}
	s.record = rec
	return s
}

// lastFrames makes a record of the frames that the lane remembers, under the present settings.
func (s *study) lastFrames(r *sim.Run, index int) sim.Record {
	trace, times := r.Trace(index), []time.Duration{}
	origin := trace.Frame(0).At - trace.Frame(0).Took
	for i := range trace.Count(s.end.Wall - 1) {
		times = append(times, trace.Frame(i).At-origin)
	}
	s.afresh = true
	s.end.Wall -= origin
	s.missAt -= origin
	return sim.RecordOf(s.settings, append(times, s.end.Wall))
}

// endOf returns where a trial stops. A cure takes other steps, so it plays the whole frame.
func (s *study) endOf(c trial) sim.Moment {
	if c.settings == nil {
		return s.end
	}
	return sim.Moment{Wall: s.end.Wall}
}

// try fills in the trials. It stops early if progress returns false.
func (s *study) try(progress func(float64) bool) error {
	for i := range s.trials {
		c := &s.trials[i]
		reach := func(r *sim.Run, m sim.Moment) bool {
			m.Lane = 0 // the lane is alone
			for {
				_, arrived := r.Seek(m, sliceEffort)
				if goOn := progress(float64(i) / float64(len(s.trials))); arrived || !goOn {
					return goOn
				}
			}
		}
		rec := under(s.record, c.settings)
		r, err := sim.NewRecorded(rec.Edited(rec.Start, rec.Start.Only(s.lane)))
		if err != nil || !reach(r, s.endOf(*c)) {
			return err
		}
		c.measure(r, s.lane)

		// Measured frames keep their times whatever the steps cost, and a spiral takes a
		// while to show, so a model of the machine says what the cure would lead to.
		cured, _ := s.settings.With(c.settings)
		if cured.Values(s.lane).Float(clock.StepLoad) > 0 {
			r = sim.New(cured.Only(s.lane))
			if !reach(r, sim.Moment{Wall: forecastTime}) {
				return nil
			}
			readout := r.Readouts(r.Place(0).At)[0]
			c.fps, c.spirals = readout.FPS, readout.Spiralling
		}
	}
	return nil
}

// measure reads a trial's figures from its run of one lane.
func (c *trial) measure(r *sim.Run, lane string) {
	report, trace, e := r.Report().Lanes[0], r.Trace(0), r.Experiment()
	c.through, c.steps = report.Scene["tunnelled"], report.Steps
	c.finished = c.through + report.Scene["blocked"]
	c.lately = r.Readouts(r.Place(0).At)[0].Status.Value
	c.speed = (report.GameSeconds + report.OwedSeconds) / max(report.WallSeconds, 1e-9)
	for n := range trace.Len() {
		c.delay += trace.Frame(n).Owed / time.Duration(trace.Len())
	}
	if v := e.Values(lane); e.Loop(lane).Reads(loop.Draw) && v.Text(loop.Draw) == "interpolate" {
		c.delay = time.Duration(1e9 / v.Float(loop.Rate))
	}
}
