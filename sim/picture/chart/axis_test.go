package chart

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestTicksAreRoundAndReachBothEnds(t *testing.T) {
	for _, c := range []struct {
		from, to, least float64
		want            string
	}{
		{0, 0.3, 0.1, "0.0 0.1 0.2 0.3"},
		{0, 100, 20.1, "0 50 100"},
		{59.955, 60.02, 0.011, "59.96 59.98 60.00 60.02"},
		{-3, 3, 1.5, "-2 0 2"},
		{0, 0, 0, "0.000000"},
	} {
		var labels []string
		ticks := TicksApart(c.least)
		for x := range ticks.Within(c.from, c.to) {
			labels = append(labels, strconv.FormatFloat(x, 'f', ticks.Decimals, 64))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestARangeWidensOnlyIfItIsOffATick(t *testing.T) {
	if low, high := TicksApart(5).Around(-1, 20.000000001); low != -5 || high != 20 {
		t.Errorf("got %v to %v", low, high)
	}
}

func TestAPlotWithNoRoomStillGetsTicks(t *testing.T) {
	for _, least := range []float64{math.NaN(), math.Inf(1), -1} {
		if ticks := TicksApart(least); !(ticks.Gap > 0) {
			t.Errorf("%v: got %+v", least, ticks)
		}
	}
}
