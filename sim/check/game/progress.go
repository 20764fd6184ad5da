package game

import "sync"

// progress turns the frames that have been played into a share of the work. How many plays a check
// needs is not known until it ends, so the share nears 1 and never reaches it.
type progress struct {
	turn         sync.Mutex
	frames, half float64
	report       func(done float64)
}

func newProgress(plan Plan, report func(done float64)) *progress {
	p := &progress{report: report, half: 1}
	for _, name := range plan.Machines.Lanes() {
		p.half += float64(plan.NewLane(name).rate * plan.Length.Seconds())
	}
	return p
}

func (p *progress) add(frames int) {
	p.turn.Lock()
	defer p.turn.Unlock()
	p.frames += float64(frames)
	p.report(p.frames / (p.frames + p.half))
}

// breathe is for long work between plays. A page that runs the check can draw only while it is being told of progress.
func (p *progress) breathe() { p.add(0) }
