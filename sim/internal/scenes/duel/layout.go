package duel

import (
	"math"

	"ticklab/sim/scene"
)

// columns is where the screens lie across a picture, in CSS px. It is no drawing code,
// because it also decides what a tap aims at.
type columns struct {
	left, width float64 // of your screen
	gap         float64 // from one screen to the next
	all         bool    // there is room for every machine's screen, and not only for yours
}

func columnsOf(width float64) columns {
	const margin, roomForAll = 8.0, 640.0
	if width < roomForAll {
		return columns{left: margin, width: min(width-112, 400)}
	}
	gap := math.Round(min(width/14, 84))
	return columns{left: margin, width: math.Floor((width - 2*margin - gap - gap) / 3), gap: gap, all: true}
}

// aimTap turns a tap on your screen into a share of the street. A tap elsewhere shoots as the key does.
func aimTap(tap scene.Input, width, _ float64) scene.Input {
	c := columnsOf(width)
	tap.X = (float64(tap.X*width) - c.left) / c.width
	if tap.X < 0 || tap.X > 1 {
		return scene.Input{Action: scene.Fire}
	}
	return tap
}
