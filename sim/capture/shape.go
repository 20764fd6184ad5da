package capture

import "slices"

// This file tells what numbers are from the way that they go.

// turns counts the values that are above the one before, and below it.
func turns(values []float64) (ups, downs int) {
	for i := 1; i < len(values); i++ {
		if values[i] > values[i-1] {
			ups++
		} else if values[i] < values[i-1] {
			downs++
		}
	}
	return ups, downs
}

// rising reports whether values look like timestamps. A spiral's frame times rise too,
// but by ever more, and a few may rise by chance.
func rising(values []float64) bool {
	ups, downs := turns(values)
	n := len(values) - 1
	if n < 1 || downs > n/50 || ups < (n+1)/2 {
		return false
	}
	first, last := values[0], values[n]
	early, late := values[n/2]-first, last-values[n-n/2]
	startsAsFrames := first > 0 && first <= 100 && values[1] <= 1.5*first
	if startsAsFrames && late > 2*early {
		return false // a spiral
	}
	if n >= 8 && ups > n*3/4 {
		return true
	}
	// Among few numbers, 16.6, 16.7, 16.8 are frames. These are not:
	alwaysRise := n >= 2 && ups == n
	switch {
	case first == 0: // 0, 16.7
		return true
	case alwaysRise && first > 250: // 9000, 9016.7, 9033.3
		return true
	case alwaysRise && last > 0.9*float64(n)*first: // 16.7, 33.3, 50
		return true
	}
	return false
}

// counting reports whether each value is one more than the last.
func counting(values []float64) bool {
	for i, x := range values {
		if x != values[0]+float64(i) {
			return false
		}
	}
	return true
}

// median returns that of the values above zero.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	// Some thousands from across the file tell as much as all of it.
	var sample []float64
	stride := len(values) / 4096
	if stride%2 == 0 {
		stride++ // an even one would see only half of two lengths that take turns
	}
	for i := 0; i < len(values); i += stride {
		if values[i] > 0 {
			sample = append(sample, values[i])
		}
	}
	if sample == nil {
		return 0
	}
	slices.Sort(sample)
	return sample[len(sample)/2]
}

// falling reports whether values look like timestamps with the newest first.
func falling(values []float64) bool {
	if ups, downs := turns(values); ups >= downs {
		return false
	}
	// A few frames may fall by chance, so they must end as no frame's length does.
	if last := values[len(values)-1]; len(values) <= 8 && last <= 250 && last != 0 {
		return false
	}
	reversed := slices.Clone(values)
	slices.Reverse(reversed)
	return rising(reversed)
}

// countsBy returns the amount by which each value is more than the last, or 0 if that
// varies or they are too few to tell.
func countsBy(values []float64) float64 {
	if len(values) < 5 {
		return 0
	}
	steps := differences(values)
	if slices.Min(steps) != slices.Max(steps) {
		return 0
	}
	return steps[0]
}

func differences(values []float64) []float64 {
	steps := make([]float64, max(len(values)-1, 0))
	for i := range steps {
		steps[i] = values[i+1] - values[i]
	}
	return steps
}

func sum(values []float64) (total float64) {
	for _, x := range values {
		total += x
	}
	return total
}

func mean(values []float64) float64 { return sum(values) / float64(max(len(values), 1)) }
