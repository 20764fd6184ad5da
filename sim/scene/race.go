package scene

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/setting"
)

var raceKind = Kind{
	Name: "race", Label: "Gryphon race", Help: "A gryphon races the ghost of one that keeps perfect time.",
	Settings: []*setting.Setting{turbo, raceSpeed, burden},
	Idle:     setting.Values{"turbo": "on"},
	Make:     func(v setting.Values) Scene { return tuned(&race{}, v) },
}

var (
	raceSpeed = reworded(speed, "360", "Flying speed", "How far the gryphon flies in a game second.")
	turbo     = &setting.Setting{
		Name: "turbo", Label: "Turbo", Kind: setting.Choice, Options: offOn, Default: "on", Live: true,
		Help: "As on an old PC, the machine is slow with turbo off: every frame has more work.",
	}
	burden = &setting.Setting{
		Name: "burden", Label: "Work without turbo", Unit: "ms", Max: 200, Default: "25", Live: true, Rare: true,
		Slider: setting.Slider{Max: 100, Step: 1},
		Help:   "The work that each frame gains while turbo is off.",
	}
)

// race is one flyer at a steady speed.
type race struct {
	gameTime
	flown odometer
	work  time.Duration

	pacing pacing
	trail  ring // game seconds between the newest pictures
}

func (r *race) Configure(v setting.Values) {
	r.flown.setSpeed(v.Float(raceSpeed), r.now)
	r.work = 0
	if !v.On(turbo) {
		r.work = v.Duration(burden)
	}
}

func (r *race) Step(dt time.Duration) { r.pass(dt) }

func (r *race) StepCost() time.Duration { return 0 }
func (r *race) DrawCost() time.Duration { return r.work }

func (r *race) Shown(f Frame) {
	if f.Steps > 0 {
		r.trail.add((r.now - r.pacing.total.game).Seconds())
	}
	r.pacing.add(f, r.now)
}

func (r *race) distance() float64 { return r.flown.at(r.now.Seconds()) }

// behind returns the px by which the ghost leads.
func (r *race) behind() float64 {
	return r.flown.speed * (r.pacing.total.due - r.pacing.total.game).Seconds()
}

func (r *race) Totals() map[string]float64 {
	return map[string]float64{"distance": r.distance(), "behind": r.behind()}
}

func (r *race) Hash() uint64 { return uint64(digest.New().Ints(int64(r.now)).Floats(r.distance())) }

func (r *race) Clone() Scene { return copyOf(r) }
