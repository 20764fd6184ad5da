package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/sentence"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/play"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

func (p *Page) lanes(editable bool) html.Node {
	names := p.experiment().Lanes()
	lanes := make([]html.Node, len(names))
	for i, name := range names {
		lanes[i] = html.El("section.lane.lane-"+name,
			html.El(".lane-head",
				html.Text("span.badge", strings.ToUpper(name)).Aria("hidden", "true"),
				p.laneTitle(name, editable),
				html.Text("span.lane-note", laneNote(p.experiment(), name)),
				p.live(func() html.Node { return p.readouts(name) }),
				html.When(editable, func() html.Node { return p.laneToggle(name) }),
			),
			html.When(editable && p.openLane == name, func() html.Node { return p.laneSettings(name) }),
			p.picture(i, name),
		).Aria("label", laneLabel(name))
	}
	return html.El(".stage",
		html.El(".lanes", lanes...).Attr("data-count", strconv.Itoa(len(names))),
		html.When(p.state.Asking, p.consent),
	)
}

func laneLabel(name string) string { return "Lane " + strings.ToUpper(name) }

func (p *Page) laneTitle(name string, editable bool) html.Node {
	if editable {
		return p.menu(name, link.Loop).Class("lane-title").Aria("label", laneLabel(name)+" loop")
	}
	return html.Text("span.lane-title", p.experiment().Loop(name).Label)
}

// laneNote says what sets a lane apart: its own settings, or else its loop's rule.
func laneNote(e link.Experiment, lane string) string {
	var parts []string
	own := ownSettings(e, lane)
	if len(own) == 1 && own[0] == loop.Draw && e.Get(lane, loop.Draw.Name) != loop.Draw.Default {
		return "equal steps, " + e.Get(lane, loop.Draw.Name) + "d"
	}
	for _, s := range own {
		parts = append(parts, describe(s, e.Get(lane, s.Name)))
	}
	if len(parts) == 0 {
		return e.Loop(lane).Help
	}
	return strings.Join(parts, " · ")
}

func describe(s *setting.Setting, value string) string {
	for _, o := range s.Options {
		if o.Name == value {
			value = lower(o.Label)
		}
	}
	return strings.TrimSpace(lower(s.Label) + ": " + value + " " + s.Unit)
}

// lower takes the capital off a label, unless it starts with one like "CPU".
func lower(label string) string {
	if len(label) > 1 && label[1] >= 'A' && label[1] <= 'Z' {
		return label
	}
	return strings.ToLower(label[:1]) + label[1:]
}

func (p *Page) readouts(name string) html.Node {
	// The state may have lost this lane a moment before the page does.
	i := slices.IndexFunc(p.state.Readouts, func(r sim.Readout) bool { return r.Lane == name })
	if i < 0 {
		return html.El(".readouts")
	}
	r := p.state.Readouts[i]
	fps, steps, speed := "–", "–", "–"
	if r.FPS > 0 {
		fps, steps, speed = sentence.Figure(r.FPS), sentence.Figure(r.Steps), sentence.Percent(r.Speed)
	}
	return html.El(".readouts",
		readout("fps", fps, "fps", false),
		readout("steps", steps, "steps/s", false),
		readout("speed", speed, "speed", sentence.OffSpeed(p.experiment(), r)),
		readout("score", r.Status.Value, r.Status.Label, r.Status.Failed),
	)
}

func readout(class, value, unit string, failed bool) html.Node {
	if failed {
		class += ".failed"
	}
	return html.El("span.readout."+class, html.Icon("cross"), html.Text("b", value), html.Words(" "+unit))
}

// picture is where the painter draws a lane. If the scene takes taps, it is a button.
func (p *Page) picture(index int, name string) html.Node {
	kind := p.experiment().Scene()
	canvas := html.El("ticklab-canvas").Attr("data-index", strconv.Itoa(index))
	if kind.Tap == "" {
		return html.El(".picture", canvas).Attr("role", "img").Aria("label", laneLabel(name)+": "+kind.Help)
	}
	button := html.El("button.picture", canvas).Attr("type", "button").Aria("label", laneLabel(name)+": "+kind.Tap)
	return html.On(button, "click", "", func(ev app.Event) {
		in := scene.Input{Action: scene.Tap, X: 0.5, Y: 0.5}
		if byPointer := ev.Get("detail").Int() > 0; byPointer {
			box := ev.Get("target").Call("getBoundingClientRect")
			in.X = ev.Get("offsetX").Float() / box.Get("width").Float()
			in.Y = ev.Get("offsetY").Float() / (box.Get("height").Float() - sim.StripHeight)
		}
		p.lab.Input(in)
	})
}

// consent stands over the lanes of a link that carries real load.
func (p *Page) consent() html.Node {
	return html.El(".consent", html.El(".consent-card",
		html.Button(".primary", "consent", func() {
			p.do(play.Play)
			p.focus("play")
		}, html.Icon("play"), html.Words("Play (uses your CPU)")),
		html.Text("p", "This link slows the page down with real work. Esc stops it."),
		p.useModelButton(),
	))
}
