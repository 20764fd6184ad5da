package loop

import (
	"math"
	"time"

	"ticklab/sim/setting"
)

var arcadeKind = Kind{
	Name: "arcade", Label: "Phaser Arcade", Help: "equal steps, on a smoothed dt",
	Words:  arcadeWords,
	Family: Engine, Rule: Accumulated, Listing: "arcade",
	Version: "Phaser 3.90 with Arcade physics", Checked: againstPackage,
	Settings: []*setting.Setting{
		Rate, Smooth.WithDefault("10"), TimeScale,
		reworded(Cap, "0", "Phaser's fps.limit: a frame waits until this much smoothed time has passed. 0 is no cap."),
	},
	Make: newArcade,
}

func arcadeWords(v setting.Values) string {
	words := rateWords(v)
	if v.Int(Smooth) > 1 {
		words += ", on a smoothed dt"
	}
	return words + unlessZero(v, Cap, ", limit ")
}

// arcadeTarget is [phaserTarget] in ms, and arcadeLongest is [phaserLongest].
const (
	arcadeTarget  = 1000.0 / 60
	arcadeLongest = 200.0
)

// arcade is Phaser with Arcade physics: the smoothed frame time of [phaser] feeds a
// fixed loop, which does not interpolate. So it does not tunnel on a slow machine, and
// it repeats pictures on a fast display.
//
// It counts in floating-point ms, as the library does, because a distrusted frame is
// exactly one step long, so the last bit decides.
type arcade struct {
	timekeeper
	period   period
	step     float64 // the wall time that pays for one step
	interval float64 // of the frame cap, or 0

	history      [maxSmooth]float64 // a ring of window frame times
	window, next int
	coolDown     int
	offered      time.Duration // the last timestamp, even if the cap declined it
	distrusted   time.Duration // left out since the last frame that was drawn
	waited       float64       // smoothed time since that frame
	saved        float64
}

func newArcade() Loop {
	a := &arcade{coolDown: phaserCoolDown}
	for i := range a.history {
		a.history[i] = arcadeTarget
	}
	return a
}

func (a *arcade) Configure(v setting.Values) {
	a.scale.millionths = v.Millionths(TimeScale)
	a.period.setRate(v.Millionths(Rate))
	// The library's timeScale is the inverse of ours.
	a.step = float64(float64(1000*(1/v.Float(Rate))) * (1 / v.Float(TimeScale)))
	a.window = int(v.Int(Smooth))
	a.next %= a.window
	a.interval = 0
	if limit := v.Float(Cap); limit > 0 {
		a.interval = 1000 / limit
	}
}

func (a *arcade) Frame(now time.Duration) bool {
	a.waited += a.smooth(a.believe(now))
	if a.waited < a.interval {
		return false
	}
	a.saved += a.waited
	a.waited = 0 // which forgets how late the frame was, so the game runs under its limit
	a.open(now)
	a.drop(a.scale.of(a.distrusted))
	a.distrusted = 0
	return true
}

// believe returns the length that Phaser takes the frame to have had.
func (a *arcade) believe(now time.Duration) float64 {
	now = max(now, a.offered)
	measured := now - a.offered
	believed := float64(now)/1e6 - float64(a.offered)/1e6
	a.offered = now
	switch {
	case a.coolDown > 0:
		a.coolDown--
		a.distrusted += max(measured-phaserTarget, 0)
		return min(believed, arcadeTarget)
	case measured > phaserLongest:
		earlier := min(a.history[a.next], arcadeLongest)
		a.distrusted += measured - time.Duration(math.Round(earlier*1e6))
		return earlier
	default:
		return believed
	}
}

// smooth adds a frame to the history, and returns the history's mean.
func (a *arcade) smooth(believed float64) float64 {
	a.history[a.next] = believed
	a.next = (a.next + 1) % a.window
	sum := 0.0
	for _, each := range a.history[:a.window] {
		sum += each
	}
	return sum / float64(a.window)
}

func (a *arcade) Step() (time.Duration, bool) {
	if a.saved < a.step {
		return 0, false
	}
	a.saved -= a.step
	return a.pay(a.period.take())
}

func (a *arcade) Clone() Loop { return clone(a) }
