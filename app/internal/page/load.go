package page

import (
	"slices"

	"ticklab/app/internal/html"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// slowLoad is the ms of work a frame that the one button adds. It gives 20 fps, at which
// each of the three basic loops does something different.
const slowLoad = "50"

// question is the headline: what to look for in the lanes.
func (p *Page) question() html.Node {
	e := p.Experiment()
	var loops []string
	for _, lane := range e.Lanes() {
		loops = append(loops, e.Loop(lane).Name)
	}
	slices.Sort(loops)
	text := e.Scene().Question
	switch count := len(loops); {
	case count == 1 || text == "":
		text = e.Scene().Help
	case len(slices.Compact(loops)) == count:
		text = "One game, " + []string{"two", "three", "four"}[count-2] + " loops. " + text
	}
	return html.Text("h2.question", text)
}

// loadBar holds the one button that a newcomer should press, its slider, and the way to all else.
func (p *Page) loadBar() html.Node {
	settings := html.Button(".quiet.settings-button", "settings", func() { p.settings = !p.settings }, html.Icon("sliders"), html.Text("span", "Settings"))
	html.Opens(settings.ID("settings-button"), settingsID, p.settings).Aria("label", "Settings")
	var action, control html.Node
	switch e := p.Experiment(); {
	case p.Form().measured():
		control = html.Text("p.hint", "Recorded frames: whatever slowed that machine is in them already.")
	case e.Overridden(clock.FrameLoad.Name):
		action = html.Words("")
		control = html.Text("p.hint", "Each lane has a CPU load of its own, which is in Settings.")
	default:
		action = p.slowButton()
		control = p.Form().Control(link.All, clock.FrameLoad, clock.FrameLoad.Label)
	}
	if e := p.Experiment(); p.state.Recorded {
		action = html.Button("", "live", func() { p.Open(e.Unset(link.All, link.At.Name)) }, html.Words("Leave the recording"))
	}
	return html.El("section.load", action, control, settings).Aria("label", "Load")
}

func (p *Page) slowButton() html.Node {
	e := p.Experiment()
	slowed := e.Values(link.All).Float(clock.FrameLoad) > 0
	if e.Real() {
		slowed = e.Unloaded().String() != e.String() // real work of any kind stops at one tap
	}
	if slowed {
		return html.Button(".slow", "undo", p.undoLoad, html.Words("Back to full speed")).ID("slow")
	}
	return html.Button(".slow.primary", "slow", func() {
		p.Set(link.All, clock.FrameLoad.Name, slowLoad)
		p.Do(play.Play)
	}, html.Words("Slow this machine down")).ID("slow")
}

func (p *Page) undoLoad() {
	if p.Experiment().Real() {
		p.Do(play.ClearLoad)
	} else {
		p.Change(p.Experiment().Unset(link.All, clock.FrameLoad.Name))
	}
}

// Escape closes the menu, or says why the key will do nothing. The driver clears real
// load by itself, so that it can do so whatever has become of the page.
func (p *Page) Escape() {
	busy := p.dialog != nil || p.room != nil || p.state.Seeking || p.state.Parked || p.state.UsesCPU
	switch {
	case p.menu:
		p.menu = false
	case !busy && !p.Compact() && !p.Experiment().Real() && p.Experiment().Loaded():
		p.tell("Esc clears real load. This load is simulated, so it uses none of your CPU and stays.")
	default:
		return
	}
	p.Redraw()
}
