package diagnose

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// refresh is the period, of a display or a frame cap, that frames keep to. Times are in ms.
type refresh struct {
	period   float64 // 0 if they keep to none
	stdError float64 // the standard error of the period
}

// The range of refresh periods. Below it any frame is near a multiple; above it is a
// slow game and not a display.
const fastest, slowest = 1.9, 43

// common reports whether a period is within 0.5% of a rate that displays are sold with.
func common(period float64) bool {
	return slices.ContainsFunc([]float64{24, 30, 48, 50, 60, 72, 75, 85, 90, 100, 120, 144, 160, 165, 170, 175, 180, 200, 240, 360},
		func(hz float64) bool { return math.Abs(1000/period/hz-1) < 0.005 })
}

// meanBetween returns the mean and the number of the frames in a range of lengths.
func (in *inspection) meanBetween(low, high float64) (mean, count float64) {
	sum := 0.0
	for _, length := range in.frames {
		if d := ms(length); d >= low && d <= high {
			sum += d
			count++
		}
	}
	return sum / max(count, 1), count
}

// bestRefresh finds the refresh in the frames, or in the display's times. A game that
// queues frames ahead presents them unevenly, though vsync shows each for one refresh.
func (in *inspection) bestRefresh(displayed []time.Duration) refresh {
	const enough = 16384 // of the display's times, which are exact
	own := in.findRefresh()
	// A game whose frames are not all shown runs faster than the display, and is not tied to it.
	if math.Abs(float64(len(displayed))/float64(len(in.frames))-1) > 0.02 {
		return own
	}
	display := &inspection{progressMeter: in.progressMeter, frames: displayed[:min(len(displayed), enough)]}
	display.sorted = slices.Clone(display.frames)
	slices.SortFunc(display.sorted, cmp.Compare) // which the module has already, unlike Sort
	display.median = display.perMille(500)
	shown := display.findRefresh()
	// Frames that clearly keep to another rate are capped, and the cap is what the loop sees.
	if shown.period == 0 || own.period > 0 && math.Abs(own.period-shown.period) > 4*own.stdError {
		return own
	}
	return shown
}

// findRefresh looks for the longest period of which the frames are whole numbers.
func (in *inspection) findRefresh() refresh {
	if in.timerTick > in.median/3 {
		// The timer hides single refreshes, but not their mean.
		if mean, count := in.meanBetween(0, in.median+float64(1.01*in.timerTick)); common(mean) {
			return refresh{mean, in.timerTick / count}
		}
		return refresh{}
	}
	near := func(d float64) float64 {
		reach := max(d/4, float64(1.01*in.timerTick))
		mean, _ := in.meanBetween(d-reach, d+reach)
		return mean
	}
	typical := near(in.median)
	periods := []float64{typical, typical / 2, typical / 3, typical / 4}
	if typical > slowest {
		periods = slices.Insert(periods, 0, 1000.0/60) // 20 fps fits 40 Hz too, but nobody has that
	}
	if short := near(in.perMille(50)); short < 0.6*typical && common(short) {
		periods = slices.Insert(periods, 0, short) // a game that only sometimes keeps up
	}
	for _, period := range periods {
		if period < fastest || period > slowest || !in.report(0) {
			continue
		}
		// The first that fits decides: a shorter one would fit stray frames by chance.
		if f := in.fit(period, period/5); f.share >= 0.85 {
			if f.steady() {
				// Fit again without the few stray frames, which would pass for a beat.
				return in.fit(f.period, min(max(4*f.noise, 0.25), period/5)).refresh
			}
			break
		}
	}
	return refresh{}
}

// fit says how well frames are whole numbers of a period.
type fit struct {
	refresh
	share  float64 // of the frames that are
	noise  float64 // the RMS of the residuals: what each frame has over a whole number of periods
	wander float64 // the RMS of their sums over blocks of frames; infinite if there are too few
}

// steady tells a display from a game whose frames merely cost about the same. A display
// makes up for a late timestamp at the next one, so what is left over does not add up.
// Lacking that, the frames must be very close to a common rate.
func (f fit) steady() bool {
	if !common(f.period) {
		return f.wander <= float64(1.3*f.noise)+0.01 // an odd rate needs better evidence
	}
	return f.wander <= 2*f.noise || f.noise <= max(f.period/25, 0.35)
}

// fit refines a guess at the period, from the frames that are within reach of a multiple of it.
func (in *inspection) fit(guess, reach float64) (f fit) {
	const block = 24
	reach = max(reach, float64(1.01*in.timerTick))
	each := func(visit func(d, n float64)) {
		for _, length := range in.frames {
			d := ms(length)
			// A long stall is near a multiple of anything that is only roughly known.
			if n := math.Round(d / guess); n >= 1 && n <= 12 && math.Abs(d-float64(n*guess)) <= reach {
				visit(d, n)
			}
		}
	}
	var sum, refreshes, count float64
	each(func(d, n float64) {
		sum += d
		refreshes += n
		count++
	})
	_, short := in.meanBetween(0, 12.5*guess)
	if count < 10 {
		return fit{}
	}
	f.period, f.share = sum/refreshes, count/short

	var squares, left, blockSquares, blocks float64
	seen := 0
	each(func(d, n float64) {
		over := d - float64(n*f.period)
		squares += float64(over * over)
		left += over
		seen++
		if seen%block == 0 {
			blockSquares += float64(left * left)
			blocks++
			left = 0
		}
	})
	f.noise, f.wander = math.Sqrt(squares/count), math.Inf(1)
	f.stdError = f.noise / math.Sqrt(count)
	if blocks >= 4 {
		f.wander = math.Sqrt(blockSquares / (blocks - 1))
		if f.wander > 2*f.noise {
			f.stdError = max(f.stdError, f.wander/block/math.Sqrt(blocks))
		} else {
			f.stdError = f.wander / block / math.Sqrt(blocks)
		}
	}
	return f
}
