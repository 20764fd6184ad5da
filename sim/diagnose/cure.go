package diagnose

import (
	"fmt"
	"strings"
	"time"

	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// metric is a figure by which a cure is judged. Less is better.
type metric struct {
	name string
	of   func(Row) float64
}

var (
	unevenFrames = metric{"frames with no step or several", func(r Row) float64 { return float64(r.NoStep + r.SeveralSteps) }}
	worstError   = metric{"worst animation error, ms", func(r Row) float64 { return r.MaxErrorMs }}
	mostSteps    = metric{"most steps in one frame", func(r Row) float64 { return float64(r.MostSteps) }}
	longestStep  = metric{"longest step, ms", func(r Row) float64 { return r.longestStep }}
	wobble       = metric{"mean change in dt from frame to frame, ms", func(r Row) float64 { return r.wobble }}
)

const variableLoop = "loop=variable"

func (in *inspection) fixedLoop() string { return "loop=fixed&rate=" + setting.Format(in.rate) }

// loopOf returns the loop of a query that this package wrote.
func loopOf(query string) (loop.Kind, setting.Values) {
	e, _, _ := link.Parse(query) // only a newer version of link fails
	return e.Loop("a"), e.Values("a")
}

// measure replays the capture without a cure and with it. A capture does not say
// where its frames fell among the step boundaries, so it takes whichever of the
// starts, in ms, is worst without the cure.
func (in *inspection) measure(c Cure, m metric, starts ...float64) Cure {
	play := func(query string, start float64) float64 {
		kind, v := loopOf(query)
		return rounded(m.of(in.replay(in.frames, time.Duration(start*1e6), kind, v)), 1000)
	}
	worst := 0.0
	c.Metric, c.Basis, c.Before = m.name, "measured", play(c.Loop, 0)
	for _, start := range starts {
		c.Metric = m.name + ", at the worst phase"
		if figure := play(c.Loop, start); figure > c.Before {
			c.Before, worst = figure, start
		}
	}
	c.After = play(c.Loop+"&"+c.Settings, worst)
	return c
}

// example returns a link in which two lanes share a scene and a machine, and lane b has the cure.
func example(c Cure, machine string, values ...any) string {
	name, shared, _ := strings.Cut(c.Loop, "&")
	query := fmt.Sprintf(machine, values...)
	if shared != "" {
		query += "&" + shared
	}
	return query + "&a." + name + "&b." + name + "&b." + strings.ReplaceAll(c.Settings, "&", "&b.")
}

// within writes a number as a value that a setting accepts.
func within(s *setting.Setting, x float64) string {
	return setting.Format(min(max(rounded(x, 1000), s.Min, s.Least), s.Max))
}
