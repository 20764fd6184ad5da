package frames

import "time"

// bucket is a run of frames that the plot draws as one.
type bucket struct {
	from, to    time.Duration // in the capture
	least, most time.Duration // of its frames' lengths
}

// bucketsOf cuts frames into at most n runs of nearly equal count. Each keeps its
// extremes, so no spike is averaged away.
func bucketsOf(frames []time.Duration, n int) []bucket {
	buckets := make([]bucket, min(n, len(frames)))
	first, at := 0, time.Duration(0)
	for i := range buckets {
		end := (i + 1) * len(frames) / len(buckets)
		b := bucket{at, at, frames[first], frames[first]}
		for _, length := range frames[first:end] {
			b.to, b.least, b.most = b.to+length, min(b.least, length), max(b.most, length)
		}
		buckets[i], first, at = b, end, b.to
	}
	return buckets
}
