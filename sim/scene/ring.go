package scene

// ringLength holds a shot's whole flight at the default speed up to about 300 steps a
// second, and more frames than any scene plots.
const ringLength = 256

// ring keeps the newest numbers of a series, for drawing. It is a plain value, so
// copying a scene copies it.
type ring struct {
	values [ringLength]float32
	added  int64
}

func (r *ring) add(x float64) {
	r.values[r.added%ringLength] = float32(x)
	r.added++
}

func (r *ring) clear() { r.added = 0 }

func (r *ring) len() int { return int(min(r.added, ringLength)) }

// back returns the newest number for age 0, the one before it for 1, and so on.
func (r *ring) back(age int) float64 {
	return float64(r.values[uint64(r.added-1-int64(age))%ringLength])
}

// count returns how many of the newest n numbers pass a test, and how many there are.
func (r *ring) count(n int, test func(float64) bool) (passed, of int) {
	of = min(n, r.len())
	for age := range of {
		if test(r.back(age)) {
			passed++
		}
	}
	return passed, of
}
