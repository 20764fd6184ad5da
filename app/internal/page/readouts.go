package page

import (
	"slices"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/number"
)

// figures is a lane's readouts, as they are written.
type figures struct {
	fps, steps, speed, score, scored string
	offSpeed, failed                 bool
}

func (p *Page) figures(lane string) figures {
	f := figures{fps: "–", steps: "–", speed: "–"}
	// The state may have lost this lane a moment before the page does.
	if i := slices.IndexFunc(p.state.Readouts, func(r sim.Readout) bool { return r.Lane == lane }); i >= 0 {
		r := p.state.Readouts[i]
		if r.FPS > 0 {
			f.fps, f.steps, f.speed = number.Figure(r.FPS), number.Figure(r.Steps), number.Percent(r.Speed)
		}
		f.score, f.scored, f.offSpeed, f.failed = r.Status.Value, r.Status.Label, r.OffSpeed, r.Status.Failed
	}
	return f
}

func (f figures) view() html.Node {
	return html.El(".readouts",
		readout("fps", f.fps, "fps", false),
		readout("steps", f.steps, "steps/s", false),
		readout("speed", f.speed, "speed", f.offSpeed),
		readout("score", f.score, f.scored, f.failed),
	)
}

func readout(class, value, unit string, failed bool) html.Node {
	if failed {
		class += ".failed"
	}
	return html.El("span.readout."+class, html.Icon("cross"), html.Text("b", value), html.Words(" "+unit))
}
