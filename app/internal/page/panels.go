package page

import (
	"fmt"
	"slices"

	"ticklab/app/internal/html"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// loadPanel is the one control that a newcomer should reach for.
func (p *Page) loadPanel() html.Node {
	e := p.experiment()
	hint := "Model clock: the load is only simulated."
	switch {
	case e.Real() && play.Loaded(e):
		hint = "Real clock, real work. Esc clears it."
	case e.Real():
		hint = "Real clock. Drag the load to 50 ms."
	}
	return html.El("section.panel.load",
		p.control(link.All, clock.FrameLoad, clock.FrameLoad.Label),
		html.Text("p.hint", hint),
	).Aria("label", "Load")
}

func (p *Page) settingsPanel() html.Node {
	e := p.experiment()
	machine := slices.DeleteFunc(machineSettings(e, link.All), func(s *setting.Setting) bool { return !s.Rare })
	return html.El("section.panel.settings",
		html.El(".load-actions",
			html.Button("", "spike", func() { p.do(play.Spike) }, html.Icon("bolt"), html.Words("Spike")).
				Attr("title", fmt.Sprintf("Stall one frame for %d ms", play.SpikeLength.Milliseconds())),
			p.control(link.All, link.Clock, link.Clock.Label),
		),
		p.controls(link.All, append([]*setting.Setting{link.Scene}, sceneSettings(e, false)...)),
		html.El("details.more",
			html.Text("summary", "More"),
			p.group("Scene", link.All, append(sceneSettings(e, true), clock.Seed)),
			p.group("Machine", link.All, machine),
			html.When(e.Real(), func() html.Node {
				return html.El(".aside", html.Text("p.hint", "A page cannot change its display rate or vsync, or give each lane a CPU."), p.useModelButton())
			}),
			p.group("Loops", link.All, loopSettings(e, link.All)),
			p.group("Page", link.All, []*setting.Setting{link.Theme}),
		),
	).Aria("label", "Settings")
}

func (p *Page) group(title, lane string, settings []*setting.Setting) html.Node {
	return html.When(len(settings) > 0, func() html.Node {
		return html.El("fieldset.group", html.Text("legend", title), p.controls(lane, settings))
	})
}
