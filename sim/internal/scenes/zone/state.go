package zone

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// phases are the parts of a step, in order, with the work that each player adds.
var phases = [...]struct {
	name string
	cost time.Duration
}{
	{"messages", 10 * time.Microsecond},
	{"events", 3 * time.Microsecond},
	{"scripts", 5 * time.Microsecond},
	{"actors", 18 * time.Microsecond},
	{"other servers", 4 * time.Microsecond},
}

// crossing is how long a monster is in the firewall. The next enters as it leaves.
const crossing = time.Second

// gaps is the shortest and the longest wall time between steps.
type gaps struct{ shortest, longest time.Duration }

func (g *gaps) add(gap time.Duration) {
	if g.longest == 0 {
		g.shortest = gap
	}
	g.shortest, g.longest = min(g.shortest, gap), max(g.longest, gap)
}

// uneven reports whether some gaps are much longer than others.
func (g *gaps) uneven() bool { return g.longest > g.shortest*3/2 }

// zone is a game server, whose loop is the lane's.
type zone struct {
	kit.GameTime
	crowd int64

	hits  int64
	taken [8]int64 // by each of the newest monsters

	// What follows is measured by the wall clock, and is no part of the game's state.
	timetable       random.Stream
	wall, stepped   time.Duration // this frame, and the last that took a step
	event           int64         // the next; there is one in each second
	late, worstLate time.Duration
	work            time.Duration
	gaps, newGaps   gaps     // in the last whole second, and since
	film            kit.Film // of the frames that took a step
	pacing          kit.Pacing
}

func (z *zone) Configure(v setting.Values) { z.crowd = v.Int(crowd) }

func (z *zone) Poll(wall time.Duration) { z.wall = wall }

// burning returns the number of the monster that is in the firewall.
func (z *zone) burning() int64 { return int64(max(z.Now-1, 0) / crossing) }

func (z *zone) Step(dt time.Duration) {
	const kept = int64(len(z.taken))
	before := z.burning()
	z.Pass(dt)
	for n := max(before, z.burning()-kept) + 1; n <= z.burning(); n++ {
		z.taken[n%kept] = 0
	}
	z.taken[z.burning()%kept]++
	z.hits++

	z.work += z.StepCost()
	if z.stepped > 0 && z.wall > z.stepped {
		z.newGaps.add(z.wall - z.stepped)
	}
	if z.wall > z.stepped {
		z.film.Add(z.wall, 0)
	}
	z.stepped = z.wall
	if due := z.eventTime(); due <= z.wall {
		z.late = z.wall - due
		z.worstLate = max(z.worstLate, z.late)
		z.event = max(z.event+1, int64(z.wall/time.Second))
	}
}

// eventTime returns when the next map event is due. It is seeded, since events on
// the second would always fall on a step.
func (z *zone) eventTime() time.Duration {
	return time.Duration(z.event)*time.Second + time.Duration(z.timetable.At(z.event)*1e9)
}

func (z *zone) StepCost() (cost time.Duration) {
	for i := range phases {
		cost += time.Duration(z.crowd) * phases[i].cost
	}
	return cost
}

func (z *zone) DrawCost() time.Duration { return 0 }

func (z *zone) Shown(f scene.Frame) {
	if z.pacing.Add(f, z.Now) {
		z.gaps, z.newGaps = z.newGaps, gaps{}
	}
}

func (z *zone) Totals() map[string]float64 {
	return map[string]float64{
		"hits": float64(z.hits), "cpu": min(kit.Ratio(float64(z.work), float64(z.wall)), 1), "late": kit.Millis(z.worstLate),
		"shortestGap": kit.Millis(z.gaps.shortest), "longestGap": kit.Millis(z.gaps.longest),
	}
}

func (z *zone) Hash() uint64 {
	return uint64(digest.New().Ints(int64(z.Now), z.hits).Ints(z.taken[:]...))
}

func (z *zone) Clone() scene.Scene { return kit.CopyOf(z) }
