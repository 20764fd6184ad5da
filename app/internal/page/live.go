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
	page *Page
}

// Live returns a node that is drawn again whenever there are new readouts.
func (p *Page) Live(view func() html.Node) html.Node { return &live{View: view, page: p} }

func (l *live) OnMount(ctx app.Context) { l.page.lives[l] = ctx }
func (l *live) OnDismount()             { delete(l.page.lives, l) }
func (l *live) Render() app.UI          { return l.View() }

func (p *Page) redrawLives() {
	for _, ctx := range p.lives {
		// Dispatch marks a component and its ancestors; this unmarks the page.
		ctx.Dispatch(func(app.Context) { p.ctx.PreventUpdate() })
	}
}
