package stack

import "math"

// The solver is the usual one of games: sequential impulses, with a warm start. Nothing in
// it is there to make it fail.
const (
	gravity  = 20.0 // crates/s²: a crate is half a metre wide
	friction = 0.6
	// An overlap deeper than slop is pushed out by this share in each step, but no faster
	// than fastestPush crates a second.
	slop, pushShare, fastestPush = 0.01, 0.2, 10.0
)

// maxContacts allows each body three neighbours of its own, at two points each, which is
// all that bodies in a plane can have. Any more, in a heap that overlaps, are ignored.
const maxContacts = 6 * bodyCount

// grip is what a contact hands on to the next step: how hard it pushed.
type grip struct {
	a, b       uint8   // the bodies, with a < b
	arm        vector  // from the centre of b
	press, rub float64 // the impulses along the normal, and across it
}

// contact is one point at which two bodies must not move into each other.
type contact struct {
	grip
	normal, across line
	parting        float64 // the least speed at which the two must part
}

// world is bodies and their contacts.
type world struct {
	bodies [bodyCount]body // the floor, then boxes, then balls

	iterations int
	warm       string // an option of warmstart

	grips   [maxContacts]grip // of the last step, in order of their bodies
	gripped int
	lastDT  float64
}

func (w *world) step(dt float64) {
	var room [maxContacts]contact
	contacts := w.findContacts(room[:0], dt)
	for i := 1; i < len(w.bodies); i++ {
		if b := &w.bodies[i]; b.present {
			b.velocity.y -= float64(gravity * dt)
		}
	}
	w.warmStart(contacts, dt)
	for range w.iterations {
		for i := range contacts {
			w.solve(&contacts[i])
		}
	}
	for i := 1; i < len(w.bodies); i++ {
		if b := &w.bodies[i]; b.present {
			b.move(dt)
		}
	}
	for i := range contacts {
		w.grips[i] = contacts[i].grip
	}
	w.gripped, w.lastDT = len(contacts), dt
}

func (w *world) findContacts(contacts []contact, dt float64) []contact {
	var extents [bodyCount]vector
	for i := range w.bodies {
		extents[i] = vector{w.bodies[i].reach(level) + margin, w.bodies[i].reach(level.left()) + margin}
	}
	for i := range w.bodies {
		a := &w.bodies[i]
		for j := i + 1; j < len(w.bodies) && a.present; j++ {
			b := &w.bodies[j]
			if !b.present || math.Abs(b.at.x-a.at.x) > extents[i].x+extents[j].x || math.Abs(b.at.y-a.at.y) > extents[i].y+extents[j].y {
				continue
			}
			t := collide(a, b)
			for k := range min(t.count, maxContacts-len(contacts)) {
				c := newContact(a, b, t.points[k], t.normal)
				c.a, c.b, c.parting = uint8(i), uint8(j), partingSpeed(t.depths[k], dt)
				contacts = append(contacts, c)
			}
		}
	}
	return contacts
}

func newContact(a, b *body, point, normal vector) contact {
	return contact{grip: grip{arm: point.minus(b.at)}, normal: newLine(a, b, point, normal), across: newLine(a, b, point, normal.left())}
}

// partingSpeed lets a gap close in one step, and pushes an overlap out over several. It
// divides by dt, so a short step after a long one throws the bodies apart.
func partingSpeed(depth, dt float64) float64 {
	if depth < 0 {
		return depth / dt
	}
	return min(pushShare*max(depth-slop, 0)/dt, fastestPush)
}

// warmStart begins each contact with the impulse that it ended the last step with. That
// is the right one for a pile at rest, as long as this step is as long as that one.
func (w *world) warmStart(contacts []contact, dt float64) {
	const near = 0.2 // crates by which a contact may move and still be the same one
	scale := 1.0
	switch {
	case w.warm == "off" || w.gripped == 0:
		return
	case w.warm == "scaled":
		scale = dt / w.lastDT
	}
	old := w.grips[:w.gripped]
	for i := range contacts {
		c := &contacts[i]
		for len(old) > 0 && (old[0].a < c.a || old[0].a == c.a && old[0].b < c.b) {
			old = old[1:]
		}
		for k := 0; k < len(old) && old[k].a == c.a && old[k].b == c.b; k++ {
			if g, moved := &old[k], old[k].arm.minus(c.arm); g.press > 0 && moved.dot(moved) < near*near {
				c.press, c.rub = float64(scale*g.press), float64(scale*g.rub)
				c.normal.push(&w.bodies[c.a], &w.bodies[c.b], c.press)
				c.across.push(&w.bodies[c.a], &w.bodies[c.b], c.rub)
				g.press = 0 // so that no other contact takes it too
				break
			}
		}
	}
}

// solve corrects one contact's impulses, and so disturbs its neighbours' a little.
func (w *world) solve(c *contact) {
	a, b := &w.bodies[c.a], &w.bodies[c.b]

	limit := float64(friction * c.press)
	rub := clamp(c.rub-float64(c.across.mass*c.across.speed(a, b)), -limit, limit)
	c.across.push(a, b, rub-c.rub)
	c.rub = rub

	press := c.press + float64(c.normal.mass*(c.parting-c.normal.speed(a, b)))
	if press < 0 { // a contact cannot pull
		press = 0
	}
	c.normal.push(a, b, press-c.press)
	c.press = press
}

// line is a direction through a contact, along which two bodies push each other.
type line struct {
	along          vector
	leverA, leverB float64 // how far it passes from each body's centre
	mass           float64 // the impulse that changes their speed along it by 1
}

func newLine(a, b *body, point, along vector) line {
	l := line{along: along, leverA: point.minus(a.at).cross(along), leverB: point.minus(b.at).cross(along)}
	l.mass = 1 / (a.perMass + b.perMass + float64(a.perInertia*l.leverA*l.leverA) + float64(b.perInertia*l.leverB*l.leverB))
	return l
}

// speed returns how fast b moves away from a along the line.
func (l *line) speed(a, b *body) float64 {
	return b.velocity.minus(a.velocity).dot(l.along) + float64(b.spin*l.leverB) - float64(a.spin*l.leverA)
}

// push gives b an impulse along the line, and a the opposite one.
func (l *line) push(a, b *body, impulse float64) {
	a.velocity = a.velocity.plus(-impulse*a.perMass, l.along)
	b.velocity = b.velocity.plus(impulse*b.perMass, l.along)
	a.spin -= float64(impulse * a.perInertia * l.leverA)
	b.spin += float64(impulse * b.perInertia * l.leverB)
}

// clamp keeps x between two limits.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
