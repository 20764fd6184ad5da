// Package yourcode is Your code: an editor beside the lanes, the check, the chart of
// watches, and the exercises. It shows whenever the experiment has loop=code or scene=code.
//
// All text lives in the experiment, and so in the link. What the reader types is a draft
// until a short trial has shown that it runs: see draft.go.
package yourcode

import (
	"slices"

	"ticklab/app/course"
	"ticklab/app/internal/job"
	"ticklab/app/internal/lessons"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

// desk is the part's state.
type desk struct {
	page   *page.Page
	engine *Engine
	guide  *lessons.Guide

	slots  []slot // as last seen
	picked slot
	editor editor
	trials map[slot]trial // of the drafts
	shown  summary

	works   []work
	texts   []string        // the code that the page was opened with, or that was last adopted
	adopted link.Experiment // the last that was looked at for that

	watches  *watches
	exercise exercise
	jobs     job.Runner
	marked   *marking // the last check
	setter   setter

	pointed      pointed
	paramNotices setting.Notices // the last that tellOfParams gave
}

// summary is what the page must be drawn again for, besides a change of settings.
type summary struct {
	status           status
	printed, watched bool
	pointer          script.PointerUse
}

// Add adds Your code to a page whose catalog is [script.Catalog] of an engine, and its
// exercises to the lessons. To a page with another catalog it adds nothing.
func Add(p *page.Page, engine *Engine, guide *lessons.Guide) {
	if !script.In(p.Experiment().Catalog()) {
		return
	}
	d := &desk{page: p, engine: engine, guide: guide, trials: map[slot]trial{}, watches: newWatches(p)}
	d.texts = textsOf(d.now())
	d.readWorks()
	d.jobs.Redraw = p.Redraw
	engine.arrived = d.engineArrived
	p.AddOwn("Your code", "Write a loop or a game in JavaScript, and have it checked.", d.enter)
	p.AddBanner(d.exerciseBanner)
	p.AddBanner(d.engineBanner)
	p.AddPanel(d.view)
	p.DressPicture = d.dressPicture
	p.AfterOpen(func() { d.exercise.name, d.slots = "", nil })
	d.listExercises()
	p.Lab().Watch(d.observe)
	d.tellOfParams()
	d.observe()
}

// now returns the player's experiment, which the page's own copy may lag behind.
func (d *desk) now() link.Experiment { return d.page.Player().Experiment() }

// slot returns the slot that is in the editor.
func (d *desk) slot(e link.Experiment) (slot, bool) {
	slots := slotsOf(e)
	if len(slots) == 0 {
		return slot{}, false
	}
	return slots[max(slices.Index(slots, d.picked), 0)], true
}

// showsEditor reports whether an experiment that has code shows it. Code that waits for the
// reader is always shown.
func (d *desk) showsEditor(e link.Experiment) bool {
	_, exercise := course.ExerciseOf(e)
	return !d.page.Compact() || e.Shows(link.Editor) || exercise || !d.engine.allowed
}

// observe follows the run.
func (d *desk) observe() {
	d.followExercise()
	if !d.engine.allowed && !d.engine.outside.hasStrangersCode(d.now()) {
		d.allow() // the reader has left the stranger's link
	}
	d.adopt()
	d.followSlots()
	s, hasCode := d.slot(d.now())
	if !hasCode {
		return
	}
	if d.showsEditor(d.now()) {
		d.followStarter(s)
		d.fetchEditor()
		d.tryDraft(s)
	}
	run := d.page.Player().Run()
	latest := summary{d.status(s), len(d.printed(s)) > 0, len(watchNames(run)) > 0, d.pointerUse()}
	if latest != d.shown {
		d.shown = latest
		d.page.Redraw()
	}
}

// followSlots puts code that the reader has just added in the editor.
func (d *desk) followSlots() {
	slots := slotsOf(d.now())
	if i := slices.IndexFunc(slots, func(s slot) bool { return !slices.Contains(d.slots, s) }); i >= 0 {
		d.picked = slots[i]
	}
	d.slots = slots
}

func (d *desk) allow() {
	d.engine.allowed = true
	if script.Uses(d.now()) {
		d.engine.fetch()
	}
	d.page.Redraw()
}

// agree is the reader's consent to a link's code.
func (d *desk) agree() {
	d.allow()
	if state := d.page.State(); !state.Asking && d.page.Player().Opening().Step == 0 {
		d.page.Do(play.Play)
	}
	d.page.Focus("play")
}

func (d *desk) engineArrived() {
	if script.Uses(d.now()) {
		d.page.Guard(func() { startOver(d.page.Player()) })
		d.tellOfParams()
	}
	d.page.Lab().Refresh()
	d.page.Redraw()
}

// retry downloads again whatever has failed.
func (d *desk) retry() {
	if d.engine.getting.err != nil {
		d.engine.getting = download{}
		d.engine.fetch()
	}
	if d.editor.getting.err != nil {
		d.editor.getting = download{}
		d.fetchEditor()
	}
}
