package diagnose

import (
	"errors"
	"fmt"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// maxSteps is the most steps that a capture may last for. It is 19 days at 60 Hz.
const maxSteps = 100_000_000

var errTooLong = fmt.Errorf("the capture is too long to replay: it is over the limit of %d steps", maxSteps)

// ErrSampled is returned by [Compare] for periodic samples.
var ErrSampled = errors.New("the rows are periodic samples and not frames, so no loop can be played on them")

// Row is what one loop does with a capture's frames. Times are wall time.
type Row struct {
	Label string `json:"label"`
	Link  string `json:"link"` // the query of a link with this loop as its one lane
	// StepHz is the loop's steps a second. It is 0 if each step is as long as its frame.
	StepHz float64 `json:"stepHz"`

	Frames       int64 `json:"frames"`   // the frames that the loop drew
	Declined     int64 `json:"declined"` // the frames that its frame cap left undrawn
	Steps        int64 `json:"steps"`
	NoStep       int64 `json:"noStepFrames"`      // drawn frames in which it took no step
	SeveralSteps int64 `json:"severalStepFrames"` // and those in which it took more than one
	MostSteps    int64 `json:"mostSteps"`         // in one frame

	// DroppedMs is the time that the game never played, and so how far behind the wall
	// clock it ended. It is negative if the game ran fast.
	DroppedMs float64 `json:"droppedMs"`
	// DelayMs is how old the picture is on average: the time that the loop has yet to
	// step through, plus what interpolation holds back. Dropped time is not part of it.
	DelayMs float64 `json:"delayMs"`
	// Animation error is how far motion is from smooth. If a frame comes 16 ms after the
	// last but moves the game on by 33 ms, its error is 17 ms. These are the mean and the
	// greatest, without sign.
	MeanErrorMs float64 `json:"meanErrorMs"`
	MaxErrorMs  float64 `json:"maxErrorMs"`

	// Cures are judged by these too.
	longestStep float64
	firstHiccup time.Duration // when an ordinary frame first took no step or several; 0 if none did
	wobble      float64       // how much more or less a frame moves the game on than the frame before did, on average
}

// Compare plays frames through the lanes of each link, and returns a row for each
// lane. With no links it plays every loop that takes its frames from a display.
func Compare(frames []time.Duration, o Options, links ...string) ([]Row, error) {
	rate, total, err := check(frames, o)
	if err != nil {
		return nil, err
	}
	if o.Sampled {
		return nil, ErrSampled
	}
	if len(links) == 0 {
		links = everyLoop(rate, o.EnginesAtRate)
	}
	p := &progressMeter{progress: o.Progress}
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
			done, all := float64(i*len(lanes)+j), float64(len(links)*len(lanes))
			if !p.stage(done/all, (done+1)/all) {
				return nil, ErrCancelled
			}
			row := p.replay(frames, 0, kind, v)
			row.Label, row.Link = describe(kind, v)
			if kind.Reads(loop.Rate) {
				row.StepHz = v.Float(loop.Rate)
			}
			rows = append(rows, row)
		}
	}
	if !p.stage(1, 1) {
		return nil, ErrCancelled
	}
	return rows, nil
}

// everyLoop returns a link for each loop that a display drives, and one more for the
// fixed loop with interpolation.
func everyLoop(rate float64, enginesToo bool) (links []string) {
	for _, kind := range loop.Kinds() {
		if kind.Rule == loop.Timed {
			continue
		}
		query := link.Query{}.And(link.Loop.Name, kind.Name)
		if kind.Family != loop.Engine || enginesToo {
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
	for _, s := range append(clock.ReaderSettings(), kind.Settings...) {
		if value := v.Text(s); value != s.Default {
			label += ", " + s.Name + "=" + value
			query = query.And(s.Name, value)
		}
	}
	return label, query.String()
}
