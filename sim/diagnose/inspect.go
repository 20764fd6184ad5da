// Package diagnose says what is wrong with a game's frame times, and what would help.
//
// [Inspect] gives figures and findings, and [Compare] plays the frames through several
// loops. Each takes the frames' lengths, none negative, as package capture reads them.
package diagnose

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"ticklab/sim/loop"
)

// Options are for [Inspect] and [Compare]. The zero value will do.
type Options struct {
	// Rate is the game's steps a second; 0 is 60.
	Rate float64
	// EnginesAtRate makes [Compare] set each engine's loop to Rate. Otherwise it keeps
	// its own default.
	EnginesAtRate bool
	// Displayed is how long each picture stayed on the display, if that is known. It
	// shows the refresh rate where a game's own times are too noisy to.
	Displayed []time.Duration
	// Sampled says that the lengths are periodic samples of the frame time, and not one
	// for each frame. Nothing can then be found or compared.
	Sampled bool
	// Progress is called every few milliseconds of work with the share that is done,
	// so that a page can yield. Returning false cancels.
	Progress func(done float64) bool
}

// ErrCancelled is returned when [Options.Progress] asks to stop.
var ErrCancelled = errors.New("the diagnosis was cancelled")

// Report is what [Inspect] found. Its JSON form is what "ticklab inspect --json" prints.
type Report struct {
	Frames  int     `json:"frames"`
	Seconds float64 `json:"seconds"`
	MeanMs  float64 `json:"meanMs"`
	MinMs   float64 `json:"minMs"`
	MaxMs   float64 `json:"maxMs"`
	// Percentiles are by nearest rank, so each is the length of a real frame.
	P50Ms  float64 `json:"p50Ms"`
	P90Ms  float64 `json:"p90Ms"`
	P95Ms  float64 `json:"p95Ms"`
	P99Ms  float64 `json:"p99Ms"`
	P999Ms float64 `json:"p999Ms"`
	// RefreshHz is the rate of the display, or of a frame cap. It is nil if the frames
	// keep to none, or are too few to tell.
	RefreshHz *float64 `json:"refreshHz"`
	TooShort  bool     `json:"tooShort"` // to judge; there are then no findings
	// Sampled is as in [Options]. Frames then counts samples, Seconds is 0, and there are no findings.
	Sampled  bool      `json:"sampled"`
	Summary  string    `json:"summary"`
	Findings []Finding `json:"findings"` // never nil
	// Remarks are sentences on what else may be seen as stutter. It is never nil.
	Remarks   []string `json:"remarks"`
	Histogram []Bin    `json:"histogram"`
}

// Finding is one fault.
type Finding struct {
	// Kind is spiral, gap, periodic-spike, uneven-pacing, coarse-timer or beat.
	Kind     string             `json:"kind"`
	Title    string             `json:"title"` // the kind in plain words
	Evidence string             `json:"evidence"`
	Figures  map[string]float64 `json:"figures"` // the evidence as numbers; atSeconds is a place to look
	// Example is the query of a link that shows the fault in lane a and the cure in lane b.
	Example string `json:"example"`
	Cure    Cure   `json:"cure"`
}

// Cure is a change to a loop, and what it does to one figure.
type Cure struct {
	Advice   string  `json:"advice"`
	Loop     string  `json:"loop"`     // the link settings of the loop that has the fault
	Settings string  `json:"settings"` // those that the cure adds
	Metric   string  `json:"metric"`
	Before   float64 `json:"before"`
	After    float64 `json:"after"`
	// Basis is "measured", by replaying the capture, or "modelled" on the model clock
	// because the cure changes what frames cost.
	Basis string `json:"basis"`

	// To show what was measured, a replay must add Phase to every frame's timestamp. That puts
	// the frames where they were among the loop's steps. ShowsAt is a time at which to look.
	Phase   time.Duration `json:"-"`
	ShowsAt time.Duration `json:"-"`
}

// inspection is what the detectors share. Times are in ms.
type inspection struct {
	*progressMeter
	frames          []time.Duration
	sorted          []time.Duration
	explained       []bool // frames that an earlier finding accounts for
	rate            float64
	total           float64
	median          float64
	timerTick       float64 // the resolution of a coarse timer, or 0
	refresh         refresh
	missesRefreshes bool // single refreshes are missed, often and regularly
}

// Inspect describes frames and looks for known faults in them.
func Inspect(frames []time.Duration, o Options) (*Report, error) {
	rate, total, err := check(frames, o)
	if err != nil {
		return nil, err
	}
	in := &inspection{progressMeter: &progressMeter{progress: o.Progress}, frames: frames, rate: rate, total: total, explained: make([]bool, len(frames))}
	in.sort()
	r := &Report{
		Frames: len(frames), Seconds: total / 1000, MeanMs: total / float64(len(frames)), MinMs: in.perMille(0), MaxMs: in.perMille(1000),
		P50Ms: in.perMille(500), P90Ms: in.perMille(900), P95Ms: in.perMille(950), P99Ms: in.perMille(990), P999Ms: in.perMille(999),
		Findings: []Finding{}, Remarks: []string{}, Histogram: in.histogram(),
	}
	late := false
	switch {
	case o.Sampled:
		r.Sampled, r.Seconds, r.Remarks = true, 0, sampleRemarks(r)
	// A spiral leaves few frames in a long time, so either many frames or a long time will do.
	case r.Frames < 10 || r.Frames < 120 && total < 1990:
		r.TooShort = true
	case in.stage(0.4, 0.5):
		in.median = r.P50Ms
		in.timerTick = in.timerGrid()
		in.refresh = in.bestRefresh(o.Displayed)
		if in.refresh.period > 0 {
			r.RefreshHz = new(rounded(1000/in.refresh.period, 100))
		}
		r.Findings = in.findings()
		r.TooShort = r.Frames < 30 && len(r.Findings) == 0
		if !r.TooShort {
			r.Remarks, late = in.remarks(r.Findings)
		}
	}
	if !in.stage(1, 1) {
		return nil, ErrCancelled
	}
	r.Summary = summary(r, late)
	return r, nil
}

// check refuses what cannot be diagnosed. It returns the step rate, and the ms that the frames last.
func check(frames []time.Duration, o Options) (rate, total float64, err error) {
	rate = cmp.Or(o.Rate, 60)
	for _, length := range frames {
		if length < 0 {
			return 0, 0, errors.New("a frame has a negative length")
		}
		total += float64(length)
	}
	total /= 1e6
	switch {
	case !(rate >= loop.Rate.Min && rate <= loop.Rate.Max):
		err = fmt.Errorf("the step rate must be %s", loop.Rate.Range())
	case total == 0:
		err = errors.New("there are no frames, or no time passes in them")
	case total/1000*max(rate, 60) > maxSteps:
		err = errTooLong
	}
	return rate, total, err
}

func (in *inspection) findings() []Finding {
	found := []Finding{}
	// The order matters: a spiral's frames are not gaps, nor are regular stalls.
	detectors := []func() *Finding{in.spiral, in.periodicSpike, in.gap, in.unevenPacing, in.coarseTimer, in.beat}
	for i, detect := range detectors {
		if !in.stage(float64(6+i)/12, float64(7+i)/12) {
			break
		}
		if f := detect(); f != nil {
			f.Title = capitalised(cmp.Or(f.Title, faults[f.Kind]))
			if at, placed := f.Figures["atSeconds"]; placed {
				f.Cure.ShowsAt = time.Duration(at * 1e9)
			}
			found = append(found, *f)
		}
	}
	return found
}

func (in *inspection) sort() {
	in.stage(0, 0.4)
	in.sorted = slices.Clone(in.frames)
	compared, expected := 0, 24*len(in.frames)
	slices.SortFunc(in.sorted, func(a, b time.Duration) int {
		compared++
		if !in.tick(compared, expected) {
			return 0 // which ends the sort soon
		}
		return cmp.Compare(a, b)
	})
}

// perMille returns the length that so many thousandths of the frames do not exceed: 500 gives the median.
func (in *inspection) perMille(thousandths int64) float64 {
	rank := (int64(len(in.sorted))*thousandths + 999) / 1000 // rounded up, and counted from 1
	return ms(in.sorted[max(rank-1, 0)])
}

// secondsAt returns when a frame begins.
func (in *inspection) secondsAt(frame int) float64 {
	var at time.Duration
	for _, length := range in.frames[:frame] {
		at += length
	}
	return ms(at) / 1000
}

func ms(d time.Duration) float64 { return float64(d) / 1e6 }

// rounded rounds to the nearest 1/parts.
func rounded(x, parts float64) float64 { return math.Round(x*parts) / parts }
