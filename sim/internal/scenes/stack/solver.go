package stack

import "math"

// The solver is the usual one of games: sequential impulses, with a warm start. Nothing in
// it is there to make it fail.
const (
	gravity  = 20.0 // crates/s²: a crate is half a metre wide
	friction = 0.6
	// linearSlop is the overlap that is left alone, in crates, so that resting bodies stay in contact.
	linearSlop = 0.01
	// baumgarte is the share of any deeper overlap that one step pushes out (Baumgarte stabilisation).
	baumgarte = 0.2
	// maxPushSpeed, in crates a second, keeps a deep overlap from shooting the bodies apart.
	maxPushSpeed = 10.0
)

// maxContacts allows each body three neighbours of its own, at two points each, which is
// all that bodies in a plane can have. Any more, in a heap that overlaps, are ignored.
const maxContacts = 6 * bodyCount

// contactPoint is the part of a contact that is kept for the next step's warm start.
type contactPoint struct {
	a, b           uint8   // the bodies, with a < b
	anchorB        vector  // where they touch, from the centre of b
	normalImpulse  float64 // which keeps them from moving into each other
	tangentImpulse float64 // which is friction
}

// contact is one point at which two bodies must not move into each other.
type contact struct {
	contactPoint
	normal, tangent constraint
	bias            float64 // the least speed at which the two must separate
}

// world is bodies and their contacts.
type world struct {
	bodies [bodyCount]body // the floor, then boxes, then balls

	iterations int
	warm       string // an option of warmstart

	cache  [maxContacts]contactPoint // those of the last step, in order of their bodies
	cached int                       // how many of them there are
	lastDT float64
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
		w.cache[i] = contacts[i].contactPoint
	}
	w.cached = len(contacts)
	w.lastDT = dt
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
			if !b.present {
				continue
			}
			// The broad phase: bodies whose bounding boxes are apart cannot touch.
			if math.Abs(b.at.x-a.at.x) > extents[i].x+extents[j].x || math.Abs(b.at.y-a.at.y) > extents[i].y+extents[j].y {
				continue
			}
			m := collide(a, b)
			for k := range min(m.count, maxContacts-len(contacts)) {
				point := m.points[k]
				contacts = append(contacts, contact{
					contactPoint: contactPoint{a: uint8(i), b: uint8(j), anchorB: point.minus(b.at)},
					normal:       newConstraint(a, b, point, m.normal),
					tangent:      newConstraint(a, b, point, m.normal.left()),
					bias:         velocityBias(m.depths[k], dt),
				})
			}
		}
	}
	return contacts
}

// velocityBias lets a gap close in one step, and pushes an overlap out over several. It
// divides by dt, so a short step after a long one throws the bodies apart.
func velocityBias(depth, dt float64) float64 {
	if depth < 0 {
		return depth / dt
	}
	return min(baumgarte*max(depth-linearSlop, 0)/dt, maxPushSpeed)
}

// warmStart begins each contact with the impulse that it ended the last step with. That
// is the right one for a pile at rest, as long as this step is as long as that one.
func (w *world) warmStart(contacts []contact, dt float64) {
	const near = 0.2 // crates by which a contact may move and still be the same one
	if w.warm == "off" || w.cached == 0 {
		return
	}
	scale := 1.0
	if w.warm == "scaled" {
		scale = dt / w.lastDT
	}
	cache := w.cache[:w.cached]
	for i := range contacts {
		c := &contacts[i]
		// Both lists are in order of their bodies, so earlier pairs will not be needed again.
		for len(cache) > 0 && cache[0].before(&c.contactPoint) {
			cache = cache[1:]
		}
		for k := 0; k < len(cache) && cache[k].a == c.a && cache[k].b == c.b; k++ {
			old := &cache[k]
			moved := old.anchorB.minus(c.anchorB)
			if old.normalImpulse > 0 && moved.dot(moved) < near*near {
				c.normalImpulse = float64(scale * old.normalImpulse)
				c.tangentImpulse = float64(scale * old.tangentImpulse)
				c.normal.applyImpulse(&w.bodies[c.a], &w.bodies[c.b], c.normalImpulse)
				c.tangent.applyImpulse(&w.bodies[c.a], &w.bodies[c.b], c.tangentImpulse)
				old.normalImpulse = 0 // so that no other contact takes it too
				break
			}
		}
	}
}

// before reports whether p's pair of bodies comes before another's.
func (p *contactPoint) before(other *contactPoint) bool {
	if p.a != other.a {
		return p.a < other.a
	}
	return p.b < other.b
}

// solve corrects one contact's impulses, and so disturbs its neighbours' a little.
func (w *world) solve(c *contact) {
	a, b := &w.bodies[c.a], &w.bodies[c.b]

	// Friction stops the sliding, but is at most a share of the normal impulse (Coulomb's law).
	maxFriction := float64(friction * c.normalImpulse)
	tangentImpulse := c.tangentImpulse - float64(c.tangent.effectiveMass*c.tangent.relativeVelocity(a, b))
	tangentImpulse = clamp(tangentImpulse, -maxFriction, maxFriction)
	c.tangent.applyImpulse(a, b, tangentImpulse-c.tangentImpulse)
	c.tangentImpulse = tangentImpulse

	normalImpulse := c.normalImpulse + float64(c.normal.effectiveMass*(c.bias-c.normal.relativeVelocity(a, b)))
	if normalImpulse < 0 { // a contact cannot pull
		normalImpulse = 0
	}
	c.normal.applyImpulse(a, b, normalImpulse-c.normalImpulse)
	c.normalImpulse = normalImpulse
}

// constraint is a direction through a contact, along which two bodies push each other.
type constraint struct {
	direction      vector
	leverA, leverB float64 // the lever arms: how far it passes from each body's centre
	effectiveMass  float64 // the impulse that changes their relative velocity by 1
}

func newConstraint(a, b *body, point, direction vector) constraint {
	leverA := point.minus(a.at).cross(direction)
	leverB := point.minus(b.at).cross(direction)
	invMass := a.invMass + b.invMass + float64(a.invInertia*leverA*leverA) + float64(b.invInertia*leverB*leverB)
	return constraint{direction: direction, leverA: leverA, leverB: leverB, effectiveMass: 1 / invMass}
}

// relativeVelocity returns how fast b moves away from a, at the contact and in the constraint's direction.
func (c *constraint) relativeVelocity(a, b *body) float64 {
	linear := b.velocity.minus(a.velocity).dot(c.direction)
	return linear + float64(b.angularVelocity*c.leverB) - float64(a.angularVelocity*c.leverA)
}

// applyImpulse gives b an impulse in the constraint's direction, and a the opposite one.
func (c *constraint) applyImpulse(a, b *body, impulse float64) {
	a.velocity = a.velocity.plus(-impulse*a.invMass, c.direction)
	b.velocity = b.velocity.plus(impulse*b.invMass, c.direction)
	a.angularVelocity -= float64(impulse * a.invInertia * c.leverA)
	b.angularVelocity += float64(impulse * b.invInertia * c.leverB)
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
