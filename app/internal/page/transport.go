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
			html.IconButton(icon, label, func() { p.Do(command) }).ID("play"),
			html.When(full, func() html.Node { return html.IconButton("step", "Single frame", func() { p.Do(play.Step) }) }),
			html.IconButton("restart", "Restart", func() { p.Do(play.Restart) }),
		),
		liveValue(p, p.story, func(s story) html.Node {
			return html.El(".story",
				html.When(full, func() html.Node { return html.Text("p.sentence", s.written) }),
				p.limits(s.warning).Attr("role", "status"),
				html.Text("p.unseen", s.spoken).Attr("role", "status"),
			)
		}),
		html.When(full, func() html.Node { return html.El(".extras", p.inspectButton(), html.When(p.tab == nil, p.addLane)) }),
		html.When(!full, p.credit),
	)
}

func (p *Page) addLane() html.Node {
	const most = 4
	button := html.Button(".quiet", "add", func() { p.Change(p.Experiment().AddLane()) }, html.Icon("plus"), html.Words("Add lane"))
	return html.Disabled(button.ID("add-lane"), len(p.Experiment().Lanes()) == most)
}

// story is the sentence, for the eye and for a screen reader, and any warning under it.
type story struct{ written, spoken, warning string }

func (p *Page) story() story {
	s := story{written: p.announcer.heard, spoken: p.announcer.text}
	if len(p.state.Warnings) > 0 {
		s.warning = p.state.Warnings[0]
	}
	if p.tab != nil { // the inspector has taken the room of the other lanes
		picked := p.state
		picked.Readouts = picked.Readouts[p.Picked() : p.Picked()+1]
		s.written = sentence.Explain(picked).Text
	}
	return s
}
