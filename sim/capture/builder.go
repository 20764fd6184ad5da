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
		b.interpret()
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
	if b.Default = b.longest(func(name string) bool { return !strings.HasPrefix(name, "dwm.exe") }); b.Default < 0 {
		b.Default = b.longest(func(string) bool { return true })
	}
	b.warnOfSamples()
	c := b.Capture
	return &c, nil
}

// interpret turns timestamps into lengths, and settles the unit.
func (b *builder) interpret() {
	main := slices.MaxFunc(b.series, func(x, y *series) int { return len(x.values) - len(y.values) })
	guessed := b.meaning == either
	if guessed && rising(main.values) {
		b.meaning = stamps
		b.Assumed = append(b.Assumed, "the numbers keep rising, so they were taken as timestamps")
	}
	if b.meaning == stamps {
		for _, s := range b.series {
			for i := 1; i < len(s.values); i++ {
				s.values[i-1] = s.values[i] - s.values[i-1]
			}
			s.values = s.values[:len(s.values)-1]
		}
	}
	switch {
	case b.Unit != "":
	case b.named != "":
		b.Unit = b.named
	case b.products != nil:
		b.Unit = unitOfSize(median(b.products) / 60)
	default:
		typical := median(main.values)
		b.Unit = unitOfSize(typical)
		b.Assumed = append(b.Assumed, fmt.Sprintf("no unit is given; a typical frame is %.4g, so it was taken as %s", typical, b.Unit))
	}
}

// unitOfSize returns the unit in which a frame of that size lasts between 0.5 and 500 ms.
// A list of whole ms from a very slow game is likelier than one of µs from a very fast
// one, so that border is higher.
func unitOfSize(frame float64) string {
	switch {
	case frame < 0.5:
		return "s"
	case frame <= 1000:
		return "ms"
	case frame < 500_000:
		return "us"
	}
	return "ns"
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

// rising reports whether values look like timestamps. A spiral's frame times rise too,
// but by ever more, and a few may rise by chance.
func rising(values []float64) bool {
	var ups, downs int
	for i := 1; i < len(values); i++ {
		if values[i] > values[i-1] {
			ups++
		} else if values[i] < values[i-1] {
			downs++
		}
	}
	n := len(values) - 1
	if n < 1 || downs > n/50 || ups < (n+1)/2 {
		return false
	}
	first, last := values[0], values[n]
	early, late := values[n/2]-first, last-values[n-n/2]
	if first > 0 && first <= 100 && late > 2*early && values[1] <= 1.5*first {
		return false
	}
	// Among few numbers, 16.6, 16.7, 16.8 are frames, and 0, 16.7 or 9000, 9016.7 are not.
	return n >= 8 && ups > n*3/4 || first == 0 || first > 1000 && n >= 2 && ups == n || n >= 2 && last > 0.9*float64(n)*first && ups == n
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	// Some thousands from across the file tell as much as all of it.
	var sample []float64
	for i := 0; i < len(values); i += len(values)/4096 | 1 {
		if values[i] > 0 {
			sample = append(sample, values[i])
		}
	}
	if slices.Sort(sample); sample == nil {
		return 0
	}
	return sample[len(sample)/2]
}
