// Package figure is package app without its parts: the compact view of the lanes, and
// nothing else. It makes a much smaller module.
package figure

import (
	"slices"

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

// Suffices reports whether [Show] shows an experiment just as package app does, whatever the
// reader does with its controls. The notices are those of reading its link.
func Suffices(e link.Experiment, notices setting.Notices) bool {
	return withinLimits(e) && !slices.ContainsFunc(notices, mayNeedMore) && !slices.ContainsFunc(e.Controls(), leadsOut)
}

// mayNeedMore reports whether a notice may be about a setting, a scene or a loop that only the full page has.
func mayNeedMore(n setting.Notice) bool {
	_, name := link.SplitKey(n.Key)
	return name == "" || name == link.Scene.Name || name == link.Loop.Name || name == link.Controls.Name
}

func leadsOut(c link.Control) bool {
	return setting.Find([]*setting.Setting{link.Embed, link.View, link.Show, link.Lesson, link.Exercise}, c.Name) != nil
}
