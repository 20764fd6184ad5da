//go:build !wasm

package native

import (
	"runtime"
	"sync"
	"time"

	"modernc.org/quickjs"

	"ticklab/sim/script"
)

// Nothing here can count the work inside a built-in function, as the page does. So fuel is
// estimated from the processor's time, which a busy machine does not add to, and is measured
// against a loop, which a slow machine is as slow at.
const (
	yardstick = "for (let i = 0; i < 1e6; i++);"
	// yardsticksAllowed is how many of those take [script.MaxFuel]. Whatever the page allows
	// takes less, although some built-in functions are three times slower here.
	yardsticksAllowed = 9
	// brief is the time of a call that is taken to use no fuel, so that most runs need no yardstick.
	brief = 2 * time.Millisecond
)

var yardstickTime = sync.OnceValue(func() time.Duration {
	vm, err := quickjs.NewVM()
	if err != nil {
		return time.Second
	}
	defer vm.Close()
	return max(timeSpent(func() { _, _ = vm.Eval(yardstick, quickjs.EvalGlobal) }), brief)
})

func fuelFor(busy time.Duration) int64 {
	if busy <= brief {
		return 0
	}
	return int64(busy.Seconds() / yardstickTime().Seconds() * script.MaxFuel / yardsticksAllowed)
}

// timeSpent returns the processor's time that some work takes.
func timeSpent(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began, before := time.Now(), threadTime() //nolint:forbidigo // it measures the engine, and nothing that is simulated
	work()
	wall := time.Since(began) //nolint:forbidigo // as above
	if wall <= brief {
		return wall
	}
	return min(threadTime()-before, wall) // Windows counts in ticks of 16 ms
}
