package chart

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/sweep"
)

// contours are the formula's levels, in percent. Near 0 its kink would make one jagged.
var contours = []float64{25, 50, 75}

// shade sets the pen for a place on the scale. Only lightness varies, and the
// darkest shade still lets a contour show.
func (c *Chart) shade(l *display.List, part float64) { l.Pen(c.ink(), 0.05+0.7*part) }

func (c *Chart) drawHeat(l *display.List) {
	y := c.Sweep.Axes[1]
	for row := range y.Values {
		c.left = max(c.left, textWidth(Tick(y, row))+10)
	}
	c.top += 18
	c.right -= 16 + max(textWidth(short(c.high)), textWidth(short(c.low)))
	c.keepRoom()
	c.drawScale(l)
	wide, tall := (c.right-c.left)/float64(c.Columns()), (c.bottom-c.top)/float64(c.Rows())
	for i := range c.Sweep.Points {
		cx, cy, _ := c.place(i)
		if value, ok := c.number(i, c.Measure.Name); ok {
			c.shade(l, c.part(value))
			edge := func(at float64) float64 { return math.Round(at + 1e-6) } // so that neighbours agree on a half
			left, top := edge(cx-wide/2), edge(cy-tall/2)
			l.Rect(left, top, edge(cx+wide/2)-left, edge(cy+tall/2)-top)
		} else {
			drawNoValue(l, cx, cy)
		}
	}
	l.Pen(display.Muted, 1)
	for row := 0; row < c.Rows(); row += int(math.Ceil(20 / tall)) {
		at := c.bottom - (float64(row)+0.5)*tall
		l.Line(c.left-4, at, c.left, at)
		l.Text(c.left-7, at+4, display.Right).Say(Tick(y, row))
	}
	if c.HasFormula() {
		contourPen(l)
		l.Line(0, 8, 18, 8)
		l.Pen(display.Muted, 1)
		l.Text(24, 12, display.Left).Say("formula")
		for _, level := range contours {
			c.drawContour(l, level)
		}
	}
}

// drawScale is the legend: a bar of the shades, with their values.
func (c *Chart) drawScale(l *display.List) {
	const bands = 20
	for band := range bands {
		c.shade(l, (float64(band)+0.5)/bands)
		top := math.Round(c.up(float64(band+1) / bands))
		l.Rect(c.right+10, top, 10, math.Round(c.up(float64(band)/bands))-top)
	}
	l.Pen(display.Muted, 1)
	for value := range c.ticks.Within(c.low, c.high) {
		l.Text(c.right+24, c.up(c.part(value))+4, display.Left).Say(short(value))
	}
	l.Pen(display.Text, 1)
	l.Text(c.right+24+textWidth(short(c.high)), 12, display.Right).Say("Shade: " + Titled(c.Measure.Label, c.Measure.Unit))
}

// drawContour marches over each square of four neighbouring points, and joins the
// places on its sides where the formula crosses a level.
func (c *Chart) drawContour(l *display.List, level float64) {
	columns := c.Columns()
	var middles [][2]float64
	contourPen(l)
	for i := 0; i+columns+1 < len(c.Sweep.Points); i++ {
		if i%columns == columns-1 {
			continue
		}
		corners := [...]int{i, i + 1, i + 1 + columns, i + columns, i}
		var ends []float64
		for side := range 4 {
			a, okA := c.number(corners[side], sweep.Formula)
			b, okB := c.number(corners[side+1], sweep.Formula)
			if okA && okB && a < level != (b < level) {
				ax, ay, _ := c.place(corners[side])
				bx, by, _ := c.place(corners[side+1])
				part := (level - a) / (b - a)
				ends = append(ends, ax+part*(bx-ax), ay+part*(by-ay))
			}
		}
		for ; len(ends) >= 4; ends = ends[4:] {
			l.Line(ends[:4]...)
			middles = append(middles, [2]float64{(ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2})
		}
	}
	if len(middles) > 0 {
		at, text := middles[len(middles)*2/3], short(level)+"%"
		l.Pen(display.Paper, 0.9)
		l.Rect(at[0]-textWidth(text)/2-4, at[1]-7, textWidth(text)+8, 14)
		l.Pen(display.Text, 1)
		l.Text(at[0], at[1]+4, display.Centre).Say(text)
	}
}

func drawNoValue(l *display.List, x, y float64) {
	l.Pen(display.Muted, 1)
	l.Line(x-2, y, x+2, y)
}

func contourPen(l *display.List) { l.Stroke(display.Text, 1, 1.25, 0) }
