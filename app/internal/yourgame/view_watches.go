package yourgame

import (
	"math"
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/webgame"
)

func (r *room) findings() html.Node {
	result := r.session.trial.Result()
	var items []html.Node
	for _, f := range result.Findings {
		items = append(items, html.El("li.game-finding",
			html.El("h4", html.Icon("cross"), html.Words(pattern(f.Kind))),
			html.Text("p", f.Evidence),
			html.El("p", html.Text("b", "Cure: "), html.Words(f.Cure+" "),
				// In another tab, so that the play goes on here.
				html.Text("a", "See an example").Attr("href", "?"+f.Link).Attr("target", "_blank")),
		))
	}
	if len(items) == 0 {
		items = append(items, html.Text("li", "None so far."))
	}
	for _, remark := range result.Remarks {
		items = append(items, html.Text("li.hint", remark))
	}
	return html.El("section.panel", html.Text("h3", "Findings"), html.El("ul.game-findings", items...))
}

// pattern names a cause, or a kind of finding, in a reader's words.
func pattern(kind string) string {
	switch kind {
	case check.PerFrame:
		return "Changes by the frame"
	case check.InverseRate:
		return "Shrinks as the rate grows"
	case check.ByFrameCount:
		return "Follows the count of frames"
	case check.WholeNumbers:
		return "Rounded in each frame"
	case webgame.LostRemainder:
		return "Loses leftover time"
	case webgame.ChancePerFrame:
		return "A chance in each frame"
	case webgame.FrameLocked:
		return "Frame-locked"
	}
	return "Differs"
}

func (r *room) watchTable() html.Node {
	watches := r.session.trial.Result().Watches
	if len(watches) == 0 {
		return html.El("p.hint", html.Words("Type an expression that the game's console could read, or put this in its loop: "),
			html.Text("code", `window.ticklab?.watch("x", x)`))
	}
	return r.rows(watches, func(name string) html.Node {
		return html.When(slices.Contains(r.watches, name), func() html.Node {
			return html.IconButton("close", "Stop watching "+name, func() {
				r.unwatch(name)
				r.page.Focus("game-watch")
			})
		})
	})
}

func (r *room) offers() html.Node {
	reported := r.session.trial.Result().Watches
	// A global whose values are those of a watch is that watch under another name.
	offers := slices.DeleteFunc(r.session.trial.Offers(), func(offer check.Watch) bool {
		return slices.ContainsFunc(reported, func(w check.Watch) bool { return strings.HasSuffix(offer.Name, "."+w.Name) || offer.Name == w.Name })
	})
	return html.When(len(offers) > 0, func() html.Node {
		return html.El(".game-offers",
			html.Text("h3", "Found in the game's globals"),
			html.Text("p.hint", "Those that disagree come first. Watch one that should be the same on every machine."),
			r.rows(offers, func(name string) html.Node {
				return html.IconButton("plus", "Watch "+name, func() {
					r.watch(name)
					r.page.Focus(lanesID)
				})
			}),
		)
	})
}

func (r *room) rows(watches []check.Watch, action func(name string) html.Node) html.Node {
	rows := make([]html.Node, len(watches))
	for i, w := range watches {
		var values []html.Node
		var series []check.Series
		for _, lane := range r.session.trial.Lanes() {
			s, text := lane.Series(w.Name), ""
			if len(s.Values) > 0 {
				series, text = append(series, s), webgame.Amount(s.Values[len(s.Values)-1])
			}
			values = append(values, html.El("span.lane-"+lane.Name, html.Text("span.unseen", lane.Name+" "), html.Words(text)))
		}
		rows[i] = html.El("li",
			html.El(".game-watch-name", expression(w.Name), r.agreement(w)),
			plot(series), html.El(".game-values", values...), html.El("", action(w.Name)),
		)
	}
	return html.El("ul.game-watches", rows...)
}

// expression shows a watch's name, which may wrap after any dot.
func expression(name string) html.Node {
	var parts []html.Node
	for part := range strings.SplitAfterSeq(name, ".") {
		parts = append(parts, html.Words(part), html.El("wbr"))
	}
	return html.El("code", parts...)
}

func (r *room) agreement(w check.Watch) html.Node {
	switch err := r.session.trial.WatchFailure(w.Name); {
	case err != nil:
		_, reason, _ := strings.Cut(err.Error(), w.Name+" has ")
		return html.El("p.differs", html.Icon("info"), html.Words(reason))
	case !w.Agrees:
		return html.El("p.differs", html.Icon("cross"), html.Words(pattern(w.Cause)))
	case w.Moved:
		return html.El("p.hint", html.Icon("tick"), html.Words("Agrees"))
	}
	return html.Text("p.hint", "No change yet")
}

// plot draws a watch against wall time, with a line for each lane.
func plot(lanes []check.Series) html.Node {
	const points = 60
	from, to, low, high := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	each := func(s check.Series, do func(at, value float64)) {
		for i := range min(points, len(s.Values)) {
			n := i * (len(s.Values) - 1) / max(min(points, len(s.Values))-1, 1)
			if value := s.Values[n]; math.Abs(value) < 1e300 {
				do(s.Times[n], value)
			}
		}
	}
	for _, s := range lanes {
		each(s, func(at, value float64) {
			from, to, low, high = min(from, at), max(to, at), min(low, value), max(high, value)
		})
	}
	lines := make([]html.Node, len(lanes))
	for i, s := range lanes {
		var path []byte
		each(s, func(at, value float64) {
			path = append(number.Append(path, 200*(at-from)/max(to-from, 1e-9), 0), ',')
			path = append(number.Append(path, 100*(high-value)/max(high-low, 1e-9), 0), ' ')
		})
		lines[i] = svg("polyline").Attr("data-lane", s.Lane).Attr("points", string(path))
	}
	return svg("svg", lines...).Attr("viewBox", "0 0 200 100").Attr("preserveAspectRatio", "none").Aria("hidden", "true")
}

func svg(tag string, children ...html.Node) html.Element {
	return html.El(tag, children...).XMLNS("http://www.w3.org/2000/svg")
}
