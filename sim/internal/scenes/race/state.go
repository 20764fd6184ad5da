package race

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// race is one flyer at a steady speed.
type race struct {
	kit.GameTime
	flown kit.Odometer
	work  time.Duration

	pacing kit.Pacing
	trail  kit.Ring // game seconds between the newest pictures
}

func (r *race) Configure(v setting.Values) {
	r.flown.SetSpeed(v.Float(raceSpeed), r.Now)
	r.work = 0
	if !v.On(turbo) {
		r.work = v.Duration(burden)
	}
}

func (r *race) Step(dt time.Duration) { r.Pass(dt) }

func (r *race) StepCost() time.Duration { return 0 }
func (r *race) DrawCost() time.Duration { return r.work }

func (r *race) Shown(f scene.Frame) {
	if f.Steps > 0 {
		r.trail.Add((r.Now - r.pacing.Total.Game).Seconds())
	}
	r.pacing.Add(f, r.Now)
}

// timeScale returns the game seconds that were lately due in each wall second, and whether
// that is other than one. The ghost keeps that time too.
func (r *race) timeScale() (scale float64, scaled bool) {
	scale = kit.Ratio(float64(r.pacing.Second.Due), float64(r.pacing.Second.Wall))
	return scale, scale > 0 && math.Abs(scale-1) > 0.02
}

func (r *race) distance() float64 { return r.flown.At(r.Now.Seconds()) }

// behind returns the px by which the ghost leads.
func (r *race) behind() float64 {
	return r.flown.Speed() * (r.pacing.Total.Due - r.pacing.Total.Game).Seconds()
}

func (r *race) Totals() map[string]float64 {
	return map[string]float64{"distance": r.distance(), "behind": r.behind()}
}

func (r *race) Hash() uint64 { return uint64(digest.New().Ints(int64(r.Now)).Floats(r.distance())) }

func (r *race) Clone() scene.Scene { return kit.CopyOf(r) }
