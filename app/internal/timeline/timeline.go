// Package timeline is the inspector's tab that sets refreshes, frames and steps on
// one axis of wall time.
package timeline

import (
	"fmt"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/loop"
)

// spans are the levels of zoom, in seconds across the plot.
var spans = []float64{0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 60}

type tab struct {
	page   *page.Page
	canvas func() html.Element
	plot   plot
	zoom   int
}

// Add adds the tab to a page.
func Add(p *page.Page) {
	t := &tab{page: p}
	t.canvas = p.AddPlot(true, t.draw)
	p.AddTab("timeline", page.Part{Name: "Timeline", View: t.view, Opened: t.open})
}

// open picks the zoom at which this lane's story shows.
func (t *tab) open() {
	readout := t.page.State().Readouts[t.page.Picked()]
	v := t.page.Experiment().Values(readout.Lane)
	beat := math.Abs(v.Float(clock.Hz) - v.Float(loop.Rate))
	want := 1.0
	switch {
	case beat > 0 && beat < 0.5 && !t.page.Experiment().Real():
		want = 1.2 / beat // a whole period of the beat
	case readout.Spiralling || readout.FPS < 10 || v.Float(clock.Spike) > 0 || v.Float(clock.StepLoad)*v.Float(loop.Rate) >= 1000:
		want = 10
	}
	for t.zoom = 0; t.zoom < len(spans)-1 && spans[t.zoom] < want; {
		t.zoom++
	}
	t.plot.hover = -1
}

func (t *tab) draw(l *display.List, width, height float64) {
	player, lane := t.page.Player(), t.page.Picked()
	if lane >= player.Run().Lanes() {
		return
	}
	t.plot.ink = display.LaneInk(t.page.State().Readouts[lane].Lane)
	t.plot.guessedRefresh = t.page.State().Readouts[lane].Refresh
	t.plot.frame(player.Run().Trace(lane), player.Wall(), time.Duration(spans[t.zoom]*1e9), width, height)
	t.plot.draw(l)
}

func (t *tab) setZoom(zoom int) {
	t.zoom = min(max(zoom, 0), len(spans)-1)
	t.page.Lab().Refresh()
}

func (t *tab) view() html.Node {
	waiting := "waiting"
	if t.page.State().Recorded {
		waiting = "waiting, or unknown work"
	}
	return html.El(".timeline.lane-"+t.page.Experiment().Lanes()[t.page.Picked()],
		t.picture(),
		html.El(".timeline-foot",
			html.El("p.hint.legend",
				html.Text("span.key.step-work", "step work"), html.Text("span.key.draw-work", "drawing and load"), html.Text("span.key.waiting", waiting),
				html.El("span.dropped", html.Icon("cross"), html.Words("dropped time")),
			),
			html.El(".buttons",
				html.Disabled(html.IconButton("minus", "Zoom out", func() { t.setZoom(t.zoom + 1) }), t.zoom == len(spans)-1),
				html.Text("span.span", fmt.Sprint(spans[t.zoom], " s")),
				html.Disabled(html.IconButton("plus", "Zoom in", func() { t.setZoom(t.zoom - 1) }), t.zoom == 0),
			),
		),
		t.page.Live(t.numbers),
	)
}

func (t *tab) picture() html.Node {
	picture := html.El(".timeline-plot", t.canvas()).Attr("tabindex", 0).Attr("role", "group").Aria("describedby", "timeline-numbers").
		Aria("label", "Timeline. Left and right arrows move by a frame; plus and minus zoom.")
	hover := func(at time.Duration) {
		t.plot.hover = at
		t.page.Lab().Refresh()
	}
	html.On(picture, "pointermove", "", func(ev app.Event) { hover(t.plot.timeAt(ev.Get("offsetX").Float())) })
	html.On(picture, "pointerleave", "", func(app.Event) { hover(-1) })
	html.On(picture, "click", "", func(ev app.Event) {
		at := min(t.plot.timeAt(ev.Get("offsetX").Float()), t.page.State().Latest)
		t.plot.hover = -1
		t.page.Seek(sim.Moment{Wall: at})
	})
	return html.On(picture, "keydown", "", func(ev app.Event) {
		if ev.Get("ctrlKey").Bool() || ev.Get("metaKey").Bool() || ev.Get("altKey").Bool() {
			return // the browser's own zoom and history
		}
		switch key := ev.Get("key").String(); key {
		case "ArrowLeft", "ArrowRight":
			t.page.Player().MoveFrame(t.page.Picked(), key == "ArrowRight")
			hover(-1)
		case "+", "=":
			t.setZoom(t.zoom - 1)
		case "-":
			t.setZoom(t.zoom + 1)
		default:
			return
		}
		ev.PreventDefault()
	})
}

func (t *tab) numbers() html.Node {
	player := t.page.Player()
	trace, at := player.Run().Trace(t.page.Picked()), player.Wall()
	from, to := window(at, time.Duration(spans[t.zoom]*1e9))
	if t.plot.hover >= 0 {
		at = t.plot.hover
	}
	return html.El(".timeline-numbers",
		html.Text("p", describeFrame(trace, trace.Count(at)-1)),
		html.Text("p.hint", describeWindow(trace, from, to)),
	).ID("timeline-numbers")
}
