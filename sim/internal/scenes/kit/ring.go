package kit

// ringLength holds a shot's whole flight at the default speed up to about 300 steps a
// second, and more frames than any scene plots.
const ringLength = 256

// Ring keeps the newest numbers of a series, for drawing. It is a plain value, so
// copying a scene copies it.
type Ring struct {
	values [ringLength]float32
	added  int64
}

// Add keeps x, in place of the oldest number if the ring is full.
func (r *Ring) Add(x float64) {
	r.values[r.added%ringLength] = float32(x)
	r.added++
}

// Clear forgets every number.
func (r *Ring) Clear() { r.added = 0 }

// Len returns how many numbers are kept.
func (r *Ring) Len() int { return int(min(r.added, ringLength)) }

// Added returns how many numbers were added since the last Clear, kept or not.
func (r *Ring) Added() int64 { return r.added }

// Back returns the newest number for age 0, the one before it for 1, and so on.
func (r *Ring) Back(age int) float64 {
	return float64(r.values[uint64(r.added-1-int64(age))%ringLength])
}

// Count returns how many of the newest n numbers pass a test, and how many there are.
func (r *Ring) Count(n int, test func(float64) bool) (passed, of int) {
	of = min(n, r.Len())
	for age := range of {
		if test(r.Back(age)) {
			passed++
		}
	}
	return passed, of
}
