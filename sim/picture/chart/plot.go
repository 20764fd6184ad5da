package chart

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// letter is about the width of one character, in px.
const letter = 6.6

func textWidth(text string) float64 { return letter * float64(len([]rune(text))) }

func (c *Chart) ink() display.Ink { return display.LaneInk(c.Sweep.Base.Lanes()[0]) }

// Draw adds the chart to a list, at a size in CSS pixels.
func (c *Chart) Draw(l *display.List, width, height float64) {
	c.fit()
	c.box = box{left: 40, top: 24, right: width - 12, bottom: height - 36}
	c.keepRoom()
	title := Titled(c.Measure.Label, c.Measure.Unit)
	if c.Heat {
		title = AxisTitle(c.Sweep.Axes[1])
		c.drawHeat(l)
	} else {
		c.drawLines(l)
	}
	l.Pen(display.Muted, 1)
	l.Line(c.left, c.top, c.left, c.bottom, c.right, c.bottom)
	x, free := c.Sweep.Axes[0], 0.0
	for i := range x.Values {
		if at, half := c.across(i), textWidth(Tick(x, i))/2; at-half >= free && at+half <= width {
			l.Line(at, c.bottom, at, c.bottom+4)
			l.Text(at, c.bottom+16, display.Centre).Say(Tick(x, i))
			free = at + half + 14
		}
	}
	l.Pen(display.Text, 1)
	l.Text((c.left+c.right)/2, height-4, display.Centre).Say(AxisTitle(x))
	l.Text(0, c.top-10, display.Left).Say(title)
	c.drawPicked(l, width)
}

// keepRoom leaves the plot at least a pixel each way, on a canvas so small that the labels
// take it all. The canvas then cuts the chart off. Call it after moving an edge.
func (b *box) keepRoom() {
	b.right = max(b.right, b.left+1)
	b.bottom = max(b.bottom, b.top+1)
}

// drawPicked rings the run that is open and the one under the pointer.
func (c *Chart) drawPicked(l *display.List, width float64) {
	for _, index := range []int{c.Opened, c.Hovered} {
		x, y, ok := c.place(index)
		if !ok {
			continue
		}
		if drawRing(l, x, y); index == c.Hovered {
			text := c.describe(index)
			wide := textWidth(text) + 8
			left, top := max(min(x-wide/2, width-wide), 0), max(y-32, 0)
			l.Rect(left, top, wide, 20)
			l.Pen(display.Paper, 1)
			l.Text(left+wide/2, top+14, display.Centre).Say(text)
		}
	}
}

// across returns the x of a column. Lines put numbers to scale; cells are all alike.
func (c *Chart) across(column int) float64 {
	a := c.Sweep.Axes[0]
	if c.Heat || a.Setting.Kind == setting.Choice || len(a.Values) == 1 {
		return c.left + (float64(column)+0.5)/float64(len(a.Values))*(c.right-c.left)
	}
	value := func(i int) float64 { return number.Value(a.Values[i]) }
	const inset = 10
	return c.left + inset + (value(column)-value(0))/(value(len(a.Values)-1)-value(0))*(c.right-c.left-2*inset)
}

// part places a value on the scale, from 0 to 1.
func (c *Chart) part(value float64) float64 { return (value - c.low) / (c.high - c.low) }

func (c *Chart) up(part float64) float64 { return c.bottom - part*(c.bottom-c.top) }

// place returns where a point is drawn, if it is.
func (c *Chart) place(index int) (x, y float64, ok bool) {
	if index < 0 || index >= len(c.Sweep.Points) {
		return 0, 0, false
	}
	x = c.across(index % c.Columns())
	if c.Heat {
		return x, c.up((float64(index/c.Columns()) + 0.5) / float64(c.Rows())), true
	}
	value, ok := c.number(index, c.Measure.Name)
	return x, c.up(c.part(value)), ok
}

// Nearest returns the point that a pointer means on the chart as last drawn, or None.
func (c *Chart) Nearest(px, py float64) int {
	if c.Heat {
		column, row := math.Floor((px-c.left)/(c.right-c.left)*float64(c.Columns())), math.Floor((c.bottom-py)/(c.bottom-c.top)*float64(c.Rows()))
		if column >= 0 && column < float64(c.Columns()) && row >= 0 && row < float64(c.Rows()) {
			return int(row)*c.Columns() + int(column)
		}
		return None
	}
	found, reach := None, 30.0*30
	for i := range c.Sweep.Points {
		if x, y, ok := c.place(i); ok && (x-px)*(x-px)+(y-py)*(y-py) < reach {
			found, reach = i, (x-px)*(x-px)+(y-py)*(y-py)
		}
	}
	return found
}

// HasFormula reports whether the scene's prediction is shown with the number.
func (c *Chart) HasFormula() bool { return c.Measure.Name == sweep.Share }

func formulaPen(l *display.List) { l.Stroke(display.Text, 1, 1.25, 4) }

func drawRing(l *display.List, x, y float64) {
	l.Stroke(display.Paper, 1, 4, 0)
	l.Ring(x, y, 7)
	l.Stroke(display.Text, 1, 1.5, 0)
	l.Ring(x, y, 7)
}
