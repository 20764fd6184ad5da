package wall

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

const (
	noTrail = -1
	// trailCount is as many as can be told apart in one lane.
	trailCount = 7
	// recentShots is how many finished shots the readout and the marks cover.
	recentShots = 20
	// blockHeld is how long the close-up stays on one stopped shot, so that it can be read.
	blockHeld = time.Second
)

// trail is the sampled positions of one shot.
type trail struct {
	order   int64 // later shots have higher numbers; 0 is an unused trail
	flying  bool
	through bool
	height  float32
	samples kit.Ring
}

// outcome is how a shot met the wall.
type outcome struct {
	step    scene.Miss // the step in which it did so, whether or not it went through
	height  float32
	through bool
	at      time.Duration
}

// overshot reports whether the step would have ended beyond the wall.
func (o *outcome) overshot() bool { return o.step.To > (o.step.Wall+o.step.Size)/2 }

// replaces reports whether a stopped shot should take an earlier one's place in the
// close-up. One that only a swept test could stop tells more, and is held for longer.
func (o *outcome) replaces(shown *outcome) bool {
	held := blockHeld
	switch {
	case shown.step.Step == 0, o.step.DT > shown.step.DT*3/2, o.overshot() && !shown.overshot():
		return true
	case shown.overshot() && !o.overshot():
		held *= 3
	}
	return o.at-shown.at >= held
}

// marks is what the wall scene remembers for its picture. It has a fixed size and
// no effect on the game.
type marks struct {
	trails         [trailCount]trail
	outcomes       [recentShots]outcome
	justFreed      bool // no trail has been claimed since one was released
	finished       int64
	every, skipped int     // one finished shot in every so many is remembered
	lastMiss       outcome // however long ago
	block          outcome // a recent shot that was stopped
}

// oldestFree returns the oldest trail that is not in use, or noTrail.
func (m *marks) oldestFree() int8 {
	oldest := int8(noTrail)
	for i := range int8(trailCount) {
		if t := &m.trails[i]; !t.flying && (oldest == noTrail || t.order < m.trails[oldest].order) {
			oldest = i
		}
	}
	return oldest
}

// claim gives shot n that trail, if there is one.
func (m *marks) claim(n int64, height float32) int8 {
	oldest := m.oldestFree()
	if oldest != noTrail {
		m.justFreed = false
		t := &m.trails[oldest]
		t.order, t.flying, t.through, t.height = n+1, true, false, height
		t.samples.Clear()
	}
	return oldest
}

func (m *marks) sample(s shot) { m.trails[s.trail].samples.Add(s.x) }

func (m *marks) release(s shot) {
	if s.trail != noTrail {
		m.trails[s.trail].flying = false
		m.justFreed = true
	}
}

// thinOut chooses how many outcomes to skip, given roughly how many shots a step will
// finish. Within a step the shots that tunnel finish first, so remembering only the
// newest of many would show none of them. An even sample keeps the true share.
func (m *marks) thinOut(shots float64) { m.every = 1 + int(min(shots, maxShots)/(recentShots/2)) }

func (m *marks) finish(s shot, now time.Duration, step scene.Miss) {
	o := outcome{step: step, height: s.height, through: s.through, at: now}
	if s.through {
		m.lastMiss = o
	} else if o.replaces(&m.block) {
		m.block = o
	}
	if s.trail != noTrail {
		m.trails[s.trail].through = s.through
	}
	m.skipped++
	if m.skipped < m.every {
		return
	}
	m.skipped = 0
	m.outcomes[m.finished%recentShots] = o
	m.finished++
}

// recent returns how many outcomes are remembered.
func (m *marks) recent() int { return int(min(m.finished, recentShots)) }

// outcome returns the newest outcome for age 0, the one before it for 1, and so on.
func (m *marks) outcome(age int) *outcome {
	return &m.outcomes[(m.finished-1-int64(age))%recentShots]
}

// closeUp returns the shot to magnify: the newest miss while any is remembered, and
// otherwise one that was stopped. Its step is zero until a shot has landed.
func (m *marks) closeUp() *outcome {
	for age := range m.recent() {
		if m.outcome(age).through {
			return &m.lastMiss
		}
	}
	return &m.block
}

func (w *wall) Misses() (misses []scene.Miss) {
	for age := range w.marks.recent() {
		if o := w.marks.outcome(age); o.through {
			misses = append(misses, o.step)
		}
	}
	if last := w.marks.lastMiss.step; last.Step > 0 && (misses == nil || misses[0] != last) {
		return append([]scene.Miss{last}, misses...)
	}
	return misses
}
