package page

import (
	"cmp"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/loop"
)

func (p *Page) laneToggle(name string) html.Node {
	return html.IconButton("sliders", laneLabel(name)+" settings", func() {
		if p.openLane == name {
			p.openLane = ""
		} else {
			p.openLane = name
		}
	}).Aria("expanded", strconv.FormatBool(p.openLane == name))
}

// laneSettings holds the values that a lane can have for itself.
func (p *Page) laneSettings(name string) html.Node {
	e := p.Experiment()
	return html.El(".lane-settings",
		html.El(".lane-actions",
			html.Text("p.hint", loopFacts(e.Loop(name))),
			html.Disabled(html.Button("", "share "+name, func() { p.inheritAll(name) }, html.Words("Use the shared settings")),
				len(e.OwnSettings(name)) == 0),
			html.Disabled(html.Button("", "remove "+name, func() { p.removeLane(name) }, html.Words("Remove lane")),
				len(e.Lanes()) == 1),
		),
		p.Form().Group("Loop", name, e.LoopSettings(name)),
		p.Form().Group("Machine", name, p.machineSettings(name)),
		p.Form().Group("Scene", name, e.SceneSettings(name)),
	)
}

// loopFacts gives a loop's rule and, for an engine's, what was modelled and how well.
func loopFacts(k loop.Kind) string {
	return strings.TrimSpace(cmp.Or(k.Version, k.Label) + ": " + k.Help + ". " + k.Checked)
}

func (p *Page) inheritAll(lane string) {
	e := p.Experiment()
	for _, s := range e.OwnSettings(lane) {
		e = e.Unset(lane, s.Name)
	}
	p.Change(e)
}

func (p *Page) removeLane(name string) {
	if len(p.Experiment().Lanes()) > 1 {
		p.openLane = ""
		p.Change(p.Experiment().RemoveLane(name))
		p.Focus("play")
	}
}
