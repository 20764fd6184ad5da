package page

import (
	"strconv"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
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
	e := p.experiment()
	return html.El(".lane-settings",
		p.group("Loop", name, loopSettings(e, name)),
		p.group("Machine", name, machineSettings(e, name)),
		p.group("Scene", name, e.Scene().Settings),
		html.El(".lane-actions",
			html.Disabled(html.Button("", "share "+name, func() { p.inheritAll(name) }, html.Words("Use the shared settings")),
				len(ownSettings(e, name)) == 0),
			html.Disabled(html.Button("", "remove "+name, func() { p.removeLane(name) }, html.Words("Remove lane")),
				len(e.Lanes()) == 1),
		),
	)
}

func (p *Page) inheritAll(lane string) {
	e := p.experiment()
	for _, s := range link.Settings() {
		e = e.Unset(lane, s.Name)
	}
	p.change(e)
}

func (p *Page) removeLane(name string) {
	if len(p.experiment().Lanes()) > 1 {
		p.openLane = ""
		p.change(p.experiment().RemoveLane(name))
		p.focus("add-lane")
	}
}
