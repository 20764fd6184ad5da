package burn

import (
	"testing"
	"time"
)

func TestItComputesUntilTheTimeIsUp(t *testing.T) {
	before, start := result, time.Now()
	For(5 * time.Millisecond)
	if took := time.Since(start); took < 5*time.Millisecond || result == before {
		t.Errorf("it returned after %v; computed: %v", took, result != before)
	}
}
