package page

import (
	"fmt"
	"slices"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

const settingsID = "settings"

// suggestSettings opens the settings beside the lanes if the link is about one of them.
func (p *Page) suggestSettings() {
	e := p.link
	if p.Suggest != nil {
		p.suggested = p.Suggest(e)
	}
	featured := len(p.suggestions()) > 0 || len(p.linkSettings(e)) > 0 || slices.ContainsFunc(e.Lanes(), func(lane string) bool { return len(e.OwnSettings(lane)) > 0 })
	// An editor has the place beside the lanes.
	hasEditor := e.Scene().Name == link.CodeKind || slices.ContainsFunc(e.Lanes(), func(lane string) bool { return e.Loop(lane).Name == link.CodeKind })
	if featured && !hasEditor && !e.Real() && host.Wide() { // on the real clock the one button comes first
		p.settings = true
	}
}

func (p *Page) settingsPanel() html.Node {
	e := p.Experiment()
	panel := html.El("section.panel.settings",
		html.El(".settings-head", html.Text("h2", "Settings"), html.IconButton("close", "Close the settings", func() {
			p.settings = false
			p.Focus("settings-button")
		}).Class("quiet")),
		html.When(p.settings, p.suggestedControls),
		p.differences(),
		p.linkControls(),
		p.Form().Group("Game", link.All, append([]*setting.Setting{e.Setting(link.All, link.Scene.Name)}, p.unsuggested(link.All, sceneSettings(e, false))...)),
		html.El(".load-actions",
			html.When(!p.state.Recorded, func() html.Node {
				return html.Button("", "spike", func() { p.Do(play.Spike) }, html.Icon("bolt"), html.Words("Spike")).
					Attr("title", fmt.Sprintf("Stall one frame for %d ms", play.SpikeLength.Milliseconds()))
			}),
			p.addLane(),
		),
		html.When(!p.state.Recorded, p.clockChoice),
		p.engineFacts(),
		html.El("details.more",
			html.Text("summary", "More"),
			p.Form().Group("Scene", link.All, append(sceneSettings(e, true), clock.Seed)),
			p.Form().Group("Machine", link.All, p.rareMachineSettings()),
			html.When(e.Real() && !p.state.Recorded, func() html.Node {
				return html.El(".aside", html.Text("p.hint", "A page cannot change its display rate or vsync, or give each lane a CPU."), p.useModelButton())
			}),
			p.Form().Group("Loops", link.All, e.LoopSettings(link.All)),
			p.Form().Group("Page", link.All, []*setting.Setting{link.Theme}),
			html.Text("p.hint.version", "ticklab "+host.Version()),
		),
	).ID(settingsID).Aria("label", "Settings")
	return html.Hidden(panel, !p.settings)
}

func (p *Page) clockChoice() html.Node {
	hint := html.Text("p.hint", "Each lane has a simulated machine, so load costs you nothing.")
	if p.Experiment().Real() {
		hint = html.El("p.hint", html.Words("This browser's frames, and real work."), html.Text("span.by-keys", " Esc clears the load."))
	}
	return html.El("", p.Form().Control(link.All, link.Clock, link.Clock.Label), hint)
}

func (p *Page) addLane() html.Node {
	const most = 4
	button := html.Button("", "add", func() { p.Change(p.Experiment().AddLane()) }, html.Icon("plus"), html.Words("Add lane"))
	return html.Disabled(button.ID("add-lane"), len(p.Experiment().Lanes()) == most)
}

func (p *Page) rareMachineSettings() []*setting.Setting {
	return slices.DeleteFunc(p.machineSettings(link.All), func(s *setting.Setting) bool { return !s.Rare })
}

// machineSettings is [link.Experiment.MachineSettings], less those that recorded frames have settled.
func (p *Page) machineSettings(lane string) []*setting.Setting {
	if p.Form().measured() {
		return clock.ReaderSettings()
	}
	return p.Experiment().MachineSettings(lane)
}

func sceneSettings(e link.Experiment, rare bool) []*setting.Setting {
	return slices.DeleteFunc(e.SceneSettings(link.All), func(s *setting.Setting) bool { return s.Rare != rare || e.Overridden(s.Name) })
}

// linkControls brings out from behind "More" what the link has set, since that is
// what it is about. They are those of the link as it was opened, so that no control
// comes or goes while another is being dragged.
func (p *Page) linkControls() html.Node {
	form := p.Form()
	form.ID = "link"
	return form.Group("Set by this link", link.All, p.unsuggested(link.All, p.linkSettings(p.Experiment())))
}

func (p *Page) linkSettings(e link.Experiment) []*setting.Setting {
	folded := slices.Concat(p.rareMachineSettings(), e.LoopSettings(link.All), sceneSettings(e, true), []*setting.Setting{clock.Seed})
	if p.tab == nil { // the inspector has this control
		folded = append(folded, link.Playback)
	}
	given := p.link.Query() // which leaves out a default, even if the link spelled it out
	return slices.DeleteFunc(folded, func(s *setting.Setting) bool {
		set := slices.ContainsFunc(given, func(pair link.Pair) bool { return pair.Lane == link.All && pair.Name == s.Name })
		return !set || e.Overridden(s.Name)
	})
}

// differences puts what sets the lanes apart within reach: in an example, that is
// the thing to play with.
func (p *Page) differences() html.Node {
	e, form := p.Experiment(), p.Form()
	// A control must not vanish as it is dragged through the shared value.
	form.ID, form.Set = "own", p.SetOwn
	var controls []html.Node
	for _, lane := range e.Lanes() {
		for _, s := range p.unsuggested(lane, slices.Concat(e.MachineSettings(lane), e.LoopSettings(lane), e.SceneSettings(lane))) {
			if e.Owns(lane, s.Name) {
				controls = append(controls, form.ownControl(lane, s))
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
