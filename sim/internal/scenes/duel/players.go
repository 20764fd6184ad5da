package duel

import (
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

const (
	// handOver is the time without input after which the scene plays itself again.
	handOver = 8 * time.Second
	reload   = 400 * time.Millisecond

	// The autopilot presses a key once in each leg, and holds it for a while. A leg is no whole
	// number of steps or ticks, so that its presses fall evenly between them.
	legLength = 1231 * time.Millisecond
	legRun    = 820 * time.Millisecond
)

// pilot is your keys, under the reader's fingers or the autopilot's.
type pilot struct {
	manual      bool
	touched     time.Duration // when the reader last did something
	left, right bool
	jumping     bool
	pending     input // presses that no step has taken yet, however short they were
	tapped      bool  // the pending shot has an aim of its own
	firedAt     time.Duration

	start time.Duration // of the autopilot's first leg
	leg   int64         // how many have begun
	lastX float64       // where it last saw the other player
}

// act takes one of the reader's actions, and reports whether it is a press that moves the player.
func (p *pilot) act(in scene.Input, at time.Duration) (moves bool) {
	if !p.manual {
		p.left, p.right = false, false
	}
	p.manual, p.touched = true, at
	down := !in.Released
	switch in.Action {
	case scene.Left:
		p.left = down
		p.nudge(-1, down)
	case scene.Right:
		p.right = down
		p.nudge(1, down)
	case scene.Jump:
		p.jumping = down
		p.pending.jump = p.pending.jump || down
	case scene.Fire, scene.Tap:
		if down {
			p.pending.fire = true
			p.tapped = in.Action == scene.Tap && in.X >= 0 && in.X <= 1
			p.pending.aim.X = in.X * streetLength
		}
		return false
	default:
		return false
	}
	return down
}

func (p *pilot) nudge(run int8, down bool) {
	if down {
		p.pending.run = run
	}
}

// poll lets the autopilot work the keys. It returns the time of a press that is new.
func (p *pilot) poll(wall time.Duration) (pressedAt time.Duration, pressed bool) {
	if p.manual && (p.left || p.right || p.jumping) {
		p.touched = wall
	}
	p.manual = p.manual && wall-p.touched < handOver
	if wall < p.start {
		return 0, false
	}
	leg, into := int64((wall-p.start)/legLength), (wall-p.start)%legLength
	begun := leg >= p.leg
	p.leg = leg + 1
	if p.manual {
		return 0, false
	}
	running, outward := into < legRun, leg%4 < 2
	p.left, p.right = running && outward, running && !outward
	return wall - into, running && begun
}

// decide returns the input for one step, given your screen.
func (p *pilot) decide(s *screen, wall time.Duration) input {
	in := input{run: p.pending.run, jump: p.pending.jump || p.jumping}
	switch {
	case p.left && !p.right:
		in.run = -1
	case p.right && !p.left:
		in.run = 1
	}
	target := s.bodies[them].at
	aim := chest(kit.Vector{X: s.bodies[you].at.X}) // straight across the street
	switch {
	case !p.manual:
		in.fire, aim = passesMark(p.lastX, target.X) && !inWall(chest(target)), target
	case p.pending.fire && wall >= p.firedAt+reload: // a shot that waited for the reload would feel like lag
		in.fire = true
		if p.tapped {
			aim.X = p.pending.aim.X
		}
	}
	if in.fire {
		in.aim, in.onTarget = assist(aim, target)
		p.firedAt = wall
	}
	p.pending, p.lastX = input{}, target.X
	return in
}

// passesMark reports whether the other player has just run past a place where the autopilot
// shoots: once on the way to the wall, and once on coming out. Neither is just before a turn,
// where a player could run back into a late shot.
func passesMark(from, to float64) bool {
	if to < from {
		from, to = streetLength-from, streetLength-to
	}
	const before, after = 52.0, 212.0
	return from < before && to >= before || from < after && to >= after
}

const (
	turnMargin = 20.0 // px from the street's end, where the other player turns round

	// While the reader plays, the other player takes aim once in each round of steps. The warning
	// leaves about half a second to dodge under the default lag and buffer.
	roundSteps, warningSteps = 110, 72
	whimSteps                = 30 // between chances to turn or jump
)

// rival is the other player, who runs to and fro, and fights back only against the reader.
type rival struct {
	luck  random.Stream
	run   int8
	steps int64 // since the reader took over
	whims int64
	aim   kit.Vector
}

// decide returns the input for one step, given where the rival believes both players to be.
func (r *rival) decide(own, target kit.Vector, fighting bool) (in input) {
	if fighting {
		in = r.fight(target)
	} else {
		r.steps = 0
	}
	switch {
	case own.X <= turnMargin:
		r.run = 1
	case own.X >= streetLength-turnMargin:
		r.run = -1
	}
	in.run = r.run
	return in
}

func (r *rival) fight(target kit.Vector) (in input) {
	r.steps++
	if r.steps%whimSteps == 0 {
		r.whims++
		whim := r.luck.At(r.whims)
		in.jump = whim > 0.75
		if whim < 0.2 {
			r.run = -r.run
		}
	}
	const takesAim = roundSteps - warningSteps
	phase := r.steps % roundSteps
	if phase == takesAim {
		r.aim = chest(kit.Vector{X: target.X})
	}
	in.aiming, in.fire = phase >= takesAim, phase == 0
	if in.aiming || in.fire {
		in.aim = r.aim
	}
	return in
}
