package scene

import (
	"math/bits"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/setting"
)

var diabloKind = Kind{
	Name: "diablo", Label: "Diablo", Help: "A swing shows one picture a step, and a missile tests only the tiles it lands on.",
	Settings: []*setting.Setting{monsters, firewalls, dormant, missile, collide},
	Idle:     setting.Values{"monsters": "0", "firewalls": "0"},
	Make:     func(v setting.Values) Scene { return tuned(&diablo{flight: newFlight}, v) },
}

var (
	monsters = &setting.Setting{
		Name: "monsters", Label: "Monsters", Kind: setting.Whole, Max: 2000, Default: "24", Live: true,
		Slider: setting.Slider{Max: 1000, Step: 4},
		Help:   "Monsters in the four areas together. Each that is awake adds 0.1 ms to a step.",
	}
	firewalls = &setting.Setting{
		Name: "firewalls", Label: "Firewalls", Kind: setting.Whole, Max: 60, Default: "2", Live: true,
		Slider: setting.Slider{Max: 60, Step: 1},
		Help:   "Firewalls on screen. Each adds 2 ms to a frame.",
	}
	dormant = &setting.Setting{
		Name: "dormant", Label: "Empty areas sleep", Kind: setting.Choice, Options: offOn, Default: "on", Live: true,
		Help: "Whether monsters sleep in the three areas that have no player.",
	}
	missile = &setting.Setting{
		Name: "missile", Label: "Missile speed", Unit: "tiles/s", Min: 1, Max: 200, Default: "20", Live: true,
		Slider: setting.Slider{Min: 5, Max: 75, Step: 0.5},
		Help:   "How many tiles the missile crosses in a game second.",
	}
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
	gameTime
	monsters, awake, firewalls int64
	missile                    float64 // tiles/s
	swept                      bool

	steps          int64 // which picks the swing's picture
	flight, before flight
	tiles, skipped int64 // over finished flights

	pacing pacing
}

func (d *diablo) Configure(v setting.Values) {
	d.monsters, d.firewalls = v.Int(monsters), v.Int(firewalls)
	d.missile, d.swept = v.Float(missile), v.Text(collide) == "swept"
	d.awake = d.monsters
	if v.On(dormant) {
		d.awake = d.nearby()
	}
}

// nearby returns how many monsters share the player's area.
func (d *diablo) nearby() int64 { return (d.monsters + areas - 1) / areas }

func (d *diablo) stride() float64 { return float64(d.missile * d.dt.Seconds()) }

func (d *diablo) Step(dt time.Duration) {
	d.pass(dt)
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

func (d *diablo) Shown(f Frame) { d.pacing.add(f, d.now) }

func (d *diablo) Totals() map[string]float64 {
	return map[string]float64{
		"swings": float64(d.steps / swingPictures), "awake": float64(d.awake),
		"tiles": float64(d.tiles), "skippedTiles": float64(d.skipped),
		"repeated": float64(d.pacing.total.repeated), "skippedDraws": float64(d.pacing.total.undrawn),
	}
}

func (d *diablo) Hash() uint64 {
	return uint64(digest.New().Ints(int64(d.now), d.steps, d.tiles, d.skipped, int64(d.flight.tested)).Floats(d.flight.x))
}

func (d *diablo) Clone() Scene { return copyOf(d) }
