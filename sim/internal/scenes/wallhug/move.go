package wallhug

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// Quake's ground movement, in units and seconds.
const (
	runSpeed     = 320.0
	friction     = 4.0
	stopSpeed    = 100.0  // friction is never weaker than at this speed
	acceleration = 3200.0 // ten times runSpeed

	hallWidth = 24.0 // the room between the walls, less the player's own width
)

// runner is a player on the ground, with x along the hall and y away from the wall
// that is hugged.
type runner struct{ at, velocity kit.Vector }

// move is one frame of physics, with the unit direction that the player wants.
func (r *runner) move(wish kit.Vector, step time.Duration) {
	dt := step.Seconds()
	if speed := r.velocity.Length(); speed > 0 {
		lost := min(float64(friction*dt*max(speed, stopSpeed)), speed)
		r.velocity = r.velocity.Plus(-lost/speed, r.velocity)
	}
	// Only the speed in the wanted direction (Quake's wishdir) is limited, so aiming off the direction of travel
	// goes faster than runSpeed. The top-up comes once a frame while friction is by
	// the second, so more frames go faster still.
	if room := runSpeed - r.velocity.Dot(wish); room > 0 {
		r.velocity = r.velocity.Plus(min(room, float64(acceleration*dt)), wish)
	}
	r.at = r.at.Plus(dt, r.velocity)
	if inside := min(max(r.at.Y, 0), hallWidth); inside != r.at.Y {
		r.at.Y, r.velocity.Y = inside, 0
	}
}

// obey runs a command as QuakeWorld does: for the whole milliseconds of the client's
// frame, in halves if that is long.
func (r *runner) obey(c command) {
	dt, parts := c.dt.Truncate(time.Millisecond), 1
	if dt > 250*time.Millisecond {
		dt = 100 * time.Millisecond // the client takes such a frame for a mistake
	}
	for dt > 50*time.Millisecond {
		dt, parts = (dt / 2).Truncate(time.Millisecond), 2*parts
	}
	for range parts {
		r.move(c.wish, dt)
	}
}

const (
	blastPeriod = 2 * time.Second
	blastKick   = 900.0 // units/s, backward
)

// world is the player as the server knows it. Only the server knows of rockets.
type world struct {
	runner
	blasts bool
	age    time.Duration // the sum of its frames
	blast  kit.Vector    // where the last rocket struck

	// The steady speed is the mean over the last whole half second.
	speed           float64
	covered, during float64
	settled         bool
}

// moved measures the speed after a move that took dt, and sets off a blast if one is due.
func (w *world) moved(dt time.Duration) {
	w.covered += float64(w.velocity.X * dt.Seconds())
	w.during += float64(dt.Seconds())
	if w.during >= 0.5 {
		w.speed, w.covered, w.during, w.settled = w.covered/w.during, 0, 0, true
	} else if !w.settled {
		w.speed = w.velocity.X
	}
	if w.blasts && (w.age+dt)/blastPeriod > w.age/blastPeriod {
		w.velocity.X -= blastKick
		w.blast = w.at
	}
	w.age += dt
}
