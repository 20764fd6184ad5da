package stack

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// drawChart draws a bar for each step, as wide as the step was long, and as tall as the
// fastest crate was fast. It goes beside the castle or above it, if there is room.
func (s *stack) drawChart(l *display.List, v scene.View, c camera) {
	const gap, margin, heading, narrowest = 8.0, 8.0, 22.0, 170.0
	beside, above := c.place(vector{seenRight, seenTop})
	width, height := min(v.Width-beside-gap, 260), min(c.y-2*gap, 84)
	if width < narrowest {
		width, height = min(v.Width-2*gap, 230), min(above-gap, 84)
	}
	if height < 56 {
		return
	}
	left := v.Width - gap - width
	failed := s.shakes() || s.round.collapsed
	edge := display.Rule
	if failed {
		edge = display.Alarm
	}
	art.Panel(l, left, gap, width, height, edge)
	l.Pen(display.Muted, 1)
	l.Text(left+margin, gap+16, display.Left).Say("motion in each step")
	if failed {
		art.Failure(l, left+width-margin-5, gap+12)
	}

	const seconds, fullSpeed = 1.2, 3.0
	left, width, height = left+margin, width-2*margin, height-heading-margin
	middle := math.Round(gap + heading + height/2)
	l.Pen(art.InkOf(failed), 1)
	right := left + width
	for age := 0; age < s.tremor.widths.Len() && right > left+1; age++ {
		wide := min(width*s.tremor.widths.Back(age)/seconds, right-left)
		tall := max(height*math.Sqrt(min(s.tremor.speeds.Back(age)/fullSpeed, 1)), 2) // the root magnifies a tremor
		l.Rect(right-wide, middle-tall/2, max(wide-1, 1), tall)
		right -= wide
	}
}
