package sweeping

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

func (f *figure) ink() display.Ink { return display.LaneInk(f.sweep.Base.Lanes()[0]) }

func (f *figure) draw(l *display.List, width, height float64) {
	if f.sweep == nil {
		return
	}
	f.fit()
	f.box = box{left: 40, top: 24, right: width - 12, bottom: height - 36}
	title := titled(f.measure.Label, f.measure.Unit)
	if f.heat {
		title = axisTitle(f.sweep.Axes[1])
		f.drawHeat(l)
	} else {
		f.drawLines(l)
	}
	l.Pen(display.Muted, 1)
	l.Line(f.left, f.top, f.left, f.bottom, f.right, f.bottom)
	x, free := f.sweep.Axes[0], 0.0
	for i := range x.Values {
		if at, half := f.across(i), textWidth(tick(x, i))/2; at-half >= free && at+half <= width {
			l.Line(at, f.bottom, at, f.bottom+4)
			l.Text(at, f.bottom+16, display.Centre).Say(tick(x, i))
			free = at + half + 14
		}
	}
	l.Pen(display.Text, 1)
	l.Text((f.left+f.right)/2, height-4, display.Centre).Say(axisTitle(x))
	l.Text(0, f.top-10, display.Left).Say(title)
	f.drawPicked(l, width)
}

// drawPicked rings the run that is open and the one under the pointer.
func (f *figure) drawPicked(l *display.List, width float64) {
	for _, index := range []int{f.opened, f.hovered} {
		x, y, ok := f.place(index)
		if !ok {
			continue
		}
		l.Stroke(display.Paper, 1, 4, 0)
		l.Ring(x, y, 7)
		l.Stroke(display.Text, 1, 1.5, 0)
		if l.Ring(x, y, 7); index == f.hovered {
			text := f.describe(index)
			wide := textWidth(text) + 8
			left, top := max(min(x-wide/2, width-wide), 0), max(y-32, 0)
			l.Rect(left, top, wide, 20)
			l.Pen(display.Paper, 1)
			l.Text(left+wide/2, top+14, display.Centre).Say(text)
		}
	}
}

// across returns the x of a column. Lines put numbers to scale; cells are all alike.
func (f *figure) across(column int) float64 {
	a := f.sweep.Axes[0]
	if f.heat || a.Setting.Kind == setting.Choice || len(a.Values) == 1 {
		return f.left + (float64(column)+0.5)/float64(len(a.Values))*(f.right-f.left)
	}
	value := func(i int) float64 { return number.Value(a.Values[i]) }
	const inset = 10
	return f.left + inset + (value(column)-value(0))/(value(len(a.Values)-1)-value(0))*(f.right-f.left-2*inset)
}

// part places a value on the scale, from 0 to 1.
func (f *figure) part(value float64) float64 { return (value - f.low) / (f.high - f.low) }

func (f *figure) up(part float64) float64 { return f.bottom - part*(f.bottom-f.top) }

// place returns where a point is drawn, if it is.
func (f *figure) place(index int) (x, y float64, ok bool) {
	if index < 0 || index >= len(f.sweep.Points) {
		return 0, 0, false
	}
	x = f.across(index % f.columns())
	if f.heat {
		return x, f.up((float64(index/f.columns()) + 0.5) / float64(f.rows())), true
	}
	value, ok := f.number(index, f.measure.Name)
	return x, f.up(f.part(value)), ok
}

// nearest returns the point that a pointer means.
func (f *figure) nearest(px, py float64) int {
	if f.heat {
		column, row := math.Floor((px-f.left)/(f.right-f.left)*float64(f.columns())), math.Floor((f.bottom-py)/(f.bottom-f.top)*float64(f.rows()))
		if column >= 0 && column < float64(f.columns()) && row >= 0 && row < float64(f.rows()) {
			return int(row)*f.columns() + int(column)
		}
		return none
	}
	found, reach := none, 30.0*30
	for i := range f.sweep.Points {
		if x, y, ok := f.place(i); ok && (x-px)*(x-px)+(y-py)*(y-py) < reach {
			found, reach = i, (x-px)*(x-px)+(y-py)*(y-py)
		}
	}
	return found
}

func (f *figure) hasFormula() bool { return f.measure.Name == sweep.Share }

func formulaPen(l *display.List) { l.Stroke(display.Text, 1, 1.25, 4) }
