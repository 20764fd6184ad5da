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

func TestFramesInARowCostAtLeastTheirWork(t *testing.T) {
	var b Burner
	drawn, start := 0, time.Now()
	for range 3 {
		b.Frame(20*time.Millisecond, func() { drawn++ })
	}
	if took := time.Since(start); took < 60*time.Millisecond || drawn != 3 {
		t.Errorf("%d frames took %v", drawn, took)
	}
}
