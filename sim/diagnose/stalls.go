package diagnose

import (
	"fmt"
	"math"
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
)

// spike is a long frame, or several in a row.
type spike struct {
	first, end int
	at, length float64 // when it begins, and its longest frame, in ms
	total      float64 // the ms of all its frames
}

func (s spike) frames() int { return s.end - s.first }

func (in *inspection) spikesOver(threshold float64) (spikes []spike) {
	at := 0.0
	for i, length := range in.frames {
		if d := ms(length); d > threshold && !in.explained[i] {
			if len(spikes) == 0 || spikes[len(spikes)-1].end != i {
				spikes = append(spikes, spike{first: i, at: at})
			}
			s := &spikes[len(spikes)-1]
			s.end = i + 1
			s.length = max(s.length, d)
			s.total += d
		}
		at += ms(length)
	}
	return spikes
}

// longest returns the spike that takes the most time in all.
func longest(spikes []spike) spike {
	worst := spikes[0]
	for _, s := range spikes {
		if s.total > worst.total {
			worst = s
		}
	}
	return worst
}

// middle returns the median of one figure of each spike after the first.
func middle(spikes []spike, figure func(before, s spike) float64) float64 {
	var sample []float64
	stride := len(spikes) / 2048 // some thousands tell as much as all
	if stride%2 == 0 {
		stride++ // an even one would see only half of two kinds that take turns
	}
	for i := 1; i < len(spikes); i += stride {
		sample = append(sample, figure(spikes[i-1], spikes[i]))
	}
	slices.Sort(sample)
	return sample[len(sample)/2]
}

// period returns the time between spikes, if most keep to one and they cover much of the capture.
func (in *inspection) period(spikes []spike) (every float64, regular bool) {
	every = middle(spikes, func(before, s spike) float64 { return s.at - before.at })
	reach := every / 16
	if len(spikes) <= 4 { // so few intervals agree by chance too easily
		reach = every / 100
	}
	kept := 0
	for i, s := range spikes[1:] {
		if math.Abs(s.at-spikes[i].at-every) <= max(reach, 1.2*in.median) {
			kept++
		}
	}
	apart := middle(spikes, func(before, s spike) float64 { return float64(s.first - before.end) })
	mostAreRegular := 4*kept >= 3*(len(spikes)-1)
	coverAThird := float64(kept+1)*every >= in.total/3
	return every, apart >= 2 && mostAreRegular && coverAThird
}

// periodicSpike finds long frames that come by the clock. It raises its threshold until they
// stand clear of lesser ones that come at random.
func (in *inspection) periodicSpike() *Finding {
	spread := in.median - in.perMille(250) // below the median, where spikes do not reach
	lowest := in.median + max(float64(0.45*in.median), float64(6*spread), 3, float64(1.1*in.timerTick))
	for threshold := lowest; in.report(0); threshold *= 1.4 {
		spikes := in.spikesOver(threshold)
		if len(spikes) < 3 {
			break
		}
		every, regular := in.period(spikes)
		if !regular {
			continue
		}
		length := middle(spikes, func(_, s spike) float64 { return s.length })
		if len(spikes) == 3 && length < 2.5*in.median {
			break // any game misses three refreshes
		}
		// A game that is a little too slow for its display misses a refresh as regularly.
		if every < 450 && math.Abs(length/in.refresh.period-in.median/in.refresh.period-1) < 0.25 {
			in.missesRefreshes = true
			continue
		}
		// Long frames that come this often and take most of the time are the game's usual
		// ones, and the short ones are the oddity. A clamp would stop such a game.
		if every < 250 && length > every/2 {
			continue
		}
		for _, s := range spikes {
			for i := s.first; i < s.end; i++ {
				in.explained[i] = s.length < 3*length // a far longer one is a gap as well
			}
		}
		cure := in.measure(in.spikeCure(length), longestStep)
		what := fmt.Sprintf("frames of about %.0f ms", length)
		if inARow := middle(spikes, func(_, s spike) float64 { return float64(s.frames()) }); inARow > 1 {
			total := middle(spikes, func(_, s spike) float64 { return s.total })
			what = fmt.Sprintf("runs of %.0f long frames, each about %.0f ms in all,", inARow, total)
		}
		return &Finding{
			Kind: "periodic-spike", Cure: cure,
			Example:  example(cure, "vsync=on&spike=%s&every=%s", within(clock.Spike, math.Floor(length)), within(clock.Every, rounded(every/1000, 100))),
			Evidence: fmt.Sprintf("%d %s come every %.2f s, among frames of %.1f ms.", len(spikes), what, every/1000, in.median),
			Figures:  map[string]float64{"atSeconds": rounded(spikes[0].at, 1) / 1000, "count": float64(len(spikes)), "spikeMs": length, "everySeconds": rounded(every, 1) / 1000},
		}
	}
	return nil
}

// spikeCure keeps things from leaping in spikes of a length. A clamp is never shorter than
// a step or a frame at 60 Hz, or the game would run slow on an ordinary machine.
func (in *inspection) spikeCure(length float64) Cure {
	const find = "Find what runs on that schedule, such as garbage collection, autosave or polling. Until then, "
	clamp := math.Ceil(max(min(2*in.median, (in.median+length)/2), 1000/min(in.rate, 60)))
	if clamp > 0.9*length {
		return Cure{Advice: find + "average dt so that nothing leaps.", Loop: variableLoop, Settings: "smooth=12"}
	}
	return Cure{Advice: find + "clamp dt so that nothing leaps.", Loop: variableLoop, Settings: "maxdt=" + within(loop.MaxDT, clamp)}
}

// gap finds very long frames, alone or in a row: a hidden tab, a loading screen, a breakpoint.
func (in *inspection) gap() *Finding {
	gaps := in.spikesOver(max(250, 6*in.median, 2*in.timerTick))
	if gaps == nil {
		return nil
	}
	var count int
	var longestFrame, total float64
	for _, g := range gaps {
		for i := g.first; i < g.end; i++ {
			in.explained[i] = true
		}
		count += g.frames()
		longestFrame = max(longestFrame, g.length)
		total += g.total
	}
	worst := longest(gaps)
	what := faults["gap"]
	evidence := fmt.Sprintf("No frame came for %.2f s at %.1f s.", worst.length/1000, worst.at/1000)
	if worst.frames() > 1 {
		what = "long frames in a row"
		evidence = fmt.Sprintf("%d long frames in a row take %.1f s in all, from %.1f s on. The longest takes %.2f s.",
			worst.frames(), worst.total/1000, worst.at/1000, worst.length/1000)
	}
	if len(gaps) > 1 && count == len(gaps) {
		evidence += fmt.Sprintf(" That is the longest of %d gaps.", count)
	} else if len(gaps) > 1 {
		evidence += fmt.Sprintf(" The capture has %d long frames, which take %.1f s.", count, total/1000)
	}
	cure := in.measure(Cure{
		Advice: "Clamp dt, so that the missed time is dropped and not played all at once.",
		Loop:   in.fixedLoop(), Settings: "maxdt=" + within(loop.MaxDT, math.Ceil(max(100, 2*in.median, 2000/in.rate))),
	}, mostSteps)
	return &Finding{
		Kind: "gap", Title: what, Cure: cure, Example: example(cure, "spike=%s&every=5", within(clock.Spike, min(math.Round(worst.length), 3000))),
		Evidence: evidence,
		Figures:  map[string]float64{"atSeconds": rounded(worst.at, 1) / 1000, "count": float64(count), "gapMs": longestFrame, "totalMs": rounded(total, 1000)},
	}
}
