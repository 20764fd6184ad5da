package capture

import (
	"errors"
	"fmt"
	"slices"
)

// interpret turns timestamps into lengths, and settles the unit.
func (b *builder) interpret() error {
	main := slices.MaxFunc(b.series, func(x, y *series) int { return len(x.values) - len(y.values) })
	if b.options.Values != "" {
		b.meaning = meanings[b.options.Values]
	} else if ups, downs := turns(main.values); b.meaning == stamps && len(main.values) > 8 && 2*downs >= ups {
		// Other programs than FRAPS write "Frame, Time (ms)", and mean each frame's own.
		b.Format, b.meaning = "table", lengths
		b.Assumed = append(b.Assumed, "the times do not keep rising, so they were taken as lengths of frames")
	}
	if b.meaning == either && rising(main.values) {
		if len(main.values) > 5 && counting(main.values) {
			return errors.New("the numbers go up by one, so they count frames and do not time them")
		}
		b.meaning = stamps
		b.Assumed = append(b.Assumed, "the numbers keep rising, so they were taken as timestamps")
	}
	if b.meaning == stamps {
		if slices.ContainsFunc(b.Skipped, func(s Skip) bool { return s.Reason == noNumber }) {
			b.Warnings = append(b.Warnings, "where a timestamp is missing, the frames on either side of it count as one")
		}
		for _, s := range b.series {
			for i := 1; i < len(s.values); i++ {
				s.values[i-1] = s.values[i] - s.values[i-1]
			}
			s.values = s.values[:len(s.values)-1]
		}
	}
	switch {
	case b.Unit != "":
	case b.named != "":
		b.Unit = b.named
	case b.products != nil:
		b.Unit = unitOfSize(median(b.products) / 60)
	default:
		typical := median(main.values)
		b.Unit = unitOfSize(typical)
		b.Assumed = append(b.Assumed, fmt.Sprintf("no unit is given; a typical frame is %.4g, so it was taken as %s", typical, b.Unit))
	}
	return nil
}

// unitOfSize returns the likeliest unit for a frame of that size. The borders lie
// where both readings are improbable, at about 1 and 1000 fps.
func unitOfSize(frame float64) string {
	switch {
	case frame < 0.5:
		return "s"
	case frame <= 1000:
		return "ms"
	case frame < 500_000:
		return "us"
	}
	return "ns"
}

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
	if first > 0 && first <= 100 && late > 2*early && values[1] <= 1.5*first {
		return false
	}
	// Among few numbers, 16.6, 16.7, 16.8 are frames, and 0, 16.7 or 9000, 9016.7 are not.
	return n >= 8 && ups > n*3/4 || first == 0 || first > 250 && n >= 2 && ups == n || n >= 2 && last > 0.9*float64(n)*first && ups == n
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

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	// Some thousands from across the file tell as much as all of it.
	var sample []float64
	for i := 0; i < len(values); i += len(values)/4096 | 1 {
		if values[i] > 0 {
			sample = append(sample, values[i])
		}
	}
	if slices.Sort(sample); sample == nil {
		return 0
	}
	return sample[len(sample)/2]
}
