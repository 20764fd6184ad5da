// Package page holds the components of the playground.
package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

// Lab is the running experiment.
type Lab interface {
	State() play.State
	Change(e link.Experiment)
	Do(c play.Command)
	Input(in scene.Input)
	// Refresh shows the effect of the calls above.
	Refresh()
	// Watch names the function to call when there is a new state to show.
	Watch(changed func())
}

// Browser is what the page needs from the browser besides its DOM.
type Browser interface {
	// Link returns the page's own address with another query.
	Link(query string) string
	// ShowLink puts a query in the address bar without adding to the history.
	ShowLink(query string)
	Copy(text string, done func(copied bool))
}

// Page is the root component.
type Page struct {
	app.Compo
	lab     Lab
	browser Browser
	ready   func()
	ctx     *app.Context // nil until mounted

	state play.State
	query string // the canonical link of state
	lives map[*live]app.Context

	notices   []string
	openLane  string // the lane whose settings are showing
	copying   copyState
	announcer announcer
}

// New returns the page for a lab.
func New(lab Lab, browser Browser, notices []string, ready func()) *Page {
	p := &Page{lab: lab, browser: browser, notices: notices, ready: ready, state: lab.State(), lives: map[*live]app.Context{}}
	p.query = p.state.Experiment.String()
	lab.Watch(p.observe)
	return p
}

// OnMount runs once the page is in the document.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = &ctx
	// go-app would route links and history itself, but the page is not its site.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		app.Window().Set(handler, nil)
	}
	ctx.Defer(func(app.Context) { p.ready() })
}

// observe takes in the lab's new state. Most often only the readouts differ, and
// then the controls are left alone.
func (p *Page) observe() {
	old := p.state
	p.state = p.lab.State()
	p.announcer.hear(p.state)
	changed := old.Flags != p.state.Flags || len(old.Warnings) != len(p.state.Warnings)
	if !p.state.Experiment.Same(old.Experiment) {
		changed, p.copying = true, copyIdle
		p.query = p.state.Experiment.String()
		p.browser.ShowLink(p.query)
	}
	if changed {
		p.redraw()
	} else {
		p.redrawLives()
	}
}

func (p *Page) redraw() {
	if p.ctx != nil {
		p.ctx.Update()
	}
}

func (p *Page) experiment() link.Experiment { return p.state.Experiment }

func (p *Page) do(c play.Command) {
	p.lab.Do(c)
	p.lab.Refresh()
}

func (p *Page) change(e link.Experiment) {
	p.lab.Change(e)
	p.lab.Refresh()
}

// set applies what the reader typed or picked. If it cannot be used as it is, a
// notice says so, and takes the place of any earlier one about the same setting.
func (p *Page) set(lane, name, raw string) {
	e, notice := p.experiment().Set(lane, name, raw)
	p.notices = slices.DeleteFunc(p.notices, func(n string) bool { return about(n, link.Key(lane, name)) })
	if notice != "" {
		p.notices = append(p.notices, notice)
	}
	if lane != link.All && !e.Overrides(lane, name) {
		e = e.Unset(lane, name) // so that it follows the shared control again
	}
	p.change(e)
}

// Render lays out the full page, or the compact view.
func (p *Page) Render() app.UI {
	if p.ctx != nil {
		p.ctx.Defer(func(app.Context) { p.afterRender() })
	}
	if p.experiment().Get(link.All, link.Embed.Name) == "1" {
		return p.compact()
	}
	return html.El(".page",
		p.header(),
		html.El("main.bench",
			p.noticeBoard(),
			p.loadPanel(),
			html.El(".figure", p.lanes(true), p.transport(true)),
			p.settingsPanel(),
		),
	)
}

func (p *Page) afterRender() {
	html.SyncValues()
	root := app.Window().Get("document").Get("documentElement").Get("dataset")
	root.Set("theme", p.experiment().Get(link.All, link.Theme.Name))
	root.Set("embed", p.experiment().Get(link.All, link.Embed.Name))
}

// focus moves the keyboard's focus once the page has been redrawn. It is for when
// the reader has just used a control that then went away.
func (p *Page) focus(id string) {
	if p.ctx == nil {
		return
	}
	p.ctx.Defer(func(app.Context) {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			element.Call("focus", map[string]any{"preventScroll": true})
		}
	})
}
