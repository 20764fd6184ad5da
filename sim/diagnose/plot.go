package diagnose

import (
	"time"
)

// Bucket is a run of frames that a plot draws as one.
type Bucket struct {
	First, Frames        int     // the index of its first frame, and how many it has
	Seconds              float64 // when it begins
	MinMs, MeanMs, MaxMs float64
}

// Plot cuts frames into at most n runs of nearly equal count. Each keeps its
// extremes, so no spike is averaged away.
func Plot(frames []time.Duration, n int) []Bucket {
	buckets := make([]Bucket, max(min(n, len(frames)), 0))
	first, at := 0, time.Duration(0)
	for i := range buckets {
		end := int(int64(i+1) * int64(len(frames)) / int64(len(buckets)))
		start, least, most := at, frames[first], frames[first]
		for _, length := range frames[first:end] {
			at, least, most = at+length, min(least, length), max(most, length)
		}
		buckets[i] = Bucket{first, end - first, ms(start) / 1000, ms(least), ms(at-start) / float64(end-first), ms(most)}
		first = end
	}
	return buckets
}

// Bin counts the frames from one length up to another.
type Bin struct {
	FromMs float64 `json:"fromMs"`
	ToMs   float64 `json:"toMs"`
	Frames int     `json:"frames"`
}

// histogram returns at most 41 bins of a round width, from zero. Where a few frames
// are far longer than the rest, the last bin is wider and holds them all.
func (in *inspection) histogram() []Bin {
	const most = 40
	longest := in.rank(1000)
	top, width := min(longest, 3*in.rank(990)), 0.05
	for i := 0; top/width >= most; i++ {
		width *= []float64{2, 2, 2.5}[i%3] // 0.1, 0.2, 0.5, 1 and so on
	}
	bins := make([]Bin, min(int(longest/width), int(top/width)+1)+1)
	for i := range bins {
		bins[i] = Bin{FromMs: rounded(float64(i)*width, 100), ToMs: rounded(float64(i+1)*width, 100)}
	}
	last := len(bins) - 1
	bins[last].ToMs = max(bins[last].ToMs, longest)
	i := 0
	for _, length := range in.sorted {
		for i < last && ms(length) >= bins[i].ToMs {
			i++
		}
		bins[i].Frames++
	}
	return bins
}
