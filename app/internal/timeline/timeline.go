// Package timeline is the inspector's tab that sets refreshes, frames and steps on
// one axis of wall time.
package timeline

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/view"
	"ticklab/sim/setting"
)

type tab struct {
	page     *page.Page
	canvas   func() html.Element
	timeline view.Timeline
}

// Add adds the tab to a page.
func Add(p *page.Page) {
	t := &tab{page: p}
	t.canvas = p.AddPlot(true, func(l *display.List, width, height float64) { t.now().Draw(l, width, height) })
	p.AddTab("timeline", page.Part{
		Name: "Timeline", View: t.view, Closed: func() { t.timeline.Hover = 0 },
		Key: func(k *display.Key) { t.now().Key(k) },
	})
	p.Lab().Watch(func() { t.timeline.Refresh = p.State().Readouts[p.Picked()].Refresh })
}

func (t *tab) now() *view.Timeline {
	t.timeline.Follow(t.page.Player().Run(), t.page.Player().Wall())
	return &t.timeline
}

func (t *tab) zoom(in bool) {
	t.page.Set(link.All, link.Span.Name, setting.Format(t.now().Zoomed(in).Seconds()))
}

func (t *tab) view() html.Node {
	if t.page.Compact() {
		return html.El(".timeline", t.picture(), t.page.Live(func() html.Node { return t.numbers().Class("unseen") }))
	}
	return html.El(".timeline", t.picture(), t.page.Live(func() html.Node { return html.El(".timeline-foot", t.numbers(), t.zoomButtons()) }))
}

func (t *tab) zoomButtons() html.Node {
	timeline := t.now()
	button := func(icon, label string, in bool) html.Node {
		return html.Disabled(html.IconButton(icon, label, func() { t.zoom(in) }), timeline.Zoomed(in) == timeline.Span())
	}
	return html.El(".buttons",
		button("minus", "Zoom out", false),
		html.Text("span.span", setting.Format(timeline.Span().Seconds())+" s"),
		button("plus", "Zoom in", true),
	)
}

func (t *tab) picture() html.Node {
	picture := html.El(".timeline-plot", t.canvas()).Attr("tabindex", 0).Attr("role", "group").Aria("describedby", "timeline-numbers").
		Aria("label", "Timeline. Left and right arrows move by a frame; plus and minus zoom.")
	hover := func(at time.Duration) {
		t.timeline.Hover = at
		t.page.Lab().Refresh()
	}
	html.On(picture, "pointermove", "", func(ev app.Event) { hover(t.timeline.TimeAt(ev.Get("offsetX").Float())) })
	html.On(picture, "pointerleave", "", func(app.Event) { hover(0) })
	html.On(picture, "click", "", func(ev app.Event) {
		at := min(t.timeline.TimeAt(ev.Get("offsetX").Float()), t.page.State().Latest)
		t.timeline.Hover = 0
		t.page.Seek(sim.Moment{Wall: at})
	})
	return html.On(picture, "keydown", "", func(ev app.Event) {
		if ev.Get("ctrlKey").Bool() || ev.Get("metaKey").Bool() || ev.Get("altKey").Bool() {
			return // the browser's own zoom and history
		}
		switch key := ev.Get("key").String(); key {
		case "ArrowLeft", "ArrowRight":
			t.page.Player().MoveFrame(t.page.Picked(), key == "ArrowRight")
			hover(0)
		case "+", "=":
			t.zoom(true)
		case "-":
			t.zoom(false)
		default:
			return
		}
		ev.PreventDefault()
	})
}

func (t *tab) numbers() html.Element {
	timeline := t.now()
	return html.El(".timeline-numbers", html.Text("p", timeline.FrameWords()), html.Text("p.hint", timeline.Words())).ID("timeline-numbers")
}
