package game

import (
	"math"
	"slices"

	"ticklab/sim/number"
)

// measure is a figure that sums up how a kind of mark moves. Unlike a position at a time, it stays
// the same when a near thing sends two lanes different ways.
type measure struct {
	of    func(f *film, kind string, from, to float64) float64
	words func(value float64, unit string) string
}

var (
	speed = measure{speedOf, func(v float64, unit string) string { return "moves " + number.Amount(v) + unit + " a second" }}
	reach = measure{reachOf, func(v float64, unit string) string { return "ranges over " + number.Amount(v) + unit }}
	count = measure{countOf, func(v float64, _ string) string { return "is drawn " + number.Short(v, 1) + " times in a frame" }}
)

// moves yields each mark that has moved a moment later, with where it then is and the seconds between.
func (f *film) moves(kind string, from, to float64, yield func(before, after mark, seconds float64)) {
	const (
		apart = 0.06 // s; several steps, so that it does not matter how many a frame took
		most  = 60   // marks of one picture
	)
	t := f.tracks[kind]
	for i := f.nearest(from); i >= 0 && f.times[i] < to; {
		next := f.nearest(f.times[i] + apart)
		if next == i {
			return
		}
		before, after, moved := t.in(i), t.in(next), 0
		for n := 0; n < len(before) && len(before) == len(after) && moved < most; n++ {
			if stride(before[n], after[n], t.pixels) > 0 {
				yield(before[n], after[n], f.times[next]-f.times[i])
				moved++
			}
		}
		i = next
	}
}

// stride is how far a mark has moved: the most that either of its corners has, or else its last number.
func stride(a, b mark, pixels bool) float64 {
	length := func(i int) float64 {
		x, y := float64(a[i]-b[i]), float64(a[i+1]-b[i+1])
		return math.Sqrt(float64(x*x) + float64(y*y))
	}
	if moved := max(length(0), length(2)); moved > 0 || !pixels {
		return moved
	}
	return math.Abs(float64(a[4] - b[4]))
}

// speedOf is the usual speed of the marks that move: the mean of the middle half.
func speedOf(f *film, kind string, from, to float64) float64 {
	const fewest = 6
	var speeds []float64
	f.moves(kind, from, to, func(before, after mark, seconds float64) {
		speeds = append(speeds, stride(before, after, f.tracks[kind].pixels)/seconds)
	})
	if len(speeds) < fewest {
		return 0
	}
	slices.Sort(speeds)
	middle, sum := speeds[len(speeds)/4:len(speeds)-len(speeds)/4], 0.0
	for _, s := range middle {
		sum += s
	}
	return sum / float64(len(middle))
}

// reachOf is the size of the area in which the marks move.
func reachOf(f *film, kind string, from, to float64) float64 {
	area := &track{}
	f.moves(kind, from, to, func(before, after mark, _ float64) {
		area.add(0, before)
		area.add(0, after)
	})
	return stride(area.low, area.high, f.tracks[kind] != nil && f.tracks[kind].pixels)
}

// countOf is the mean number of marks in a picture.
func countOf(f *film, kind string, from, to float64) float64 {
	first, last, sum := f.nearest(from), f.nearest(to), 0
	for i := first; i <= last; i++ {
		sum += len(f.tracks[kind].in(i))
	}
	return float64(sum) / float64(last-first+1)
}

// showsRate reports whether a kind of mark is a text whose number is the lane's frame rate or frame time.
func showsRate(l *Lane, kind string) bool {
	t := l.film.tracks[kind]
	if t == nil || !t.pixels {
		return false
	}
	return slices.ContainsFunc(t.in(len(t.marks)-1), func(m mark) bool {
		value := float64(m[4])
		return m[0] == m[2] && (ratio(value, l.rate) < 1.2 || ratio(value, 1000/l.rate) < 1.2)
	})
}

// ratio divides the greater of two positive numbers by the lesser. It is infinite if only one is positive.
func ratio(a, b float64) float64 {
	if a == b {
		return 1
	}
	return max(a, b) / max(min(a, b), 0)
}
