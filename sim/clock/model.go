package clock

import (
	"time"

	"ticklab/sim/setting"
)

// fastestFrame keeps an idle machine without vsync from making endless frames.
const fastestFrame = time.Millisecond

// Model is a simulated machine: a display, and a rule for when the frame after a
// slow one starts. Its first frame comes one refresh after time zero.
type Model struct {
	display display
	hz      float64
	vsync   string

	start time.Duration // when the next frame's work begins
	stamp time.Duration // that frame's timestamp, which a browser puts earlier
}

// NewModel returns a machine with the given settings.
func NewModel(v setting.Values) *Model {
	m := &Model{}
	m.Configure(v)
	m.start = m.display.after(0)
	m.stamp = m.start
	return m
}

// Configure changes the machine. The next frame keeps its time, and a new
// display rate counts from there.
func (m *Model) Configure(v setting.Values) {
	m.hz = v.Float(Hz)
	m.vsync = v.Text(VSync)
	if microHz := v.Millionths(Hz); microHz != m.display.microHz {
		m.display = display{origin: m.stamp, microHz: microHz}
	}
}

// Peek returns the next frame's timestamp, which a model always knows.
func (m *Model) Peek() (time.Duration, bool) { return m.stamp, true }

// Advance schedules the frame that follows one which took the given work.
func (m *Model) Advance(work time.Duration) {
	done := m.start + work
	switch m.vsync {
	case "on":
		m.start = m.display.after(max(done-1, m.start))
		m.stamp = m.start
	case "off":
		m.start = max(done, m.start+fastestFrame)
		m.stamp = m.start
	case "adaptive":
		// The display refreshes when a frame is ready, so a late frame moves its grid.
		if m.display.atOrBefore(m.start) != m.start {
			m.display.origin = m.start
		}
		m.start = max(done, m.display.after(m.start))
		m.stamp = m.start
	default:
		// A browser starts a late frame at once, but stamps it with the last
		// refresh. So 25 ms of work reads as 16.7, 33.3, 16.7, 33.3.
		m.start = max(done, m.display.after(m.stamp))
		m.stamp = m.display.atOrBefore(m.start)
	}
}

// Next describes the next frame.
func (m *Model) Next() Tick {
	return Tick{Start: m.Start(), Refresh: m.hz, Synced: m.Synced(), Tears: m.vsync == "off"}
}

// Start returns when the next frame's work begins.
func (m *Model) Start() time.Duration { return m.start }

// Synced reports whether frames are stamped with refreshes that come at a steady rate.
func (m *Model) Synced() bool { return m.vsync != "off" && m.vsync != "adaptive" }

// WakeAt puts the next frame at a time of the loop's own choosing, whatever the
// display is doing.
func (m *Model) WakeAt(at time.Duration) { m.start, m.stamp = at, at }

// Save returns a function that takes the machine back to where it is now.
func (m *Model) Save() (restore func()) {
	saved := *m
	return func() { *m = saved }
}

// Measured is false: a model makes its own frames.
func (*Model) Measured() bool { return false }

// Append does nothing.
func (*Model) Append(...time.Duration) {}

// Cut does nothing.
func (*Model) Cut(int64) {}

// Times returns none, since a model's frames follow from its settings.
func (*Model) Times(int64) ([]time.Duration, bool) { return nil, true }
