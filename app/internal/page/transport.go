package page

import (
	"ticklab/app/internal/html"
	"ticklab/app/internal/sentence"
	"ticklab/sim/play"
)

// transport is the row under the lanes: play, step, restart and the sentence.
func (p *Page) transport(full bool) html.Node {
	icon, label, command := "pause", "Pause", play.Pause
	switch {
	case p.state.Asking:
		icon, label, command = "play", "Play (uses your CPU)", play.Play
	case p.state.Paused:
		icon, label, command = "play", "Play", play.Play
	}
	return html.El(".transport",
		html.El(".buttons",
			html.IconButton(icon, label, func() { p.do(command) }).ID("play"),
			html.When(full, func() html.Node { return html.IconButton("step", "Single frame", func() { p.do(play.Step) }) }),
			html.IconButton("restart", "Restart", func() { p.do(play.Restart) }),
		),
		p.live(func() html.Node {
			return html.El(".story",
				html.Text("p.sentence", sentence.Explain(p.state).Text),
				p.limits().Attr("role", "status"),
				html.Text("p.unseen", p.announcer.text).Attr("role", "status"),
			)
		}),
		html.When(full, p.addLane),
	)
}

func (p *Page) addLane() html.Node {
	const most = 4
	button := html.Button(".quiet", "add", func() { p.change(p.experiment().AddLane()) }, html.Icon("plus"), html.Words("Add lane"))
	return html.Disabled(button.ID("add-lane"), len(p.experiment().Lanes()) == most)
}
