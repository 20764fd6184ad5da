package diagnose

import (
	"cmp"
	"fmt"
	"math"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
)

// timerGrid returns the tick of a timer of 1 ms or more that the frames were measured
// with, or 0.
func (in *inspection) timerGrid() float64 {
	// Frames of no length mean that the timer is slower than the display.
	if in.perMille(20) == 0 {
		for _, length := range in.sorted {
			if length > 0 {
				if ms(length) >= 1 && in.onGrid(ms(length)) {
					return ms(length)
				}
				break
			}
		}
	}
	for _, grid := range []float64{15.625, 15.6, 16, 15, 10, 8, 5, 4, 3, 2, 1} { // the first two are Windows'
		// Frames of 10 and 20 ms may as well be a 100 Hz display and a slow game, unless
		// their mean is the period of another display.
		whole := grid == math.Floor(grid)
		if in.onGrid(grid) && (grid < 5 || !whole || common(in.total/float64(len(in.frames)))) {
			return grid
		}
	}
	return 0
}

// onGrid reports whether the frames are whole ticks, and often differ by just one.
// Frames that are all 20 ms are whole ms too, but no timer has blurred them.
func (in *inspection) onGrid(grid float64) bool {
	off, flickers, before := 0, 0, 0.0
	for i, length := range in.frames {
		ticks := math.Round(ms(length) / grid)
		if math.Abs(ms(length)-float64(ticks*grid)) > grid/250 {
			off++
			if off > len(in.frames)/100 {
				return false
			}
		}
		if i > 0 && math.Abs(ticks-before) == 1 {
			flickers++
		}
		before = ticks
	}
	return flickers > max(len(in.frames)/25, 5)
}

func (in *inspection) coarseTimer() *Finding {
	if in.timerTick == 0 {
		return nil
	}
	var cure Cure
	if _, nearlyEqual := in.drift(); nearlyEqual && in.timerTick <= 100/in.rate {
		cure = in.measure(Cure{
			Advice: "Read a finer clock, or snap a dt that is close to whole refreshes.",
			Loop:   in.fixedLoop(), Settings: "snap=" + within(loop.Snap, in.rate),
		}, unevenFrames, in.timerTick/3, 1000/in.rate-in.timerTick/3)
	} else {
		cure = in.measure(Cure{Advice: "Read a finer clock, or average dt over several frames.", Loop: variableLoop, Settings: "smooth=12"}, wobble)
	}
	hz := 1000 / cmp.Or(in.refresh.period, in.total/float64(len(in.frames)))
	return &Finding{
		Kind: "coarse-timer", Cure: cure,
		Example:  example(cure, "scene=scroll&hz=%s&timer=%s", within(clock.Hz, math.Round(hz)), within(clock.Timer, in.timerTick)),
		Evidence: fmt.Sprintf("The frame times are whole multiples of %g ms and flicker between them: the clock is that coarse, or the log was rounded.", in.timerTick),
		Figures:  map[string]float64{"gridMs": in.timerTick},
	}
}
