package example

import (
	_ "embed"
	"sync"
	"time"

	"ticklab/sim/link"
)

var (
	//go:embed code/lerp.js
	lerpCode string
	//go:embed code/queue.js
	queueCode string
)

// IsCode reports whether a text is the code of an example.
func IsCode(text string) bool { return text == lerpCode || text == queueCode }

// figures are the examples that are written as an author would write them, for scene=code. Their
// links need a catalog of package script. Packing the code is slow, so it waits until it is wanted.
var figures = sync.OnceValue(func() []Example {
	code := func(text string) string { return link.Query{}.And(link.SceneCode.Name, text).String() }
	return []Example{
		{
			Name: "lerp-smoothing", Title: "Lerp smoothing depends on the frame rate", At: 600 * time.Millisecond,
			Link:  "v=1&scene=code&a.loop=variable&b.loop=variable&b.param.form=from-dt" + code(lerpCode),
			Text:  "A camera chases its target on three machines, and its half-life is the time that it takes to close half the gap. A closes a fixed share in each frame, so its curves part. B works the share out from dt, and they agree. Lower the slowest machine to 15 fps.",
			Tries: "param.slowest param.halflife", Keywords: "lerp damping exponential decay easing smoothing half-life halflife camera follow deltaTime frame rate dependent",
			Wrong: "x = lerp(x, target, 0.1)",
			Right: "share = 1 - 2 ** (-dt / halfLife)\nx = lerp(x, target, share)",
		},
		{
			Name: "frame-queue", Title: "Queued frames make a press show late", At: 1400 * time.Millisecond,
			Link:  "v=1&scene=code&a.loop=variable&b.loop=variable&c.loop=variable&a.param.queue=3&b.param.queue=2" + code(queueCode),
			Text:  "A press waits half a frame on average to be read (the grey bar), then one frame for each place in the queue. All three lanes run at 60 fps, but A's queue of three takes it past the line at 50 ms. Raise the display rate to 120 Hz, and A is in time.",
			Tries: "hz param.queue param.budget", Keywords: "input lag latency sluggish vsync triple buffering swap chain frames in flight render ahead",
			Wrong: "// 3.5 frames: 58 ms at 60 Hz\nmaxQueuedFrames = 3",
			Right: "// 1.5 frames: 25 ms at 60 Hz\nmaxQueuedFrames = 1",
		},
	}
})
