package scene

import "time"

// odometer is a distance covered at a speed that seldom changes. It multiplies
// where it could add, so that rounding does not pile up.
type odometer struct {
	speed float64 // px/s
	base  float64 // px covered when the speed was set
	since float64 // game seconds at that moment
}

func (o *odometer) at(seconds float64) float64 { return o.base + float64(o.speed*(seconds-o.since)) }

func (o *odometer) setSpeed(speed float64, now time.Duration) {
	if speed != o.speed {
		*o = odometer{speed, o.at(now.Seconds()), now.Seconds()}
	}
}
