package stack

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// A castle that has been shot at, or has fallen, lies for a while. Its crates then fly
// back to their places, and a new round begins.
const (
	lyingTime    = 4500 * time.Millisecond
	rebuildTime  = 800 * time.Millisecond
	knockDelay   = 700 * time.Millisecond // from the start of a round to the cannon's own shot
	catchUpLimit = 250 * time.Millisecond // see [stack.onTime]
)

// The edges of the world, in crates. A body past them is no longer moved.
const worldSide, worldTop, worldBottom = 60.0, 200.0, -8.0

// downAt is how far from its place a crate is down, in crates.
const downAt = 0.7

// stack is one castle, built again and again.
type stack struct {
	kit.GameTime
	world
	cannon
	knocks        bool
	askew, target random.Stream

	home  [firstBall]pose // where each body belongs
	round round

	rounds, collapses, sunk int64
	tremor                  tremor
	fault                   fault
	piles                   piles
}

// round is the life of one castle.
type round struct {
	from  time.Duration
	until time.Duration // when rebuilding begins; 0 while nothing has happened

	shot      bool // so whatever falls may have been knocked down
	collapsed bool // a crate fell before any shot
	down      int
	sunk      int
	holes     [firstBall]hole

	rebuilding bool
	ruin       [firstBall]pose // where rebuilding began
}

// hole is where a crate went through the floor, if it did.
type hole struct {
	made bool
	x    float64
}

func newStack(v setting.Values) scene.Scene {
	s := &stack{askew: kit.Random(v, random.Named("stack.askew")), target: kit.Random(v, random.Named("stack.target"))}
	s.barrel = restingBarrel
	s.build(0)
	return kit.Tuned(s, v)
}

func (s *stack) Configure(v setting.Values) {
	passes, warm := int(v.Int(iterations)), v.Text(warmstart)
	if s.Now > 0 && (passes != s.iterations || warm != s.warm) {
		s.fault.solverChangedIn = s.rounds
	}
	s.knocks, s.iterations, s.warm = v.Text(knock) == "on", passes, warm
}

// build begins a round at a game time.
func (s *stack) build(at time.Duration) {
	s.bodies, s.cached = [bodyCount]body{}, 0
	for i, b := range castle(s.askew) {
		s.bodies[i], s.home[i] = b, b.pose
	}
	s.round = round{from: at}
	s.rounds++
	s.tremor.calm()
	s.trailX.Clear()
	s.trailY.Clear()
}

func (s *stack) Input(in scene.Input) {
	if in.Action != scene.Tap {
		return
	}
	if s.round.rebuilding {
		s.build(s.Now)
	}
	s.fire(tapped(in), s.Now)
}

// onTime returns the time from which to count what follows a deadline. That is the
// deadline itself, so that lanes with different steps keep to one timetable, unless a
// stall has left it far behind.
func (s *stack) onTime(deadline time.Duration) time.Duration {
	return max(deadline, s.Now-catchUpLimit)
}

func (s *stack) Step(dt time.Duration) {
	s.Pass(dt)
	for i := range s.bodies {
		s.bodies[i].was = s.bodies[i].pose
	}
	if dt == 0 {
		return
	}
	if s.round.rebuilding {
		s.rebuild()
		s.tremor.add(dt, 0)
	} else {
		s.play(dt)
	}
	s.fault.follow(s, dt)
	s.piles.add(s)
}

func (s *stack) play(dt time.Duration) {
	r := &s.round
	s.step(dt.Seconds())
	s.tremor.add(dt, s.survey())
	s.followBall()
	if r.down > 0 && !r.shot && !r.collapsed {
		r.collapsed, r.until = true, s.Now+lyingTime
		s.collapses++
	}
	if due := r.from + knockDelay; s.knocks && !r.shot && s.Now >= due {
		// Each round has a target of its own, high on the tower.
		s.fire(vector{towerX, 2.8 + float64(1.6*s.target.At(s.rounds))}, s.onTime(due))
	}
	if r.until > 0 && s.Now >= r.until {
		r.rebuilding, r.until = true, s.onTime(r.until)
		for i := range r.ruin {
			r.ruin[i] = s.bodies[i].pose
		}
	}
}

// survey counts the crates that are down, and drops the bodies that have left the world.
// It returns the speed of the fastest crate.
func (s *stack) survey() (fastest float64) {
	r := &s.round
	r.down = 0
	for i := firstCrate; i < bodyCount; i++ {
		b := &s.bodies[i]
		inside := vector{clamp(b.at.x, -worldSide, worldSide), clamp(b.at.y, worldBottom, worldTop)}
		if inside != b.at {
			b.at, b.velocity, b.present = inside, vector{}, false
		}
		if i >= firstBall {
			continue
		}
		fastest = max(fastest, b.velocity.length())
		if b.at.minus(s.home[i].at).length() > downAt {
			r.down++
		}
		if b.at.y < -floorDepth && !r.holes[i].made {
			r.holes[i] = hole{true, b.was.at.x}
			r.sunk++
			s.sunk++
		}
	}
	return fastest
}

// rebuild carries the crates back to their places, without any physics.
func (s *stack) rebuild() {
	r := &s.round
	if s.Now >= r.until+rebuildTime {
		s.build(s.onTime(r.until + rebuildTime))
		return
	}
	done := float64(s.Now-r.until) / float64(rebuildTime)
	eased := float64(done * done * (3 - float64(2*done)))
	for i := firstCrate; i < firstBall; i++ {
		b, ruin := &s.bodies[i], r.ruin[i]
		if ruin.axis.x < 0 {
			ruin.axis = ruin.axis.times(-1) // half a turn looks the same, and is the shorter way
		}
		b.pose, b.present = ruin.toward(s.home[i], eased), true
		hop := min(ruin.at.minus(s.home[i].at).length(), 4)
		b.at.y += float64(hop * eased * (1 - eased))
	}
}

// Bodies gives a step's cost for the run's budget, where moving one body costs 1. Most of it
// is in finding contacts, and in solving each in every iteration.
func (s *stack) Bodies() int { return 80*bodyCount + 8*s.cached*s.iterations }

func (s *stack) Totals() map[string]float64 {
	return map[string]float64{
		"collapses": float64(s.collapses), "sunk": float64(s.sunk), "shake": s.tremor.mean,
		"down": float64(s.round.down), "shots": float64(s.shots),
	}
}

func (s *stack) Hash() uint64 {
	sum := digest.New().Ints(int64(s.Now), int64(s.round.from), int64(s.round.until), s.shots, s.collapses, s.sunk)
	for i := range s.bodies {
		b := &s.bodies[i]
		sum = sum.Floats(b.at.x, b.at.y, b.axis.x, b.axis.y, b.velocity.x, b.velocity.y, b.angularVelocity)
	}
	return uint64(sum)
}

func (s *stack) Clone() scene.Scene { return kit.CopyOf(s) }
