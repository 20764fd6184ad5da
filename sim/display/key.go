package display

import "slices"

// SwatchWidth and SwatchHeight are the size of a swatch, in CSS pixels.
const (
	SwatchWidth  = 64
	SwatchHeight = 32
)

// Key is the legend of a picture: each of its marks, with what that means.
type Key struct {
	// Lane is the colour that [Lane] stands for in the marks that are added next.
	Lane  Ink
	Marks []Mark
}

// Mark is one line of a [Key].
type Mark struct {
	Words  string
	Swatch *List
}

// Add adds a mark, and returns the list on which to draw its swatch. Draw it with the code that
// draws the picture, so that the two stay alike. Words that the key has already are not added
// again, so each of several lanes can add all of its marks.
func (k *Key) Add(words string) *List {
	swatch := &List{lane: k.Lane, scale: 1}
	if !slices.ContainsFunc(k.Marks, func(m Mark) bool { return m.Words == words }) {
		k.Marks = append(k.Marks, Mark{words, swatch})
	}
	return swatch
}

// Draw adds the swatch to a list.
func (m Mark) Draw(l *List) { l.data = append(l.data, m.Swatch.data...) }
