package lessons

import (
	"slices"
	"strings"
)

// The kinds of thing that a reader can finish, as a host page is told them.
const lessonKind, exerciseKind = "lesson", "exercise"

// ticksKey is where the ticks are stored, split by spaces.
const ticksKey = "done"

// tick names something that is finished, such as "lesson:spiral".
func tick(kind, slug string) string { return kind + ":" + slug }

func (g *Guide) done(kind, slug string) bool { return slices.Contains(g.ticks, tick(kind, slug)) }

func (g *Guide) addTicks(ticks ...string) {
	g.ticks = append(g.ticks, ticks...)
	slices.Sort(g.ticks)
	g.ticks = slices.Compact(g.ticks)
}

// recallTicks adds the stored ticks to this page's own. Another tab may have added some
// at any time. The compact view leaves storage alone.
func (g *Guide) recallTicks() {
	if !g.page.Compact() {
		g.addTicks(strings.Fields(g.outside.recall(ticksKey))...)
	}
}

// finish ticks a lesson or an exercise, and tells a host page.
func (g *Guide) finish(kind, slug string) {
	g.recallTicks()
	g.addTicks(tick(kind, slug))
	if !g.page.Compact() {
		g.outside.remember(ticksKey, strings.Join(g.ticks, " "))
	}
	g.outside.finished(kind, slug)
}
