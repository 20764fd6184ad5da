package display

import "slices"

// memory is some records that a list has drawn, and all that they depended on.
type memory struct {
	name    string
	ink     Ink
	facts   []float64
	start   int // in the list, while they are being drawn
	records []float32
	lastIn  int // the number of the surface's last picture that had them
}

// memories is what a list remembers of one surface.
type memories struct {
	pictures        int
	scenery, footer memory
}

func (l *List) remembered() *memories {
	for len(l.memories) <= l.surface {
		l.memories = append(l.memories, memories{})
	}
	return &l.memories[l.surface]
}

// Abridge says whether the painter still shows all that this list held before it was last reset.
// If so, scenery and footers that are as they were are written as [OpSame] alone.
func (l *List) Abridge(on bool) { l.abridged = on }

// replay adds a memory's records if it has the same facts. Otherwise it empties it for new ones.
func (l *List) replay(m *memory, name string, facts []float64) bool {
	picture := l.memories[l.surface].pictures
	shown := l.abridged && m.lastIn == picture-1
	m.lastIn = picture
	switch {
	case len(m.records) == 0 || m.name != name || m.ink != l.lane || !slices.Equal(m.facts, facts):
		m.name, m.ink, m.facts = name, l.lane, append(m.facts[:0], facts...)
		m.start, m.records = len(l.data), m.records[:0]
		return false
	case shown:
		l.record(OpSame)
	default:
		l.data = append(l.data, m.records...)
	}
	return true
}

// Recall saves drawing the same scenery again. The name says whose it is, and the facts are all
// that it depends on. If they are as they were when this list last drew this surface, Recall
// repeats what was drawn up to [List.Keep], and returns true. Otherwise draw it, and call Keep.
// Nothing may be drawn on the surface before Recall.
func (l *List) Recall(name string, facts []float64) bool {
	l.noting = !l.replay(&l.remembered().scenery, name, facts)
	return !l.noting
}

// RecallFooter is [List.Recall] for all that follows [List.Footer]. It calls draw only if the facts have changed.
func (l *List) RecallFooter(facts []float64, draw func()) {
	if m := &l.remembered().footer; !l.replay(m, "", facts) {
		draw()
		m.records = append(m.records, l.data[m.start:]...)
	}
}

func (l *List) noteScenery() {
	if l.noting {
		m := &l.remembered().scenery
		m.records = append(m.records, l.data[m.start:]...)
		l.newScenery = true
	}
	l.noting = false
}

// HasNewScenery reports whether [List.Recall] has failed since the list was reset. Such a
// picture takes about twice as long to draw and paint.
func (l *List) HasNewScenery() bool { return l.newScenery }

// Scratch returns n words of zeros to draw with, which are valid until it is next called.
func (l *List) Scratch(n int) []uint64 {
	l.scratch = slices.Grow(l.scratch[:0], n)[:n]
	clear(l.scratch)
	return l.scratch
}
