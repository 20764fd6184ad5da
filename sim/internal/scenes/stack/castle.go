package stack

import "ticklab/sim/internal/random"

// The bodies of a world, by index.
const (
	firstCrate = 1 // after the floor
	crateCount = 24
	pyramidTop = firstCrate + 9
	gateTop    = pyramidTop + 8
	king       = firstCrate + crateCount - 1 // the crate on top of the tower
	firstBall  = firstCrate + crateCount
	ballCount  = 4
	bodyCount  = firstBall + ballCount
)

// towerX is where the tower stands.
const towerX = 1.2

// The floor, in crates.
const floorWidth, floorDepth = 200.0, 0.6

// castle returns the floor, and the crates as they are stacked: a pyramid, a tower and a
// gate. Each is a little askew, since a perfect tower could not fall.
func castle(r random.Stream) (bodies [firstBall]body) {
	bodies[0] = newBox(vector{0, -floorDepth / 2}, floorWidth, floorDepth, 0)
	n := firstCrate
	put := func(x, row, width, height float64) {
		const askew = 0.12
		x += float64(askew * (r.At(int64(n)) - 0.5))
		bodies[n] = newBox(vector{x, row + float64(height/2)}, width, height, float64(width*height))
		n++
	}
	for row := range 4 {
		for i := range 4 - row {
			put(-5.6+float64(0.6*float64(2*i+row)), float64(row), 1, 1)
		}
	}
	for row := range 3 {
		put(4.5, float64(row), 1, 1)
		put(7.5, float64(row), 1, 1)
	}
	put(6, 3, 4.4, 0.4)
	put(6, 3.4, 1, 1)
	for row := range 6 {
		put(towerX, float64(row), 1, 1)
	}
	return bodies
}
