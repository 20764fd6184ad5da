package sim

import (
	"fmt"
	"strings"
	"time"
)

// CSV lists the frames that the run remembers, lane by lane.
//
// Every cell is a lane's letter or a number that is not negative, so a spreadsheet
// finds no formula in it. That is why time that a loop is ahead by, or has made up,
// has columns of its own.
func (r *Run) CSV() string {
	var b strings.Builder
	b.WriteString("lane,frame,wall_ms,frame_ms,steps,game_ms,owed_ms,dropped_ms,ahead_ms,gained_ms\n")
	ms := func(d time.Duration) float64 { return float64(max(d, 0)) / 1e6 }
	for i, lane := range r.Experiment().Lanes() {
		trace := r.Trace(i)
		for n := range trace.Len() {
			f := trace.Frame(n)
			fmt.Fprintf(&b, "%s,%d,%.6f,%.6f,%d,%.6f,%.6f,%.6f,%.6f,%.6f\n",
				lane, f.Number, ms(f.At), ms(f.Took), f.Steps, ms(f.Game), ms(f.Owed), ms(f.Dropped), ms(-f.Owed), ms(-f.Dropped))
		}
	}
	return b.String()
}
