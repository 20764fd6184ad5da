// Package app is the page's controls and text, as go-app components. The pictures
// are painted elsewhere, frame by frame; this package redraws only when the reader
// changes something, and refreshes its readouts a few times a second.
package app

import (
	"ticklab/app/internal/code"
	"ticklab/app/internal/diagram"
	"ticklab/app/internal/frames"
	"ticklab/app/internal/gallery"
	"ticklab/app/internal/host"
	"ticklab/app/internal/kept"
	"ticklab/app/internal/lessons"
	"ticklab/app/internal/miss"
	"ticklab/app/internal/page"
	"ticklab/app/internal/sharing"
	"ticklab/app/internal/sweeping"
	"ticklab/app/internal/timeline"
	"ticklab/app/internal/yourcode"
	"ticklab/app/internal/yourgame"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

// engine runs the reader's own JavaScript.
var engine = yourcode.NewEngine()

// Catalog returns ticklab's scenes and loops with loop=code and scene=code, which run only
// in a page that [Show] shows. A lab with another catalog gets a page without Your code.
func Catalog() link.Catalog { return script.Catalog(engine) }

// parts add the dialogs and the tabs of the inspector, in the order shown.
var parts = []func(*page.Page){
	gallery.Add,
	func(p *page.Page) { yourcode.Add(p, engine, lessons.New(p)) },
	frames.Add,
	yourgame.Add,
	sharing.Add,
	timeline.Add,
	diagram.Add,
	miss.Add,
	code.Add,
	sweeping.Add,
	kept.Add,
}

// Expand puts into an address the stored recording that it names, if any. It blocks.
func Expand(address string) (string, setting.Notices) { return kept.Expand(address) }

// Show shows the page, with any notices about the link that opened it, and calls
// ready once it is on screen. In a browser it never returns.
func Show(lab page.Lab, browser page.Browser, notices setting.Notices, ready func()) {
	engine.Prepare(lab.Player())
	page.Serve(func() *page.Page {
		return page.New(lab, browser, page.Start{Notices: notices, Parts: parts, Ready: ready, Still: host.ReducedMotion()})
	})
}
