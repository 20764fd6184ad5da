// Package figure is package app without its parts: the compact view of the lanes, and
// nothing else. It makes a much smaller module.
package figure

import (
	"ticklab/app/internal/host"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// Show shows the figure, with any notices about the link that opened it, and calls
// ready once it is on screen. In a browser it never returns.
func Show(lab page.Lab, browser page.Browser, notices setting.Notices, ready func()) {
	page.Serve(func() *page.Page {
		return page.NewFigure(lab, browser, page.Start{Notices: notices, Ready: ready, Still: host.ReducedMotion()})
	})
}

// Suffices reports whether [Show] shows an experiment just as package app does.
func Suffices(e link.Experiment) bool {
	view, _ := e.View()
	return e.Get(link.All, link.Embed.Name) == "1" && view == link.View.Default &&
		e.Get(link.All, link.Lesson.Name) == "" && e.Get(link.All, link.Exercise.Name) == ""
}
