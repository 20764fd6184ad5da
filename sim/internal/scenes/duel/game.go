package duel

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
)

// The players, who face each other across a street. Each runs along one side of it.
const (
	you = iota
	them
)

func opponent(who int) int { return 1 - who }

// The rules, in px and seconds. X runs along the street, and Y is the height above it.
const (
	streetLength = 320.0
	runSpeed     = 120.0
	jumpSpeed    = 240.0
	flinchSpeed  = 110.0 // upward, on being hit
	gravity      = 900.0

	halfWidth  = 12.0 // of a player, who therefore runs clear of a shot in 100 ms
	bodyHeight = 36.0
	aimAssist  = 30.0 // your shot finds the other player from this far to the side

	// The other player's side of the street has a wall to hide behind.
	wallLeft, wallRight, wallHeight = 124.0, 196.0, 28.0
)

// input is what a player did in one step.
type input struct {
	run        int8 // -1 is left, 1 is right
	jump, fire bool
	press      bool // a key has just gone down, which the pictures point out
	aiming     bool // a shot is coming, which gives the target time to dodge
	onTarget   bool // the shooter's own screen showed the aim on the target
	aim        kit.Vector

	// Only a server reads these.
	dt  time.Duration
	saw time.Duration // the server's time that the other player was drawn at
}

// held returns the input that follows if no key changes. A press and a shot last for one step.
func (in input) held() input {
	next := input{run: in.run, jump: in.jump, aiming: in.aiming}
	if in.aiming {
		next.aim = in.aim
	}
	return next
}

// body is a player in the street.
type body struct {
	at     kit.Vector
	rising float64
	run    int8
	aiming bool
	aim    kit.Vector
}

func (b *body) move(in input, seconds float64) {
	b.run, b.aiming, b.aim = in.run, in.aiming, in.aim
	b.at.X += float64(float64(in.run) * runSpeed * seconds)
	b.at.X = min(max(b.at.X, halfWidth), streetLength-halfWidth)
	if in.jump && b.at.Y == 0 {
		b.rising = jumpSpeed
	}
	fall := float64(gravity * seconds)
	b.at.Y += float64((b.rising - float64(fall/2)) * seconds)
	b.rising -= fall
	if b.at.Y <= 0 && b.rising <= 0 {
		b.at.Y, b.rising = 0, 0
	}
}

// chest returns where to aim at a player who stands at a place.
func chest(at kit.Vector) kit.Vector { return kit.Vector{X: at.X, Y: at.Y + bodyHeight/2} }

// inWall reports whether the wall stops a shot at a point on the other player's side.
func inWall(p kit.Vector) bool { return p.X > wallLeft && p.X < wallRight && p.Y < wallHeight }

// hidden reports whether the other player would feel safe at a place.
func hidden(at kit.Vector) bool { return at.X > wallLeft+halfWidth/2 && at.X < wallRight-halfWidth/2 }

// assist moves an aim on to a target that is near it.
func assist(aim, target kit.Vector) (assisted kit.Vector, onTarget bool) {
	if math.Abs(aim.X-target.X) > aimAssist {
		return aim, false
	}
	return chest(target), !inWall(chest(target))
}

// shot is a player's newest shot, as it was judged. A shot lands at once.
type shot struct {
	count         int64 // of that player's shots so far
	from, aim     kit.Vector
	target        kit.Vector // where the judge took the other player to be
	onTarget, hit bool
}

// world is the whole game, as one machine has it.
type world struct {
	bodies [2]body
	shots  [2]shot
	hits   [2]int64
}

func newWorld() (w world) {
	w.bodies[you].at.X, w.bodies[them].at.X = 260, turnMargin
	return w
}

// shoot judges a shot against a target at a given place, which may be in the past.
func (w *world) shoot(who int, in input, target kit.Vector) {
	off := in.aim.Plus(-1, chest(target))
	blocked := who == you && inWall(in.aim)
	hit := !blocked && math.Abs(off.X) <= halfWidth && math.Abs(off.Y) <= bodyHeight/2
	w.shots[who] = shot{w.shots[who].count + 1, w.bodies[who].at, in.aim, target, in.onTarget, hit}
	if hit {
		w.hits[who]++
		victim := &w.bodies[opponent(who)]
		victim.rising = max(victim.rising, flinchSpeed)
	}
}

func (w *world) addTo(sum digest.Sum) digest.Sum {
	for who := range w.bodies {
		b := &w.bodies[who]
		sum = sum.Floats(b.at.X, b.at.Y, b.rising).Ints(w.shots[who].count, w.hits[who])
	}
	return sum
}
