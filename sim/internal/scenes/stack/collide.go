package stack

import "math"

// margin is how near two bodies are when they begin to touch, in crates. Without it, a
// corner that lifts by a hair would lose its contact, and the crate would rock.
const margin = 0.02

// manifold is where two bodies meet. Like most games, it looks only at where a step has left
// them.
type manifold struct {
	normal vector // from the first body to the second
	count  int
	points [2]vector
	depths [2]float64 // of the overlap; less than 0 within the margin
}

func (m *manifold) add(point vector, depth float64) {
	if depth > -margin {
		m.points[m.count], m.depths[m.count] = point, depth
		m.count++
	}
}

// collide finds where two bodies meet. A ball must not come before a box.
func collide(a, b *body) manifold {
	switch {
	case a.round:
		return ballOnBall(a, b)
	case b.round:
		return ballOnBox(a, b)
	}
	return boxOnBox(a, b)
}

func ballOnBall(a, b *body) (m manifold) {
	apart := b.at.minus(a.at)
	m.normal = apart.unit()
	if m.normal == (vector{}) {
		m.normal = level
	}
	m.add(a.at.plus(a.half.x, m.normal), a.half.x+b.half.x-apart.length())
	return m
}

func ballOnBox(box, ball *body) (m manifold) {
	apart := ball.at.minus(box.at)
	x, y := box.axis.dot(apart), box.axis.cross(apart)
	nearest := vector{min(max(x, -box.half.x), box.half.x), min(max(y, -box.half.y), box.half.y)}
	out := vector{x, y}.minus(nearest)
	if out == (vector{}) { // the centre is inside, so it leaves by the nearest side
		side := shallowestSide(box, ball)
		m.normal = side.normal
		m.add(ball.at, side.depth)
		return m
	}
	m.normal = box.axis.times(out.x).plus(out.y, box.axis.left()).unit()
	m.add(ball.at.plus(-out.length(), m.normal), ball.half.x-out.length())
	return m
}

// side is one side of a box.
type side struct {
	normal       vector  // outward
	height, half float64 // from the box's centre to it, and half its length
	depth        float64 // how far another body reaches in past it
}

// facing returns the two sides of a box that face most nearly in a direction.
func (b *body) facing(direction vector) (across, up side) {
	across = side{normal: b.axis.times(math.Copysign(1, b.axis.dot(direction))), height: b.half.x, half: b.half.y}
	up = side{normal: b.axis.left().times(math.Copysign(1, b.axis.cross(direction))), height: b.half.y, half: b.half.x}
	return across, up
}

// shallowestSide returns the side of a box through which another body is soonest pushed out.
func shallowestSide(box, other *body) side {
	apart := other.at.minus(box.at)
	across, up := box.facing(apart)
	across.depth = across.height + other.reach(across.normal) - apart.dot(across.normal)
	up.depth = up.height + other.reach(up.normal) - apart.dot(up.normal)
	if across.depth < up.depth {
		return across
	}
	return up
}

// boxOnBox is the separating axis test. It takes the side of either box with the least
// overlap (the reference face), and clips the other's nearest edge (the incident edge) to
// the length of that side. The ends of what is left are the contacts.
func boxOnBox(a, b *body) (m manifold) {
	face, theirs := shallowestSide(a, b), shallowestSide(b, a)
	if min(face.depth, theirs.depth) <= -margin {
		return m
	}
	m.normal = face.normal
	// On a near tie the first box wins, so that the choice does not flicker.
	if theirs.depth < face.depth-margin/10 {
		a, b, face = b, a, theirs
		m.normal = face.normal.times(-1)
	}

	edge, other := b.facing(face.normal.times(-1))
	if other.normal.dot(face.normal) < edge.normal.dot(face.normal) {
		edge = other
	}
	middle, along := b.at.plus(edge.height, edge.normal), edge.normal.left()
	// The edge is within 45° of the face, so the slope is never 0.
	offset, slope := face.normal.cross(middle.minus(a.at)), face.normal.cross(along)
	one, two := (-face.half-offset)/slope, (face.half-offset)/slope
	from, to := max(min(one, two), -edge.half), min(max(one, two), edge.half)
	if from > to {
		return m
	}
	for _, end := range [...]float64{from, to} {
		point := middle.plus(end, along)
		m.add(point, face.height-face.normal.dot(point.minus(a.at)))
	}
	return m
}
