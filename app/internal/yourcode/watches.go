package yourcode

import (
	"slices"
	"strings"
	"time"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// watches is the chart of one watched value in every lane.
type watches struct {
	page   *page.Page
	canvas func() html.Element
	legend *page.Legend
	picked string

	// The last comparison, and what it was of.
	compared check.Watch
	run      *sim.Run
}

func newWatches(p *page.Page) *watches {
	w := &watches{page: p}
	w.canvas = p.AddPlot(true, w.draw)
	w.legend = p.NewLegend("watch-legend", "the chart", func(k *display.Key) {
		check.Chart{Lanes: seriesOf(w.shown())}.Key(k, true)
	})
	return w
}

// watchesIn returns what the scene and the loop of the lane at an index have watched.
func watchesIn(r *sim.Run, index int) []script.Watch {
	ofLoop, ofScene := script.OutputOf(r, index)
	return slices.Concat(ofScene.Watches, ofLoop.Watches)
}

func watchNames(r *sim.Run) (names []string) {
	for i := range r.Lanes() {
		for _, w := range watchesIn(r, i) {
			if !slices.Contains(names, w.Name) {
				names = append(names, w.Name)
			}
		}
	}
	return names
}

// laneWatch is a watch in one lane.
type laneWatch struct {
	lane string
	script.Watch
}

// shown returns the picked watch in each lane that has it.
func (w *watches) shown() (lanes []laneWatch) {
	r := w.page.Player().Run()
	names := watchNames(r)
	if len(names) == 0 {
		return nil
	}
	name := names[max(slices.Index(names, w.picked), 0)]
	for i, lane := range r.Experiment().Lanes() {
		all := watchesIn(r, i)
		if at := slices.IndexFunc(all, func(each script.Watch) bool { return each.Name == name }); at >= 0 {
			lanes = append(lanes, laneWatch{lane, all[at]})
		}
	}
	return lanes
}

// compare says whether the lanes agree. A lane forgets old values, so a parting that lies
// before those that are left is kept.
func (w *watches) compare(lanes []laneWatch) check.Watch {
	run, old := w.page.Player().Run(), w.compared
	forgotten := false
	for _, l := range lanes {
		forgotten = forgotten || len(l.Times) == script.MaxSamples && l.Times[0] > old.PartedSeconds-1
	}
	if !forgotten || old.Agrees || run != w.run || old.Name != lanes[0].Name {
		w.run, w.compared = run, check.Compare(lanes[0].Name, seriesOf(lanes), check.Tolerance)
	}
	return w.compared
}

func (w *watches) view() html.Node {
	e := w.page.Player().Experiment()
	wanted := script.Uses(e) && (!w.page.Compact() || e.Shows(link.Watches))
	// A run that starts again has watched nothing yet, and the chart must not blink.
	watching := wanted && (len(w.shown()) > 0 || slices.ContainsFunc(slotsOf(e), func(s slot) bool {
		return strings.Contains(s.running(e), "watch(") && w.run != nil
	}))
	return html.When(watching, func() html.Node {
		return html.El("section.panel.watches",
			w.page.Live(w.head),
			html.El(".watch-chart", w.canvas()).Attr("role", "img").Aria("label", "The watched value in each lane, against wall time"),
			w.legend.View(),
		).Aria("label", "Watches")
	})
}

func (w *watches) head() html.Node {
	lanes := w.shown()
	if len(lanes) == 0 {
		return html.El(".watch-head")
	}
	var buttons, values []html.Node
	for _, name := range watchNames(w.page.Player().Run()) {
		button := html.Button("", name, func() {
			w.picked = name
			w.page.Lab().Refresh()
		}, html.Words(name))
		buttons = append(buttons, html.Pressed(button, name == lanes[0].Name))
	}
	for _, l := range lanes {
		values = append(values, html.Text("b.lane-"+l.lane, strings.ToUpper(l.lane)+" "+number.Amount(l.Last)))
	}
	return html.El(".watch-head",
		html.El(".choices", buttons...).Attr("role", "group").Aria("label", "Watch to plot"),
		html.El("p.watch-values", html.El("span", values...), w.verdict(lanes)),
	)
}

// verdict says what the lanes on screen show, and no more. Only the check can ask why.
func (w *watches) verdict(lanes []laneWatch) html.Node {
	compared := w.compare(lanes)
	parted := "The lanes part at " + number.Fixed(compared.PartedSeconds, 2) + " s"
	switch {
	case len(lanes) == 1:
		return html.Text("span.hint", "Only one lane watches it.")
	case len(compared.Values) == 0:
		return html.El("span.parted", html.Icon("cross"), html.Words("It is not a number in any lane."))
	case compared.Agrees && !compared.Moved:
		return html.Text("span.hint", "It has not changed yet.")
	case compared.Agrees:
		return html.El("span", html.Icon("tick"), html.Words("The lanes agree."))
	}
	if doubt := w.doubt(); doubt != "" {
		return html.Text("span.hint", parted+", "+doubt+". The check can tell.")
	}
	return html.El("span.parted", html.Icon("cross"), html.Words(parted+"."))
}

// doubt gives a reason for which the lanes of sound code would part, or "".
func (w *watches) doubt() string {
	const noticeable = 50 * time.Millisecond
	r := w.page.Player().Run()
	var draws []float64
	var dropped []time.Duration
	for i := range r.Lanes() {
		ofLoop, ofScene := script.OutputOf(r, i)
		draws = append(draws, ofLoop.Draws.Last+ofScene.Draws.Last)
		dropped = append(dropped, r.Place(i).Dropped)
	}
	switch {
	case slices.Max(draws) > slices.Min(draws)*1.1+2:
		return "perhaps by luck, since each draws other random numbers"
	case slices.Max(dropped)-slices.Min(dropped) > noticeable:
		return "perhaps only because a loop has dropped time"
	}
	return ""
}

func seriesOf(lanes []laneWatch) []check.Series {
	series := make([]check.Series, len(lanes))
	for i, l := range lanes {
		series[i] = check.Series{Lane: l.lane, Times: l.Times, Values: l.Values}
	}
	return series
}

func (w *watches) draw(l *display.List, width, height float64) {
	// The chart's span in wall seconds: it grows from the least, and then scrolls.
	const leastSpan, mostSpan = 2.0, 10.0
	lanes := w.shown()
	if len(lanes) == 0 {
		return
	}
	now := w.page.Player().Wall().Seconds()
	chart := check.Chart{Lanes: seriesOf(lanes), From: max(now-mostSpan, 0), To: max(now, leastSpan)}
	if w.run == w.page.Player().Run() {
		chart.Parted = w.compared.PartedSeconds
	}
	chart.Draw(l, width, height)
}
