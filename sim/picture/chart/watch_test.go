package chart

import (
	"fmt"
	"math"
	"testing"

	"ticklab/sim/display"
)

func TestAWatchsCourse(t *testing.T) {
	for name, c := range map[string]struct {
		times, values []float64
		want          string // the lines, in a box of 100 px that shows from 1 s to 5 s
	}{
		"fills the box":                    {[]float64{1, 3, 5}, []float64{7, 9, 8}, "[[0 100 50 0 100 50]]"},
		"ignores what is before the chart": {[]float64{0, 1, 5}, []float64{999, 0, 1}, "[[0 100 100 0]]"},
		"is in the middle if constant":     {[]float64{1, 5}, []float64{3, 3}, "[[0 50 100 50]]"},
		"breaks at NaN":                    {[]float64{1, 2, 3, 4, 5}, []float64{0, 1, math.NaN(), 1, 0}, "[[0 100 25 0] [75 0 100 100]]"},
		"breaks at infinity":               {[]float64{1, 2, 3, 4, 5}, []float64{0, 1, math.Inf(1), 1, 0}, "[[0 100 25 0] [75 0 100 100]]"},
		"has one point in a pixel":         {[]float64{1, 1.01, 1.02, 5}, []float64{0, 0, 0, 1}, "[[0 100 100 0]]"},
		"may be empty":                     {nil, nil, "[]"},
	} {
		w, l := Watch{Right: 100, Bottom: 100, From: 1, To: 5}, blank()
		w.Fit(c.times, c.values)
		w.Draw(l, c.times, c.values)
		if got := fmt.Sprint(records(l, display.OpLine)); got != c.want {
			t.Errorf("it %s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestWatchesShareOneScale(t *testing.T) {
	w := Watch{To: 1}
	w.Fit([]float64{0, 1}, []float64{5, 6})
	w.Fit([]float64{0, 1}, []float64{2, 3})
	if w.Low != 2 || w.High != 6 {
		t.Errorf("the scale is from %v to %v", w.Low, w.High)
	}
}
