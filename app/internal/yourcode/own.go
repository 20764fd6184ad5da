package yourcode

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"ticklab/app/course"
	"ticklab/sim/link"
)

// The full page's storage knows the reader's own code in two ways. A figure has no storage, so
// there both lists are empty.
const (
	// ownKey lists the fingerprints of texts that need no consent, the newest first.
	ownKey  = "code.own"
	mostOwn = 400
	// worksKey lists what the reader has typed, one on each line and the newest first, so that
	// opening something else loses none of it.
	worksKey  = "code.works"
	mostWorks = 12
)

func fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

// textsOf returns the code in an experiment that is not ticklab's. It includes code that no lane
// runs, since one choice in a menu would run it.
func textsOf(e link.Experiment) (texts []string) {
	for _, lane := range append(e.Lanes(), link.All) {
		for _, s := range link.CodeSettings() {
			if text := e.Get(lane, s.Name); text != "" && !slices.Contains(texts, text) && !course.Ours(text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// hasStrangersCode reports whether any code is neither ticklab's nor the reader's own.
func (o outside) hasStrangersCode(e link.Experiment) bool {
	return slices.ContainsFunc(textsOf(e), func(text string) bool {
		return !slices.Contains(strings.Fields(o.recall(ownKey)), fingerprint(text))
	})
}

// adopt makes all the code on the page the reader's own, once they have agreed to it and changed
// some. Agreeing alone is not kept: a reload is the way out of a stranger's code.
func (d *desk) adopt() {
	e := d.now()
	if !d.engine.allowed || e.Same(d.adopted) {
		return
	}
	d.adopted = e
	texts := textsOf(e)
	if !slices.ContainsFunc(texts, func(text string) bool { return !slices.Contains(d.texts, text) }) {
		return
	}
	d.texts = texts
	own := strings.Fields(d.engine.outside.recall(ownKey))
	for _, text := range texts {
		own = putFirst(own, fingerprint(text), fingerprint(text), mostOwn)
	}
	d.engine.outside.remember(ownKey, strings.Join(own, " "))
}

// putFirst returns a list with an entry at its head, and without any that starts with a prefix.
func putFirst(list []string, entry, replaced string, most int) []string {
	list = slices.DeleteFunc(list, func(old string) bool { return strings.HasPrefix(old, replaced) })
	return slices.Insert(list[:min(len(list), most-1)], 0, entry)
}

// work is an experiment as it was when the reader last typed in it.
type work struct {
	id    string // the fingerprint of what they typed
	title string
	link  string
}

func (d *desk) storedWorks() []string {
	return strings.FieldsFunc(d.engine.outside.recall(worksKey), func(r rune) bool { return r == '\n' })
}

// readWorks reads the list again, since another tab may have added to it.
func (d *desk) readWorks() {
	d.works = nil
	for _, line := range d.storedWorks() {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			d.works = append(d.works, work{id: fields[0], title: fields[1], link: fields[2]})
		}
	}
}

// keepWork stores an experiment in which the reader has changed a slot's text from another.
func (d *desk) keepWork(e link.Experiment, s slot, before string) {
	text := s.text(e)
	if !d.engine.allowed || course.Ours(text) {
		return // a stranger's code must not come back as the reader's, and emptying the editor keeps the last text
	}
	line := fingerprint(text) + "\t" + titleOf(e, s) + "\t" + e.Standalone().String()
	lines := slices.DeleteFunc(d.storedWorks(), func(old string) bool { return strings.HasPrefix(old, fingerprint(text)) })
	d.engine.outside.remember(worksKey, strings.Join(putFirst(lines, line, fingerprint(before), mostWorks), "\n"))
	d.readWorks()
}

// titleOf names a work by its exercise, or else by how its text begins.
func titleOf(e link.Experiment, s slot) string {
	const longest = 48
	x, _ := course.ExerciseOf(e)
	title := []rune(strings.Join(strings.Fields(cmp.Or(x.Title, s.name()+": "+s.text(e))), " "))
	if len(title) > longest {
		return string(title[:longest]) + "…"
	}
	return string(title)
}

func (d *desk) experimentOf(w work) link.Experiment {
	e, _, _ := d.now().Catalog().Parse(w.link) // what can be read of it
	return e
}

// lastWork returns the newest work on an exercise, or on none if the name is empty.
func (d *desk) lastWork(exercise string) (link.Experiment, bool) {
	d.readWorks()
	for _, w := range d.works {
		e := d.experimentOf(w)
		if x, _ := course.ExerciseOf(e); x.Slug == exercise {
			return e, true
		}
	}
	return link.Experiment{}, false
}

// withIdleCodeRunning returns an experiment that runs the code which it holds and no lane runs.
func withIdleCodeRunning(e link.Experiment) link.Experiment {
	holds := func(s slot) bool { return !course.Ours(s.text(e)) }
	next := e
	if holds(slot{scene: true}) {
		next, _ = next.Set(link.All, link.Scene.Name, link.CodeKind)
	}
	var placed []slot
	for _, lane := range e.Lanes() {
		if s := loopSlot(e, lane); holds(s) && !slices.Contains(placed, s) {
			next, _ = next.Set(lane, link.Loop.Name, link.CodeKind)
			placed = append(placed, s)
		}
	}
	return next
}
