package scene

import (
	"math"
	"strconv"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// Lanes that draw random numbers in every frame each get others, so one play of each shows nothing.
// Their means over many seeds do.
const (
	fewSeeds, manySeeds = 6, 16
	// A difference counts if it is so many standard errors. By Student's t, each is passed by luck less than once in 10,000 tries.
	surelyOfFew, surelyOfMany = 12, 6
	// widestBound is the largest share by which means may differ unseen, and still be said to agree.
	widestBound = 0.25
)

// reseeding is a play with another seed.
type reseeding struct {
	of     *play
	offset int64
}

func (c *checker) reseed(p *play, offset int64) *play {
	key := reseeding{p, offset}
	if offset == 0 {
		return p
	}
	if c.reseeded[key] == nil {
		// Seeds that are near each other give one stream, a little shifted.
		const apart = 2654435
		c.reseeded[key] = c.playWith(p.schedule, c.input, (c.seed+offset*apart)%(1<<32))
	}
	return c.reseeded[key]
}

// followsLuck reports whether a watch takes another course with other random numbers.
func (c *checker) followsLuck(name string, p *play) bool {
	differs := func(offset int64) bool {
		return !check.Compare(name, c.seriesOf(name, p, c.reseed(p, offset)), 0).Agrees
	}
	return p.draws > 0 && (differs(1) || differs(2))
}

// byLuck judges a value that follows random numbers of which each lane has its own.
func (t *trial) byLuck() (explanation, bool) {
	if t.slow.draws == t.fast.draws || !t.followsLuck(t.name, t.slow) && !t.followsLuck(t.name, t.fast) {
		return explanation{}, false
	}
	end := min(t.slow.end(), t.fast.end()).Seconds()
	for _, round := range []struct {
		seeds  int64
		surely float64
	}{{fewSeeds, surelyOfFew}, {manySeeds, surelyOfMany}} {
		for _, share := range []float64{1, 0.5, 0.25} {
			m := t.meansAt(t.options.From+float64(share*(end-t.options.From)), round.seeds)
			if gap := math.Abs(m.fast - m.slow); gap > float64(round.surely*m.error) && gap > float64(t.tolerance*spanOf(t.seriesOf(t.name, t.slow, t.fast)...)) {
				return t.explainMeans(m), true
			}
		}
	}
	m := t.meansAt(end, manySeeds)
	moved := math.Abs(m.fast - m.start)
	bound := (math.Abs(m.fast-m.slow) + float64(2*m.error)) / moved
	if !(bound < widestBound) {
		return explanation{doubt: t.name + " differs, but that may be luck: each lane gets other random numbers, and " +
			strconv.Itoa(manySeeds) + " seeds do not settle it. Play for longer, or watch a number that luck does not decide."}, true
	}
	return explanation{excuse: t.name + " follows random numbers, of which each lane gets others. Over " + strconv.Itoa(manySeeds) +
		" seeds its means agree, to within " + number.Percent(bound) + "."}, true
}

// means is a value at one time in both lanes, over several seeds.
type means struct {
	at, start  float64 // the time, and the value in the fast lane's first frame
	slow, fast float64
	error      float64 // the standard error of their difference
	seeds      int64
}

func (t *trial) meansAt(at float64, seeds int64) means {
	m, n := means{at: at, seeds: seeds}, float64(seeds)
	var squares float64
	for offset := range seeds {
		slow, fast := t.series(t.reseed(t.slow, offset)), t.series(t.reseed(t.fast, offset))
		if len(slow.Values) == 0 || len(fast.Values) == 0 {
			return means{error: math.NaN()}
		}
		m.start += fast.Values[0] / n
		m.slow += slow.ValueAt(at) / n
		m.fast += fast.ValueAt(at) / n
		gap := fast.ValueAt(at) - slow.ValueAt(at)
		squares += float64(gap * gap)
	}
	gap := m.fast - m.slow
	m.error = math.Sqrt(max(squares/n-float64(gap*gap), 0) / (n - 1))
	return m
}

// explainMeans names the cause of means that differ, if the value grows with the number of steps.
func (t *trial) explainMeans(m means) explanation {
	found := explanation{kind: check.FrameDependent, seen: "That is no luck: over " + strconv.FormatInt(m.seeds, 10) + " seeds it averages " +
		number.Amount(m.slow) + " in lane " + t.slow.lane + " and " + number.Amount(m.fast) + " in lane " + t.fast.lane + " after " + number.Short(m.at, 1) + " s."}
	faster := float64(t.slow.usualStep()) / float64(t.fast.usualStep())
	if grown := (m.fast - m.start) / (m.slow - m.start); !(grown > float64(0.6*faster) && grown < float64(1.7*faster) && grown > 1) {
		return found
	}
	found.kind = check.PerFrame
	if check.ComesByChance(t.series(t.fast)) {
		found.kind = check.ChancePerFrame
	}
	found.seen += " " + check.WordsOf(found.kind).Mistake
	found.cure = check.CureFor(found.kind, t.series(t.fast))
	return found
}
