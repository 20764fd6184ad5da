package follow

import (
	"math"
	"time"

	"ticklab/sim/internal/detmath"
	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	padGap     = 400.0 // px
	warpPeriod = 1500 * time.Millisecond
	// worldEdge stops a camera that swings ever wider, as it does once k·dt passes 2.
	worldEdge = 5 * padGap
)

// straying is the furthest that a camera has been, in px.
type straying struct {
	lag, lead float64 // behind the exact camera, and ahead of it
	overshoot float64 // past the player
}

// worst returns the larger of each of the distances.
func (s straying) worst(o straying) straying {
	return straying{max(s.lag, o.lag), max(s.lead, o.lead), max(s.overshoot, o.overshoot)}
}

// follow is a camera, and beside it the exact solution of x′ = k·(target − x).
type follow struct {
	kit.GameTime
	smoothing string
	stiffness float64

	target           float64
	camera, was      float64
	exact, exactWas  float64
	chase, last, all straying // in this chase, the one before, and ever
	trail            kit.Ring // where this chase's steps ended
}

func (f *follow) Configure(v setting.Values) {
	f.smoothing, f.stiffness = v.Text(smoothing), v.Float(stiffness)
}

func (f *follow) decay(seconds float64) float64 {
	return 1 - detmath.Exp(float64(-f.stiffness*seconds))
}

// share returns how much of the gap the last step closed.
func (f *follow) share() float64 {
	switch f.smoothing {
	case "lerp":
		return f.decay(1.0 / 60)
	case "linear":
		return f.stiffness * f.DT.Seconds()
	default:
		return f.decay(f.DT.Seconds())
	}
}

func (f *follow) Step(dt time.Duration) {
	target := float64(padGap * float64(1-f.Now/warpPeriod%2))
	if target != f.target {
		f.target, f.last, f.chase = target, f.chase, straying{}
		f.trail.Clear()
	}
	f.Pass(dt)
	f.was, f.exactWas = f.camera, f.exact
	f.camera += float64((f.target - f.camera) * f.share())
	f.camera = min(max(f.camera, -worldEdge), worldEdge)
	f.exact += float64((f.target - f.exact) * f.decay(dt.Seconds()))

	forward := math.Copysign(1, f.target-padGap/2)
	f.chase = f.chase.worst(straying{(f.exact - f.camera) * forward, (f.camera - f.exact) * forward, (f.camera - f.target) * forward})
	f.all = f.all.worst(f.chase)
	f.trail.Add(f.camera)
}

func (f *follow) Totals() map[string]float64 {
	return map[string]float64{"camera": f.camera, "lag": f.all.lag, "lead": f.all.lead, "overshoot": f.all.overshoot}
}

func (f *follow) Hash() uint64 { return uint64(digest.New().Ints(int64(f.Now)).Floats(f.camera)) }

func (f *follow) Clone() scene.Scene { return kit.CopyOf(f) }
