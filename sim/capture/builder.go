package capture

import (
	"cmp"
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
	named    unit // as the format or the header gives it
	clock    rowClock
	rateName string // of the frame rates beside the numbers
	// onDemand marks the timestamps of a system that draws only when something changes.
	// They come in any order, and more than once where dumps overlap.
	onDemand bool
	// idleIsKnown says that the file told such a system's idle time from its long frames.
	idleIsKnown bool
	// mayBurst marks a tool that may list a driver's generated frames among the game's,
	// with no label. See [builder.joinBursts].
	mayBurst bool
	advice   string // how to make this tool record every frame

	decimals int // that every number so far has had, or -1 if they differ
}

// series is the numbers of one stream.
type series struct {
	name      string
	values    []float64
	spellings []spelling
	clock     []float64 // the time of each value's row, or NaN; nil if the file has no clock
	rates     []float64 // the frame rates that the file gives beside the values
	displayed []time.Duration
	outliers  map[float64]bool // timestamps on neither side of which a frame is measured
	idleFrom  map[float64]bool // timestamps after which there was nothing to draw
	generated generation
}

func newBuilder(o Options) *builder { return &builder{options: o, byKey: map[string]*series{}} }

// stream returns the series that has a name, and begins it if need be.
func (b *builder) stream(name []byte) (*series, error) {
	if s := b.byKey[string(name)]; s != nil {
		return s, nil
	}
	if len(b.series) == maxStreams {
		return nil, fmt.Errorf("the file is over the limit of %d streams", maxStreams)
	}
	s := &series{name: printable(string(name))}
	b.byKey[string(name)] = s
	b.series = append(b.series, s)
	return s, nil
}

// add adds a number to the series that has a name, and returns that series.
func (b *builder) add(name []byte, r reading) (*series, error) {
	s, err := b.stream(name)
	if err != nil {
		return nil, err
	}
	b.frames++
	if b.frames > MaxFrames {
		return nil, fmt.Errorf("the file is over the limit of %d frames", MaxFrames)
	}
	s.values = append(s.values, r.x)
	s.spellings = append(s.spellings, r.spelling)
	return s, nil
}

// main returns the longest series.
func (b *builder) main() *series {
	return slices.MaxFunc(b.series, func(x, y *series) int { return len(x.values) - len(y.values) })
}

// use says where the numbers come from, and what their name says of them.
func (b *builder) use(column string, r role) {
	b.Column, b.meaning, b.named = printable(column), r.meaning, r.unit
}

func (b *builder) statedUnit() unit { return cmp.Or(unitNamed(b.options.Unit), b.named) }

func (b *builder) assume(format string, values ...any) {
	b.Assumed = append(b.Assumed, fmt.Sprintf(format, values...))
}

func (b *builder) warn(format string, values ...any) {
	b.Warnings = append(b.Warnings, fmt.Sprintf(format, values...))
}

// Reasons for skipping that several formats share.
const (
	cutShort   = "the last line is cut short"
	noNumber   = "no number where a frame time should be"
	summaryRow = "a total, an average or another summary"
	otherText  = "a line with no frame time"
)

func (b *builder) skip(reason string, line int) { b.skipMany(reason, line, 1) }

func (b *builder) skipMany(reason string, line, rows int) {
	i := slices.IndexFunc(b.Skipped, func(s Skip) bool { return s.Reason == reason })
	if i < 0 {
		i = len(b.Skipped)
		b.Skipped = append(b.Skipped, Skip{Reason: reason, Line: line})
	}
	b.Skipped[i].Rows += rows
}

func decimals(cell string) int {
	for i := len(cell) - 1; i >= 0; i-- {
		if cell[i] == '.' || cell[i] == ',' {
			return len(cell) - i - 1
		}
	}
	return 0
}

// noteDigits is told of each number before it is added.
func (b *builder) noteDigits(cell string) {
	if b.frames == 0 {
		b.decimals = decimals(cell)
	} else if b.decimals != decimals(cell) {
		b.decimals = -1
	}
}

// shortened reports whether a file's last number has lost digits. That shows only
// where a program wrote the rest, all with as many decimals.
func (b *builder) shortened(cell string) bool {
	endsWithUnit := cell != "" && cell[len(cell)-1] > '9' // which shows that it is whole
	return b.frames >= 10 && decimals(cell) < b.decimals && !endsWithUnit
}

// longFrame is the length from which a frame is reported as a gap.
const longFrame = 250 * time.Millisecond

func (b *builder) finish() (*Capture, error) {
	b.series = slices.DeleteFunc(b.series, func(s *series) bool { return len(s.values) == 0 })
	if len(b.series) > 0 {
		if err := b.interpret(); err != nil {
			return nil, err
		}
	}
	for _, s := range b.series {
		frames, err := b.durations(s.values)
		if err != nil {
			return nil, err
		}
		if len(frames) > 0 {
			b.Streams = append(b.Streams, Stream{Name: cmp.Or(s.name, "frames"), Frames: frames, Displayed: s.displayTimes()})
		}
		*s = series{}
	}
	if len(b.Streams) == 0 {
		reasons := []string{"found no frame times in this " + b.Format + " file"}
		for _, s := range b.Skipped {
			reasons = append(reasons, s.String())
		}
		return nil, errors.New(strings.Join(reasons, "; "))
	}
	b.Default = b.longest(func(name string) bool { return !isSystem(name) })
	if b.Default < 0 {
		b.Default = b.longest(func(string) bool { return true })
	}
	if b.onDemand && !b.idleIsKnown && slices.Max(b.Streams[b.Default].Frames) > longFrame {
		b.warn("%s draws only when something changes, so a long frame may be a time in which nothing moved", strings.Fields(b.Format)[0])
	}
	c := b.Capture
	return &c, nil
}

// isSystem reports whether a stream is the desktop's compositor or a browser's own
// window. They draw whenever anything does, so they are often the longest.
func isSystem(name string) bool {
	name = squash(name)
	return strings.HasPrefix(name, "dwmexe") || strings.HasPrefix(name, "browserprocess") || strings.HasPrefix(name, "parentprocess")
}

func (b *builder) durations(values []float64) ([]time.Duration, error) {
	frames := make([]time.Duration, 0, len(values))
	nsPerUnit := unitNamed(b.Unit).ns()
	total := 0.0
	for _, x := range values {
		if x < 0 {
			b.skip("a negative frame time, or a timestamp that goes back", 0)
			continue
		}
		ns := math.Round(x * nsPerUnit)
		total += ns
		if total > float64(maxSpan) {
			return nil, fmt.Errorf("read in %s, the frames last over the limit of 115 days; if that is wrong, set --unit, --column or --values", b.Unit)
		}
		frames = append(frames, time.Duration(ns))
	}
	if total == 0 && len(frames) > 0 {
		b.skipMany("in a stream whose frame times are all zero", 0, len(frames))
		return nil, nil
	}
	return frames, nil
}

// addDisplayed takes the ms for which a picture was shown. Tools write 0 for one that was not.
func (s *series) addDisplayed(ms float64) {
	if ms > 0 && ms < 1e9 && len(s.displayed) < MaxFrames {
		s.displayed = append(s.displayed, time.Duration(math.Round(ms*1e6)))
	}
}

func (s *series) displayTimes() []time.Duration {
	if s.generated.seen {
		return nil // they are those of other frames than the game's
	}
	return s.displayed
}
