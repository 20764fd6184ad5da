package page

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

// figures is a lane's readouts, as they are written. All are empty until it has some.
type figures struct {
	verdict           string
	failed, neutral   bool
	fps, steps, speed string
	score             string
}

// readouts returns all of a lane's figures.
func (p *Page) readouts(lane string) figures {
	// The state may have lost this lane a moment before the page does.
	i := slices.IndexFunc(p.state.Readouts, func(r sim.Readout) bool { return r.Lane == lane })
	if i < 0 || p.state.Seeking || p.state.Parked {
		return figures{}
	}
	r := p.state.Readouts[i]
	if r.FPS == 0 && r.Fault() < sim.Stuck {
		return figures{}
	}
	f := figures{verdict: r.Verdict(), failed: r.Fault() != sim.NoFault, neutral: r.Status.Neutral}
	if r.FPS > 0 && r.Fault() != sim.Stopped {
		f.fps = number.Figure(r.FPS) + " fps"
		f.steps = number.Figure(r.Steps) + " steps/s"
		f.speed = number.Percent(r.Speed) + " speed"
		f.score = r.SceneVerdict()
	}
	return f
}

// figures returns those that a lane's head shows. An embed whose author has not picked
// its parts has all of them; anywhere else the verdict has only the frame rate beside it.
func (p *Page) figures(lane string) figures {
	f := p.readouts(lane)
	if !p.Compact() || p.Experiment().Get(link.All, link.Show.Name) != "" {
		f.steps, f.speed, f.score = "", "", ""
	}
	if f.score == f.verdict {
		f.score = ""
	}
	return f
}

func (f figures) view() html.Node {
	class, icon := "p.verdict", "tick"
	if f.failed {
		class, icon = "p.verdict.failed", "cross"
	}
	return html.El(".readouts",
		html.El(class, html.When(f.verdict != "" && (f.failed || !f.neutral), func() html.Node { return html.Icon(icon) }), html.Text("b", f.verdict)),
		html.El("p.rates", html.Text("span.score", f.score), html.Text("span.speed", f.speed), html.Text("span.steps", f.steps), html.Text("span.fps", f.fps)),
	)
}

// numbers is the table of every lane's figures.
func (p *Page) numbers() html.Node {
	var rows []html.Node
	for _, lane := range p.Experiment().Lanes() {
		f := p.readouts(lane)
		rows = append(rows, html.El("tr.lane-"+lane,
			html.Text("th", strings.ToUpper(lane)).Attr("scope", "row"),
			html.Text("td", f.fps), html.Text("td", f.steps), html.Text("td", f.speed), html.Text("td", f.score),
		))
	}
	return html.El("table.numbers", html.El("tbody", rows...)).Aria("label", "Each lane's numbers")
}
