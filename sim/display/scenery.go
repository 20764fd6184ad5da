package display

import "slices"

// scenery is what one surface drew between [List.Recall] and [List.Keep].
type scenery struct {
	name    string
	ink     Ink
	facts   []float64
	start   int // in the list, while it is being drawn
	records []float32
}

// Recall saves drawing the same scenery again. The name says whose it is, and the facts are all
// that it depends on. If they are as they were when this list last drew this surface, Recall
// repeats what was drawn up to [List.Keep], and returns true. Otherwise draw it, and call Keep.
func (l *List) Recall(name string, facts []float64) bool {
	for len(l.sceneries) <= l.surface {
		l.sceneries = append(l.sceneries, scenery{})
	}
	s := &l.sceneries[l.surface]
	if len(s.records) > 0 && s.name == name && s.ink == l.lane && slices.Equal(s.facts, facts) {
		l.data = append(l.data, s.records...)
		return true
	}
	*s = scenery{name: name, ink: l.lane, facts: append(s.facts[:0], facts...), start: len(l.data), records: s.records[:0]}
	l.noting = true
	return false
}

func (l *List) noteScenery() {
	if l.noting {
		s := &l.sceneries[l.surface]
		s.records = append(s.records, l.data[s.start:]...)
	}
	l.noting = false
}
