package picture

import (
	"ticklab/sim/display"
	"ticklab/sim/link"
)

// Swatches draws the swatches of a key one above the other, in an experiment's colours.
func Swatches(e link.Experiment, key display.Key) *Figure {
	f := &Figure{Width: display.SwatchWidth, Height: len(key.Marks) * display.SwatchHeight}
	f.dress(e)
	for i, mark := range key.Marks {
		f.List.Surface(i, key.Lane)
		f.Boxes = append(f.Boxes, Box{0, float64(i * display.SwatchHeight), display.SwatchWidth, display.SwatchHeight})
		mark.Draw(&f.List)
	}
	return f
}
