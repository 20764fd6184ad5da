package page

import (
	"ticklab/app/internal/html"
	"ticklab/sim/number"
	"ticklab/sim/play"
)

// overlay lies over the lanes, and says what the run is waiting for.
func (p *Page) overlay() html.Node {
	switch {
	case p.state.Asking:
		return html.El(".consent", html.El(".consent-card",
			p.playButton(".primary", "Play (uses your CPU)"),
			html.El("p", html.Words("These settings slow the page down with real work."), html.Text("span.by-keys", " Esc stops it.")),
			p.useModelButton(),
		))
	case p.state.Parked:
		return html.El(".consent", html.El(".consent-card",
			p.playButton(".primary", "Run ahead (uses your CPU)"),
			html.Text("p", "This starts far into a heavy run, which takes a while to reach."),
			p.Live(p.sought),
		))
	case p.state.Seeking:
		return html.El(".consent.brief", html.El(".consent-card",
			html.Text("p", "Running ahead"),
			p.Live(p.sought),
			html.Button("", "stop", func() { p.Do(play.ClearLoad) }, html.Words("Stop here")),
		))
	case p.waiting:
		return html.El(".consent.brief", html.El(".consent-card",
			html.Text("p", "You asked for reduced motion, so this waits for Play."),
			p.playButton("", "Play"),
		))
	}
	return html.Words("")
}

func (p *Page) playButton(classes, label string) html.Node {
	return html.Button(classes, label, func() {
		p.Do(play.Play)
		p.Focus("play")
	}, html.Icon("play"), html.Words(label))
}

func (p *Page) sought() html.Node {
	return html.El("progress").Attr("value", number.Fixed(p.state.Sought, 3)).Aria("label", "Running ahead")
}
