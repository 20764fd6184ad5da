package page

import (
	"ticklab/app/internal/html"
	"ticklab/app/internal/sentence"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// transport is what lies under the full page's lanes: play, step, restart, the sentence,
// and the full explanation behind it.
func (p *Page) transport() html.Node {
	const whyID = "why"
	why := html.Button(".quiet", whyID, func() {
		p.why = !p.why
		p.Reveal(whyID)
	}, html.Words("Why?"), html.Icon("down"))
	return html.El(".transport",
		p.storyLine(),
		html.El(".play-bar",
			html.El(".buttons", p.playOrPause(), html.IconButton("step", "Single frame", func() { p.Do(play.Step) }), p.restartButton()),
			html.El(".extras", p.laneLegend.Button(), html.Opens(why, whyID, p.why), p.inspectButton()),
		),
		p.laneLegend.Panel(),
		html.Hidden(html.El(".why.panel", html.When(p.why, func() html.Node { return p.Live(p.explanation) })).ID(whyID), !p.why),
	)
}

func (p *Page) playOrPause() html.Node {
	icon, label, command := "pause", "Pause", play.Pause
	switch {
	case p.state.Asking:
		icon, label, command = "play", "Play (uses your CPU)", play.Play
	case p.state.Paused:
		icon, label, command = "play", "Play", play.Play
	}
	return html.IconButton(icon, label, func() { p.Do(command) }).ID("play")
}

func (p *Page) restartButton() html.Node {
	return html.IconButton("restart", "Restart", func() { p.Do(play.Restart) })
}

func (p *Page) explanation() html.Node {
	return html.El("", html.Text("p", sentence.Explain(p.state).Text), p.numbers())
}

// story is the sentence, for the eye and for a screen reader, and any warning under it.
type story struct{ written, spoken, warning string }

func (p *Page) storyLine() html.Node {
	return liveValue(p, p.story, func(s story) html.Node {
		return html.El(".story",
			html.When(p.shows(link.Sentence), func() html.Node { return html.Text("p.sentence", s.written) }),
			p.limits(s.warning).Attr("role", "status"),
			html.Text("p.unseen", s.spoken).Attr("role", "status"),
		)
	})
}

func (p *Page) story() story {
	s := story{spoken: p.narrator.spoken}
	if p.shows(link.Sentence) {
		s.written = p.narrator.written
	}
	if len(p.state.Warnings) > 0 {
		s.warning = p.state.Warnings[0]
	}
	return s
}
