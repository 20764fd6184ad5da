// Package capture reads recordings of a game's frame times.
//
// [Read] recognises a file by its content, plain or gzipped. It makes one pass and
// keeps only the times.
//
// Each tool's format has a file of its own here, which says how it is recognised and
// where its times are: presentmon.go, capframex.go, mangohud.go, fraps.go, unreal.go,
// android.go, chrome.go, firefox.go and export.go. A home-made list, table, log or JSON
// file is read by the names that people give to things, which are in names.go. All
// of them hand their numbers to a builder, which decides what they mean.
//
// Every string in a result or an error is safe to print: text from the file is cut
// short and has no control characters.
package capture

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"ticklab/sim/setting"
)

// The limits of [Read].
const (
	MaxBytes  = 1 << 30
	MaxFrames = 10_000_000 // in all streams together

	maxStreams = 1000
	maxLine    = 1 << 20 // bytes in a table's row or a log's line
	maxValue   = 1 << 27 // bytes in one JSON value, such as a source map in a trace
	headBytes  = 1 << 16 // the format must show itself within these
	// maxSpan keeps a stream within what a run can play, and its sums within 64 bits.
	maxSpan = 10_000_000 * time.Second
)

// Snippet logs 10 s of frame times when pasted into the console of any web game.
// [Read] takes what it prints.
const Snippet = `{ const times = []; requestAnimationFrame(function log(now) {
  times.push(now);
  if (now - times[0] < 10000) requestAnimationFrame(log);
  else console.log(times.slice(1).map((t, i) => (t - times[i]).toFixed(3)).join(" "), "ms");
}); }`

// ErrCancelled is returned when [Options.Progress] asks to stop.
var ErrCancelled = errors.New("reading was cancelled")

var errTooBig = fmt.Errorf("the file is over the limit of %d MiB", MaxBytes>>20)

// Options overrule what [Read] would assume. The zero value overrules nothing.
type Options struct {
	Unit   string // "s", "ms", "us" or "ns"
	Column string // the name of a column or of a log's number, or its position from 1
	Values string // "lengths" or "timestamps", which say that each row is a frame, or "rates" in fps
	// Size is the length of the input, if known, so that too much is refused unread.
	Size int64
	// Progress is told the bytes read so far, at least once in 64 KiB. Returning
	// false cancels.
	Progress func(bytes int64) bool
}

// Capture is what a file held.
type Capture struct {
	Format  string   // such as "PresentMon"
	Column  string   // where the frame times came from, if the file has columns
	Columns []string // the columns that [Options.Column] can name
	Unit    string   // of the numbers in the file
	Streams []Stream // in the file's order; there is at least one, and none is empty
	Default int      // the index of the stream that is most likely the game
	// Sampled says that the rows are periodic samples and not frames. Each of a stream's
	// Frames is then the frame time at one sample, and a warning gives the evidence.
	Sampled bool

	Assumed  []string // what had to be guessed, such as the unit
	Warnings []string
	Skipped  []Skip
}

// Stream is the frames of one swap chain, process, window, run or lane.
type Stream struct {
	Name   string
	Frames []time.Duration // each frame's length
	// Displayed is how long each picture stayed on the display, if the file says so. A
	// frame that was never shown has no entry.
	Displayed []time.Duration
}

// Skip counts the rows, or a list's values, that were left out for one reason.
type Skip struct {
	Reason string
	Rows   int
	Line   int // of the first of them; 0 in JSON
}

// Read reads a capture. Its error names what makes the input unusable.
func Read(r io.Reader, o Options) (*Capture, error) {
	if o.Size > MaxBytes {
		return nil, errTooBig
	}
	if o.Unit != "" && unitNamed(o.Unit) == 0 {
		return nil, fmt.Errorf("the unit %s is not one of s, ms, us and ns", setting.Quote(o.Unit))
	}
	if _, ok := meanings[o.Values]; !ok {
		return nil, fmt.Errorf("the values are lengths, timestamps or rates, not %s", setting.Quote(o.Values))
	}
	in, err := text(r, o.Progress)
	if err != nil {
		return nil, err
	}
	b := newBuilder(o)
	if err := b.read(in); err != nil {
		return nil, err
	}
	return b.finish()
}

// Pick returns the index of the stream with a number (from 1), a name, or a part of
// a name. If several have that part, it is the longest. "" picks the default.
func (c *Capture) Pick(name string) (int, error) {
	if name == "" {
		return c.Default, nil
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(c.Streams) {
		return n - 1, nil
	}
	if i := slices.IndexFunc(c.Streams, func(s Stream) bool { return strings.EqualFold(s.Name, name) }); i >= 0 {
		return i, nil
	}
	// A whole word comes first, so that "a" is lane a and not any lane.
	for _, edge := range []string{" ", ""} {
		part := edge + strings.ToLower(name) + edge
		if i := c.longest(func(name string) bool { return strings.Contains(" "+name+" ", part) }); i >= 0 {
			return i, nil
		}
	}
	return 0, fmt.Errorf("no stream matches %s; there are %s", setting.Quote(name), c.listStreams())
}

// longest returns the first of the longest streams whose lower-case name passes, or -1.
func (c *Capture) longest(passes func(name string) bool) int {
	best := -1
	for i, s := range c.Streams {
		if passes(strings.ToLower(s.Name)) && (best < 0 || len(s.Frames) > len(c.Streams[best].Frames)) {
			best = i
		}
	}
	return best
}

func (c *Capture) listStreams() string {
	var names []string
	for i, s := range c.Streams {
		names = append(names, fmt.Sprintf("%d: %s (%d frames)", i+1, s.Name, len(s.Frames)))
	}
	return some(names)
}

// Notes says what a user of the stream at an index should know: which it is, if there
// was a choice, and what was assumed or skipped. It is never nil.
func (c *Capture) Notes(stream int) []string {
	notes := []string{}
	if len(c.Streams) > 1 {
		notes = append(notes, fmt.Sprintf("using stream %d of %d, %s; the streams are %s",
			stream+1, len(c.Streams), c.Streams[stream].Name, c.listStreams()))
	}
	notes = append(append(notes, c.Assumed...), c.Warnings...)
	for _, s := range c.Skipped {
		notes = append(notes, s.String())
	}
	return notes
}

func (s Skip) String() string {
	if s.Line == 0 {
		return fmt.Sprintf("skipped %d: %s", s.Rows, s.Reason)
	}
	return fmt.Sprintf("skipped %d, first on line %d: %s", s.Rows, s.Line, s.Reason)
}

// Times returns the timestamp of each frame, counted from the start of the stream.
func (s Stream) Times() []time.Duration {
	times, now := make([]time.Duration, len(s.Frames)), time.Duration(0)
	for i, length := range s.Frames {
		now += length
		times[i] = now
	}
	return times
}

// some joins the first few of a list.
func some(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
