package loop

import (
	"math"
	"time"

	"ticklab/sim/setting"
)

var matterKind = Kind{
	Name: "matter", Label: "Matter.js", Help: "equal steps, on a smoothed dt",
	Words:  atRate("on a smoothed dt"),
	Family: Engine, Rule: Accumulated, Listing: "matter",
	Version: "Matter.js 0.20", Checked: againstPackage,
	Settings: []*setting.Setting{Rate, stepScale},
	Make:     func() Loop { return &matter{believed: matterStart, saved: matterStart} },
}

// Matter's constants. Times are in ms.
const (
	matterStart   = 1000.0 / 60 // the first frame's length, and the time saved up before it
	matterLongest = 1000.0 / 15 // a longer frame is not believed
	matterBudget  = 1000.0 / 30 // the most game time in a frame, rounded up to whole steps
	matterMargin  = 1.5         // steps that must be saved up before one is taken
	matterHistory = 100         // frames
)

// matter is the rule of Matter.Runner: a fixed loop that is fed a smoothed frame
// time, saves up little, and takes at most 1/30 s of steps in a frame. It never
// catches up after a stall.
//
// It counts in floating-point ms, as the library does, because its snapped frame
// times land exactly on step boundaries, where the last bit decides.
type matter struct {
	timekeeper
	period          period
	step            float64
	believed, saved float64
	history         [matterHistory]float64 // oldest first
	known           int
}

func (m *matter) Configure(v setting.Values) {
	m.scale.millionths = v.Millionths(TimeScale)
	m.period.setRate(v.Millionths(Rate))
	m.step = 1000 / v.Float(Rate)
	m.maxSteps = int64(math.Ceil(matterBudget / m.step))
}

func (m *matter) Frame(now time.Duration) bool {
	measured, _ := m.open(now)
	dt := float64(measured) / 1e6
	if dt == 0 || dt > matterLongest || m.known == 0 {
		dt = m.believed
	}
	m.believed = 1000 / math.Round(1000/m.smooth(dt)) // a whole number of Hz
	m.saved = min(m.saved+m.believed, m.believed+float64(matterMargin*m.step))

	// What the runner has not saved up, it will never step.
	owed := time.Duration(math.Round((m.saved - matterStart) * float64(m.scale.millionths)))
	if lost := m.account.Owed - owed; lost.Abs() > roundingError {
		m.drop(lost)
	}
	return true
}

// smooth returns the mean of the history without its oldest and newest tenths. The
// library sorts a copy as if to leave out the extremes, but trims the unsorted one.
func (m *matter) smooth(dt float64) float64 {
	if m.known == matterHistory {
		m.known = copy(m.history[:], m.history[1:])
	}
	m.history[m.known] = dt
	m.known++
	middle := m.history[m.known/10 : m.known*9/10]
	if len(middle) == 0 {
		return dt
	}
	sum := 0.0
	for _, each := range middle {
		sum += each
	}
	return sum / float64(len(middle))
}

func (m *matter) Step() (time.Duration, bool) {
	if m.full() || m.saved < matterMargin*m.step {
		return 0, false
	}
	m.saved -= m.step
	return m.pay(m.scale.of(m.period.take()))
}

func (m *matter) Clone() Loop { return clone(m) }
