package random_test

import (
	"testing"

	"ticklab/sim/internal/random"
)

// Stored links depend on the number that a name stands for.
func TestANamedPurposeKeepsItsNumber(t *testing.T) {
	const want = 0xfb5cb2d7ef2aee13
	if got := random.Named("stack.sizes"); got != want {
		t.Errorf("got %#x, want %#x", got, uint64(want))
	}
}
