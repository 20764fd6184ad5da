package tower

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	waveSize   = 30
	wavePeriod = 10 * time.Second // long enough for the last creep to leave the road
	creepGap   = 220 * time.Millisecond
	creepSpeed = 240.0 // px/s: 4 px a step at 60 Hz, just under the default graze
	towerAt    = 380.0 // px along the road
	roadLength = 640.0

	// keptWaves is how many of the first waves, and of the newest, are remembered
	// for comparing with another client: an hour of each.
	keptWaves = 360
)

// tower is an endless series of equal waves. Where a creep is follows from the
// time alone, so the only state is what became of each.
type tower struct {
	kit.GameTime
	graze float64
	swept bool

	next   int64 // the first creep, counted over all waves, whose fate is open
	killed int64
	// kills is the creeps that were killed, by wave.
	kills    [2 * keptWaves]kit.Set
	lastKill time.Duration
}

func (t *tower) Configure(v setting.Values) {
	t.graze, t.swept = v.Float(graze), kit.Swept(v)
}

// waveSlot returns where in tower.kills a wave is kept. The first waves have places of
// their own, and the later ones take turns in as many more.
func waveSlot(wave int64) int64 { return min(wave, keptWaves+wave%keptWaves) }

// setsOut returns when creep n enters the road.
func setsOut(n int64) time.Duration {
	return time.Duration(n/waveSize)*wavePeriod + time.Duration(n%waveSize)*creepGap
}

// chord returns the px that creep n walks within range. It ignores the seed: only
// the machine may make one game differ from another.
func (t *tower) chord(n int64) float64 {
	_, depth := math.Modf(float64(float64(n%waveSize) * math.Phi))
	return t.graze + float64(8*depth*depth)
}

func (t *tower) Step(dt time.Duration) {
	t.Pass(dt)
	for {
		t.passWaves()
		x := float64(creepSpeed*(t.Now-setsOut(t.next)).Seconds()) - towerAt
		reach := float64(t.chord(t.next) / 2)
		if x < -reach {
			return
		}
		kills := &t.kills[waveSlot(t.next/waveSize)]
		if t.next%waveSize == 0 {
			*kills = 0
		}
		if t.swept || x <= reach {
			kills.Add(int(t.next % waveSize))
			t.killed++
			t.lastKill = t.Now
		}
		t.next++
	}
}

// passWaves settles the waves that began and ended within the last step, so that a
// step of any length is bounded work.
func (t *tower) passWaves() {
	wave, current := t.next/waveSize, int64(t.Now/wavePeriod)
	if t.next%waveSize != 0 || wave >= current {
		return
	}
	var kills kit.Set
	if t.swept {
		kills = kit.Below(waveSize)
	}
	t.killed += (current - wave) * int64(kills.Len())
	for ; wave < current; wave++ {
		if wave >= keptWaves {
			wave = max(wave, current-keptWaves)
		}
		t.kills[waveSlot(wave)] = kills
	}
	t.next = current * waveSize
}

// died reports whether a recent creep, whose fate is settled, was killed.
func (t *tower) died(n int64) bool { return t.kills[waveSlot(n/waveSize)].Has(int(n % waveSize)) }

// PartedFrom finds the first creep that only one of two clients killed. Their games
// part as it passes the tower.
func (t *tower) PartedFrom(other scene.Scene) (time.Duration, bool) {
	o, ok := other.(*tower)
	if !ok {
		return 0, false
	}
	settled, newest := min(t.next, o.next), max(t.next, o.next)/waveSize
	for wave := int64(0); wave*waveSize < settled; wave++ {
		if wave >= keptWaves {
			wave = max(wave, newest-keptWaves+1)
		}
		creep, differ := t.kills[waveSlot(wave)].FirstDifference(o.kills[waveSlot(wave)])
		if n := wave*waveSize + int64(creep); differ && n < settled {
			return setsOut(n) + towerAt*time.Second/creepSpeed, true
		}
	}
	return 0, false
}

// disputed reports whether a recent creep is settled in both games, and died in only one.
func (t *tower) disputed(other *tower, n int64) bool {
	const recent = keptWaves * waveSize / 2
	return other != nil && n < min(t.next, other.next) && n > max(t.next, other.next)-recent && t.died(n) != other.died(n)
}

// rival returns the game that this one has parted from, if that lets creeps past too. Then the
// two scores say little, and it is the creeps that must be compared.
func rival(p scene.Parting) *tower {
	other, ok := p.Other.(*tower)
	if !ok || !p.Parted || other.killed == other.next {
		return nil
	}
	return other
}

func (t *tower) Totals() map[string]float64 {
	return map[string]float64{"killed": float64(t.killed), "leaked": float64(t.next - t.killed)}
}

func (t *tower) Hash() uint64 {
	sum := digest.New().Ints(int64(t.Now), t.next, t.killed)
	for _, kills := range t.kills {
		sum = sum.Ints(int64(kills))
	}
	return uint64(sum)
}

func (t *tower) Clone() scene.Scene { return kit.CopyOf(t) }
