package clock

import (
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/setting"
)

// Reader is the timer that a loop reads its timestamps from. It makes them wrong by
// [Wobble], and then coarse by [Timer]. The zero value is exact.
type Reader struct {
	grid, wobble time.Duration
	noise        random.Stream
}

// NewReader returns the timer of a machine with the given settings.
func NewReader(v setting.Values) Reader {
	return Reader{
		grid: v.Duration(Timer), wobble: v.Duration(Wobble),
		noise: random.New(uint64(v.Int(Seed)), random.Named("clock.wobble")),
	}
}

// Read returns the timestamp of a frame that happens at a time. It depends on nothing
// else, so lanes with the same frames read the same. It can be earlier than that of the
// frame before, which the caller must not pass on to a loop.
func (r Reader) Read(at time.Duration) time.Duration {
	if r.wobble > 0 {
		off := time.Duration(float64(2*r.wobble) * r.noise.At(int64(at)))
		at = max(at+off-r.wobble, 0)
	}
	return Read(at, r.grid)
}
