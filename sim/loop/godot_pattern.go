package loop

import "math"

// patternFrames is enough to hold the pattern of 60 steps a second on 144 Hz.
const patternFrames = 12

// pattern is Godot's memory of how steps have lately fallen into frames. Entry i
// is about a run of i+1 frames.
type pattern struct {
	taken [patternFrames]int64 // steps in the latest such run
	usual [patternFrames]int64 // such a run usually takes this many, or one more
}

func newPattern() (p pattern) {
	for i := range p.taken {
		p.taken[i] = int64(i)
	}
	p.usual = p.taken
	return p
}

// choose returns a frame's steps: the whole ones that are owed, unless a number
// that keeps the pattern is within bend of that.
func (p *pattern) choose(owed, bend float64) int64 {
	fewest, most, broken := p.allowed()
	steps := int64(math.Floor(owed))
	if steps < fewest {
		steps = min(fewest, int64(math.Floor(owed+bend)))
	} else if steps > most {
		steps = max(most, int64(math.Floor(owed-bend)))
	}
	broken = broken || steps < fewest || steps > most
	steps = max(steps, 0)

	for i := patternFrames - 1; i > 0; i-- {
		p.taken[i] = p.taken[i-1] + steps
	}
	p.taken[0] = steps
	if broken {
		for i, taken := range p.taken {
			p.usual[i] = min(max(p.usual[i], taken-1), taken)
		}
	}
	return steps
}

// allowed returns the numbers of steps that would keep every run usual. If the
// runs disagree, the shorter ones decide.
func (p *pattern) allowed() (fewest, most int64, broken bool) {
	fewest, most = p.usual[0], p.usual[0]+1
	for i := 1; i < patternFrames; i++ {
		needed := p.usual[i] - p.taken[i-1]
		if needed > most || needed+1 < fewest {
			return fewest, most, true
		}
		fewest, most = max(fewest, needed), min(most, needed+1)
	}
	return fewest, most, false
}

// mean returns the range of steps a frame that the usual runs agree on, and whether
// enough of them agree to rely on it.
func (p *pattern) mean() (low, high float64, settled bool) {
	low, high = math.Inf(-1), math.Inf(1)
	for i, usual := range p.usual {
		from, to := float64(usual)/float64(i+1), float64(usual+1)/float64(i+1)
		if from > high || to < low {
			return low, high, i > 3
		}
		low, high = max(low, from), min(high, to)
	}
	return low, high, true
}
