package gun

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const keptBullets = 32

// gun is a trigger that is held down.
type gun struct {
	kit.GameTime
	cooldown time.Duration
	carry    bool

	since time.Duration // what the cooldown counts from
	shots int64
	left  [keptBullets]time.Duration // when the newest shots left

	tunedAt   int64 // the count of shots when the settings last changed
	mostShots int64 // in one step

	// An exact gun's count of shots when the cooldown last changed, and that moment.
	idealThen int64
	idealFrom time.Duration

	// The last step that was a stall: its shots, the count after them, and its end.
	burst, burstEnd int64
	burstAt         time.Duration
}

func (g *gun) Configure(v setting.Values) {
	wait, on := v.Duration(cooldown), v.On(carry)
	if wait != g.cooldown && g.Now > 0 {
		g.idealThen, g.idealFrom = g.ideal(), g.Now
	}
	if wait != g.cooldown || on != g.carry {
		g.cooldown, g.carry, g.tunedAt = wait, on, g.shots
	}
}

// ideal returns the shots of a gun that fires at the very end of each cooldown.
func (g *gun) ideal() int64 { return g.idealThen + int64((g.Now-g.idealFrom)/g.cooldown) }

func (g *gun) Step(dt time.Duration) {
	g.Pass(dt)
	// Steps are whole nanoseconds, so six at 60 Hz can fall 1 ns short of 100 ms. Without
	// the extra one, such a shot would wait for a seventh step.
	due := int64((g.Now - g.since + 1) / g.cooldown)
	if due == 0 {
		return
	}
	if g.carry {
		g.since += time.Duration(due) * g.cooldown
	} else {
		// This forgets how late the shot was, so each wait is rounded up to whole steps.
		g.since, due = g.Now, 1
	}
	g.shots += due
	for age := range min(due, keptBullets) {
		g.left[(g.shots-age)%keptBullets] = g.since - time.Duration(age)*g.cooldown
	}
	g.mostShots = max(g.mostShots, due)
	const stall = 300 * time.Millisecond
	if due > 1 && dt > stall {
		g.burst, g.burstEnd, g.burstAt = due, g.shots, g.Now
	}
}

func (g *gun) Totals() map[string]float64 {
	return map[string]float64{
		"shots": float64(g.shots), "ideal": float64(g.ideal()), "burst": float64(g.mostShots),
		"perSecond": kit.Ratio(float64(g.shots), g.since.Seconds()),
	}
}

func (g *gun) Hash() uint64 { return uint64(digest.New().Ints(int64(g.Now), int64(g.since), g.shots)) }

func (g *gun) Clone() scene.Scene { return kit.CopyOf(g) }
