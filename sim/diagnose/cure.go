package diagnose

import (
	"fmt"
	"slices"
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

// queryOf reads a query that this package wrote, which is never too long.
func queryOf(text string) link.Query {
	q, _ := link.ParseQuery(text)
	return q
}

// loopOf returns the loop of a query's first lane.
func loopOf(q link.Query) (loop.Kind, setting.Values) {
	e, _ := link.Catalog{}.Build(q)
	return e.Loop("a"), e.Values("a")
}

// Lanes returns the lanes of a link that has the fault in a, and its cure in b.
func (c Cure) Lanes() link.Query {
	var shared, lanes link.Query
	for _, p := range queryOf(c.Loop) {
		if p.Name == link.Loop.Name {
			lanes = slices.Concat(link.Query{p}.In("a"), link.Query{p}.In("b"))
		} else {
			shared = append(shared, p)
		}
	}
	return slices.Concat(shared, lanes, queryOf(c.Settings).In("b"))
}

// measure replays the capture without a cure and with it. A capture does not say
// where its frames fell among the step boundaries, so it takes whichever of the
// starts, in ms, is worst without the cure.
func (in *inspection) measure(c Cure, m metric, starts ...float64) Cure {
	uncured := queryOf(c.Loop)
	play := func(query link.Query, start time.Duration) Row {
		kind, v := loopOf(query)
		return in.replay(in.frames, start, kind, v)
	}
	figure := func(r Row) float64 { return rounded(m.of(r), 1000) }
	c.Metric, c.Basis = m.name, "measured"
	before := play(uncured, 0)
	for _, startMs := range starts {
		c.Metric = m.name + ", at the worst phase"
		start := time.Duration(startMs * 1e6)
		if r := play(uncured, start); figure(r) > figure(before) {
			before, c.Phase = r, start
		}
	}
	c.ShowsAt = before.firstHiccup
	c.Before = figure(before)
	c.After = figure(play(slices.Concat(uncured, queryOf(c.Settings)), c.Phase))
	return c
}

// example returns a link in which two lanes share a scene and a machine, and lane b has the cure.
func example(c Cure, machine string, values ...any) string {
	return append(queryOf(fmt.Sprintf(machine, values...)), c.Lanes()...).String()
}

// within writes a number as a value that a setting accepts.
func within(s *setting.Setting, x float64) string {
	return setting.Format(min(max(rounded(x, 1000), s.Min, s.Least), s.Max))
}
