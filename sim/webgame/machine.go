package webgame

import (
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// usualDisplays are a phone that saves power, most displays, and a player's.
var usualDisplays = link.Query{{Lane: "a", Name: "hz", Value: "30"}, {Lane: "b", Name: "hz", Value: "60"}, {Lane: "c", Name: "hz", Value: "144"}}

// Settings lists the settings of a machine that apply to a game.
func Settings() []*setting.Setting {
	return slices.DeleteFunc(clock.Settings(), func(s *setting.Setting) bool { return s == clock.StepLoad || s == clock.Noise })
}

// Machines returns the experiment whose lanes a game is tried on. Unless the query sets a
// display rate or gives a lane a machine of its own, the displays have 30, 60 and 144 Hz.
func Machines(q link.Query) (link.Experiment, setting.Notices) {
	chosen := slices.ContainsFunc(q, func(p link.Pair) bool {
		return p.Name == clock.Hz.Name || p.Lane != link.All && setting.Find(clock.Settings(), p.Name) != nil
	})
	e, notices := link.Catalog{}.Build(q)
	if !chosen {
		e, _ = e.With(usualDisplays) // a lane that is not there needs no display
	}
	if slices.ContainsFunc(q, func(p link.Pair) bool { return p.Name == clock.StepLoad.Name }) {
		notices = append(notices, setting.Notice{Key: clock.StepLoad.Name, Problem: "a game's steps cannot be seen, so it was ignored"})
	}
	return e, notices
}

// machine makes the frames of one lane.
type machine struct {
	model  *clock.Model
	load   clock.Load
	wobble clock.Reader
	grain  time.Duration
	free   time.Duration // when the last frame's work ended

	// A capture takes the place of the model. When it ends, it begins again.
	capture []time.Duration
	played  int
}

func newMachine(v setting.Values, capture []time.Duration) *machine {
	m := &machine{model: clock.NewModel(v), grain: v.Duration(clock.Timer)}
	if len(capture) > 0 && capture[len(capture)-1] > 0 {
		m.capture = capture
	}
	m.load.Configure(v)
	// The script applies the grid itself, since a game also reads the time between frames.
	m.wobble = clock.NewReader(setting.Values{clock.Wobble.Name: v.Text(clock.Wobble), clock.Seed.Name: v.Text(clock.Seed)})
	return m
}

// peek returns the time of the next frame.
func (m *machine) peek() time.Duration {
	if n := len(m.capture); n > 0 {
		return time.Duration(m.played/n)*m.capture[n-1] + m.capture[m.played%n]
	}
	at, _ := m.model.Peek()
	return at
}

func (m *machine) next() Frame {
	at := m.peek()
	frame := Frame{At: ms(at), Free: ms(m.free), Skew: ms(m.wobble.Read(at) - at)}
	m.played++
	if m.capture == nil {
		work := m.load.Frame(at)
		m.free = m.model.Start() + work
		m.model.Advance(work)
	}
	return frame
}

// measureRate uses up a few seconds of frames, and returns how many there were in a second.
func (m *machine) measureRate() float64 {
	const length = 4 * time.Second
	start, frames := m.peek(), 0
	for ; m.peek() < start+length; frames++ {
		m.next()
	}
	return float64(frames) / (m.peek() - start).Seconds()
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
