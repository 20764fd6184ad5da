package display

import (
	"math"
	"slices"
)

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
//
// The scenery begins with an [OpDigest], so a painter can tell that it is the same without reading it.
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
	l.record(OpDigest, 0, 0)
	return false
}

func (l *List) noteScenery() {
	if l.noting {
		s := &l.sceneries[l.surface]
		drawn := l.data[s.start:]
		drawn[2], drawn[3] = digestOf(drawn)
		s.records = append(s.records, drawn...)
	}
	l.noting = false
}

// digestOf returns a hash in two parts of 24 bits, which is what a float32 holds exactly.
func digestOf(records []float32) (high, low float32) {
	var sum uint64
	for _, n := range records {
		sum = (sum ^ sum>>32 ^ uint64(math.Float32bits(n))) * 0x9e3779b97f4a7c15
	}
	return float32(sum >> 40), float32(sum >> 16 & (1<<24 - 1))
}
