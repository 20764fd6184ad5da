package yourgame

import (
	"slices"

	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/display"
)

// charted returns the number that the chart shows: the one that was picked, or else the first.
func (r *room) charted() (w check.Watch, found bool) {
	if r.session == nil {
		return w, false
	}
	all := r.judgedWatches()
	if len(all) == 0 {
		return w, false
	}
	picked := slices.IndexFunc(all, func(w check.Watch) bool { return w.Name == r.picked })
	return all[max(picked, 0)], true
}

// chartButton is a number's name. Pressing it puts that number in the chart.
func (r *room) chartButton(name string) html.Node {
	button := html.Button("", name, func() {
		r.picked = name
		r.page.Lab().Refresh()
	}, expression(name))
	shown, _ := r.charted()
	return html.Pressed(button, name == shown.Name)
}

func (r *room) chartView() html.Node {
	w, found := r.charted()
	return html.When(found, func() html.Node {
		chart := html.El(".game-chart", r.canvas()).Attr("role", "img").Aria("label", w.Name+" in each lane, against wall time")
		return html.El("", chart, r.legend.View())
	})
}

func (r *room) drawChart(l *display.List, width, height float64) {
	if w, found := r.charted(); found {
		r.chartOf(w).Draw(l, width, height)
	}
}

func (r *room) keyChart(k *display.Key) {
	if w, found := r.charted(); found {
		r.chartOf(w).Key(k, false)
	}
}

func (r *room) chartOf(w check.Watch) check.Chart {
	const leastSpan = 2 // wall seconds
	now := r.session.wall
	chart := check.Chart{From: max(now-history, 0).Seconds(), To: max(now.Seconds(), leastSpan)}
	for _, lane := range r.session.live.Lanes() {
		chart.Lanes = append(chart.Lanes, lane.Series(w.Name))
	}
	return chart
}
