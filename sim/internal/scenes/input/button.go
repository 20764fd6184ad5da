package input

import (
	"math"
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// waitingPresses is the most that a latch holds. Any more are lost.
const waitingPresses = 16

// button carries presses from the frame that reads them to the steps that use them.
type button struct {
	latched bool
	wall    time.Duration

	// The timetable of automatic presses: one in each slot of 1/rate from start.
	rate, phase float64
	start       time.Duration
	next        int64

	waiting   [waitingPresses]time.Duration // when each was pressed, oldest first
	count     int
	sightings int64 // of the first of them, in this frame

	pressed, seen, lost, doubled int64
	repeats                      int64         // sightings after a press's first
	waited                       time.Duration // by all presses, until first seen
	lastPress                    time.Duration
	outcomes                     kit.Ring // how many times each press was seen
	waits                        kit.Ring // ms, for each that was
}

func (b *button) configure(latched bool, rate float64) {
	if rate != b.rate {
		b.rate, b.start, b.next = rate, b.wall, 0
	}
	b.latched = latched
}

func (b *button) press(at time.Duration) {
	b.pressed++
	b.lastPress = at
	if b.count == waitingPresses {
		b.settle(0)
		return
	}
	b.waiting[b.count] = at
	b.count++
}

// poll begins a frame, and makes the automatic presses that fell before it.
func (b *button) poll(wall time.Duration, automatic bool) {
	b.wall = wall
	if b.rate == 0 {
		return
	}
	// After a long stall, most presses could not be held. Count them as lost all at once.
	old := int64((wall-b.start).Seconds()*b.rate) - 2*waitingPresses - b.next
	if old > 0 {
		b.next += old
		if automatic {
			b.pressed, b.lost = b.pressed+old, b.lost+old
		}
	}
	for ; ; b.next++ {
		// Multiples of the golden ratio meet every phase of the steps equally often,
		// and never put two presses close together.
		_, part := math.Modf(b.phase + float64(float64(b.next)*math.Phi))
		at := b.start + time.Duration((float64(b.next)+part)/b.rate*1e9)
		if at > wall {
			return
		}
		if automatic {
			b.press(at)
		}
	}
}

// see is called by a step, to ask whether the button was pressed.
func (b *button) see() bool {
	if b.count == 0 {
		return false
	}
	b.seen++
	if b.sightings == 0 {
		wait := max(b.wall-b.waiting[0], 0)
		b.waited += wait
		b.waits.Add(kit.Millis(wait))
	} else {
		b.repeats++
	}
	if b.latched {
		b.count = copy(b.waiting[:], b.waiting[1:b.count])
		b.settle(1)
	} else {
		b.sightings++
	}
	return true
}

// endFrame forgets presses that are not latched, however many steps saw them.
func (b *button) endFrame() {
	for ; !b.latched && b.count > 0; b.count-- {
		b.settle(b.sightings)
		b.sightings = 0
	}
}

// settle records how many steps saw a press that is now over.
func (b *button) settle(sightings int64) {
	b.outcomes.Add(float64(sightings))
	if sightings == 0 {
		b.lost++
	} else if sightings > 1 {
		b.doubled++
	}
}
