package yourgame

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/number"
)

func (r *room) watchTable() html.Node {
	watches := r.judgedWatches()
	if len(watches) == 0 {
		return html.El("p.hint", html.Words("Type an expression that the game's console could read, or put this in its loop: "),
			html.Text("code", `window.ticklab?.watch("x", x)`))
	}
	return r.rows(watches, r.chartButton, func(name string) html.Node {
		return html.When(slices.Contains(r.watches, name), func() html.Node {
			return html.IconButton("close", "Stop watching "+name, func() {
				r.unwatch(name)
				r.page.Focus("game-watch")
			})
		})
	})
}

func (r *room) offers() html.Node {
	reported := r.judgedWatches()
	// A global whose values are those of a watch is that watch under another name.
	offers := slices.DeleteFunc(slices.Clone(r.check.result().Found), func(offer check.Watch) bool {
		return slices.ContainsFunc(reported, func(w check.Watch) bool { return strings.HasSuffix(offer.Name, "."+w.Name) || offer.Name == w.Name })
	})
	return html.When(len(offers) > 0 && !r.session.fixed, func() html.Node {
		return html.El(".game-offers",
			html.Text("h3", "Found in the game's globals"),
			html.Text("p.hint", "The lanes disagree on these. Watch one that should be the same on every machine."),
			r.rows(offers, expression, func(name string) html.Node {
				return html.IconButton("plus", "Watch "+name, func() {
					r.watch(name)
					r.page.Focus(lanesID)
				})
			}),
		)
	})
}

func (r *room) rows(watches []check.Watch, title, action func(name string) html.Node) html.Node {
	rows := make([]html.Node, len(watches))
	for i, w := range watches {
		var values []html.Node
		for _, lane := range r.session.live.Lanes() {
			text := ""
			if s := lane.Series(w.Name); len(s.Values) > 0 {
				text = number.Amount(s.Values[len(s.Values)-1])
			} else if value, checked := w.Values[lane.Name]; checked {
				text = number.Amount(value)
			}
			values = append(values, html.El("span.lane-"+lane.Name, html.Text("span.unseen", lane.Name+" "), html.Words(text)))
		}
		rows[i] = html.El("li",
			html.El(".game-watch-name", title(w.Name), r.agreement(w)),
			html.El(".game-values", values...), html.El("", action(w.Name)),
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
	switch err := r.session.live.WatchFailure(w.Name); {
	case err != nil:
		_, reason, _ := strings.Cut(err.Error(), w.Name+" has ")
		return html.El("p.differs", html.Icon("info"), html.Words(reason))
	case r.session.fixed:
		return html.Text("p.hint", "With the fix")
	case w.Values == nil:
		return html.Text("p.hint", "Not checked yet")
	case !w.Agrees:
		return html.El("p.differs", html.Icon("cross"), html.Words(check.WordsOf(w.Cause).Title))
	case w.Moved:
		return html.El("p.hint", html.Icon("tick"), html.Words("Agrees"))
	}
	return html.Text("p.hint", "Never changed")
}

// judgedWatches returns the watches of the lanes on screen, each with what the last check said of it.
func (r *room) judgedWatches() (watches []check.Watch) {
	judged := r.check.result().Watches
	for _, name := range r.session.live.Watches() {
		w := check.Watch{Name: name}
		if i := slices.IndexFunc(judged, func(w check.Watch) bool { return w.Name == name }); i >= 0 {
			w = judged[i]
		}
		watches = append(watches, w)
	}
	return watches
}
