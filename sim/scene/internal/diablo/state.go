package diablo

import (
	"math/bits"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
	"ticklab/sim/setting"
)

const (
	areas         = 4
	monsterCost   = 100 * time.Microsecond
	firewallCost  = 2 * time.Millisecond
	swingPictures = 16
	corridor      = 22 // tiles: twenty steps of 1.1
)

// flight is one missile's way down the corridor.
type flight struct {
	x      float64 // in tiles
	tested uint32  // a bit for each tile
}

// A missile starts off the middle of its tile, so that round speeds do not land it
// on the edge between two.
var newFlight = flight{x: 0.45, tested: 1}

// skipped has a bit for each tile that the missile has passed without testing.
func (f flight) skipped() uint32 { return ^f.tested & (1<<int(min(f.x, corridor)) - 1) }

// diablo is a swordsman, a missile and what they cost the machine.
type diablo struct {
	kit.GameTime
	monsters, awake, firewalls int64
	missile                    float64 // tiles/s
	swept                      bool

	steps          int64 // which picks the swing's picture
	flight, before flight
	tiles, skipped int64 // over finished flights

	pacing kit.Pacing
}

func (d *diablo) Configure(v setting.Values) {
	d.monsters, d.firewalls = v.Int(monsters), v.Int(firewalls)
	d.missile, d.swept = v.Float(missile), kit.Swept(v)
	d.awake = d.monsters
	if v.On(dormant) {
		d.awake = d.nearby()
	}
}

// nearby returns how many monsters share the player's area.
func (d *diablo) nearby() int64 { return (d.monsters + areas - 1) / areas }

func (d *diablo) stride() float64 { return float64(d.missile * d.DT.Seconds()) }

func (d *diablo) Step(dt time.Duration) {
	d.Pass(dt)
	d.steps++

	f := &d.flight
	from := int(f.x)
	f.x = min(f.x+d.stride(), corridor)
	to := int(f.x)
	f.tested |= 1 << to
	for tile := from; d.swept && tile < to; tile++ {
		f.tested |= 1 << tile
	}
	if to == corridor {
		d.tiles += corridor
		d.skipped += int64(bits.OnesCount32(f.skipped()))
		d.before, d.flight = *f, newFlight
	}
}

func (d *diablo) StepCost() time.Duration { return time.Duration(d.awake) * monsterCost }
func (d *diablo) DrawCost() time.Duration { return time.Duration(d.firewalls) * firewallCost }

func (d *diablo) Shown(f game.Frame) { d.pacing.Add(f, d.Now) }

func (d *diablo) Totals() map[string]float64 {
	return map[string]float64{
		"swings": float64(d.steps / swingPictures), "awake": float64(d.awake),
		"tiles": float64(d.tiles), "skippedTiles": float64(d.skipped),
		"repeated": float64(d.pacing.Total.Repeated), "skippedDraws": float64(d.pacing.Total.Undrawn),
	}
}

func (d *diablo) Hash() uint64 {
	return uint64(digest.New().Ints(int64(d.Now), d.steps, d.tiles, d.skipped, int64(d.flight.tested)).Floats(d.flight.x))
}

func (d *diablo) Clone() game.Scene { return kit.CopyOf(d) }
