package duel

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// queueLength is how many inputs a machine keeps. A client with so many unconfirmed takes no more.
const queueLength = 512

// machine is one player's computer. It is a client or a peer, and leaves the other part unused.
type machine struct {
	who    int
	screen screen
	inputs [queueLength]input
	made   int64 // how many inputs there have been
	out    wire

	client client
	peer   peer
}

func (m *machine) input(n int64) *input { return &m.inputs[n%queueLength] }

// add keeps an input, and reports whether it holds a new press.
func (m *machine) add(in input) (press bool) {
	before := m.input(m.made + queueLength - 1)
	in.press = in.fire || in.jump && !before.jump || in.run != 0 && in.run != before.run
	*m.input(m.made) = in
	m.made++
	return in.press
}

// screen is what one machine shows.
type screen struct {
	world
	was     [2]kit.Vector    // where the players were before the last step, for blending
	heardAt [2]time.Duration // when it learnt of each player's newest shot
	// A client that predicts shows its own shot before the server has judged it.
	flash   shot
	flashAt time.Duration
	jolts   [2]jolt // the newest of each player
}

// jolt is a jump in the picture: a player was not where the screen had shown.
type jolt struct {
	from, to kit.Vector
	at       time.Duration
}

func (j jolt) size() float64 { return j.to.Plus(-1, j.from).Length() }

// noticeable is the px from which a jolt is marked: more than a step's run.
const noticeable = 2.5

// learn takes the shots and the score from a world.
func (s *screen) learn(w *world, now time.Duration) {
	for who := range s.shots {
		if w.shots[who].count != s.shots[who].count {
			s.heardAt[who] = now
		}
	}
	s.shots, s.hits = w.shots, w.hits
}

// place puts a player somewhere, with nothing to blend from.
func (s *screen) place(who int, b body) { s.bodies[who], s.was[who] = b, b.at }

// correct moves a player who was shown in the wrong place, and returns by how many px.
func (s *screen) correct(who int, b body, now time.Duration) float64 {
	j := jolt{s.bodies[who].at, b.at, now}
	s.bodies[who], s.was[who] = b, s.was[who].Plus(1, j.to.Plus(-1, j.from))
	s.mark(who, j)
	return j.size()
}

// mark keeps a jolt for the picture, unless it would hide a larger one that is still fresh.
func (s *screen) mark(who int, j jolt) {
	last := s.jolts[who]
	if j.size() > noticeable && (j.size() > last.size() || j.at-last.at > joltShown) {
		s.jolts[who] = j
	}
}

const joltShown = 700 * time.Millisecond
