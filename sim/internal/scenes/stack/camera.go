package stack

import (
	"math"

	"ticklab/sim/scene"
)

// camera places the world in a picture. Crates stay square, so a wider picture shows more
// of the world.
type camera struct {
	x, y  float64 // of the world's origin, in CSS px
	scale float64 // CSS px to a crate
}

// What every picture shows, in crates.
const seenLeft, seenRight, seenTop, seenBottom = -12.2, 12.2, 7.0, -1.2

func newCamera(width, height float64) camera {
	scale := min(width/(seenRight-seenLeft), height/(seenTop-seenBottom))
	spareX := width - float64(scale*(seenRight-seenLeft))
	spareY := height - float64(scale*(seenTop-seenBottom))
	// Most of what is spare goes to the right, where things fly, and to the sky.
	return camera{float64(0.3*spareX) - float64(scale*seenLeft), math.Round(float64(0.8*spareY) + float64(scale*seenTop)), scale}
}

// place returns where a point of the world is in the picture.
func (c camera) place(p vector) (x, y float64) {
	return c.x + float64(c.scale*p.x), c.y - float64(c.scale*p.y)
}

// A tap is recorded as a share of this part of the world, so that it means the same at
// any size of picture. A key taps the middle, which is high on the tower.
var tapCentre, tapSize = vector{towerX, 4.5}, vector{60, 20}

// aim turns a tap on a picture into one on the world.
func aim(tap scene.Input, width, height float64) scene.Input {
	c := newCamera(width, height)
	p := vector{(float64(tap.X*width) - c.x) / c.scale, (c.y - float64(tap.Y*height)) / c.scale}.minus(tapCentre)
	tap.X, tap.Y = clamp(0.5+p.x/tapSize.x, 0, 1), clamp(0.5-p.y/tapSize.y, 0, 1)
	return tap
}

// tapped returns the point of the world that a tap means.
func tapped(tap scene.Input) vector {
	return vector{tapCentre.x + float64(tapSize.x*(tap.X-0.5)), tapCentre.y - float64(tapSize.y*(tap.Y-0.5))}
}
