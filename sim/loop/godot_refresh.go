package loop

import "math"

// refreshCounter is Godot's delta smoothing. With vsync every frame is on show for
// a whole number of refreshes, whatever the CPU's clock says. So it learns the
// refresh rate, which takes a few seconds, and then counts in refreshes. Times are in µs.
type refreshCounter struct {
	guess    refreshGuess
	recent   batch
	astray   bool  // the frame rate is over 5% from the guess, so vsync is not what paces it
	leftover int64 // measured, and not yet handed on
}

func (c *refreshCounter) smooth(dt int64) int64 {
	if dt > 1e6 { // the machine was asleep
		return dt
	}
	if mean, ok := c.recent.add(dt, 64); ok && mean > 0 && c.guess.sure {
		ratio := 1e6 / float64(mean) / float64(c.guess.hz)
		c.astray = ratio <= 0.95 || ratio >= 1.05
	}
	if c.astray || dt < 1000 {
		return dt
	}
	c.guess.learn(dt)
	if !c.guess.sure {
		return dt
	}
	refresh := 1e6 / c.guess.hz
	c.leftover += dt
	dt = max(c.leftover/refresh, 1) * refresh
	c.leftover -= dt
	return dt
}

// refreshGuess is a refresh rate in whole Hz. Every 60 frames cast a vote on it.
type refreshGuess struct {
	hz    int64
	sure  bool
	batch batch
	// Votes since the guess last changed.
	right, oneUnder, under, oneOver, over int64
}

func (g *refreshGuess) learn(dt int64) {
	const final = 20 // votes, after which the guess stands for good
	mean, ok := g.batch.add(dt, 60)
	if !ok || g.right >= final {
		return
	}
	hz := int64(math.Round(1e6 / float64(mean)))
	if g.hz == 0 {
		if hz < 50 { // more likely a loading screen than a display
			return
		}
		g.hz = hz
	}
	// The guess rises easily and falls reluctantly, as missed frames look like a slower display.
	change := int64(0)
	switch off := hz - g.hz; {
	case off == 0:
		g.right++
		g.sure = g.right > 2
	case off == -1:
		g.oneUnder++
		if g.oneUnder > max(g.right, 2) {
			change = -1
		}
	case off < 0:
		g.under++
		if g.under/8 > g.right && g.right <= 10 {
			change = -1
		}
	case off == 1:
		g.oneOver++
		if g.oneOver > max(g.right, 1) {
			change = 1
		}
	default:
		g.over++
		if g.over > max(g.right, 1) {
			change = off / 2
		}
	}
	if change != 0 {
		*g = refreshGuess{hz: g.hz + change}
	}
}

// batch gives the mean of each so many values.
type batch struct{ sum, count int64 }

func (b *batch) add(value, size int64) (mean int64, complete bool) {
	b.sum += value
	b.count++
	if b.count < size {
		return 0, false
	}
	mean = b.sum / size
	*b = batch{}
	return mean, true
}
