// Package kit has the parts from which scenes build their settings, state and words.
// All of it gives the same bits on every processor.
package kit

import (
	"strconv"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/random"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// TunableScene is a scene whose settings can change between steps.
type TunableScene interface {
	scene.Scene
	scene.Tuner
}

// Tuned applies a new scene's settings, and returns it.
func Tuned(s TunableScene, v setting.Values) scene.Scene {
	s.Configure(v)
	return s
}

// CopyOf clones a scene that holds no slice, map or pointer.
func CopyOf[S any](s *S) *S {
	c := *s
	return &c
}

// Random returns the stream that the run's seed gives for one purpose. A scene makes
// its purposes with [random.Named].
func Random(v setting.Values, p random.Purpose) random.Stream {
	return random.New(uint64(v.Int(clock.Seed)), p)
}

// Millis returns d in milliseconds.
func Millis(d time.Duration) float64 { return float64(d) / 1e6 }

// Ratio is a/b, or 0 while there is nothing to divide by: a report is always finite.
func Ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// OutOf writes a count such as "11 of 20".
func OutOf(part, whole int) string { return strconv.Itoa(part) + " of " + strconv.Itoa(whole) }

// Tempo is the verdict on a game that runs at the wrong share of its speed.
func Tempo(speed float64) string {
	if speed < 1 {
		return "slow motion: " + number.Percent(speed)
	}
	return "too fast: " + number.Percent(speed)
}
