package duel

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
)

const (
	// guessLimit is how far past the other's last input a rollback peer stops, as in GGPO.
	guessLimit = 8
	// sumsKept is more steps than one peer can confirm ahead of the other.
	sumsKept = 128
)

// peer is a machine that runs the whole game from both players' inputs. Lockstep waits for
// the other's input. Rollback guesses it, and plays the steps again if the guess was wrong.
type peer struct {
	world
	steps    int64         // played
	heard    int64         // how many of the other's inputs have come
	waitedAt time.Duration // when it last could not play a step
	played   time.Duration

	recent    [guessLimit]pastStep // the steps that are not yet confirmed
	confirmed int64                // the steps below this were played with true inputs
	age       time.Duration        // their sum
	sums      [sumsKept]digest.Sum // of the game after each of them

	replay replay // the newest
}

// pastStep is what a peer needs to play a step again.
type pastStep struct {
	before world
	dt     time.Duration
	theirs input // the other's, or the guess at it
}

// replay is a rollback, for the picture.
type replay struct {
	at    time.Duration
	steps int64
	path  [guessLimit]kit.Vector // of the other player, after each step
}

// reach sends the inputs that are due on reaching a step: those up to the input delay ahead.
// While it waits, a peer sends the same inputs again, in case they were lost.
func (m *machine) reach(c *config, now time.Duration, decide func() input) {
	press := false
	for m.made <= m.peer.steps+c.inputDelay {
		press = m.add(decide()) || press
	}
	m.out.send(c.network, now, m.made, press)
}

// play takes a step, unless the other's inputs are too far behind.
func (m *machine) play(c *config, other *machine, dt, now time.Duration) {
	p, s := &m.peer, &m.screen
	s.was = [2]kit.Vector{s.bodies[you].at, s.bodies[them].at}
	mayGuess := int64(0)
	if c.technique == rollback {
		mayGuess = guessLimit - 1
	}
	if p.steps >= p.heard+mayGuess {
		p.waitedAt = now
		return
	}
	// A loop's steps of 1/60 s differ by a nanosecond, which must not part the games.
	dt = dt.Round(time.Microsecond)
	m.simulate(other, p.steps, dt)
	p.steps++
	p.played += dt
	p.confirm()
	s.bodies = p.bodies
	s.learn(&p.world, now)
}

// simulate plays step n with the other's input, or with the last one known.
func (m *machine) simulate(other *machine, n int64, dt time.Duration) {
	p := &m.peer
	var theirs input
	if n < p.heard {
		theirs = *other.input(n)
	} else if p.heard > 0 {
		theirs = other.input(p.heard - 1).held()
	}
	p.recent[n%guessLimit] = pastStep{p.world, dt, theirs}

	var inputs [2]input
	inputs[m.who], inputs[other.who] = *m.input(n), theirs
	for who, in := range inputs {
		p.bodies[who].move(in, dt.Seconds())
	}
	for who, in := range inputs {
		target := p.bodies[opponent(who)].at
		if in.onTarget {
			in.aim, _ = assist(in.aim, target) // the aim follows its target through the input delay
		}
		if in.fire {
			p.shoot(who, in, target)
		}
	}
}

// listen takes the other's new inputs, and rolls back to the first that was guessed wrongly.
// It returns the px by which that corrected the machine's own player.
func (m *machine) listen(other *machine, now time.Duration) (correction float64) {
	p, s := &m.peer, &m.screen
	newest, ok := other.out.receive(now)
	if !ok {
		return 0
	}
	wrong := p.heard
	p.heard = max(p.heard, other.out.at(newest).inputs)
	known := min(p.heard, p.steps)
	for wrong < known && p.recent[wrong%guessLimit].theirs == *other.input(wrong) {
		wrong++
	}
	if wrong < known {
		p.world = p.recent[wrong%guessLimit].before
		p.replay = replay{at: now, steps: p.steps - wrong}
		for n := wrong; n < p.steps; n++ {
			m.simulate(other, n, p.recent[n%guessLimit].dt)
			p.replay.path[n-wrong] = p.bodies[other.who].at
		}
		s.learn(&p.world, now)
		s.correct(other.who, p.bodies[other.who], now)
		correction = s.correct(m.who, p.bodies[m.who], now)
	}
	p.confirm()
	return correction
}

// confirm takes the checksum of each step that no rollback can change any more.
func (p *peer) confirm() {
	for ; p.confirmed < min(p.heard, p.steps); p.confirmed++ {
		after := &p.world
		if next := p.confirmed + 1; next < p.steps {
			after = &p.recent[next%guessLimit].before
		}
		p.age += p.recent[p.confirmed%guessLimit].dt
		p.sums[p.confirmed%sumsKept] = after.addTo(digest.New().Ints(int64(p.age)))
	}
}
