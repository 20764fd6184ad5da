// Package diagram is the inspector's Accumulator, Blend and Packets tabs: the pictures that
// articles on game loops draw by hand, here drawn from a lane as it runs.
package diagram

import (
	"time"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/picture/view"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

const (
	// slowMotion is a speed at which a frame at 60 Hz lasts most of a second.
	slowMotion = "0.02"
	// slowStretch is how far a run on the real clock goes back, since only its past can be slowed.
	slowStretch = time.Second
)

// diagram is what tells the tabs apart.
type diagram struct {
	view, name, about string
	draw              func(s *view.Subject, l *display.List, width, height float64)
	words             func(s *view.Subject) string
	key               func(s *view.Subject, k *display.Key)
	controls          []*setting.Setting
	slow              string            // the speed of its slow motion
	offered           func(t *tab) bool // nil is always
	foot              func(t *tab) html.Node
}

var diagrams = [...]diagram{
	{
		view: "accumulator", name: "Accumulator", draw: (*view.Subject).DrawAccumulator, words: (*view.Subject).AccumulatorWords,
		about:    "Wall time pours in. Each frame takes out its steps, and the rest waits for the next frame.",
		key:      (*view.Subject).AccumulatorKey,
		controls: []*setting.Setting{loop.Rate, loop.MaxDT}, slow: slowMotion, foot: (*tab).settings,
	},
	{
		view: "blend", name: "Blend", draw: (*view.Subject).DrawBlend, words: (*view.Subject).BlendWords,
		about:    "A ball under this lane’s steps and frames. Pale balls are earlier frames: even gaps are smooth motion.",
		key:      (*view.Subject).BlendKey,
		controls: []*setting.Setting{loop.Rate, loop.Draw}, slow: slowMotion, foot: (*tab).settings,
	},
}

type tab struct {
	diagram
	page    *page.Page
	canvas  func() html.Element
	subject view.Subject
}

// Add adds the tabs to a page.
func Add(p *page.Page) {
	for _, d := range append(diagrams[:], packets()) {
		t := &tab{diagram: d, page: p}
		t.canvas = p.AddPlot(true, func(l *display.List, width, height float64) { t.draw(t.now(), l, width, height) })
		part := page.Part{Name: d.name, View: t.render, Key: func(k *display.Key) { t.key(t.now(), k) }}
		if d.offered != nil {
			part.Offered = func() bool { return d.offered(t) }
		}
		p.AddTab(d.view, part)
	}
}

func (t *tab) now() *view.Subject {
	t.subject.Follow(t.page.Player().Run(), t.page.Player().Wall())
	return &t.subject
}

func (t *tab) render() html.Node {
	picture := html.El(".diagram-plot", t.canvas()).Attr("role", "img").Aria("label", t.about)
	words := t.page.Live(func() html.Node { return html.Text("p.unseen", t.words(t.now())) })
	if t.page.Compact() {
		return html.El(".diagram."+t.view, picture, words)
	}
	return html.El(".diagram", picture, words,
		html.El(".diagram-foot", html.Text("p.hint", t.about), t.speedButton()),
		t.foot(t),
	)
}

// settings offers what changes the picture most, or a loop that has it.
func (t *tab) settings() html.Node {
	e := t.page.Experiment()
	_, lane := e.View()
	if e.Loop(lane).Rule != loop.Accumulated {
		return html.El(".diagram-foot",
			html.Text("p.hint", "This loop does not save time up for equal steps, so there is little to see."),
			html.Button("", lane, func() { t.showFixed(lane) }, html.Words("Show a fixed loop")),
		)
	}
	var offered []*setting.Setting
	for _, s := range t.controls {
		if e.Loop(lane).Reads(s) {
			offered = append(offered, e.Setting(lane, s.Name))
		}
	}
	form := t.page.Form()
	form.ID = t.view
	return form.Controls(lane, offered)
}

// showFixed turns to a lane with an accumulator or, if there is none, gives this lane one.
func (t *tab) showFixed(lane string) {
	e := t.page.Experiment()
	for _, other := range e.Lanes() {
		if e.Loop(other).Rule == loop.Accumulated {
			t.page.Inspect(t.view, other)
			return
		}
	}
	t.page.Set(lane, link.Loop.Name, "fixed")
}

func (t *tab) speedButton() html.Node {
	if t.page.State().Speed < 1 {
		return html.Button("", "fast", func() { t.page.Set(link.All, link.Playback.Name, "1") }, html.Words("Watch at full speed"))
	}
	return html.Button("", "slow", t.slowDown, html.Words("Watch in slow motion"))
}

func (t *tab) slowDown() {
	t.page.Set(link.All, link.Playback.Name, t.slow)
	s := t.page.State()
	if s.Asking {
		return // only Play agrees to real load
	}
	if s.Experiment.Real() && !s.Recorded && s.Latest-s.Wall < slowStretch {
		t.page.Seek(sim.Moment{Wall: s.Latest - slowStretch})
	}
	t.page.Do(play.Play)
}
