package wall

import (
	"math"

	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// kingAt is the px from the muzzle at which a shot that got through hits the king. He
// is only in the picture: the game ends at the wall.
const kingAt = 660.0

// box is a rectangle in CSS px.
type box struct{ left, top, width, height float64 }

func (b box) holds(x, y float64) bool {
	return x >= b.left && x < b.left+b.width && y >= b.top && y < b.top+b.height
}

// field maps the wall scene onto its picture. Only x is to scale. Each shot is drawn on
// an arc of its own from the cannon to the king, so that trails can be told apart.
type field struct {
	scale  float64 // CSS px to each px of the game
	unit   float64 // CSS px to each unit of a figure
	muzzle float64 // the x of px 0
	top    float64 // of the wall
	floor  float64
	lens   box // the close-up of the wall; empty if there is no room
	arcs   arcs
}

func fieldOf(width, height float64) field {
	const gap = 6.0 // around the lens
	f := field{top: 4, floor: height - art.TurfDepth(scene.View{Height: height})}
	above := height >= 200 && height > 0.4*width
	switch {
	case above:
		f.lens = box{top: 2 * gap, width: min(0.6*width, 420), height: math.Round(0.36 * height)}
		f.top = f.lens.top + f.lens.height + 4*gap
	case width >= 300 && height >= 56:
		f.lens = box{top: gap, width: math.Round(min(0.28*width, 300)), height: min(f.floor-2*gap, 160)}
		if height < 90 {
			f.lens.top, f.lens.height = 2, height-4
		}
		f.lens.left = width - gap - f.lens.width
		width = f.lens.left
	}
	f.unit = art.Clamp(min((f.floor-f.top)/96, width/480), 0.3, 1.7)
	f.muzzle = 66 * f.unit
	f.scale = (width - f.muzzle - 70*f.unit) / kingAt
	f.arcs = f.arcsOf()
	if above {
		f.lens.left = math.Round(min(f.x(wallCentre)-f.lens.width/2, width-2*gap-f.lens.width))
	}
	return f
}

func (f *field) x(px float64) float64 { return f.muzzle + px*f.scale }

// pivot returns the point about which the cannon's barrel turns.
func (f *field) pivot() (x, y float64) { return f.muzzle - 36*f.unit, f.floor - 23*f.unit }

// y returns where a shot is drawn at some px from the muzzle. Its height says where it
// meets the wall, from 0 at the top to 1 at the bottom.
func (f *field) y(px float64, height float32) float64 {
	a := &f.arcs
	along := a.first + px*a.perPx
	return a.level + (a.highest+a.spread*float64(height))*along*(1-along)
}

// arcs is what [field.y] needs, worked out once for the thousands of shots in a picture. Each arc
// is a parabola from the cannon's pivot, at 0 along it, to the king, at 1.
type arcs struct {
	first, perPx    float64 // how far along px 0 is, and each further px
	level           float64 // the y of both ends
	highest, spread float64 // the parabola's factor for a height of 0, and what a height of 1 adds
}

func (f *field) arcsOf() arcs {
	start, level := f.pivot()
	length := f.x(kingAt) + 24*f.unit - start
	a := arcs{first: (f.muzzle - start) / length, perPx: f.scale / length, level: level}
	along := a.first + wallCentre*a.perPx
	atWall := along * (1 - along)
	// The arc peaks before the wall, so the highest shot must meet it well below the top.
	top, bottom := art.Mix(f.top, level, 0.24), f.floor-12*f.unit
	a.highest, a.spread = (top-level)/atWall, (bottom-top)/atWall
	return a
}

// at returns where a shot is drawn.
func (f *field) at(px float64, height float32) (x, y float64) { return f.x(px), f.y(px, height) }

// cross returns where a miss is marked: at the first sample beyond the wall.
func (f *field) cross(o *outcome) (x, y float64) {
	return f.at(min(wallCentre+o.step.To, kingAt-20), o.height)
}

// MissAt is here because it needs to know where the picture puts each mark.
func (w *wall) MissAt(tap scene.Input, width, height float64) (found scene.Miss, ok bool) {
	f, nearest := fieldOf(width, height), 22.0 // CSS px: half a fingertip
	tapX, tapY := tap.X*width, tap.Y*height
	if o := w.marks.closeUp(); o.through && f.lens.holds(tapX, tapY) {
		return o.step, true
	}
	for age := range w.marks.recent() {
		o := w.marks.outcome(age)
		x, y := f.cross(o)
		if distance := math.Hypot(x-tapX, y-tapY); o.through && distance < nearest {
			found, ok, nearest = o.step, true, distance
		}
	}
	return found, ok
}
