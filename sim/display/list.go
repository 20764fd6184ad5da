// Package display is the picture of one frame, as a flat list of numbers.
//
// Scenes write into a [List]; a painter reads it. The list is one reused buffer
// of float32, so a frame crosses from Go to the browser in a single call and
// drawing allocates nothing.
//
// Each record is an [Op], the count of numbers that follow, and those numbers.
// A painter can therefore skip an op that it does not know. Lengths are CSS
// pixels, with y growing downward.
package display

import "iter"

// Op names the kind of a record.
type Op int

// The ops, with the numbers that follow each.
const (
	OpSurface Op = iota // index: clear that lane's picture and draw there
	OpPen               // ink, opacity, line width, dash length (0 is solid), and perhaps a text size
	OpRect              // x, y, width, height: filled, on whole device pixels
	OpDisc              // x, y, radius: filled
	OpRing              // x, y, radius: stroked
	OpLine              // x, y of two or more points: stroked
	OpShape             // x, y of three or more corners: filled
	OpText              // x, y of the baseline, [Align], then one code point each
	OpKeep              // none: see [List.Keep]
	OpFooter            // y: see [List.Footer]
	OpSame              // none: see [List.Abridge]
)

// List is a picture under construction. The zero value is empty.
type List struct {
	data []float32
	open int // where the last record starts
	lane Ink

	scale, left, top float64

	surface    int
	memories   []memories // by surface index; see [List.Recall]
	noting     bool       // the scenery that is being drawn is to be remembered
	abridged   bool
	newScenery bool
	scratch    []uint64
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() { l.data, l.newScenery = l.data[:0], false }

// Data returns the records. They are valid until the list next changes.
func (l *List) Data() []float32 { return l.data }

// Records yields each op with its numbers.
func (l *List) Records() iter.Seq2[Op, []float32] {
	return func(yield func(Op, []float32) bool) {
		for rest := l.data; len(rest) > 0; {
			end := 2 + int(rest[1])
			if !yield(Op(rest[0]), rest[2:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func (l *List) record(op Op, numbers ...float64) {
	l.open = len(l.data)
	l.data = append(l.data, float32(op), float32(len(numbers)))
	for _, n := range numbers {
		l.data = append(l.data, float32(n))
	}
}

func (l *List) extend(n float64) {
	l.data = append(l.data, float32(n))
	l.data[l.open+1]++
}

// Surface starts the picture of the lane at an index, whose colour [Lane] then
// stands for. Call it before drawing.
func (l *List) Surface(index int, lane Ink) {
	l.record(OpSurface, float64(index))
	l.surface, l.lane, l.noting = index, lane, false
	l.remembered().pictures++
	l.Place(0, 0, 1)
}

// Keep says that all which has been drawn on this surface so far is usually the same
// as in the frame before. A painter may then paint it once and keep the pixels for as
// long as the records stay the same. Call it at most once for a surface, and set the
// pen again afterwards.
func (l *List) Keep() {
	l.record(OpKeep)
	l.noteScenery()
}

// Footer says that the rest of this surface hides all that lies below y, draws nothing above
// it, and is usually the same as in the frame before. A painter may then leave its pixels alone.
// Set the pen again afterwards.
func (l *List) Footer(y float64) { l.record(OpFooter, l.y(y)) }

// Place puts the origin of what follows at (left, top) on the surface, and
// scales positions and sizes. Line widths and text keep their size.
func (l *List) Place(left, top, scale float64) { l.left, l.top, l.scale = left, top, scale }

func (l *List) x(x float64) float64 { return l.left + x*l.scale }
func (l *List) y(y float64) float64 { return l.top + y*l.scale }

// Pen sets the colour of what follows, with solid lines 1 px wide.
func (l *List) Pen(ink Ink, opacity float64) { l.Stroke(ink, opacity, 1, 0) }

// Stroke is Pen with a line width and a dash length.
func (l *List) Stroke(ink Ink, opacity, width, dash float64) {
	if ink == Lane {
		ink = l.lane
	}
	l.open = len(l.data)
	l.data = append(l.data, float32(OpPen), 4, float32(ink), float32(opacity), float32(width), float32(dash))
}

// Rect fills a rectangle, given its top left corner.
func (l *List) Rect(x, y, width, height float64) {
	// Most of a picture is rectangles, pens and discs, so those append once, and not through record.
	l.data = append(l.data, float32(OpRect), 4, float32(l.x(x)), float32(l.y(y)), float32(width*l.scale), float32(height*l.scale))
}

// Disc fills a circle.
func (l *List) Disc(x, y, radius float64) {
	l.data = append(l.data, float32(OpDisc), 3, float32(l.x(x)), float32(l.y(y)), float32(radius*l.scale))
}

// Ring strokes a circle.
func (l *List) Ring(x, y, radius float64) { l.record(OpRing, l.x(x), l.y(y), radius*l.scale) }

// Line strokes a path through points given as x, y, x, y. [List.To] continues it.
func (l *List) Line(points ...float64) { l.path(OpLine, points) }

// Shape fills a polygon with corners given as x, y, x, y. [List.To] adds more.
func (l *List) Shape(points ...float64) { l.path(OpShape, points) }

// To adds a point to the line or shape just begun.
func (l *List) To(x, y float64) { l.corner(l.x(x), l.y(y)) }

// corner is [List.To] for a point of the surface, whatever [List.Place] has said.
func (l *List) corner(x, y float64) {
	l.data = append(l.data, float32(x), float32(y))
	l.data[l.open+1] += 2
}

func (l *List) path(op Op, points []float64) {
	l.record(op)
	for i := 0; i+1 < len(points); i += 2 {
		l.To(points[i], points[i+1])
	}
}

// Cross strokes the ✕ that marks a failure, so that colour is never the only sign.
func (l *List) Cross(x, y, radius float64) {
	l.Line(x-radius, y-radius, x+radius, y+radius)
	l.Line(x-radius, y+radius, x+radius, y-radius)
}
