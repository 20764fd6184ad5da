package game

import (
	"slices"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// judgeChains finds a loop that was started while it was running, in the steady lanes.
func (c *checker) judgeChains() {
	c.judgeChainsOf(c.slowest(), func() *Lane { return c.newLane(c.byRate[0]) })
}

// judgeChainsOf plays a lane that had two chains of frames again with only one, to see whether the
// second made a difference. again returns that lane at time zero.
func (c *checker) judgeChainsOf(l *Lane, again func() *Lane) {
	const fewestFrames = 10 // a chain that is ended by a flag runs once more
	doubled := slices.IndexFunc(l.repeats.Values, func(n float64) bool { return n > 0 })
	if doubled < 0 || len(slices.DeleteFunc(slices.Clone(l.repeats.Values), func(n float64) bool { return n == 0 })) < fewestFrames {
		return
	}
	single := again()
	single.films, single.mayFail, single.Setup.OneChain = true, true, true
	c.play(single)
	chains := number.Fixed(slices.Max(l.repeats.Values)+1, 0)
	seen := "From " + number.Short(l.repeats.Times[doubled], 1) + " s, the game's frame runs up to " + chains + " times for each frame of the display"
	if single.failure != nil || c.agreement([]*Lane{l, single}).agrees {
		c.remark(seen + ". That only wastes work.")
		return
	}
	c.find(finding(check.StartedTwice, seen+", and it plays otherwise with one."))
}
