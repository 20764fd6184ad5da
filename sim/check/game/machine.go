package game

import (
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/lane"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// machine makes the frames of one copy of a game. It is a lane of the playground with a plain
// loop and a small scene, so a game gets the very frames that the playground would show.
type machine struct {
	lane  *lane.Lane
	grain time.Duration // of the timer
	free  time.Duration // when the last frame's work ended
	// capture takes the place of the model. When it ends, it begins again.
	capture []time.Duration

	stretch float64 // makes every frame so many times as long
	pause   pause
	// Each of these times takes the place of a frame that is within reach of it.
	pinned []time.Duration
	reach  time.Duration
}

// pause is a time with no frames. The frames that were due after its start come so much later.
type pause struct {
	start, length time.Duration
	// hidden says that the tab is hidden meanwhile. A browser then fires timers once a second.
	hidden bool
	ticks  int // how many of those seconds have passed
}

func newMachine(v setting.Values, capture []time.Duration) *machine {
	q := link.Query{}.And(link.Scene.Name, "race").And(link.Loop.Name, "variable")
	for _, s := range Settings() {
		// The script applies the timer's grain itself, since a game also reads the time between frames.
		if s != clock.Timer {
			q = q.And(s.Name, v.Text(s))
		}
	}
	e, _ := link.Catalog{}.Build(q.And(clock.Noise.Name, v.Text(clock.Noise)))
	m := &machine{stretch: 1, grain: v.Duration(clock.Timer)}
	var source clock.Machine = clock.NewModel(v)
	if len(capture) > 0 && capture[len(capture)-1] > 0 {
		m.capture, source = capture, &clock.Tape{}
	}
	m.lane = lane.New(e, e.Lanes()[0], source)
	return m
}

// peek returns the time of the next frame.
func (m *machine) peek() time.Duration {
	if tick, hidden := m.hiddenTick(); hidden {
		return tick
	}
	return m.onWall(m.due())
}

// hiddenTick returns when timers next fire, if the tab is hidden by then.
func (m *machine) hiddenTick() (at time.Duration, hidden bool) {
	p := m.pause
	after := time.Duration(p.ticks+1) * time.Second
	return p.start + after, p.hidden && after < p.length && m.onWall(m.due()) > p.start
}

// onWall turns the lane's own time into wall time.
func (m *machine) onWall(at time.Duration) time.Duration {
	at = time.Duration(float64(at) * m.stretch)
	if at > m.pause.start {
		at += m.pause.length
	}
	if i, _ := slices.BinarySearch(m.pinned, at-m.reach); i < len(m.pinned) && m.pinned[i] < at+m.reach {
		return m.pinned[i]
	}
	return at
}

// due returns the time of the next frame, as the lane has it.
func (m *machine) due() time.Duration {
	if at, known := m.lane.Machine.Peek(); known {
		return at
	}
	for _, at := range m.capture {
		m.lane.Machine.Append(m.lane.OfferedAt + at)
	}
	return m.due()
}

func (m *machine) next() Frame {
	if tick, hidden := m.hiddenTick(); hidden {
		m.pause.ticks++
		return Frame{At: ms(tick), Free: ms(tick), Hidden: true}
	}
	at := m.due()
	if m.pause.length > 0 && m.lane.OfferedAt <= m.pause.start && at > m.pause.start {
		m.free = m.onWall(at) // no timer fires during a stall
	}
	m.lane.Play(at)
	frame := Frame{At: ms(m.onWall(at)), Free: ms(m.free), Skew: ms(m.lane.Loop.Account().Wall - at)}
	if m.capture == nil {
		m.free = m.onWall(m.lane.Frame.Start + m.lane.Frame.DrawWork)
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
