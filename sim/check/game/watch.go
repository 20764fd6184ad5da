package game

import (
	"math"
	"slices"

	"ticklab/sim/check"
)

// judgeWatches judges each watch, with the plays that keep a sound game from being accused.
func (c *checker) judgeWatches() {
	for _, name := range watchNames(c.plan.Watches, c.lanes) {
		j := c.compareWatch(name, c.lanes)
		if !j.Agrees {
			j = c.doubtWatch(j)
		}
		if remark := j.Remark(); remark != "" {
			c.remark(remark)
		}
		if j.Agrees && len(j.Values) == 0 && len(c.slowest().Series(name).Values) > 0 {
			c.find(check.NotANumber(name, ""))
		}
		j.Values = check.Judge(c.plays(name, c.asGiven)).Values
		c.watches = append(c.watches, j)
	}
}

// plays gathers what some lanes have seen of a number, in the order of the machines.
func (c *checker) plays(name string, lanes []*Lane) check.Plays {
	p := check.Plays{
		Name: name, Tolerance: c.plan.Tolerance, Slowest: c.compared(lanes[0], name),
		LuckDiffers: check.LuckDiffers(lanes[0].draws, lanes[len(lanes)-1].draws),
	}
	for _, l := range c.inMachineOrder(lanes) {
		p.Lanes = append(p.Lanes, c.compared(l, name))
	}
	return p
}

// compared returns the part of a watch's course that is compared.
func (c *checker) compared(l *Lane, name string) check.Series {
	return l.Series(name).Since(c.plan.From.Seconds())
}

func (c *checker) inMachineOrder(lanes []*Lane) []*Lane {
	order := c.plan.Machines.Lanes()
	return slices.SortedStableFunc(slices.Values(lanes), func(a, b *Lane) int {
		return slices.Index(order, a.Name) - slices.Index(order, b.Name)
	})
}

// compareWatch compares a number between some lanes, and forgives a gap that the game's start has left.
func (c *checker) compareWatch(name string, lanes []*Lane) check.Judgement {
	c.progress.breathe()
	p := c.plays(name, lanes)
	j := check.Judge(p)
	if !j.Agrees && j.Cause == "" && c.keepsItsGap(p, lanes[0].inputs) {
		j.Agrees, j.HeadStart = true, true
		j.Doubt, j.PartedSeconds = check.NoDoubt, 0
	}
	return j
}

// keepsItsGap reports whether the lanes agree but for a gap that they had before anything was
// compared or pressed. An engine takes some frames to start, so a slow lane begins a little behind. Input
// reaches all lanes at one time, so from then on that is a gap in the value, and no longer one in time.
func (c *checker) keepsItsGap(p check.Plays, inputs []Input) bool {
	const settled = 0.5 // s; by then Phaser's mean of ten frames has
	if c.plan.From > 0 && check.Judge(fromOneValue(p, c.plan.From.Seconds())).Agrees {
		return true
	}
	at := check.Judge(p).PartedSeconds
	for _, in := range inputs {
		if in.IsPress() && in.At >= settled && in.At <= at+settled {
			at = in.At
			break
		}
	}
	at = max(at, settled)
	if len(inputs) == 0 || !check.Judge(fromOneValue(p, at)).Agrees {
		return false
	}
	// The gap must be one that a quarter of a second makes up.
	fastest := slices.MaxFunc(p.Lanes, func(a, b check.Series) int { return len(a.Times) - len(b.Times) })
	low, high := math.Inf(1), math.Inf(-1)
	for i, t := range fastest.Times {
		if math.Abs(t-at) <= 0.25 {
			low, high = min(low, fastest.Values[i]), max(high, fastest.Values[i])
		}
	}
	return at <= 2 && !slices.ContainsFunc(p.Lanes, func(s check.Series) bool {
		rest := s.Since(at - 1e-5).Values
		return len(rest) == 0 || rest[0] < low || rest[0] > high
	})
}

// fromOneValue returns the lanes from a time on, each moved so that it starts at zero.
func fromOneValue(p check.Plays, at float64) check.Plays {
	lanes := make([]check.Series, len(p.Lanes))
	for i, s := range p.Lanes {
		s = s.Since(at - 1e-5)
		lanes[i] = check.Series{Lane: s.Lane, Times: s.Times}
		for _, value := range s.Values {
			lanes[i].Values = append(lanes[i].Values, value-s.Values[0])
		}
	}
	p.Lanes = lanes
	return p
}

// doubtWatch judges again a watch whose lanes disagree, now with the control run and the neighbour.
func (c *checker) doubtWatch(first check.Judgement) check.Judgement {
	name := first.Name
	p := c.plays(name, c.lanes)
	p.Control = new(c.compared(c.control, name))
	p.RealTime = c.slowest().leansOn("audio") || c.slowest().leansOn("worker")
	j := check.Judge(p)
	if j.Cause != "" || j.Doubt == check.Unrepeatable {
		return j
	}
	// With no known pattern, it must be shown that nothing else explains the difference.
	near := c.compareWatch(name, []*Lane{c.slowest(), c.neighbour()})
	steady := slices.DeleteFunc(slices.Clone(c.lanes), (*Lane).hasLongFrames)
	switch {
	case !near.Agrees && p.LuckDiffers:
		j.Doubt = check.Luck
	case !near.Agrees && near.PartedSeconds < j.PartedSeconds+1:
		j.Doubt = check.NearThing
	case len(steady) < len(c.lanes) && (len(steady) == 0 || c.compareWatch(name, steady).Agrees):
		j.Doubt = check.DroppedTime
	default:
		p.LuckDiffers = false // the neighbour had other luck, and agreed
		j = check.Judge(p)
	}
	return j
}

// hasLongFrames reports whether a lane had frames that a game's clamp may rightly cut short.
func (l *Lane) hasLongFrames() bool {
	const longest = 1.0 / 29
	times := l.draws.Times
	for i := 1; i < len(times); i++ {
		if times[i]-times[i-1] > longest {
			return true
		}
	}
	return false
}
