package page

import (
	"fmt"
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// noticeBoard shows what was wrong with the link, or cannot apply.
func (p *Page) noticeBoard() html.Node {
	ignored := p.Experiment().Ignored()
	return html.El(".notices",
		html.When(len(p.notices) > 0, func() html.Node {
			items := make([]html.Node, len(p.notices))
			for i, text := range p.notices.Strings() {
				items[i] = html.Text("li", text)
			}
			return html.Notice(html.El("ul", items...), html.IconButton("close", "Dismiss notices", func() { p.notices = nil }))
		}),
		html.When(len(ignored) > 0 && !p.state.Recorded, func() html.Node {
			text := "Not applied: " + strings.Join(ignored, ", ") + ". On the real clock, frames come as they happen, from one display and one CPU."
			return html.Notice(html.Text("p", text), p.useModelButton())
		}),
		html.When(p.unaddressed, func() html.Node {
			return html.Notice(html.Text("p", "This browser could not store so long a recording, so a reload would lose it. Share can save it as an offline page."),
				html.IconButton("close", "Dismiss", func() { p.unaddressed = false }))
		}),
	).Attr("role", "status")
}

// tell adds a notice, unless it is there already.
func (p *Page) tell(text string) {
	if notice := (setting.Notice{Problem: text}); !slices.Contains(p.notices, notice) {
		p.notices = append(p.notices, notice)
	}
}

// ReplaceNotices takes some notices down, and puts others up.
func (p *Page) ReplaceNotices(old, notices setting.Notices) {
	replaced := slices.Concat(old, notices)
	p.notices = append(slices.DeleteFunc(p.notices, func(n setting.Notice) bool { return slices.Contains(replaced, n) }), notices...)
}

func (p *Page) useModelButton() html.Node {
	return html.Button("", "model", func() { p.Set(link.All, link.Clock.Name, "model") }, html.Words("Use the model clock"))
}

// limits says which of the page's own limits are holding just now, and a scene's warning.
func (p *Page) limits(warning string) html.Element {
	var lines []html.Node
	say := func(text string) { lines = append(lines, html.El("p", html.Icon("info"), html.Words(text))) }
	if p.state.Limited {
		say(fmt.Sprintf("The safety limit is holding real load to %d ms a frame. The model clock has no limit.", play.MaxWork.Milliseconds()))
	}
	if p.state.Heavy {
		say("This is too much to simulate in real time here, so playback is slowed.")
	}
	if warning != "" {
		say(warning)
	}
	return html.El(".limits", lines...)
}
