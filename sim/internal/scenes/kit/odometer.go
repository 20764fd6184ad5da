package kit

import "time"

// Odometer is a distance covered at a speed that seldom changes. It is worked out as
// speed × time, because adding up each step's distance would also add up their rounding.
type Odometer struct {
	speed float64 // px/s
	base  float64 // px covered when the speed was set
	since float64 // game seconds at that moment
}

// At returns the px covered by a game time.
func (o *Odometer) At(seconds float64) float64 { return o.base + float64(o.speed*(seconds-o.since)) }

// Speed returns the speed in px/s.
func (o *Odometer) Speed() float64 { return o.speed }

// SetSpeed changes the speed from a game time on.
func (o *Odometer) SetSpeed(speed float64, now time.Duration) {
	if speed != o.speed {
		*o = Odometer{speed, o.At(now.Seconds()), now.Seconds()}
	}
}
