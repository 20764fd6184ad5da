package game

import (
	"slices"
	"time"
)

// alignInput rules out that the lanes differ only in when they noticed the input. A game that looks at
// its keys once a frame sees a key held for up to 33 ms longer or shorter at 30 Hz, and can do nothing
// about that. So if the lanes disagree, the faster ones play again with each input moved back to the frame of
// the slowest lane that it followed, and with
// a frame of their own moved to that time. The rest of the check judges those plays.
func (c *checker) alignInput() {
	const closeEnough = 1e-5 // s
	frames := c.slowest().draws.Times
	aligned, moved := slices.Clone(c.slowest().inputs), false
	var pinned []time.Duration
	for i, in := range aligned {
		before, _ := slices.BinarySearch(frames, in.At+1e-9)
		if before == 0 {
			continue
		}
		frame := frames[before-1]
		moved = moved || in.At-frame > closeEnough
		aligned[i].At = frame + 1e-6
		if in.Type != "pointermove" {
			pinned = append(pinned, seconds(frame))
		}
	}
	onFrame := func(l *Lane, at time.Duration) bool {
		i, _ := slices.BinarySearch(l.draws.Times, at.Seconds()-closeEnough)
		return i == len(l.draws.Times) || l.draws.Times[i] < at.Seconds()+closeEnough
	}
	for _, l := range c.lanes {
		moved = moved || slices.ContainsFunc(pinned, func(at time.Duration) bool { return !onFrame(l, at) })
	}
	if !moved || c.agreement(c.lanes).agrees {
		return
	}
	c.aligned, c.pinned = aligned, pinned
	c.lanes = []*Lane{c.slowest()}
	for _, name := range c.byRate[1:] {
		l := c.newLane(name)
		l.films = true
		c.lanes = append(c.lanes, l)
	}
	c.play(c.lanes[1:]...)
}

// pacedLane plays a faster lane for as many frames as the slowest had, and gives it each input in the
// same frame, by number. If the game is frame-locked, the two then show the same pictures.
func (c *checker) pacedLane(name string) *Lane {
	paced := c.newLane(name)
	slow, fast := c.newLane(c.byRate[0]).machine, c.newLane(name).machine
	paced.inputs, paced.lastFrame = nil, max(c.slowest().frames, 1)
	for _, in := range c.slowest().inputs {
		if in.At > c.slowest().lastSeen() {
			break
		}
		for slow.peek().Seconds() <= in.At {
			slow.next()
			fast.next()
		}
		in.At = (fast.peek().Truncate(time.Microsecond) - time.Microsecond).Seconds()
		paced.inputs = append(paced.inputs, in)
	}
	c.play(paced)
	return paced
}
