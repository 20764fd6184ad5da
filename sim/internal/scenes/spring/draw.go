package spring

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// box is a part of the picture, in CSS px.
type box struct{ left, top, width, height float64 }

func (b box) right() float64  { return b.left + b.width }
func (b box) bottom() float64 { return b.top + b.height }

// arrange shares a picture among the cart and the two charts. A small one has no room
// for the chart of the stretch, whose width is then 0.
func arrange(v scene.View) (rig, stretch, energy box) {
	const gap = 8.0
	switch {
	case v.Height >= 200 && v.Width < 4*v.Height:
		rig = box{0, 0, v.Width, math.Round(0.48 * v.Height)}
		stretch = box{gap, rig.height + gap, (v.Width - 3*gap) / 2, v.Height - rig.height - 2*gap}
	case art.Roomy(v):
		rig = box{0, 0, 0.44 * v.Width, v.Height}
		stretch = box{rig.width + gap, gap, (v.Width - rig.width - 3*gap) / 2, v.Height - 2*gap}
	default:
		rig = box{0, 0, v.Width - 136, v.Height}
		return rig, box{}, box{rig.width, gap / 2, 136 - gap/2, v.Height - gap}
	}
	energy = stretch
	energy.left = stretch.right() + gap
	return rig, stretch, energy
}

func (s *spring) Draw(l *display.List, v scene.View) {
	rig, stretch, energy := arrange(v)
	floor := math.Round(rig.height - art.Clamp(0.14*rig.height, 10, 26))
	art.Outdoors(l, v, floor)
	l.Keep()

	shown := max(s.ShownSeconds(v.Blend)-s.releasedAt.Seconds(), 0)
	s.drawRig(l, newTrack(rig, floor), art.Mix(s.was.x, s.at.x, v.Blend), shown)
	if stretch.width > 0 {
		s.drawStretch(l, stretch)
	}
	s.drawEnergy(l, energy)
}

// track is where the cart runs.
type track struct {
	wall, rest, end float64 // x in CSS px
	floor           float64
	reach           float64 // CSS px of the first stretch
	scale           float64 // of the cart
}

// The cart's size before scaling.
const cartHalf, cartTop, axle = 15, 29, 17

func newTrack(b box, floor float64) track {
	t := track{floor: floor, end: b.right(), scale: art.Clamp(min(floor/62, b.width/190), 0.6, 2.2)}
	t.wall = 12 * t.scale
	t.rest = (t.wall + t.end) / 2
	t.reach = (t.rest - t.wall - (cartHalf+4)*t.scale) / 2
	return t
}

func (t track) x(stretch float64) float64 { return t.rest + t.reach*stretch }

func (s *spring) drawRig(l *display.List, t track, stretch, shown float64) {
	tall := 44 * t.scale
	art.Bricks(l, 0, t.floor-tall, t.wall, tall, tall/6)
	t.drawMarks(l)

	ghost := art.SpriteAt(l, t.x(s.exactAt(shown).x), t.floor, t.scale)
	if s.past.exploded() {
		s.drawWreck(l, t, shown-s.past.burstAt.Seconds())
	} else {
		// Past twice the first stretch there is little room, so the rest is squeezed in.
		near := art.Clamp(stretch, -2, 2)
		x := t.x(near + 0.15*art.Clamp(stretch-near, -1, 1))
		l.Stroke(display.Text, 0.85, 1.3*t.scale, 0)
		drawCoil(l, t.wall, x-cartHalf*t.scale, t.floor-axle*t.scale, 7*t.scale, 7)
		drawCart(art.SpriteAt(l, x, t.floor, t.scale), x/t.scale/5, s.at.v, s.health() == swollen)
	}
	drawGhost(ghost)
	l.Pen(display.Muted, 1)
	l.Text(ghost.X, max(t.floor-(cartTop+2)*t.scale-5, 12), display.Centre).Say("exact")
}

// drawMarks marks the place of rest, and the first stretch on each side of it.
func (t track) drawMarks(l *display.List) {
	l.Pen(display.Solid, 0.8)
	for _, mark := range [...]float64{-1, 0, 1} {
		l.Rect(t.x(mark)-1, t.floor+1, 2, 4*t.scale)
	}
}

func drawGhost(s art.Sprite) {
	art.GhostPen(s.List)
	s.Line(-cartHalf-2, 3, -cartHalf-2, cartTop+2, cartHalf+2, cartTop+2, cartHalf+2, 3, -cartHalf-2, 3)
}

func drawCoil(l *display.List, from, to, y, radius, turns float64) {
	lead := min(radius, (to-from)/4)
	l.Line(from, y)
	l.To(from+lead, y)
	for bend := 0.5; bend < 2*turns; bend++ {
		l.To(art.Mix(from+lead, to-lead, bend/(2*turns)), y-radius)
		radius = -radius
	}
	l.To(to-lead, y)
	l.To(to, y)
}

// drawCart draws the cart, which looks where it is going.
func drawCart(s art.Sprite, rolled, velocity float64, alarmed bool) {
	s.List.Pen(display.Lane, 1)
	s.Fill(-cartHalf, 5, -cartHalf, cartTop-2, 2-cartHalf, cartTop, cartHalf-2, cartTop, cartHalf, cartTop-2, cartHalf, 5)
	s.Moved(0, 18).Face(art.Clamp(velocity, -1, 1), alarmed)
	for _, side := range [...]float64{-9, 9} {
		drawWheel(s.Moved(side, 5).Turned(-rolled))
	}
}

func drawWheel(s art.Sprite) {
	s.Pen(display.Text, 1)
	s.Disc(0, 0, 5)
	s.Pen(display.Paper, 1)
	s.Line(-3, 0, 3, 0)
	s.Line(0, -3, 0, 3)
}

// drawWreck draws a spring that has thrown its cart out of the picture, so many game
// seconds ago.
func (s *spring) drawWreck(l *display.List, t track, since float64) {
	since = max(since, 0)
	y := t.floor - axle*t.scale
	l.Stroke(display.Alarm, 1, 1.3*t.scale, 0)
	twang := 1 + 0.5*math.Exp(-2*since)*math.Cos(25*since)
	drawCoil(l, t.wall, t.wall+0.7*t.reach*twang, y, 7*t.scale, 3)

	// The pieces fly in arcs, and lie where they land.
	flown := min(since/0.7, 1)
	arc := 4 * flown * (1 - flown)
	from := t.x(math.Copysign(1.2, s.past.burstSide))
	piece := func(to, rise, rests float64) art.Sprite {
		return art.SpriteAt(l, art.Mix(from, t.x(to), flown), t.floor-(rests+rise*arc)*t.scale, t.scale)
	}
	drawWheel(piece(-0.9, 45, 5).Turned(9 * flown))
	drawWheel(piece(0.3, 30, 5).Turned(-11 * flown))
	body := piece(1.6, 26, 12).Turned(math.Pi * flown)
	l.Pen(display.Lane, 1)
	body.Fill(-cartHalf, -12, -cartHalf, 12, cartHalf, 12, cartHalf, -12, 6, -12, 2, -8, -2, -12)
	body.Face(0, true)

	radius := (16 + 26*math.Exp(-3*since)) * t.scale
	x := art.Mix(from, t.wall+0.7*t.reach+6*t.scale, flown*flown)
	drawBlast(l, x, y, radius)
}

func drawBlast(l *display.List, x, y, radius float64) {
	l.Pen(display.Alarm, 1)
	art.Burst(l, x, y, radius)
	l.Pen(display.Spark, 1)
	art.Burst(l, x, y, 0.55*radius)
}
