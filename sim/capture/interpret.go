package capture

import (
	"errors"
	"slices"
)

// Outside these, in ns, a typical frame is more likely a mistake than a game's.
const shortestLikely, longestLikely = 1e5, 5e9

// interpret turns the numbers into lengths of frames, and settles their unit.
func (b *builder) interpret() error {
	b.settleMarks()
	b.unifyUnits()
	if b.onDemand {
		for _, s := range b.series {
			slices.Sort(s.values)
			s.values = slices.Compact(s.values)
		}
	}
	if err := b.settleMeaning(); err != nil {
		return err
	}
	b.putOldestFirst()
	switch {
	case b.meaning == rates, b.meaning == stamps && b.ratesAreSamples():
		b.takeRates()
		return nil
	case b.meaning == stamps:
		return b.takeTimestamps()
	}
	for _, s := range b.series {
		b.dropTotals(s)
	}
	assumed, warned := len(b.Assumed), len(b.Warnings)
	b.settleUnit()
	if b.options.Values != "" {
		return nil
	}
	b.checkLengths()
	if b.looksLikeRates() {
		b.Assumed, b.Warnings = b.Assumed[:assumed], b.Warnings[:warned] // they took the numbers for times
		b.assume("no name or unit is given; a typical number is %.4g, so they were taken as frame rates; "+
			"if they are frame times, set --unit", median(b.main().values))
		b.meaning = rates
		b.takeRates()
		return nil
	}
	b.joinBursts()
	return nil
}

// unifyUnits brings numbers such as 16.3ms and 1.25s to one unit.
func (b *builder) unifyUnits() {
	var count [nanos + 1]int
	for _, s := range b.series {
		for _, how := range s.spellings {
			count[how.unit]++
		}
	}
	commonest := unit(1 + slices.Index(count[1:], slices.Max(count[1:])))
	to := b.statedUnit()
	switch {
	case count[commonest] == 0:
		return
	case count[commonest] == b.frames:
		b.named = commonest
		return
	case to == 0 && count[0] > count[commonest] && !rising(b.main().values):
		to = unitOfSize(median(b.main().values))
		b.assume("most numbers have no unit, and were taken as %s", to)
	case to == 0:
		to = commonest
	}
	b.named = to
	for _, s := range b.series {
		for i, how := range s.spellings {
			if how.unit != 0 {
				s.values[i] *= how.unit.ns() / to.ns()
			}
		}
	}
}

// settleMeaning decides between lengths and timestamps.
func (b *builder) settleMeaning() error {
	if b.options.Values != "" {
		b.meaning = meanings[b.options.Values]
		return nil
	}
	s := b.main()
	const minute = 60_000 // .NET writes a frame's length as a time of day, 00:00:00.0166
	if b.meaning == either && s.spellings[0].marks == timeOfDay && slices.Max(s.values) > minute {
		b.meaning = stamps
	}
	ups, downs := turns(s.values)
	// Timestamps go one way. These go the other way at least half as often.
	disordered := len(s.values) > 8 && 2*min(ups, downs) >= max(ups, downs, 1)
	switch {
	case b.meaning == stamps && disordered && b.Format == "FRAPS":
		// Other programs than FRAPS write "Frame, Time (ms)", and mean each frame's own.
		b.Format, b.meaning = "table", lengths
		b.assume("the times do not keep rising, so they were taken as lengths of frames")
	case b.meaning == stamps && disordered:
		return errors.New("the timestamps are in no order: sort the rows, or if the numbers are each frame's own time, set --values to lengths")
	case b.meaning != either:
		return nil // the name has settled it
	case rising(s.values):
		if len(s.values) > 5 && counting(s.values) && s.rates == nil && b.statedUnit() != seconds {
			return errors.New("the numbers go up by one, so they count frames or seconds and do not time frames; if another column does, choose it with --column")
		}
		b.meaning = stamps
		b.assume("the numbers keep rising, so they were taken as timestamps")
	case falling(s.values):
		b.meaning = stamps
	}
	return nil
}

// putOldestFirst turns round a file that has its newest row first.
func (b *builder) putOldestFirst() {
	times := b.main().clock
	if b.meaning == stamps {
		times = b.main().values
	}
	if ups, downs := turns(times); downs <= 10*ups {
		return
	}
	for _, s := range b.series {
		slices.Reverse(s.values)
		slices.Reverse(s.clock)
	}
	b.assume("the times keep falling, so they were taken as timestamps with the newest first")
}

func (b *builder) takeTimestamps() error {
	if slices.ContainsFunc(b.Skipped, func(s Skip) bool { return s.Reason == noNumber }) {
		b.warn("where a timestamp is missing, the frames on either side of it count as one")
	}
	for _, s := range b.series {
		frames := s.values[:0]
		for i, at := range s.values[1:] {
			before := s.values[i]
			if !s.outliers[before] && !s.outliers[at] && !s.idleFrom[before] {
				frames = append(frames, at-before)
			}
		}
		s.values = frames
	}
	if b.options.Values == "" && b.wholeSeconds() {
		return errors.New("many rows share each timestamp, so the clock is too coarse to time frames: log milliseconds, or choose another --column")
	}
	b.settleUnit()
	if b.options.Values == "" {
		return b.checkIntervals()
	}
	return nil
}

// wholeSeconds reports whether the differences of timestamps are mostly 0, and otherwise a second.
func (b *builder) wholeSeconds() bool {
	steps := b.main().values
	tick := median(steps)
	second := tick*b.statedUnit().ns() >= 1e9 || b.statedUnit() == 0 && (tick == 1 || tick == 1000)
	return second && mean(steps) < tick/2
}

// dropTotals removes the sum that a spreadsheet has under its column with no label,
// and the figures around it.
func (b *builder) dropTotals(s *series) {
	const mostFigures, fewestFrames = 5, 20
	near := func(x, y float64) bool { return max(x-y, y-x) <= y/20000 }
	for n := max(len(s.values)-mostFigures, fewestFrames); n < len(s.values); n++ {
		frames, figures := s.values[:n], s.values[n:]
		total := sum(frames)
		hasTotal := slices.ContainsFunc(figures, func(x float64) bool { return near(x, total) })
		// Among equal frames, a stall as long as the rest is a round number and no surprise.
		if hasTotal && (near(figures[0], total) || near(figures[0], total/float64(n))) && slices.Min(frames) < slices.Max(frames) {
			b.skipMany(summaryRow, 0, len(figures))
			s.values, s.clock = frames, s.clock[:min(len(s.clock), n)]
			return
		}
	}
}

func (b *builder) settleUnit() {
	s := b.main()
	u, typical := b.statedUnit(), median(s.values)
	switch {
	case u != 0:
	case median(s.rates) > 0:
		u = unitOfSize(typical * median(s.rates) / 60) // the product is the number of units in a second
	default:
		u = unitOfSize(typical)
		b.assume("no unit is given; a typical frame is %.4g, so it was taken as %s", typical, u)
	}
	b.Unit = u.String()
	if ns := typical * u.ns(); ns > 0 && (ns < shortestLikely || ns > longestLikely) {
		b.warn("a typical frame is %.4g %s, which is unlikely; if that is wrong, set --unit, --column or --values", typical, u)
	}
}

// unitOfSize returns the likeliest unit for a frame of that size. The borders lie
// where both readings are improbable, at about 1 and 1000 fps.
func unitOfSize(frame float64) unit {
	switch {
	case frame < 0.5:
		return seconds
	case frame <= 1000:
		return millis
	case frame < 500_000:
		return micros
	}
	return nanos
}
