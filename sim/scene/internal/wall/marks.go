package wall

import (
	"time"

	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

const (
	noTrail = -1
	// trailCount is as many as can be told apart in one lane.
	trailCount = 7
	// recentShots is how many finished shots the readout and the marks cover.
	recentShots = 20
)

// trail is the sampled positions of one shot.
type trail struct {
	order   int64 // later shots have higher numbers; 0 is an unused trail
	flying  bool
	height  float32
	samples kit.Ring
}

// outcome is how a shot met the wall.
type outcome struct {
	miss    game.Miss // if it went through
	height  float32
	through bool
	traced  int64 // the order of its trail, if it has one
	at      time.Duration
}

// marks is what the wall scene remembers for its picture. It has a fixed size and
// no effect on the game.
type marks struct {
	trails         [trailCount]trail
	outcomes       [recentShots]outcome
	finished       int64
	every, skipped int       // one finished shot in every so many is remembered
	lastMiss       game.Miss // however long ago
}

// claim gives shot n the oldest trail that is not in use, if there is one.
func (m *marks) claim(n int64, height float32) int8 {
	oldest := int8(noTrail)
	for i := range int8(trailCount) {
		if t := &m.trails[i]; !t.flying && (oldest == noTrail || t.order < m.trails[oldest].order) {
			oldest = i
		}
	}
	if oldest != noTrail {
		t := &m.trails[oldest]
		t.order, t.flying, t.height = n+1, true, height
		t.samples.Clear()
	}
	return oldest
}

func (m *marks) sample(s shot) { m.trails[s.trail].samples.Add(s.x) }

func (m *marks) release(s shot) {
	if s.trail != noTrail {
		m.trails[s.trail].flying = false
	}
}

// thinOut chooses how many outcomes to skip, given roughly how many shots a step will
// finish. Within a step the shots that tunnel finish first, so remembering only the
// newest of many would show none of them. An even sample keeps the true share.
func (m *marks) thinOut(shots float64) { m.every = 1 + int(min(shots, maxShots)/(recentShots/2)) }

func (m *marks) finish(s shot, now time.Duration, miss game.Miss) {
	if s.through {
		m.lastMiss = miss
	}
	m.skipped++
	if m.skipped < m.every {
		return
	}
	m.skipped = 0
	o := outcome{miss: miss, height: s.height, through: s.through, at: now}
	if s.trail != noTrail {
		o.traced = m.trails[s.trail].order
	}
	m.outcomes[m.finished%recentShots] = o
	m.finished++
}

// recent returns how many outcomes are remembered.
func (m *marks) recent() int { return int(min(m.finished, recentShots)) }

// outcome returns the newest outcome for age 0, the one before it for 1, and so on.
func (m *marks) outcome(age int) *outcome {
	return &m.outcomes[(m.finished-1-int64(age))%recentShots]
}

func (w *wall) Misses() (misses []game.Miss) {
	for age := range w.marks.recent() {
		if o := w.marks.outcome(age); o.through {
			misses = append(misses, o.miss)
		}
	}
	if last := w.marks.lastMiss; last.Step > 0 && (misses == nil || misses[0] != last) {
		return append([]game.Miss{last}, misses...)
	}
	return misses
}
