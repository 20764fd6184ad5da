package lessons

import (
	"ticklab/app/internal/host"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// Guide keeps the page on the lesson that its link names, and keeps the list of
// lessons and exercises.
type Guide struct {
	page    *page.Page
	outside outside

	slug     string   // as the link gives it
	settings string   // of the simulation, when last seen
	attempt  *attempt // nil unless slug names a lesson
	still    bool     // the page opened paused, so every lesson does

	exercises []Exercise
	ticks     []string // see tick
	lastClick click
}

// outside is what lasts beyond the page or lies around it: the browser's storage, and
// the page that embeds this one.
type outside struct {
	recall   func(key string) string
	remember func(key, value string)
	finished func(kind, name string)
}

// New adds the lessons to a page. A caller can list exercises beside them.
func New(p *page.Page) *Guide { return newGuide(p, outside{host.Recall, host.Remember, host.Finished}) }

func newGuide(p *page.Page, o outside) *Guide {
	g := &Guide{page: p, outside: o, still: p.State().Paused && !p.State().Asking}
	p.AddDialog(page.Part{Name: "Lessons", View: g.list, Opened: g.recallTicks})
	p.AddBanner(g.banner)
	p.AfterOpen(func() { g.slug, g.attempt = "", nil })
	p.Lab().Watch(g.observe)
	g.observe()
	return g
}

func (g *Guide) observe() {
	e := g.page.Player().Experiment()
	slug := e.Get(link.All, link.Lesson.Name)
	if slug == "" && g.slug == "" {
		g.settings = ""
		return
	}
	renamed, before := slug != g.slug, g.settings
	if renamed && g.slug != "" {
		e = unstaged(e) // that was the stage of the last lesson
	}
	g.settings = simulated(e)
	// A link, or a host page, has named a lesson and given it no experiment.
	bare := g.settings == link.Default().String() || renamed && g.settings == before
	if renamed || bare {
		g.slug, g.attempt = slug, nil
	}
	switch i := find(slug); {
	case i < 0:
		g.showStage()
		return
	case bare && !g.page.State().Recorded:
		g.begin(&path[i], e, g.page.Player().Open)
		return
	case g.attempt == nil:
		g.attempt = path[i].resume(e)
	}
	g.advance()
}

// advance brings the attempt, the address and the banner up to date with the run.
func (g *Guide) advance() {
	a := g.attempt
	was := a.phase
	restarted := a.follow(g.page.Player())
	if a.phase != was {
		if a.phase == judged && !a.surprised() {
			g.finish(lessonKind, a.slug)
		}
		g.page.Redraw()
	}
	if restarted {
		g.page.Lab().Refresh()
	}
	g.showStage()
}

// showStage puts the attempt's stage in the link.
func (g *Guide) showStage() {
	e := g.page.Player().Experiment()
	staged := g.attempt.staged(e)
	if !staged.Same(e) {
		g.page.Change(staged)
	}
}

// begin opens a lesson's first experiment, with the page settings of another.
func (g *Guide) begin(l *lesson, shown link.Experiment, open func(link.Experiment)) {
	start := unjudged(l.start(shown))
	g.slug, g.settings, g.attempt = l.slug, "", l.resume(start)
	open(start)
	if g.still {
		g.page.Player().Do(play.Pause)
	}
	g.page.Lab().Refresh()
	g.page.Redraw()
}

// visit goes to another lesson. It stays a figure if it is one, but drops a caption or staging
// that was meant for the last one.
func (g *Guide) visit(l *lesson) {
	shown := link.Default()
	for _, name := range []string{link.Embed.Name, link.Autoplay.Name} {
		shown, _ = shown.Set(link.All, name, g.page.Experiment().Get(link.All, name))
	}
	g.begin(l, shown, g.page.Open)
	// A dialog gives the focus back as it closes, so wait for that.
	g.page.Later(func() { g.page.Focus(titleID) })
}

func (g *Guide) reset() {
	shown := unstaged(g.page.Experiment())
	if !g.page.Compact() { // a figure's view is its author's
		shown = shown.WithView(link.View.Default, link.All)
	}
	g.begin(g.attempt.lesson, shown, g.page.Player().Open)
	g.page.Focus(titleID)
}

func (g *Guide) predict(choice int) {
	g.attempt.predict(choice)
	g.observe()
	g.page.Focus(textID)
}

func (g *Guide) leave() {
	g.page.Change(unstaged(g.page.Experiment()).Unset(link.All, link.Lesson.Name))
	g.page.Focus("play")
}
