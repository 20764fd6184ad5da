package page

import (
	"fmt"
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// loadPanel is the one control that a newcomer should reach for.
func (p *Page) loadPanel() html.Node {
	e := p.Experiment()
	hint := "Model clock: simulated load."
	switch {
	case p.state.Recorded:
		return html.El("section.panel.load",
			html.Text("h2", "Recorded frames"),
			html.Text("p.hint", "Whatever slowed that machine is in them already."),
			html.Button("", "live", func() { p.Open(e.Unset(link.All, link.At.Name)) }, html.Words("Leave the recording")),
		).Aria("label", "Load")
	case p.state.UsesCPU:
		hint = "Real clock, real work. Esc clears it."
	case e.Real():
		hint = "Real clock. Drag the load to 50 ms."
	}
	return html.El("section.panel.load",
		p.Form().Control(link.All, clock.FrameLoad, clock.FrameLoad.Label),
		html.Text("p.hint", hint),
	).Aria("label", "Load")
}

func (p *Page) settingsPanel() html.Node {
	e := p.Experiment()
	machine := p.rareMachineSettings()
	return html.El("section.panel.settings",
		html.When(!p.state.Recorded, func() html.Node {
			return html.El(".load-actions",
				html.Button("", "spike", func() { p.Do(play.Spike) }, html.Icon("bolt"), html.Words("Spike")).
					Attr("title", fmt.Sprintf("Stall one frame for %d ms", play.SpikeLength.Milliseconds())),
				p.Form().Control(link.All, link.Clock, link.Clock.Label),
			)
		}),
		p.Form().Controls(link.All, append([]*setting.Setting{e.Setting(link.All, link.Scene.Name)}, sceneSettings(e, false)...)),
		p.linkControls(),
		p.differences(),
		p.engineFacts(),
		html.El("details.more",
			html.Text("summary", "More"),
			p.Form().Group("Scene", link.All, append(sceneSettings(e, true), clock.Seed)),
			p.Form().Group("Machine", link.All, machine),
			html.When(e.Real() && !p.state.Recorded, func() html.Node {
				return html.El(".aside", html.Text("p.hint", "A page cannot change its display rate or vsync, or give each lane a CPU."), p.useModelButton())
			}),
			p.Form().Group("Loops", link.All, e.LoopSettings(link.All)),
			p.Form().Group("Page", link.All, []*setting.Setting{link.Theme}),
		),
	).Aria("label", "Settings")
}

func (p *Page) rareMachineSettings() []*setting.Setting {
	return slices.DeleteFunc(p.machineSettings(link.All), func(s *setting.Setting) bool { return !s.Rare })
}

// machineSettings is [link.Experiment.MachineSettings], less those that recorded frames have settled.
func (p *Page) machineSettings(lane string) []*setting.Setting {
	if p.state.Recorded {
		return []*setting.Setting{clock.Timer}
	}
	return p.Experiment().MachineSettings(lane)
}

// overridden reports whether every lane has a value of its own for a setting, so that
// its shared control would do nothing.
func overridden(e link.Experiment, s *setting.Setting) bool {
	return !slices.ContainsFunc(e.Lanes(), func(lane string) bool { return !e.Owns(lane, s.Name) })
}

func sceneSettings(e link.Experiment, rare bool) []*setting.Setting {
	return slices.DeleteFunc(slices.Clone(e.Scene().Settings), func(s *setting.Setting) bool { return s.Rare != rare || overridden(e, s) })
}

// linkControls brings out from behind "More" what the link has set, since that is
// what it is about. They are those of the link as it was opened, so that no control
// comes or goes while another is being dragged.
func (p *Page) linkControls() html.Node {
	e, form := p.Experiment(), p.Form()
	form.ID = "link"
	hidden := slices.Concat(p.rareMachineSettings(), e.LoopSettings(link.All), sceneSettings(e, true))
	return form.Group("Set by this link", link.All, slices.DeleteFunc(hidden, func(s *setting.Setting) bool {
		return !p.link.Owns(link.All, s.Name) || overridden(e, s)
	}))
}

// differences puts what sets the lanes apart within reach: in an example, that is
// the thing to play with.
func (p *Page) differences() html.Node {
	e, form := p.Experiment(), p.Form()
	// A control must not vanish as it is dragged through the shared value.
	form.ID, form.Set = "own", p.setOwn
	var controls []html.Node
	for _, lane := range e.Lanes() {
		for _, s := range slices.Concat(e.MachineSettings(lane), e.LoopSettings(lane), e.Scene().Settings) {
			if e.Owns(lane, s.Name) {
				controls = append(controls, form.Control(lane, s, strings.ToUpper(lane)+": "+s.Label).Class("own", "lane-"+lane))
			}
		}
	}
	return html.When(controls != nil, func() html.Node {
		return html.El("fieldset.group", html.Text("legend", "Where lanes differ"), html.El(".controls", controls...))
	})
}

// engineFacts says which version of an engine a lane models, and how far that was checked.
func (p *Page) engineFacts() html.Node {
	var facts []html.Node
	told := map[string]bool{"": true}
	for _, lane := range p.Experiment().Lanes() {
		if k := p.Experiment().Loop(lane); !told[k.Version] {
			told[k.Version] = true
			facts = append(facts, html.El("p.hint", html.Text("b", k.Version+". "), html.Words(k.Checked)))
		}
	}
	return html.When(facts != nil, func() html.Node { return html.El(".aside", facts...) })
}
