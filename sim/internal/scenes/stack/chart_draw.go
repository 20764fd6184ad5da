package stack

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// chartGap is the CSS px around the chart.
const chartGap = 8.0

func chartSize(v scene.View, c camera) (width, height float64, fits bool) {
	const narrowest, lowest = 170.0, 56.0
	beside, above := c.place(vector{seenRight, seenTop})
	width, height = min(v.Width-beside-chartGap, 260), min(c.y-2*chartGap, 84)
	if width < narrowest {
		width, height = min(v.Width-2*chartGap, 230), min(above-chartGap, 84)
	}
	return width, height, height >= lowest
}

// drawChart draws a bar for each step, as wide as the step was long, and as tall as the
// fastest crate was fast. It goes beside the castle or above it, if there is room.
func (s *stack) drawChart(l *display.List, v scene.View, c camera) {
	const margin, heading = 8.0, 22.0
	width, height, fits := chartSize(v, c)
	if !fits {
		return
	}
	left := v.Width - chartGap - width
	failed := s.shakes() || s.round.collapsed
	edge := display.Rule
	if failed {
		edge = display.Alarm
	}
	art.Panel(l, left, chartGap, width, height, edge)
	l.Pen(display.Muted, 1)
	l.Text(left+margin, chartGap+16, display.Left).Say("motion in each step")
	if failed {
		art.Failure(l, left+width-margin-5, chartGap+12)
	}

	height -= heading + margin
	l.Pen(art.InkOf(failed), 1)
	s.tremor.drawBars(l, left+margin, math.Round(chartGap+heading+height/2), width-2*margin, height)
}

func (t *tremor) drawBars(l *display.List, left, middle, width, height float64) {
	const seconds, fullSpeed = 1.2, 3.0
	right := left + width
	for age := 0; age < t.widths.Len() && right > left+1; age++ {
		wide := min(width*t.widths.Back(age)/seconds, right-left)
		tall := max(height*math.Sqrt(min(t.speeds.Back(age)/fullSpeed, 1)), 2) // the root magnifies a tremor
		l.Rect(right-wide, middle-tall/2, max(wide-1, 1), tall)
		right -= wide
	}
}
