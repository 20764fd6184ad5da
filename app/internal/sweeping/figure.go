package sweeping

import (
	"math"
	"slices"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/picture/axis"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// none stands in place of the index of a point.
const none = -1

// figure is a sweep, and how it is being shown.
type figure struct {
	sweep   *sweep.Sweep
	measure sweep.Measure
	heat    bool

	hovered, opened, focused int
	box                      // of the plot as last drawn
	low, high                float64
	ticks                    axis.Ticks
}

type box struct{ left, top, right, bottom float64 }

func (f *figure) show(s *sweep.Sweep) {
	name := f.measure.Name
	if f.sweep != nil && f.sweep.Base.Scene().Name != s.Base.Scene().Name {
		name = ""
	}
	*f = figure{sweep: s, hovered: none, opened: none}
	f.heat = f.rows() > mostLines
	f.choose(name)
}

// choose plots the number with a name, or else the most telling one.
func (f *figure) choose(name string) {
	all := f.sweep.Measures()
	f.measure = all[max(slices.IndexFunc(all, func(m sweep.Measure) bool { return m.Name == name }), 0)]
}

func (f *figure) columns() int { return len(f.sweep.Axes[0].Values) }
func (f *figure) rows() int    { return f.sweep.Size() / f.columns() }

func (f *figure) number(index int, name string) (x float64, ok bool) {
	if index < len(f.sweep.Points) {
		x, ok = f.sweep.Points[index].Numbers[name]
	}
	return x, ok
}

// extremes returns the points with the least and the greatest value.
func (f *figure) extremes() (least, most int) {
	least, most = none, none
	low, high := math.Inf(1), math.Inf(-1)
	for i := range f.sweep.Points {
		x, ok := f.number(i, f.measure.Name)
		if ok && x < low {
			least, low = i, x
		}
		if ok && x > high {
			most, high = i, x
		}
	}
	return least, most
}

// fit gives the scale round ends that take in zero and every value.
func (f *figure) fit() {
	f.low, f.high = 0, 0
	if least, most := f.extremes(); f.measure.Unit == "%" {
		f.high = 100
	} else if least != none {
		f.low, f.high = min(f.sweep.Points[least].Numbers[f.measure.Name], 0), max(f.sweep.Points[most].Numbers[f.measure.Name], 0)
	}
	if f.high-f.low < 1e-4 {
		f.low, f.high = 0, 1
	}
	f.ticks = axis.Apart((f.high - f.low) / 5)
	f.low, f.high = f.ticks.Around(f.low, f.high)
}

// short writes a number with the few decimals that its size calls for.
func short(x float64) string {
	scale := 1e4
	for limit := 0.1; limit <= 100 && math.Abs(x) >= limit; limit *= 10 {
		scale /= 10
	}
	x = math.Round(x*scale) / scale
	if x < 0 {
		return "−" + setting.Format(-x)
	}
	return setting.Format(math.Abs(x))
}

func titled(label, unit string) string {
	if unit == "" {
		return label
	}
	return label + " (" + unit + ")"
}

func axisTitle(a sweep.Axis) string { return titled(a.Setting.Label, a.Setting.Unit) }

// tick writes a value of an axis, shortened if a range did not divide evenly.
func tick(a sweep.Axis, index int) string {
	value := a.Values[index]
	if _, decimals, _ := strings.Cut(value, "."); len(decimals) > 3 {
		x := number.Value(value)
		return short(x)
	}
	return value
}

// reading writes a point's value, with the formula's if there is one.
func (f *figure) reading(index int) string {
	x, ok := f.number(index, f.measure.Name)
	if !ok {
		return "none"
	}
	if predicted, _ := f.number(index, sweep.Formula); f.hasFormula() {
		return short(math.Round(x)) + " (" + short(math.Round(predicted)) + ")"
	}
	return short(x)
}

// describe puts a point into words, such as "20 Hz, 900 px/s: 55.3 %".
func (f *figure) describe(index int) string {
	var parts []string
	for i, a := range f.sweep.Axes {
		parts = append(parts, strings.TrimSpace(tick(a, []int{index % f.columns(), index / f.columns()}[i])+" "+a.Setting.Unit))
	}
	text := strings.Join(parts, ", ") + ": "
	x, ok := f.number(index, f.measure.Name)
	if !ok {
		return text + "no value"
	}
	text += strings.TrimSpace(short(x) + " " + f.measure.Unit)
	if predicted, _ := f.number(index, sweep.Formula); f.hasFormula() {
		text += ", formula " + short(predicted) + " %"
	}
	return text
}

func (f *figure) summary() string {
	text := f.measure.Label + " against " + axisTitle(f.sweep.Axes[0]) + "."
	if least, most := f.extremes(); least != none {
		text += " Least at " + f.describe(least) + ". Most at " + f.describe(most) + "."
	}
	return text + " The table has every run."
}
