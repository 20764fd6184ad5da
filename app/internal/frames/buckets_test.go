package frames

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestBucketsCoverTheCaptureAndKeepItsExtremes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lengths := rapid.SampledFrom([]time.Duration{0, 1, 16666667, 90 * time.Millisecond, 2 * time.Second})
		frames := slices.Repeat(rapid.SliceOfN(lengths, 1, 40).Draw(t, "frames"), rapid.IntRange(1, 30).Draw(t, "times"))
		var total, at, most time.Duration
		for _, length := range frames {
			total += length
		}
		buckets, least := bucketsOf(frames, 50), time.Hour
		for _, b := range buckets {
			if b.from != at {
				t.Fatalf("%v does not start at %v", b, at)
			}
			at, least, most = b.to, min(least, b.least), max(most, b.most)
		}
		if len(buckets) > 50 || at != total || least != slices.Min(frames) || most != slices.Max(frames) {
			t.Fatal(buckets)
		}
	})
}
