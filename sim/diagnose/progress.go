package diagnose

// progressMeter reports progress, and remembers being cancelled.
type progressMeter struct {
	progress  func(float64) bool
	from, to  float64 // the share of all the work that this stage covers
	done      float64
	ticks     int
	cancelled bool
}

// stage begins a part of the work. Like tick, it returns false once cancelled.
func (p *progressMeter) stage(from, to float64) bool {
	p.from, p.to = from, to
	return p.report(0)
}

// tick counts one small piece of work, of which this stage has done so many.
func (p *progressMeter) tick(done, of int) bool {
	const between = 16384 // ticks between reports: at most about 5 ms in a browser
	p.ticks++
	if p.ticks%between == 0 {
		p.report(min(float64(done)/float64(of), 1))
	}
	return !p.cancelled
}

func (p *progressMeter) report(share float64) bool {
	if p.progress != nil && !p.cancelled {
		p.done = max(p.done, p.from+float64(share*(p.to-p.from))) // a stage may pass over the frames twice
		p.cancelled = !p.progress(p.done)
	}
	return !p.cancelled
}
