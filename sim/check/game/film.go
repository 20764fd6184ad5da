package game

import (
	"encoding/binary"
	"math"
	"slices"
)

// mark is one thing that a game drew. On a 2D canvas or in the DOM it is two corners in pixels, and
// one more value such as the opacity or the number in a text. In WebGL its units are unknown.
type mark [5]float32

// markRecord is the number of a kind, and a mark.
type markRecord [1 + len(mark{})]float32

// film is the pictures that one lane took.
type film struct {
	times  []float64         // wall seconds
	tracks map[string]*track // by the name of their kind
	kinds  []*track          // the same, by the script's numbers
	shown  []markRecord      // what each place in a picture last held
}

// track is the marks of one kind, in each picture of a film.
type track struct {
	pixels    bool
	marks     [][]mark // by picture; it ends with the last that had any
	low, high mark
}

// take adds the pictures whose times, in ms, were ordered.
func (f *film) take(kinds []Kind, pictures []Picture, ordered func(at float64) bool) {
	if f.tracks == nil {
		f.tracks = map[string]*track{}
	}
	for _, k := range kinds {
		if f.tracks[k.Name] == nil { // a page that is reloaded names its kinds again
			f.tracks[k.Name] = &track{pixels: k.Pixels}
		}
		f.kinds = append(f.kinds, f.tracks[k.Name])
	}
	for _, p := range pictures {
		records := f.unpack(p)
		if !ordered(p.At) || len(f.times) > 0 && p.At/1000 <= f.times[len(f.times)-1] {
			continue
		}
		for i := range records {
			f.takeRecord(&records[i])
		}
		f.times = append(f.times, p.At/1000)
	}
}

// unpack returns the marks of a picture, which hold until the next.
func (f *film) unpack(p Picture) []markRecord {
	f.shown = append(f.shown, make([]markRecord, max(len(p.Changes)-len(f.shown), 0))...)
	numbers := p.Numbers
	for place, changes := range p.Changes {
		for i := range f.shown[place] {
			if changes>>i&1 == 1 && len(numbers) >= 4 {
				f.shown[place][i] = math.Float32frombits(binary.LittleEndian.Uint32(numbers))
				numbers = numbers[4:]
			}
		}
	}
	return f.shown[:len(p.Changes)]
}

func (f *film) takeRecord(record *markRecord) {
	for _, number := range record {
		if !(number > -1e30 && number < 1e30) {
			return // a browser draws nothing there
		}
	}
	if kind := record[0]; kind >= 0 && kind < float32(len(f.kinds)) {
		f.kinds[int(kind)].add(len(f.times), mark(record[1:]))
	}
}

func (t *track) add(picture int, m mark) {
	if len(t.marks) == 0 {
		t.low, t.high = m, m
	}
	for len(t.marks) <= picture {
		t.marks = append(t.marks, nil)
	}
	if t.marks[picture] == nil {
		t.marks[picture] = make([]mark, 0, len(t.in(picture-1)))
	}
	t.marks[picture] = append(t.marks[picture], m)
	for i, x := range m {
		t.low[i], t.high[i] = min(t.low[i], x), max(t.high[i], x)
	}
}

// in returns the marks in a picture. The track may be nil.
func (t *track) in(picture int) []mark {
	if t == nil || picture < 0 || picture >= len(t.marks) {
		return nil
	}
	return t.marks[picture]
}

// nearest returns the index of the first picture at or after a time, or of the last picture.
func (f *film) nearest(seconds float64) int {
	i, _ := slices.BinarySearch(f.times, seconds)
	return min(i, len(f.times)-1)
}

// covers reports whether the film has pictures all through a span of time. A long play keeps only some seconds.
func (f *film) covers(from, to float64) bool {
	const longestGap = 3 // s; no stall of a machine is as long as the gaps that a long play leaves
	if len(f.times) == 0 || f.times[len(f.times)-1] < to {
		return false
	}
	for i := max(f.nearest(from), 1); i <= f.nearest(to); i++ {
		if f.times[i]-f.times[i-1] > longestGap {
			return false
		}
	}
	return true
}
