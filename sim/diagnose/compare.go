package diagnose

import (
	"errors"
	"fmt"
	"math"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// maxSteps bounds one replay: 19 days at 60 Hz, and a second or two of work.
const maxSteps = 100_000_000

var errTooLong = fmt.Errorf("the capture is too long to replay: it is over the limit of %d steps", maxSteps)

// Row is what one loop makes of a capture. Times are wall time.
type Row struct {
	Label string `json:"label"`
	Link  string `json:"link"` // the query of a link with this loop as its one lane

	Frames       int64 `json:"frames"`   // that it drew
	Declined     int64 `json:"declined"` // by a frame cap
	Steps        int64 `json:"steps"`
	NoStep       int64 `json:"noStepFrames"`
	SeveralSteps int64 `json:"severalStepFrames"`
	MostSteps    int64 `json:"mostSteps"` // in one frame

	// DroppedMs is negative where the game gained on the wall. A frame-locked loop
	// keeps no account, so for it this is how far behind it ended.
	DroppedMs float64 `json:"droppedMs"`
	// DelayMs is how far the picture is behind on average, leaving dropped time aside.
	DelayMs float64 `json:"delayMs"`
	// A frame's animation error is the game time that it shows passing less the wall
	// time that passed. These are its mean and its greatest size.
	MeanErrorMs float64 `json:"meanErrorMs"`
	MaxErrorMs  float64 `json:"maxErrorMs"`

	longestStep float64
	wobble      float64 // the mean change, from frame to frame, in the game time shown passing
}

// Compare plays frames through the lanes of each link, and returns a row for each
// lane. With no links it plays every loop that takes its frames from a display.
func Compare(frames []time.Duration, o Options, links ...string) ([]Row, error) {
	rate, total, err := check(frames, o)
	if err != nil {
		return nil, err
	}
	if len(links) == 0 {
		links = everyLoop(rate)
	}
	p := &pacer{progress: o.Progress}
	var rows []Row
	for i, address := range links {
		e, notices, err := link.Catalog{}.Parse(address)
		if err == nil && len(notices) > 0 {
			err = errors.New(notices[0].Reason())
		}
		if err != nil {
			return nil, err
		}
		lanes := e.Lanes()
		for j, lane := range lanes {
			kind, v := e.Loop(lane), e.Values(lane)
			if total/1000*v.Float(loop.Rate)*max(v.Float(loop.TimeScale), 1) > maxSteps {
				return nil, errTooLong
			}
			parts := float64(len(links) * len(lanes))
			if !p.stage(float64(i*len(lanes)+j)/parts, float64(i*len(lanes)+j+1)/parts) {
				return nil, ErrCancelled
			}
			row := p.replay(frames, 0, kind, v)
			row.Label, row.Link = describe(kind, v)
			rows = append(rows, row)
		}
	}
	if !p.stage(1, 1) {
		return nil, ErrCancelled
	}
	return rows, nil
}

func everyLoop(rate float64) (links []string) {
	for _, kind := range loop.Kinds() {
		if kind.Rule == loop.Timed {
			continue
		}
		query := link.Query{}.And(link.Loop.Name, kind.Name)
		if kind.Family != loop.Engine {
			query = query.And(loop.Rate.Name, setting.Format(rate))
		}
		links = append(links, query.String())
		if kind.Family == loop.Basic && kind.Rule == loop.Accumulated {
			links = append(links, query.And(loop.Draw.Name, "interpolate").String())
		}
	}
	return links
}

// describe names a loop by its kind and the settings that are not its defaults.
func describe(kind loop.Kind, v setting.Values) (label, address string) {
	label = kind.Label
	query := link.Query{}.And(link.Loop.Name, kind.Name)
	for _, s := range append([]*setting.Setting{clock.Timer}, kind.Settings...) {
		if value := v.Text(s); value != s.Default {
			label += ", " + s.Name + "=" + value
			query = query.And(s.Name, value)
		}
	}
	return label, query.String()
}

// replay plays frames through a loop, with no scene. They start so late, which sets
// where they fall among the step boundaries.
func (p *pacer) replay(frames []time.Duration, late time.Duration, kind loop.Kind, v setting.Values) (r Row) {
	l, scale, timer, now := kind.New(v), v.Float(loop.TimeScale), v.Duration(clock.Timer), late
	var step, shown, wall, passed, measured float64 // as of the frame before
	for i, length := range frames {
		if now += length; !p.tick(i, len(frames)) {
			return r
		}
		if !l.Frame(clock.Read(now, timer)) {
			r.Declined++
			continue
		}
		started, steps := r.Steps > 0, int64(0)
		for dt, ok := l.Step(); ok && p.tick(i, len(frames)); dt, ok = l.Step() {
			step, steps = ms(dt)/scale, steps+1
			r.longestStep = max(r.longestStep, step)
		}
		r.count(steps)

		a, behind := l.Account(), float64((1-l.Blend())*step)
		r.DelayMs += ms(a.Owed)/scale + behind
		showing := ms(a.Game)/scale - behind
		// Until the first step there is nothing to move, and so no error in moving it.
		if started {
			size := math.Abs(showing - shown - (ms(now) - wall))
			r.MeanErrorMs, r.MaxErrorMs = r.MeanErrorMs+size, max(r.MaxErrorMs, size)
			r.wobble += math.Abs(showing - shown - passed)
			measured++
		}
		passed, shown, wall = showing-shown, showing, ms(now)
	}
	a := l.Account()
	r.DroppedMs = ms(a.Wall) - ms(a.Game+a.Owed)/scale
	r.DelayMs /= max(float64(r.Frames), 1)
	r.MeanErrorMs, r.wobble = r.MeanErrorMs/max(measured, 1), r.wobble/max(measured, 1)
	for _, figure := range []*float64{&r.DroppedMs, &r.DelayMs, &r.MeanErrorMs, &r.MaxErrorMs} {
		*figure = rounded(*figure, 1000) + 0 // to a µs; adding zero turns -0 into 0
	}
	return r
}

func (r *Row) count(steps int64) {
	r.Frames, r.Steps, r.MostSteps = r.Frames+1, r.Steps+steps, max(r.MostSteps, steps)
	if steps == 0 {
		r.NoStep++
	} else if steps > 1 {
		r.SeveralSteps++
	}
}
