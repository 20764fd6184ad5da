package display

import (
	"math"
	"slices"
)

// memory is some records that a list has drawn, and all that they depended on.
type memory struct {
	name    string
	ink     Ink
	facts   []float64
	start   int // in the list, while they are being drawn
	records []float32
}

// memories is what a list remembers of one surface.
type memories struct{ scenery, repeated memory }

func (l *List) remembered() *memories {
	for len(l.memories) <= l.surface {
		l.memories = append(l.memories, memories{})
	}
	return &l.memories[l.surface]
}

// replay adds a memory's records if it has the same facts. Otherwise it empties it for new ones.
func (l *List) replay(m *memory, name string, facts []float64) bool {
	if len(m.records) > 0 && m.name == name && m.ink == l.lane && slices.Equal(m.facts, facts) {
		l.data = append(l.data, m.records...)
		return true
	}
	*m = memory{name: name, ink: l.lane, facts: append(m.facts[:0], facts...), start: len(l.data), records: m.records[:0]}
	return false
}

// Recall saves drawing the same scenery again. The name says whose it is, and the facts are all
// that it depends on. If they are as they were when this list last drew this surface, Recall
// repeats what was drawn up to [List.Keep], and returns true. Otherwise draw it, and call Keep.
//
// The scenery begins with an [OpDigest], so a painter can tell that it is the same without reading it.
func (l *List) Recall(name string, facts []float64) bool {
	if l.replay(&l.remembered().scenery, name, facts) {
		return true
	}
	l.noting = true
	l.record(OpDigest, 0, 0)
	return false
}

// Repeat is [List.Recall] for one other part of a surface. It calls draw only if the facts have changed.
func (l *List) Repeat(facts []float64, draw func()) {
	if m := &l.remembered().repeated; !l.replay(m, "", facts) {
		draw()
		m.records = append(m.records, l.data[m.start:]...)
	}
}

func (l *List) noteScenery() {
	if l.noting {
		m := &l.remembered().scenery
		drawn := l.data[m.start:]
		drawn[2], drawn[3] = digestOf(drawn)
		m.records = append(m.records, drawn...)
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

// digestOf returns a hash in two parts of 24 bits, which is what a float32 holds exactly.
func digestOf(records []float32) (high, low float32) {
	var sum uint64
	for _, n := range records {
		sum = (sum ^ sum>>32 ^ uint64(math.Float32bits(n))) * 0x9e3779b97f4a7c15
	}
	return float32(sum >> 40), float32(sum >> 16 & (1<<24 - 1))
}
