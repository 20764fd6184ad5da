package lessons

import (
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// guide keeps the page on the lesson that its link names.
type guide struct {
	page     *page.Page
	slug     string   // as the link gives it
	settings string   // of the simulation, when last seen
	attempt  *attempt // nil unless slug names a lesson
	still    bool     // the page opened paused, so every lesson does
	done     map[string]bool
}

// Add adds the lessons to a page.
func Add(p *page.Page) { newGuide(p) }

func newGuide(p *page.Page) *guide {
	g := &guide{page: p, still: p.State().Paused && !p.State().Asking, done: map[string]bool{}}
	p.AddDialog(page.Part{Name: "Lessons", View: g.list})
	p.AddBanner(g.banner)
	p.AfterOpen(func() { g.slug, g.attempt = "", nil })
	p.Lab().Watch(g.observe)
	g.observe()
	return g
}

func (g *guide) observe() {
	player := g.page.Player()
	e := player.Experiment()
	slug := e.Get(link.All, link.Lesson.Name)
	if slug == "" && g.slug == "" {
		g.settings = ""
		return
	}
	renamed, before := slug != g.slug, g.settings
	g.settings = simulated(e)
	// A link, or a host page, has named a lesson and given it no experiment.
	bare := g.settings == link.Default().String() || renamed && g.settings == before
	if renamed || bare {
		g.slug, g.attempt = slug, nil
	}
	switch i := find(slug); {
	case i < 0:
		return
	case bare && !g.page.State().Recorded:
		g.begin(&path[i], e, player.Open)
		return
	case g.attempt == nil:
		g.attempt = &attempt{lesson: &path[i]}
	}
	was := g.attempt.phase
	if g.attempt.follow(player) {
		g.page.Lab().Refresh()
	}
	if g.attempt.phase != was {
		g.done[g.attempt.slug] = g.done[g.attempt.slug] || g.attempt.phase == judged && !g.attempt.surprised()
		g.page.Redraw()
	}
}

// begin opens a lesson at its start, with the page settings of an experiment.
func (g *guide) begin(l *lesson, shown link.Experiment, open func(link.Experiment)) {
	g.slug, g.settings, g.attempt = l.slug, "", &attempt{lesson: l}
	if open(l.start(shown)); g.still {
		g.page.Player().Do(play.Pause)
	}
	g.page.Lab().Refresh()
	g.page.Redraw()
}

// visit goes to another lesson. It keeps the view, but not a caption or staging
// that was meant for the last one.
func (g *guide) visit(l *lesson) {
	shown := link.Default()
	for _, name := range []string{link.Embed.Name, link.Autoplay.Name} {
		shown, _ = shown.Set(link.All, name, g.page.Experiment().Get(link.All, name))
	}
	g.begin(l, shown, g.page.Open)
	// A dialog gives the focus back as it closes, so wait for that.
	g.page.Later(func() { g.page.Focus(titleID) })
}

func (g *guide) reset() {
	g.begin(g.attempt.lesson, g.page.Experiment(), g.page.Player().Open)
	g.page.Focus(titleID)
}

func (g *guide) predict(choice int) {
	g.attempt.predict(choice)
	g.observe()
	g.page.Focus(textID)
}

func (g *guide) leave() {
	g.page.Change(g.page.Experiment().Unset(link.All, link.Lesson.Name))
	g.page.Focus("play")
}
