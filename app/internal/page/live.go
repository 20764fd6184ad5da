package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

// live is a part of the page that shows readouts. It is redrawn on its own, which
// costs a small fraction of redrawing the page.
type live struct {
	app.Compo
	View func() html.Node
	// Shows, if set, returns all that View depends on.
	Shows func() any
	shown any
	page  *Page
}

// Live returns a node that is drawn again whenever there are new readouts.
func (p *Page) Live(view func() html.Node) html.Node { return &live{View: view, page: p} }

// liveValue is [Page.Live] for the view of one value. While that stays the same, as
// it does in a steady run, go-app is not woken at all.
func liveValue[T comparable](p *Page, read func() T, view func(T) html.Node) html.Node {
	return &live{View: func() html.Node { return view(read()) }, Shows: func() any { return read() }, page: p}
}

func (l *live) OnMount(ctx app.Context) { l.page.lives[l] = ctx }
func (l *live) OnDismount()             { delete(l.page.lives, l) }

func (l *live) Render() app.UI {
	if l.Shows != nil {
		l.shown = l.Shows()
	}
	return l.View()
}

func (p *Page) redrawLives() {
	for l, ctx := range p.lives {
		if l.Shows != nil && l.Shows() == l.shown {
			continue
		}
		// Dispatch marks a component and its ancestors; this unmarks the page.
		ctx.Dispatch(func(app.Context) { p.ctx.PreventUpdate() })
	}
}
