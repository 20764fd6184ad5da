package capture

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// builder gathers numbers from any format, and then decides what they mean.
type builder struct {
	Capture
	options Options
	series  []*series
	byKey   map[string]*series
	frames  int

	meaning  meaning
	named    string    // the unit, as the file gives it
	products []float64 // fps × frame time, which is the number of units in a second
	elapsed  span      // of MangoHud's clock, in ns
	decimals int       // that every number so far has had, or -1 if they differ
}

type series struct {
	name   string
	values []float64
	burst  float64 // rows still to come of the last frame
}

type span struct {
	first, last float64
	count       int
}

func (s *span) add(at float64) {
	if s.count == 0 {
		s.first = at
	}
	s.last, s.count = max(s.last, at), s.count+1
}

func (b *builder) add(key []byte, x float64, unit string, line int) error {
	s := b.byKey[string(key)]
	if s == nil {
		if len(b.series) == maxStreams {
			return fmt.Errorf("the file is over the limit of %d streams", maxStreams)
		}
		s = &series{name: printable(string(key))}
		b.byKey[string(key)], b.series = s, append(b.series, s)
	}
	if b.frames++; b.frames > MaxFrames {
		return fmt.Errorf("the file is over the limit of %d frames", MaxFrames)
	}
	s.values = append(s.values, x)
	return b.noteUnit(unit, line)
}

// noteUnit takes a unit that was written beside a number.
func (b *builder) noteUnit(unit string, line int) error {
	if unit != "" && b.named != "" && unit != b.named {
		return fmt.Errorf("line %d is in %s, but the rest is in %s", line, unit, b.named)
	}
	if unit != "" {
		b.named = unit
	}
	return nil
}

func (b *builder) skip(reason string, line int) *Skip {
	i := slices.IndexFunc(b.Skipped, func(s Skip) bool { return s.Reason == reason })
	if i < 0 {
		i, b.Skipped = len(b.Skipped), append(b.Skipped, Skip{Reason: reason, Line: line})
	}
	b.Skipped[i].Rows++
	return &b.Skipped[i]
}

func decimals(cell string) int {
	if i := strings.LastIndexAny(cell, ".,"); i >= 0 {
		return len(cell) - i - 1
	}
	return 0
}

func (b *builder) noteDigits(cell string) {
	if b.frames == 0 {
		b.decimals = decimals(cell)
	} else if b.decimals != decimals(cell) {
		b.decimals = -1
	}
}

// shortened reports whether a file's last number has lost digits. That shows only
// where a program wrote the rest, all with as many decimals.
func (b *builder) shortened(cell string) bool { return b.frames >= 10 && decimals(cell) < b.decimals }

func (b *builder) finish() (*Capture, error) {
	if b.frames > 0 {
		if err := b.interpret(); err != nil {
			return nil, err
		}
	}
	for _, s := range b.series {
		frames, err := b.durations(s.values)
		if err != nil {
			return nil, err
		}
		if s.values = nil; len(frames) == 0 {
			continue
		}
		if s.name == "" {
			s.name = "frames"
		} else if b.Format == "ticklab" {
			s.name = "lane " + s.name
		}
		b.Streams = append(b.Streams, Stream{s.name, frames})
	}
	if len(b.Streams) == 0 {
		reasons := []string{"found no frame times in this " + b.Format + " file"}
		for _, s := range b.Skipped {
			reasons = append(reasons, s.String())
		}
		return nil, errors.New(strings.Join(reasons, "; "))
	}
	// The desktop compositor presents on every refresh, so it is often the longest.
	if b.Default = b.longest(func(name string) bool { return !strings.HasPrefix(squash(name), "dwmexe") }); b.Default < 0 {
		b.Default = b.longest(func(string) bool { return true })
	}
	b.warnOfSamples()
	c := b.Capture
	return &c, nil
}

func (b *builder) durations(values []float64) ([]time.Duration, error) {
	frames, total, unit := make([]time.Duration, 0, len(values)), 0.0, nanoseconds[b.Unit]
	for _, x := range values {
		if x < 0 {
			b.skip("a negative frame time, or a timestamp that goes back", 0)
			continue
		}
		ns := math.Round(x * unit)
		if total += ns; total > float64(maxSpan) {
			return nil, fmt.Errorf("read in %s, the frames last over the limit of 115 days; is the unit or the column wrong?", b.Unit)
		}
		frames = append(frames, time.Duration(ns))
	}
	if total == 0 && len(frames) > 0 {
		b.skip("in a stream whose frame times are all zero", 0).Rows += len(frames) - 1
		return nil, nil
	}
	return frames, nil
}

func (b *builder) warnOfSamples() {
	var sum time.Duration
	for _, length := range b.Streams[0].Frames[1:] {
		sum += length
	}
	if passed := b.elapsed.last - b.elapsed.first; float64(sum) < 0.8*passed {
		b.Warnings = append(b.Warnings, fmt.Sprintf("the rows add up to %.1f s but span %.1f s, so they are periodic samples "+
			"and not every frame; record with log_interval=0", sum.Seconds(), passed/1e9))
	}
}
