package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/internal/memo"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// The limits keep a short link from unpacking into something enormous.
const (
	maxUnpacked = 16 << 20
	maxFrames   = 2 << 20
	maxEvents   = 20_000
)

var (
	errDamaged = errors.New("the recorded run in this link is cut off or damaged, so only its settings were used")
	errNewer   = errors.New("the recorded run in this link was made by a newer ticklab, so only its settings were used")
)

// pastLimit is the error for a run that is sound, but more than a link may hold.
func pastLimit(limit string) error {
	return errors.New("the recorded run in this link is past the limit of " + limit + ", so only its settings were used")
}

// HasRun reports whether a link's fragment claims to hold a run, however early it
// was cut off.
func HasRun(address string) bool {
	if _, found := link.FragmentPart(address, fragmentKey); found {
		return true
	}
	// The last "#", because HTML may have spelled an "&" of the query as "&#38;".
	start := strings.LastIndex(address, "#") + 1
	fragment := address[start:]
	return start > 0 && fragment != "" && strings.HasPrefix(fragment, fragmentKey[:min(len(fragment), len(fragmentKey))])
}

// unpack reads the run in a link's fragment. e is what the link's query gave. If
// that was edited, the same frames are played under the edited settings.
func unpack(address string, e link.Experiment) (sim.Record, error) {
	text, _ := link.FragmentPart(address, fragmentKey)
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return sim.Record{}, errDamaged
	}
	z, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return sim.Record{}, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(z, maxUnpacked))
	if len(data) == maxUnpacked {
		return sim.Record{}, pastLimit("16 MB unpacked")
	}
	if err != nil {
		return sim.Record{}, errDamaged
	}
	r := &reader{data: data, change: memo.Of(func(query string) *link.Experiment {
		return new(e.ParseOnCode(query))
	})}
	if r.number(1, 1<<30) > packVersion {
		return sim.Record{}, errNewer
	}
	rec, names := r.record()
	if r.passed != "" {
		return sim.Record{}, pastLimit(r.passed)
	}
	if r.broken || len(r.data) > 0 {
		return sim.Record{}, errDamaged
	}
	return fit(rec, names, e), nil
}

// fit joins a record to the settings in the link's query.
func fit(rec sim.Record, names []string, e link.Experiment) sim.Record {
	// How the run is shown is for the link to say, so that it can be embedded.
	rec.Start = e
	rec = rec.ShownAs(e)
	continues := memo.Of(func(change *link.Experiment) bool { return change == nil || change.Continues(e) })
	restarts := func(event sim.Event) bool { return !continues(event.Change) }
	if slices.Equal(names, e.Lanes()) && !slices.ContainsFunc(rec.Events, restarts) {
		return rec
	}
	// With matches lanes by name, so it needs a start that has the recorded ones.
	var lanes link.Query
	for _, name := range names {
		lanes = append(lanes, link.Pair{Lane: name, Name: link.Loop.Name, Value: link.Loop.Default})
	}
	rec.Start, _ = e.Catalog().Build(lanes)
	return rec.With(e)
}

// reader notes that something was wrong and carries on with harmless values, so
// that its caller need check only once.
type reader struct {
	change func(query string) *link.Experiment
	data   []byte
	broken bool
	passed string // the limit that broke it, if that is what did
}

func (r *reader) require(ok bool) { r.broken = r.broken || !ok }

// limit is require for one of the limits, which it names.
func (r *reader) limit(within bool, name string) {
	if !within && !r.broken {
		r.passed = name
	}
	r.require(within)
}

func (r *reader) number(least, most int64) int64 {
	v, n := binary.Varint(r.data)
	if r.broken || n <= 0 || v < least || v > most {
		r.broken = true
		return least
	}
	r.data = r.data[n:]
	return v
}

// upTo reads a count or a time that has a limit.
func (r *reader) upTo(most int64, limit string) int64 {
	v := r.number(0, math.MaxInt64)
	r.limit(v <= most, limit)
	return min(v, most)
}

const wallLimit = "10,000,000 s"

func (r *reader) duration() time.Duration {
	return time.Duration(r.upTo(int64(sim.MaxWall), wallLimit))
}

func (r *reader) text() string {
	n := r.upTo(link.MaxQuery, "8 KB of settings in a change")
	r.require(n <= int64(len(r.data)))
	if r.broken {
		return ""
	}
	text := string(r.data[:n])
	r.data = r.data[n:]
	return text
}

func (r *reader) record() (rec sim.Record, names []string) {
	rec.Wall = r.duration()
	for i := range r.number(1, 4) {
		name, lane := r.text(), sim.LaneRecord{Frames: r.number(0, 1<<40)}
		switch kind := r.number(timesModelled, timesListed); {
		case kind == timesListed:
			lane.Times = r.times(lane.Frames)
		case kind == timesAsBefore && i > 0:
			lane.Times = rec.Lanes[i-1].Times
		}
		r.require(len(name) == 1 && name >= "a" && name <= "d")
		r.require(i == 0 || name > names[i-1])
		r.require(lane.Times == nil || int64(len(lane.Times)) == lane.Frames)
		names = append(names, name)
		rec.Lanes = append(rec.Lanes, lane)
	}
	before := make([]int64, len(names))
	events := r.upTo(maxEvents, "20,000 events")
	rec.Events = slices.Grow(rec.Events, int(events))
	for n := events; n > 0 && !r.broken; n-- {
		for i := range before {
			before[i] += r.number(0, 1<<40)
		}
		rec.Events = append(rec.Events, r.event(slices.Clone(before)))
	}
	return rec, names
}

func (r *reader) times(count int64) []time.Duration {
	r.require(count <= int64(len(r.data)))
	r.limit(count <= maxFrames, "2,097,152 frames in a lane")
	if r.broken || count == 0 {
		return []time.Duration{}
	}
	times, unit := []time.Duration{r.duration()}, max(r.duration(), 1)
	times = slices.Grow(times, int(count))
	for range count - 1 {
		last := times[len(times)-1]
		times = append(times, last+unit*time.Duration(r.upTo(int64((sim.MaxWall-last)/unit), wallLimit)))
	}
	return times
}

func (r *reader) event(frames []int64) sim.Event {
	e := sim.Event{Frames: frames}
	switch r.number(eventChange, eventStall) {
	case eventChange:
		e.Change = r.change(r.text())
	case eventInput:
		e.Input = &scene.Input{
			Released: r.number(0, 1) == 1, X: float64(r.number(0, 1000)) / 1000, Y: float64(r.number(0, 1000)) / 1000,
			At: r.duration(), Action: scene.Action(r.text()),
		}
	default:
		e.Stall = time.Duration(r.upTo(int64(time.Minute), "60 s in a stall"))
	}
	return e
}
