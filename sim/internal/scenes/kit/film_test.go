package kit

import (
	"testing"
	"time"
)

func TestAFilmShowsTheStartOfEachSecondAndThenHoldsStill(t *testing.T) {
	const frame = 20 * time.Millisecond
	var f Film
	for n := int64(1); n <= 140; n++ {
		f.Add(time.Duration(n)*frame, n)
		first := int64(1)
		if n >= 61 {
			first = (n - 11) / 50 * 50
		}
		if cells := f.Cells(); n >= 12 && (len(cells) != 12 || cells[0] != Cell{frame, first}) {
			t.Fatalf("after frame %d: %v", n, cells)
		}
	}
}
