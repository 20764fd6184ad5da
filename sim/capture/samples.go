package capture

import (
	"cmp"
	"fmt"
	"math"
)

// This file tells frames from periodic samples: rows that an overlay or a monitor writes
// by the clock, such as once a second. Samples miss most frames or repeat them, so any
// diagnosis of their pacing would be false.

// rowClock describes the time that a file gives each row, beside its frame time.
type rowClock struct {
	name string
	unit unit // 0 if the file does not say
	// loose marks the time at which a line was printed, which follows the frames only roughly.
	loose bool
	// every is the step of the file's frame counter, where that is always the same.
	every float64
	calendar
}

// time returns the time in a cell, or NaN.
func (c *rowClock) time(cell string) float64 {
	r, ok := c.readValue(cell)
	if !ok {
		return math.NaN()
	}
	return c.take(r)
}

func (c *rowClock) take(r reading) float64 {
	if r.unit != 0 {
		c.unit = millis
		return r.x * r.unit.ns() / millis.ns()
	}
	if r.marks == unclearComma {
		c.unit = 0 // it may be a thousand times more
	}
	return r.x
}

// markSampled says that the rows are samples, on what evidence, and how to overrule that.
func (b *builder) markSampled(evidence, otherwise string) {
	b.Sampled = true
	b.warn("%s, so the rows are periodic samples and not frames; %s", evidence, cmp.Or(b.advice, otherwise))
}

// takeRates turns frame rates into the frame time at each sample.
func (b *builder) takeRates() {
	for _, s := range b.series {
		fps := s.values
		if b.meaning != rates {
			fps = s.rates
		}
		s.values = nil
		for _, x := range fps {
			if x >= 0.001 {
				s.values = append(s.values, 1000/x)
			} else {
				b.skip("a frame rate of zero", 0)
			}
		}
	}
	if b.meaning != rates {
		b.Column, b.Assumed = b.rateName, nil
	}
	b.Unit = millis.String()
	b.markSampled("the file has frame rates and no frame times", "if it does have each frame's time, choose that with --column")
}

// ratesAreSamples reports whether the file has frame rates beside its timestamps, and
// its rows do not come at those rates.
func (b *builder) ratesAreSamples() bool {
	s := b.main()
	if b.options.Values != "" || median(s.rates) == 0 {
		return false
	}
	steps := differences(s.values)
	const leeway = 1.5 // a rate is often smoothed
	return !agree(mean(steps), 1e9/mean(s.rates), b.statedUnit(), leeway) && !agree(median(steps), 1e9/median(s.rates), b.statedUnit(), leeway)
}

// agree reports whether a time on a clock is some ns, to within a ratio. A clock with
// no unit may have any.
func agree(passed, ns float64, u unit, leeway float64) bool {
	within := func(each, leeway float64) bool { return passed*each <= ns*leeway && ns <= passed*each*leeway }
	if u != 0 {
		return within(u.ns(), leeway)
	}
	const windowsTick = 100 // ns
	return within(1e9, leeway) || within(1e6, leeway) || within(1e3, leeway) || within(1, leeway) || within(windowsTick, 1.01)
}

// checkIntervals refuses timestamps that come evenly, and too seldom for frames. With no
// rate beside them, such samples say nothing of the game.
func (b *builder) checkIntervals() error {
	steps := b.main().values
	typical, even := median(steps), 0
	for _, step := range steps {
		if math.Abs(step/typical-1) < 0.1 {
			even++
		}
	}
	ms := typical * unitNamed(b.Unit).ns() / millis.ns()
	if b.statedUnit() == 0 && math.Abs(typical-1) < 0.02 {
		ms = 1000 // one second is likelier than an even thousand frames a second
	}
	if !b.onDemand && ms >= 450 && len(steps) >= 5 && 10*even >= 8*len(steps) {
		return fmt.Errorf("a row comes every %.3g s, so the rows are periodic samples and not frames: choose a column of "+
			"frame rates with --column, or if each row is a frame, set --values to timestamps", ms/1000)
	}
	return nil
}

// checkLengths compares the frame times with what else the file says of its rows.
func (b *builder) checkLengths() {
	const overrule = "if each is a frame, set --values to lengths"
	switch {
	case b.meaning == averages:
		b.markSampled("the frame times are averages", overrule)
		return
	case b.clock.every >= 2:
		b.markSampled(fmt.Sprintf("the frame counter goes up by %g", b.clock.every), overrule)
		return
	}
	s := b.main()
	passed, ns, agrees := b.compareClock(s, 0, len(s.clock))
	if agrees || !b.clockIsUsable(s) {
		return
	}
	evidence := fmt.Sprintf("the frame times add up to %.1f s while %s advances by ", ns/1e9, b.clock.name)
	if b.clock.unit != 0 {
		evidence += fmt.Sprintf("%.1f s", passed*b.clock.unit.ns()/1e9)
	} else {
		evidence += fmt.Sprintf("%.6g", passed)
	}
	// One pause, or one stall that the game clamped, also parts the clock from the
	// frames. Samples do so all through the file.
	parts := min(max(len(s.clock)/4, 1), 9)
	agreeing := 0
	for i := range parts {
		if _, _, agrees := b.compareClock(s, i*len(s.clock)/parts, (i+1)*len(s.clock)/parts); agrees {
			agreeing++
		}
	}
	if 2*agreeing > parts {
		b.warn("%s: the recording was paused, or long frames were clamped or left out", evidence)
	} else {
		b.markSampled(evidence, overrule)
	}
}

// clockIsUsable reports whether a series' clock keeps rising, and for long enough to judge by.
func (b *builder) clockIsUsable(s *series) bool {
	ups, downs := turns(s.clock)
	return ups >= 2 && downs <= ups/10 && (b.clock.unit != 0 || b.Format == "MangoHud" || len(s.clock) >= 5)
}

// compareClock returns the time that passes on the clock in some rows, the ns that
// their frames add up to, and whether those agree.
func (b *builder) compareClock(s *series, from, to int) (passed, ns float64, agrees bool) {
	// A row's time may be that of its frame's start or of its end.
	var ending, starting, tick float64
	repeats := false
	for i := from + 1; i < to; i++ {
		step := s.clock[i] - s.clock[i-1]
		if !(step >= 0) { // a missing time, or a new start
			continue
		}
		passed += step
		ending += s.values[i]
		starting += s.values[i-1]
		if step == 0 {
			repeats = true
		} else if tick == 0 || step < tick {
			tick = step
		}
	}
	if !repeats {
		tick = 0 // otherwise the clock is coarse, and may be one tick out
	}
	each, leeway := unitNamed(b.Unit).ns(), 1.1
	ns = ending * each
	if b.clock.loose {
		return passed, ns, (passed-tick)*b.clock.unit.ns() <= 2*max(ending, starting)*each
	}
	for _, frames := range []float64{ending * each, starting * each} {
		for _, u := range []unit{seconds, millis, micros, nanos} {
			possible := b.clock.unit == 0 || b.clock.unit == u
			agrees = agrees || possible && math.Abs(passed-frames/u.ns()) < tick
		}
		agrees = agrees || agree(passed, frames, b.clock.unit, leeway)
	}
	return passed, ns, agrees
}
