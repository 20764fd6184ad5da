package diagnose

import (
	"fmt"
	"math"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
)

// climb is a run of frames that hardly ever get shorter.
type climb struct {
	first, top, end int // its first frame, its longest, and the one after its last
	rises           int // new longest frames, once it is well above its start
}

// spiral finds frames that grow by feeding on each other: a long frame owes many
// steps, which make the next one longer.
func (in *inspection) spiral() *Finding {
	var worst *climb
	for first := 0; first < len(in.frames); {
		c := in.climbFrom(first)
		first = c.end
		if !in.runsAway(c) {
			continue
		}
		for i := c.first; i < c.end; i++ {
			in.explained[i] = true
		}
		if worst == nil || in.frames[c.top] > in.frames[worst.top] {
			worst = new(c)
		}
	}
	if worst == nil {
		return nil
	}
	from, peak := in.ascent(*worst, 4), ms(in.frames[worst.top])
	var sum time.Duration
	for _, length := range in.frames[from:worst.top] {
		sum += length
	}
	// In a spiral, each frame is longer than the last by the ratio of a step's cost to its length.
	growth := 1 + float64(in.frames[worst.top]-in.frames[from])/float64(sum)
	machine := "stepload=" + within(clock.StepLoad, max(growth, 1.05)*1000/in.rate)
	limit := max(4, math.Ceil(in.rate/30)) // enough for full speed at 30 fps
	cure := Cure{
		Advice: "Limit the steps in a frame, so that the game slows down and does not freeze; then make a step cheaper.",
		Loop:   in.fixedLoop(), Settings: "maxsteps=" + within(loop.MaxSteps, limit), Metric: "longest frame in 10 s, ms", Basis: "modelled",
	}
	cure.Before, cure.After = longestModelled(machine+"&"+cure.Loop), longestModelled(machine+"&"+cure.Loop+"&"+cure.Settings)
	at := in.secondsAt(from)
	return &Finding{
		Kind: "spiral", Cure: cure, Example: example(cure, "%s", machine),
		Evidence: fmt.Sprintf("At %.1f s, frames grow from %.0f to %.0f ms in %d frames, by about %.0f%% each, as when a step costs more than it simulates.",
			at, ms(in.frames[from]), peak, worst.top-from, 100*(growth-1)),
		Figures: map[string]float64{"atSeconds": at, "peakMs": peak, "growth": rounded(growth, 1000)},
	}
}

func (in *inspection) climbFrom(first int) climb {
	c := climb{first: first, top: first}
	for c.end = first + 1; c.end < len(in.frames); c.end++ {
		d, top := ms(in.frames[c.end]), ms(in.frames[c.top])
		// Waiting for a refresh can take one off a frame. A leap is a stall, and not growth.
		if d < top-max(top/8, 17.5) || d > 5*top {
			break
		}
		if d > 1.01*top {
			c.top = c.end
			if d > 1.5*ms(in.frames[first]) {
				c.rises++
			}
		}
	}
	return c
}

// ascent returns the last frame before the top that was that many times shorter, or the first.
func (in *inspection) ascent(c climb, times time.Duration) int {
	i := c.top
	for i > c.first && in.frames[i] > in.frames[c.top]/times {
		i--
	}
	return i
}

// runsAway reports whether a climb is a spiral.
func (in *inspection) runsAway(c climb) bool {
	peak := ms(in.frames[c.top])
	if c.rises < 5 || peak < 100 {
		return false
	}
	// A scene that fills up also slows down, but over many frames. A stall gets there in one.
	from := in.ascent(c, 3)
	tripled := in.frames[from] <= in.frames[c.top]/3
	slowly := c.top-from > 150
	atOnce := in.frames[c.top-1] < in.frames[c.top]/4
	if !tripled || slowly || atOnce {
		return false
	}
	// Among wildly varying frames, a few rise in a row by chance, but no higher than others do.
	higher, _ := slices.BinarySearch(in.sorted, in.frames[c.top]/3)
	return c.rises >= 12 || len(in.sorted)-higher <= c.end-from+len(in.frames)/10
}

// longestModelled returns the longest frame in 10 s of a link on the model clock, in ms.
func longestModelled(query string) float64 {
	kind, v := loopOf(queryOf(query))
	l, machine, cost := kind.New(v), clock.NewModel(v), v.Duration(clock.StepLoad)
	var last, longest time.Duration
	for last < 10*time.Second {
		now, _ := machine.Peek()
		longest = max(longest, now-last)
		last = now
		var work time.Duration
		l.Frame(now)
		for _, ok := l.Step(); ok; _, ok = l.Step() {
			work += cost
		}
		machine.Advance(work)
	}
	return rounded(ms(longest), 10)
}
