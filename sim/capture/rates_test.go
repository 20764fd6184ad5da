package capture_test

import (
	"math"
	"strings"
	"testing"

	"ticklab/sim/capture"
)

func TestRatesWithNoName(t *testing.T) {
	rows := func(step, value float64) string {
		return write(frames(40), func(f frame) string { return p("%.3f,%.3f\n", float64(f.n+1)*step, value*(1+float64(f.n%3-1)/300)) })
	}
	list := write(frames(40), func(f frame) string { return p("%.1f\n", 143.8+float64(f.n%3)/5) })
	second := capture.Options{Column: "2"}
	for name, c := range map[string]struct {
		text    string
		options capture.Options
		sampled bool
		ms      float64
	}{
		"a rate each second":         {rows(1.004, 60), second, true, 1000.0 / 60},
		"an odd rate each 500 ms":    {rows(500, 47), second, true, 1000.0 / 47},
		"a rate beside a counter":    {rows(1, 60), capture.Options{}, true, 1000.0 / 60},
		"a frame time each second":   {rows(1.004, 16.7), second, true, 16.7},
		"a unit overrules":           {rows(1.004, 60), capture.Options{Column: "2", Unit: "ms"}, true, 60},
		"frames beside a clock":      {rows(0.1, 100), second, false, 100},
		"frames beside a counter":    {rows(1, 47), capture.Options{}, false, 47},
		"a list at a display's rate": {list, capture.Options{}, true, 1000.0 / 144},
		"a list said to be lengths":  {list, capture.Options{Values: "lengths"}, false, 144},
		"a list said to be rates":    {"40 50 45", capture.Options{Values: "rates"}, true, 20},
	} {
		read, err := capture.Read(strings.NewReader(c.text), c.options)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if ms := read.Streams[0].Frames[1].Seconds() * 1000; read.Sampled != c.sampled || math.Abs(ms-c.ms) > 0.01 {
			t.Errorf("%s: sampled is %v, with a frame of %g ms; %q", name, read.Sampled, ms, read.Notes(0))
		}
	}
}
