package diablo

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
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
	tested kit.Set // the tiles in which it has looked for a hit
}

// A missile starts off the middle of its tile, so that round speeds do not land it
// on the edge between two.
var newFlight = flight{x: 0.45, tested: kit.Below(1)}

// skipped returns the tiles that the missile has passed without testing.
func (f flight) skipped() kit.Set { return kit.Below(int(min(f.x, corridor))).Without(f.tested) }

// diablo is a swordsman, a missile and what they cost the machine.
type diablo struct {
	kit.GameTime
	monsters, awake, firewalls int64
	missile                    float64 // tiles/s
	swept, online              bool

	steps          int64 // which picks the swing's picture
	flight, before flight
	tiles, skipped int64 // over finished flights

	pacing kit.Pacing
	film   kit.Film      // each frame is marked with the steps so far
	joined time.Duration // the game time that had been lost on going online
}

func (d *diablo) Configure(v setting.Values) {
	d.monsters, d.firewalls = v.Int(monsters), v.Int(firewalls)
	d.missile, d.swept = v.Float(missile), kit.Swept(v)
	if !d.online {
		d.joined = d.pacing.Total.Due - d.pacing.Total.Game
	}
	d.online = v.On(online)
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
	f.tested.Add(to)
	for tile := from; d.swept && tile < to; tile++ {
		f.tested.Add(tile)
	}
	if to == corridor {
		d.tiles += corridor
		d.skipped += int64(f.skipped().Len())
		d.before, d.flight = *f, newFlight
	}
}

func (d *diablo) StepCost() time.Duration { return time.Duration(d.awake) * monsterCost }
func (d *diablo) DrawCost() time.Duration { return time.Duration(d.firewalls) * firewallCost }

func (d *diablo) Shown(f scene.Frame) {
	d.pacing.Add(f, d.Now)
	d.film.Add(f.Wall, d.steps)
}

// behindServer returns the whole steps that a server has taken and the lane has not.
func (d *diablo) behindServer() int64 {
	if d.DT == 0 {
		return 0
	}
	return max(int64((d.pacing.Total.Due-d.pacing.Total.Game-d.joined)/d.DT), 0)
}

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

func (d *diablo) Clone() scene.Scene { return kit.CopyOf(d) }
