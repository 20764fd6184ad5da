package sim

import (
	"iter"
	"strconv"
	"strings"
	"time"
)

// CSV lists the frames that the run remembers, lane by lane. Time owed is negative while a
// loop is ahead, and time dropped is negative if it has run fast.
func (r *Run) CSV() string {
	var text strings.Builder
	for _, piece := range r.CSVPieces() {
		text.Write(piece)
	}
	return text.String()
}

// CSVPieces yields [Run.CSV] a few milliseconds of work at a time, with how much is done,
// from 0 to 1. A piece is valid until the next.
func (r *Run) CSVPieces() iter.Seq2[float64, []byte] {
	const pieceSize = 32 << 10
	return func(yield func(float64, []byte) bool) {
		text := []byte("lane,frame,wall_ms,frame_ms,steps,game_ms,owed_ms,dropped_ms\n")
		for i, lane := range r.Experiment().Lanes() {
			for n := 0; n < r.Trace(i).Len(); n++ {
				text = appendFrame(append(text, lane...), r.Trace(i).Frame(n))
				if len(text) < pieceSize {
					continue
				}
				if !yield((float64(i)+float64(n)/float64(r.Trace(i).Len()))/float64(r.Lanes()), text) {
					return
				}
				text = text[:0]
			}
		}
		yield(1, text)
	}
}

func appendFrame(text []byte, f Frame) []byte {
	text = appendCount(text, f.Number)
	text = appendTimes(text, f.At, f.Took)
	text = appendCount(text, f.Steps)
	text = appendTimes(text, f.Game, f.Owed, f.Dropped)
	return append(text, '\n')
}

func appendCount(text []byte, n int64) []byte { return strconv.AppendInt(append(text, ','), n, 10) }

// appendTimes writes cells of milliseconds, to the nanosecond.
func appendTimes(text []byte, times ...time.Duration) []byte {
	for _, t := range times {
		text = append(text, ',')
		if t < 0 {
			text = append(text, '-')
			t = -t
		}
		text = strconv.AppendInt(text, t.Milliseconds(), 10)
		// A leading 1 keeps the fraction's zeros, and then gives way to the point.
		point := len(text)
		text = strconv.AppendInt(text, int64(time.Millisecond+t%time.Millisecond), 10)
		text[point] = '.'
	}
	return text
}
