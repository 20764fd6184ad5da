package yourcode

import (
	"slices"
	"strconv"

	"ticklab/app/course"
	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/lessons"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

const (
	exerciseID      = "exercise"
	exerciseTitleID = "exercise-title"
)

// exercise is the one that the link sets.
type exercise struct {
	name  string          // as the link gives it, or ""
	start link.Experiment // what "Start again" goes back to
}

func (d *desk) listExercises() {
	for _, x := range course.Exercises() {
		d.guide.AddExercise(lessons.Exercise{
			Slug: x.Slug, Title: x.Title, Topic: x.Topic, Link: "?" + link.Exercise.Name + "=" + x.Slug,
			Open: func() { d.visit(x) },
		})
	}
}

// placeOf returns the index of one of ticklab's own exercises, or -1.
func placeOf(x course.Exercise) int {
	return slices.IndexFunc(course.Exercises(), func(own course.Exercise) bool { return x.Topic != "" && own.Slug == x.Slug })
}

// followExercise gives one of ticklab's own exercises its starter code, if a link or a host
// page has only named it.
func (d *desk) followExercise() {
	e := d.now()
	x, _ := course.ExerciseOf(e)
	if x.Slug == d.exercise.name {
		return
	}
	replaces := d.exercise.name != ""
	d.exercise = exercise{name: x.Slug, start: withStarters(e)}
	if replaces {
		d.exercise.start = withoutStarters(e) // they are those of the exercise before
	}
	if placeOf(x) < 0 {
		return
	}
	d.exercise.start = d.startOf(x)
	if replaces || !script.Uses(e) {
		state := d.page.Player().State()
		d.page.Player().Open(d.exercise.start)
		if state.Paused && !state.Asking && !state.Ended {
			d.page.Player().Do(play.Pause)
		}
		d.page.Lab().Refresh()
	}
}

// keepStarter returns an experiment in which a slot is about to be edited. In an author's exercise
// the starter code is nowhere but in the link, so the link goes on holding it.
func (d *desk) keepStarter(e link.Experiment, s slot) link.Experiment {
	if x, set := course.ExerciseOf(e); set && placeOf(x) < 0 {
		e, _ = e.Put(link.Pair{Lane: s.lane, Name: s.starter().Name, Value: s.text(d.exercise.start)})
	}
	return e
}

// followStarter puts the starter back in a link that has lost it, as that of a finding has.
func (d *desk) followStarter(s slot) {
	e := d.now()
	if kept := d.keepStarter(e, s); s.text(e) != s.text(d.exercise.start) && !kept.Same(e) {
		d.page.Change(kept)
	}
}

// withStarters returns an exercise with its code as it was before any edit.
func withStarters(e link.Experiment) link.Experiment {
	for _, s := range placesOf(e) {
		name := s.starter().Name
		if !e.Owns(s.lane, name) {
			continue
		}
		starter := e.Get(s.lane, name)
		e, _ = s.withCode(e.Unset(s.lane, name), starter)
	}
	return e
}

func withoutStarters(e link.Experiment) link.Experiment {
	for _, s := range placesOf(e) {
		e = e.Unset(s.lane, s.starter().Name)
	}
	return e
}

// startOf returns the start of one of ticklab's own exercises, shown as the page is now.
func (d *desk) startOf(x course.Exercise) link.Experiment {
	e := d.now()
	start := x.Experiment(e.Catalog())
	for _, p := range e.Query() {
		staging := []*setting.Setting{link.Until, link.Repeat, link.At, link.Exercise, link.Goal, link.Lesson, link.Guess, link.Judged, link.JudgedOn, link.LoopDraft, link.SceneDraft}
		if p.Lane == link.All && setting.Find(link.PageSettings(), p.Name) != nil && setting.Find(staging, p.Name) == nil {
			start, _ = start.Put(p)
		}
	}
	return start
}

// visit goes to one of ticklab's own exercises, with the reader's code if they have begun it.
func (d *desk) visit(x course.Exercise) {
	e := d.startOf(x).Unset(link.All, link.Caption.Name).Unset(link.All, link.View.Name)
	if left, found := d.lastWork(x.Slug); found {
		e = e.WithCodeOf(left)
	}
	d.page.Open(e)
	// A dialog gives the focus back as it closes, so wait for that.
	d.page.Later(func() {
		d.page.Focus(exerciseTitleID)
		d.page.Reveal(exerciseID)
	})
}

// startAgain brings back the starter code. Undo, or Back, returns to the reader's own.
func (d *desk) startAgain() {
	if !d.page.Compact() {
		host.KeepAddress()
	}
	d.page.Change(page.WithLookOf(d.exercise.start, d.now()))
	d.page.Do(play.Restart)
}

func (d *desk) leaveExercise() {
	d.page.Change(withoutStarters(d.now()).Unset(link.All, link.Exercise.Name).Unset(link.All, link.Goal.Name))
	d.page.Focus("play")
}

// subject returns the slot that an exercise marks: its scene if that is code, or else its first loop.
func (d *desk) subject(e link.Experiment) (slot, bool) {
	aboutScene := d.exercise.start.Scene().Name == link.CodeKind
	for _, s := range slotsOf(e) {
		if s.scene == aboutScene {
			return s, true
		}
	}
	return slot{}, false
}

// finish ticks one of ticklab's own exercises, and tells a host page of any.
func (d *desk) finish(x course.Exercise) {
	if placeOf(x) >= 0 {
		d.guide.FinishExercise(x.Slug)
	} else {
		d.engine.outside.finished("exercise", x.Slug)
	}
}

func (d *desk) exerciseBanner() html.Node {
	e := d.now()
	x, set := course.ExerciseOf(e)
	if !set || x.Slug != d.exercise.name {
		return html.Words("")
	}
	count, task := "Exercise", x.Task
	if i := placeOf(x); i >= 0 && !d.page.Compact() {
		count += " " + strconv.Itoa(i+1) + " of " + strconv.Itoa(len(course.Exercises()))
	}
	action := html.Button(".quiet", "again", d.startAgain, html.Words("Start again"))
	if _, marked := d.subject(e); !script.Uses(d.exercise.start) {
		task = "ticklab has no exercise called " + setting.Quote(x.Slug) + ", and this link has no code to make one of its own."
		action = html.Button("", "first", func() { d.visit(course.Exercises()[0]) }, html.Words("Start the first"))
	} else if !marked {
		task = "No lane runs the exercise's code now. Start again to carry on."
	}
	return html.El("section.banner.exercise",
		html.El(".exercise-head",
			html.El("h2", html.Text("span.hint", count), html.Words(" "+x.Title)).ID(exerciseTitleID).Attr("tabindex", "-1"),
			action,
			html.When(!d.page.Compact(), func() html.Node {
				return html.IconButton("close", "Leave the exercise", d.leaveExercise).Class("quiet")
			}),
		),
		html.When(task != "", func() html.Node { return html.Text("p", task) }),
	).ID(exerciseID).Aria("label", "Exercise")
}
