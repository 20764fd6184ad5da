// Package share writes and opens links that hold an exact run: the very frames and
// events, packed into the fragment after "#run=".
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/internal/memo"
	"ticklab/sim/link"
)

// fragmentKey starts the fragment of a link that holds a run.
const fragmentKey = "run="

// LongLink is the length beyond which chat programs and mail cut links off.
const LongLink = 8000

// The packed form is described in docs/links.md. Stored links depend on these numbers.
const (
	packVersion = 1

	timesModelled, timesAsBefore, timesListed = 0, 1, 2
	eventChange, eventInput, eventStall       = 0, 1, 2
)

// Pack returns the query and fragment of a link that replays a record exactly.
func Pack(rec sim.Record) string {
	query, _ := compress(rec, encode(rec), math.MaxInt, always)
	return query
}

// PackWithin is [Pack], but returns false if the result would be longer than limit,
// or too large for any page to open. It stops as soon as it knows, which for a long
// capture saves seconds.
func PackWithin(rec sim.Record, limit int) (query string, fits bool) {
	return pack(rec, limit, always)
}

// PackWhile is [PackWithin] with no limit of length. It calls goOn every few milliseconds,
// and gives up if that returns false.
func PackWhile(rec sim.Record, goOn func() bool) (query string, fits bool) {
	return pack(rec, math.MaxInt, goOn)
}

func always() bool { return true }

func pack(rec sim.Record, limit int, goOn func() bool) (query string, fits bool) {
	if len(rec.Events) > maxEvents || slices.ContainsFunc(rec.Lanes, func(l sim.LaneRecord) bool { return len(l.Times) > maxFrames }) {
		return "", false
	}
	data := encode(rec)
	if len(data) >= maxUnpacked {
		return "", false
	}
	return compress(rec, data, limit, goOn)
}

func compress(rec sim.Record, data []byte, limit int, goOn func() bool) (query string, fits bool) {
	// The best level saves a few characters of a link, but takes seconds over more
	// data than a link can usually hold.
	const piece = 64 << 10
	level := zlib.BestCompression
	if len(data) > piece {
		level = zlib.DefaultCompression
	}
	// Writing to memory cannot fail. zlib's checksum is what reveals damage.
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, level)
	for ; len(data) > 0; data = data[min(piece, len(data)):] {
		_, _ = z.Write(data[:min(piece, len(data))])
		if packed.Len() > limit || !goOn() {
			return "", false
		}
	}
	_ = z.Close()
	query = link.Join(rec.Start.String(), fragmentKey+base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	if len(query) > limit {
		return "", false
	}
	return query, true
}

func encode(rec sim.Record) []byte {
	// Code cannot change within a run.
	w := writer{spell: memo.Of(func(e *link.Experiment) string { return e.QueryWithoutCode().String() })}
	w.number(packVersion, int64(rec.Wall), int64(len(rec.Lanes)))
	for i, lane := range rec.Lanes {
		w.text(rec.Start.Lanes()[i])
		w.number(lane.Frames)
		switch {
		case lane.Times == nil:
			w.number(timesModelled)
		case i > 0 && rec.Lanes[i-1].Times != nil && slices.Equal(lane.Times, rec.Lanes[i-1].Times):
			w.number(timesAsBefore)
		default:
			w.number(timesListed)
			w.times(lane.Times)
		}
	}
	w.number(int64(len(rec.Events)))
	before := make([]int64, len(rec.Lanes))
	for _, e := range rec.Events {
		for i, frame := range e.Frames {
			w.number(frame - before[i])
		}
		before = e.Frames
		w.event(e)
	}
	return w.data
}

type writer struct {
	data  []byte
	spell func(change *link.Experiment) string
}

func (w *writer) number(values ...int64) {
	for _, v := range values {
		w.data = binary.AppendVarint(w.data, v)
	}
}

func (w *writer) text(s string) {
	w.number(int64(len(s)))
	w.data = append(w.data, s...)
}

// times writes the first time, then the gaps as multiples of their common divisor.
// A display repeats a few gaps, which deflate then shrinks to a bit or two each.
func (w *writer) times(times []time.Duration) {
	if len(times) == 0 {
		return
	}
	var unit time.Duration
	for i := 1; i < len(times); i++ {
		for gap := times[i] - times[i-1]; gap != 0; {
			unit, gap = gap, unit%gap
		}
	}
	unit = max(unit, 1)
	w.number(int64(times[0]), int64(unit))
	for i := 1; i < len(times); i++ {
		w.number(int64((times[i] - times[i-1]) / unit))
	}
}

func (w *writer) event(e sim.Event) {
	switch {
	case e.Change != nil:
		w.number(eventChange)
		w.text(w.spell(e.Change))
	case e.Input != nil:
		released := int64(0)
		if e.Input.Released {
			released = 1
		}
		w.number(eventInput, released, int64(math.Round(e.Input.X*1000)), int64(math.Round(e.Input.Y*1000)), int64(e.Input.At))
		w.text(string(e.Input.Action))
	default:
		w.number(eventStall, int64(e.Stall))
	}
}
