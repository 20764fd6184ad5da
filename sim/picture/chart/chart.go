// Package chart draws a sweep as lines or as a heat map, and puts its runs into words.
package chart

import (
	"errors"
	"math"
	"strings"

	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// None stands in place of the index of a point.
const None = -1

// Chart is a sweep, and how it is being shown. The sweep need not have finished.
type Chart struct {
	Sweep   *sweep.Sweep
	Measure sweep.Measure
	Heat    bool // a heat map, and not lines

	// Hovered and Opened are the indexes of points to ring, or None.
	Hovered, Opened int

	box       // of the plot as last drawn
	low, high float64
	ticks     Ticks
}

type box struct{ left, top, right, bottom float64 }

// New returns the chart of a sweep. Call [Chart.ShowAs] before drawing it.
func New(s *sweep.Sweep) *Chart { return &Chart{Sweep: s, Hovered: None, Opened: None} }

// ShowAs follows an experiment's [link.Plot] and [link.Chart]. If the sweep has no such
// number, it shows the most telling one and returns an error that lists the others.
func (c *Chart) ShowAs(e link.Experiment) error {
	c.Heat = c.Rows() > MostLines || len(c.Sweep.Axes) == 2 && e.Get(link.All, link.Chart.Name) == "heat"
	wanted, all := e.Get(link.All, link.Plot.Name), c.Sweep.Measures()
	c.Measure = all[0]
	var names []string
	for _, m := range all {
		if strings.EqualFold(m.Name, wanted) {
			c.Measure = m
			return nil
		}
		names = append(names, m.Name)
	}
	if wanted == "" {
		return nil
	}
	return errors.New("plot: " + setting.Quote(wanted) + " is not a number of this sweep; choose from " + strings.Join(names, ", "))
}

// Columns returns how many values the first axis has.
func (c *Chart) Columns() int { return len(c.Sweep.Axes[0].Values) }

// Rows returns how many values the second axis has, or 1 if there is none.
func (c *Chart) Rows() int { return c.Sweep.Size() / c.Columns() }

func (c *Chart) number(index int, name string) (x float64, ok bool) {
	if index < len(c.Sweep.Points) {
		x, ok = c.Sweep.Points[index].Numbers[name]
	}
	return x, ok
}

// extremes returns the points with the least and the greatest value.
func (c *Chart) extremes() (least, most int) {
	least, most = None, None
	low, high := math.Inf(1), math.Inf(-1)
	for i := range c.Sweep.Points {
		x, ok := c.number(i, c.Measure.Name)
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
func (c *Chart) fit() {
	c.low, c.high = 0, 0
	if least, most := c.extremes(); c.Measure.Unit == "%" {
		c.high = 100
	} else if least != None {
		c.low, c.high = min(c.Sweep.Points[least].Numbers[c.Measure.Name], 0), max(c.Sweep.Points[most].Numbers[c.Measure.Name], 0)
	}
	if c.high-c.low < 1e-4 {
		c.low, c.high = 0, 1
	}
	c.ticks = TicksApart((c.high - c.low) / 5)
	c.low, c.high = c.ticks.Around(c.low, c.high)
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

// Titled writes a label with its unit, if it has one.
func Titled(label, unit string) string {
	if unit == "" {
		return label
	}
	return label + " (" + unit + ")"
}

// AxisTitle names an axis.
func AxisTitle(a sweep.Axis) string { return Titled(a.Setting.Label, a.Setting.Unit) }

// Tick writes a value of an axis, shortened if a range did not divide evenly.
func Tick(a sweep.Axis, index int) string {
	value := a.Values[index]
	if _, decimals, _ := strings.Cut(value, "."); len(decimals) > 3 {
		x := number.Value(value)
		return short(x)
	}
	return value
}

// Reading writes a point's value, with the formula's if there is one.
func (c *Chart) Reading(index int) string {
	x, ok := c.number(index, c.Measure.Name)
	if !ok {
		return "none"
	}
	if predicted, _ := c.number(index, sweep.Formula); c.HasFormula() {
		return short(math.Round(x)) + " (" + short(math.Round(predicted)) + ")"
	}
	return short(x)
}

// describe puts a point into words, such as "20 Hz, 900 px/s: 55.3 %".
func (c *Chart) describe(index int) string {
	var parts []string
	for i, a := range c.Sweep.Axes {
		parts = append(parts, strings.TrimSpace(Tick(a, []int{index % c.Columns(), index / c.Columns()}[i])+" "+a.Setting.Unit))
	}
	text := strings.Join(parts, ", ") + ": "
	x, ok := c.number(index, c.Measure.Name)
	if !ok {
		return text + "no value"
	}
	text += strings.TrimSpace(short(x) + " " + c.Measure.Unit)
	if predicted, _ := c.number(index, sweep.Formula); c.HasFormula() {
		text += ", formula " + short(predicted) + " %"
	}
	return text
}

// Summary is the text equivalent of the chart.
func (c *Chart) Summary() string {
	text := c.Measure.Label + " against " + AxisTitle(c.Sweep.Axes[0]) + "."
	if least, most := c.extremes(); least != None {
		text += " Least at " + c.describe(least) + ". Most at " + c.describe(most) + "."
	}
	return text
}
