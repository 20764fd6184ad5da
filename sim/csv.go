package sim

import (
	"strconv"
	"time"
)

// CSV lists the frames that the run remembers, lane by lane.
//
// Every cell is a lane's letter or a number that is not negative, so a spreadsheet
// finds no formula in it. That is why time that a loop is ahead by, or has made up,
// has columns of its own.
func (r *Run) CSV() string {
	text := []byte("lane,frame,wall_ms,frame_ms,steps,game_ms,owed_ms,dropped_ms,ahead_ms,gained_ms\n")
	for i, lane := range r.Experiment().Lanes() {
		trace := r.Trace(i)
		for n := range trace.Len() {
			f := trace.Frame(n)
			text = append(text, lane...)
			text = appendCount(text, f.Number)
			text = appendTimes(text, f.At, f.Took)
			text = appendCount(text, int64(f.Steps))
			text = appendTimes(text, f.Game, f.Owed, f.Dropped, -f.Owed, -f.Dropped)
			text = append(text, '\n')
		}
	}
	return string(text)
}

func appendCount(text []byte, n int64) []byte { return strconv.AppendInt(append(text, ','), n, 10) }

// appendTimes writes cells of milliseconds, to the nanosecond. A negative time is written as 0.
func appendTimes(text []byte, times ...time.Duration) []byte {
	for _, t := range times {
		t = max(t, 0)
		text = appendCount(text, t.Milliseconds())
		// A leading 1 keeps the fraction's zeros, and then gives way to the point.
		point := len(text)
		text = strconv.AppendInt(text, int64(time.Millisecond+t%time.Millisecond), 10)
		text[point] = '.'
	}
	return text
}
