// Package lessons is the guided path. Each lesson starts broken, asks for a
// prediction, has the reader change one setting of lane B, and reads the answer
// from the run on screen. Lane A is left alone, for comparison.
//
// The lessons are in path.go, the rules for taking one in attempt.go, what outlasts a
// reload in stage.go and ticks.go, and what the reader sees in list.go and view.go.
package lessons

import (
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// subject is the lane that the reader changes.
const subject = "b"

// neither is an outcome that is not among a lesson's choices.
const neither = -1

// lesson is data over an ordinary link: nothing in the simulation knows of it.
type lesson struct {
	slug  string // never changes: links carry it
	title string
	topic string // what it teaches, for the list
	link  string // the broken start: lanes a and b, on the model clock

	intro, question string
	choices         []string

	setting, value string        // the change, in the subject lane
	watch          time.Duration // the wall time that the changed run must play

	// judge says which choice a run bears out, and quotes the numbers that show it.
	judge func(a, b lane) (choice int, facts string)
	// why explains the choice numbered explains, and is shown only if that happened.
	explains int
	why      string
}

// lane is what a run says about one of its lanes.
type lane struct {
	sim.LaneReport
	now sim.Readout
}

// find returns the index in path of the lesson that a link names, or -1.
func find(slug string) int {
	return slices.IndexFunc(path, func(l lesson) bool { return strings.EqualFold(l.slug, strings.TrimSpace(slug)) })
}

// start returns the lesson's first experiment, with the page settings of another.
func (l *lesson) start(shown link.Experiment) link.Experiment {
	e, _, _ := shown.Catalog().Parse(l.link)
	e, _ = e.ShownAs(shown).Set(link.All, link.Lesson.Name, l.slug)
	return e
}

// fits reports whether an experiment has the scene and the lanes that judge reads.
func (l *lesson) fits(e link.Experiment) bool {
	lanes := e.Lanes()
	return e.Scene().Name == l.start(e).Scene().Name && len(lanes) > 1 && lanes[1] == subject
}

// strays lists the keys of the settings, other than the one that the lesson asks
// for, in which an experiment differs from the lesson's start.
func (l *lesson) strays(e link.Experiment) (keys []string) {
	start := l.start(e)
	for _, s := range (link.Catalog{}).Settings() {
		var own []string
		for _, name := range start.Lanes() {
			if e.Get(name, s.Name) != start.Get(name, s.Name) && (name != subject || s.Name != l.setting) {
				own = append(own, link.Key(name, s.Name))
			}
		}
		if len(own) > 1 {
			own = []string{s.Name}
		}
		keys = append(keys, own...)
	}
	return keys
}

// target writes the value that the lesson asks for, as its control shows it.
func (l *lesson) target(s *setting.Setting) string {
	for _, o := range s.Options {
		if o.Name == l.value {
			return o.Label
		}
	}
	return strings.TrimSpace(l.value + " " + s.Unit)
}

// simulated returns the link of an experiment without its page settings.
func simulated(e link.Experiment) string { return e.ShownAs(link.Default()).String() }
