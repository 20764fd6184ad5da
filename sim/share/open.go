package share

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Start returns a run at the beginning of a link, for use without a browser: its
// recorded run if it holds one, and then that run's length; otherwise its
// experiment on the model clock.
func Start(address string) (r *sim.Run, end time.Duration, notices []string, err error) {
	e, notices, err := link.Parse(address)
	if err != nil {
		return nil, 0, nil, err
	}
	if HasRun(address) {
		rec, err := Unpack(address, e)
		if err == nil {
			r, err = sim.NewRecorded(rec)
			return r, max(rec.Wall, 1), notices, err
		}
		notices = append(notices, err.Error())
	}
	if e.Real() {
		notices = append(notices, "clock: only a page has the real clock, so this run used the model")
	}
	return sim.New(e), 0, notices, nil
}
