// Package page is the frame of the playground: the lanes, their controls and the
// compact view. Dialogs and the tabs of the inspector are parts, in packages of
// their own, which add themselves to a [Page].
package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// Lab is the running experiment.
type Lab interface {
	Player() *play.Player
	// Refresh shows the effect of commands to the player.
	Refresh()
	// Watch adds a function to call when there is a new state to show.
	Watch(changed func())
	// Plot says how to draw the canvas with a surface index of 4 or more. A moving
	// plot is drawn in every frame, and any other on a refresh.
	Plot(index int, moving bool, draw func(l *display.List, width, height float64))
}

// Browser is what the page needs from the browser besides its DOM.
type Browser interface {
	// Link returns the page's own address with another query.
	Link(query string) string
	// ShowLink puts a query in the address bar without adding to the history.
	ShowLink(query string)
	Copy(text string, done func(copied bool))
}

// Start is what a page begins with.
type Start struct {
	Notices setting.Notices
	Parts   []func(*Page)
	Ready   func() // called once the page is on screen
	Still   bool   // the reader has asked for reduced motion
}

// Page is the root component.
type Page struct {
	app.Compo
	lab     Lab
	browser Browser
	ready   func()
	ctx     *app.Context // nil until mounted

	workbench func() html.Node // the view that is not compact, if there is one

	state play.State
	link  link.Experiment // as it was opened
	lives map[*live]app.Context
	parts

	// OnTap may take a tap on the picture of the lane at an index, whose size is
	// given, before the scene gets it.
	OnTap func(lane int, in scene.Input, width, height float64) bool
	held  map[string]scene.Action // by the key or the button that holds it down

	// Suggest, if set, returns the keys of the settings that the reader of an experiment is
	// invited to change. It is asked as one is opened, so that no control comes or goes later.
	Suggest   func(e link.Experiment) []string
	suggested []string

	// DressPicture, if set, may add to each picture that takes input.
	DressPicture func(picture html.Element)

	// OnLongRecording is given a recording that is too long for the address. It must see to
	// the address itself, or call [Page.WarnOfReload].
	OnLongRecording func(rec *sim.Record)

	notices     setting.Notices
	unaddressed bool                  // a reload would lose the recording
	overwritten bool                  // the reader has changed a setting that the recording changes too
	still       bool                  // nothing plays unasked
	waiting     bool                  // for that reason, the run has yet to play
	leftScenes  map[string]link.Query // the settings of scenes that the reader has left, by name

	folds
	legends
	copying  copying
	narrator narrator
}

// folds says which of the things that wait until they are wanted are showing.
type folds struct {
	menu, settings, why bool
	openLane            string // the lane whose settings are showing
}

// New returns the page for a lab.
func New(lab Lab, browser Browser, start Start) *Page {
	p := NewFigure(lab, browser, start)
	p.workbench = p.wholePage
	return p
}

// NewFigure returns a page that has only the compact view. A program that never calls
// [New] is linked without the masthead, the settings and the dialogs.
func NewFigure(lab Lab, browser Browser, start Start) *Page {
	p := &Page{
		lab: lab, browser: browser, notices: start.Notices, ready: start.Ready, still: start.Still,
		link: lab.Player().Experiment(), lives: map[*live]app.Context{}, held: map[string]scene.Action{},
		leftScenes: map[string]link.Query{},
	}
	p.tabs = map[string]*Part{}
	p.OnLongRecording = func(*sim.Record) { p.WarnOfReload() }
	p.addLegends()
	p.holdStill()
	p.state = lab.Player().State()
	p.narrator.hear(p.state)
	lab.Watch(p.observe)
	for _, add := range start.Parts {
		add(p)
	}
	p.followView()
	p.suggestSettings()
	return p
}

// OnMount runs once the page is in the document.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = &ctx
	html.Guard = p.Guard
	// go-app would route links and history itself, but the page is not its site.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		app.Window().Set(handler, nil)
	}
	host.OnEscape(p.Escape)
	if p.tab != nil && p.Experiment().Get(link.All, link.Lesson.Name) == "" {
		p.Reveal(rewindID) // the link was made to show that view
	}
	ctx.Defer(func(app.Context) {
		p.afterRender()
		p.ready()
	})
}

// observe takes in the lab's new state. Most often only the readouts differ, and
// then the controls are left alone.
func (p *Page) observe() {
	old := p.state
	p.state = p.Player().State()
	p.narrator.hear(p.state)
	p.waiting = p.waiting && p.state.Paused
	changed := old.Flags != p.state.Flags
	if !p.state.Experiment.Same(old.Experiment) || old.Recording != p.state.Recording {
		changed = true
		p.copying = copying{}
		p.followAddress(old)
	}
	p.followView()
	if changed {
		p.Redraw()
	} else {
		p.redrawLives()
	}
}

// followAddress keeps the address such that a reload gives the run on screen.
func (p *Page) followAddress(old play.State) {
	recording := p.state.Recording
	switch {
	case p.Compact(): // a frame's address is its host's affair
	case recording == nil:
		p.unaddressed = false
		p.browser.ShowLink(p.Experiment().String())
	case recording != old.Recording: // its own changes, as it plays them, are in the address already
		if query, fits := share.PackWithin(*recording, longAddress); fits {
			p.unaddressed = false
			p.browser.ShowLink(query)
		} else {
			p.OnLongRecording(recording)
		}
	}
}

// WarnOfReload says that the recording on screen could not be stored, and puts its settings
// alone in the address.
func (p *Page) WarnOfReload() {
	p.unaddressed = true
	p.browser.ShowLink(p.state.Recording.Start.String())
	p.Redraw()
}

// longAddress is the most characters that the address is given. Browsers take more, but
// packing more would hold up a change of settings.
const longAddress = 60_000

// Redraw renders the whole page again, soon. An event handler need not call it.
func (p *Page) Redraw() {
	if p.ctx != nil {
		p.ctx.Update()
	}
}

// Lab returns the running experiment.
func (p *Page) Lab() Lab { return p.lab }

// Player returns the lab's player. Call the lab's Refresh after commanding it.
func (p *Page) Player() *play.Player { return p.lab.Player() }

// Browser returns the address bar and the clipboard.
func (p *Page) Browser() Browser { return p.browser }

// State returns the player's state, at most a quarter of a second old.
func (p *Page) State() play.State { return p.state }

// Experiment returns the settings on screen.
func (p *Page) Experiment() link.Experiment { return p.state.Experiment }

// Compact reports whether the page shows the compact view.
func (p *Page) Compact() bool { return p.Experiment().Get(link.All, link.Embed.Name) == "1" }

// Form returns the controls of the experiment on screen.
func (p *Page) Form() Form {
	return Form{ID: "set", Experiment: p.Experiment, Set: p.Set, Recording: p.state.Recording}
}

// Render lays out the full page, or the compact view.
func (p *Page) Render() app.UI {
	p.Later(p.afterRender)
	if p.Compact() || p.workbench == nil {
		return p.compact()
	}
	return p.workbench()
}

func (p *Page) wholePage() html.Node {
	body := p.bench
	if p.room != nil {
		body = p.roomFrame
	}
	return html.El(".page", p.header(), p.noticeBoard(), body(), p.dialogFrame())
}

// guided reports whether a lesson is open, which offers the only control that it needs.
func (p *Page) guided() bool { return p.Experiment().Get(link.All, link.Lesson.Name) != "" }

func (p *Page) bench() html.Node {
	figure := html.El(".figure",
		stack(".banners", p.banners),
		p.caption(),
		html.When(!p.guided(), p.question),
		html.When(!p.guided(), p.loadBar),
		p.lanes(),
		p.keyPad(),
		p.transport(),
		html.When(!p.settings, p.suggestedControls),
		html.When(p.tab != nil, p.inspector),
		stack(".panels", p.panels),
	)
	if p.tab != nil {
		figure.Class("inspecting")
	}
	bench := html.El("main.bench", figure, html.When(!p.guided(), p.settingsPanel))
	if p.settings && !p.guided() {
		bench.Class("tuning")
	}
	return bench
}

func (p *Page) caption() html.Node {
	caption := p.Experiment().Get(link.All, link.Caption.Name)
	return html.When(caption != "", func() html.Node { return html.Text("p.caption", caption) })
}

func (p *Page) afterRender() {
	html.SyncValues()
	p.syncDialog()
	host.Dress(p.Experiment().Get(link.All, link.Theme.Name), p.Experiment().Get(link.All, link.Colors.Name), p.Compact())
}

// Later runs a function after the next redraw, if the page is in a browser.
func (p *Page) Later(do func()) {
	if p.ctx != nil {
		p.ctx.Defer(func(app.Context) { do() })
	}
}

// Focus moves the keyboard's focus once the page has been redrawn. It is for when
// the reader has just used a control that then went away.
func (p *Page) Focus(id string) { p.Later(func() { focusNow(id) }) }

func focusNow(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// Reveal scrolls the full page just enough to show an element, once it has been redrawn.
// A figure leaves scrolling to its host.
func (p *Page) Reveal(id string) {
	p.Later(func() {
		if element := app.Window().GetElementByID(id); element.Truthy() && !p.Compact() {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}
