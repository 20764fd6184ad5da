package script

import (
	"cmp"
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/scene"
)

const (
	// maxLines is how much of what was printed is kept.
	maxLines = 100
	// MaxSamples is how many frames of a watch are kept: a minute's, at 144 Hz.
	MaxSamples = 8640
	// maxWatches is the guest's limit.
	maxWatches = 8
)

// Output is what a lane's loop or scene has said so far. Treat it as read-only.
type Output struct {
	Fault   *Fault // nil while the code runs
	Lines   []Line // the newest that it printed
	Watches []Watch
	Draws   Watch // the count of random numbers that it has drawn
	Pointer PointerUse
	verdict *scene.Verdict
}

// Line is one call of console.log.
type Line struct {
	At   time.Duration // wall time
	Text string
}

// Watch is a number that the code has named.
type Watch struct {
	Name string
	Last float64
	// Times, in wall seconds, and Values hold its value at the end of each recent frame.
	Times, Values []float64
}

// OutputOf returns the output of the loop and of the scene of the lane at an index. One
// that is not code has none. They are valid until the run next moves.
func OutputOf(r *sim.Run, index int) (ofLoop, ofScene Output) {
	l, s := r.Parts(index)
	if l, ok := l.(*codeLoop); ok {
		ofLoop = l.Output
	}
	if s, ok := s.(*codeScene); ok {
		ofScene = s.Output
	}
	return ofLoop, ofScene
}

// Release closes the machines of a run that is over, which would otherwise stay until
// others need their place.
func Release(r *sim.Run) {
	for i := range r.Lanes() {
		l, s := r.Parts(i)
		for _, part := range []any{l, s} {
			if p, ok := part.(interface{ release() }); ok {
				p.release()
			}
		}
	}
}

// program is what a loop and a scene have in common: a place in a session.
type program struct {
	Output
	session *session
	at      *exchange
	effort  int64
	loading string // the request that loads the code, until it has been made
}

// start is how a piece of code is loaded.
type start struct {
	seed    int64
	age     time.Duration
	longest int64 // a step must be shorter, in seconds; 0 is no limit
	scene   bool
	params  string // a scene's values, as [declaration.spell] writes them
}

// open gives the program its code, and runs none of it.
func (p *program) open(engine Engine, code string, s start) {
	p.session, p.at = newSession(engine, code), &exchange{}
	isScene := int64(0)
	if s.scene {
		isScene = 1
	}
	p.loading = request('L', s.seed, int64(s.age), s.longest, isScene) + s.params + "\n" + code
}

// load runs the code's top level.
func (p *program) load() Reply {
	loading := p.loading
	p.loading = ""
	return p.ask(0, loading)
}

// Prepare returns true if the next request will cost no more than itself. Otherwise it does one
// piece of the work that must come first, which is never more than a request.
func (p *program) Prepare() bool {
	if p.Fault != nil || p.session.isReady(p.at) {
		return true
	}
	effort, fault := p.session.approach(p.at)
	p.effort += effort
	if fault != nil {
		p.stop(fault)
	}
	return false
}

// CanBranch reports whether the next request may be a new one.
func (p *program) CanBranch() bool { return p.Fault != nil || p.session.canReach(p.at) }

// ForgetFuture says that the next request may not be the one that followed before a rewind.
func (p *program) ForgetFuture() { p.session.forgetAfter(p.at) }

// ask passes on a request at a wall time, unless the code has stopped.
func (p *program) ask(now time.Duration, request string) Reply {
	if p.Fault != nil {
		return Reply{Fault: p.Fault}
	}
	var effort int64
	p.at, effort = p.session.ask(p.at, request)
	p.effort += effort
	r := readReply(p.at, p.session.lines)
	for _, text := range r.printed {
		p.Lines = append(newest(p.Lines, maxLines-1), Line{now, text})
	}
	for _, w := range r.watches {
		p.Watches = withValue(p.Watches, w)
	}
	p.Draws.Last = max(p.Draws.Last, float64(r.draws))
	p.Pointer, p.verdict = max(p.Pointer, r.pointer), cmp.Or(r.verdict, p.verdict)
	if r.Fault != nil {
		p.stop(r.Fault)
	}
	return r
}

func withValue(watches []Watch, w watched) []Watch {
	i := slices.IndexFunc(watches, func(old Watch) bool { return old.Name == w.name })
	switch {
	case i >= 0:
		watches[i].Last = w.value
	case len(watches) < maxWatches:
		watches = append(watches, Watch{Name: w.name, Last: w.value})
	}
	return watches
}

func (p *program) stop(f *Fault) {
	p.Fault = f
	p.release()
}

func (p *program) release() { p.session.close() }

// sample notes every watch's value as a frame ends.
func (p *program) sample(now time.Duration) {
	p.Draws.sample(now)
	for i := range p.Watches {
		p.Watches[i].sample(now)
	}
}

func (w *Watch) sample(now time.Duration) {
	w.Times = append(newest(w.Times, MaxSamples-1), float64(now)/1e9)
	w.Values = append(newest(w.Values, MaxSamples-1), w.Last)
}

// clip keeps a copy of a watch from writing into the room that the original has left.
func (w *Watch) clip() { w.Times, w.Values = slices.Clip(w.Times), slices.Clip(w.Values) }

func newest[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }

// clone shares what has been written, which never changes, and not the room to write more.
func (p program) clone() program {
	p.Lines = slices.Clip(p.Lines)
	p.Watches = slices.Clone(p.Watches)
	p.Draws.clip()
	for i := range p.Watches {
		p.Watches[i].clip()
	}
	return p
}

// Stopped says why the code does not run, or is empty.
func (p *program) Stopped() string {
	if p.Fault == nil {
		return ""
	}
	return p.Fault.String()
}

// TakeEffort returns the effort that the code has cost since the last call.
func (p *program) TakeEffort() int64 {
	effort := p.effort
	p.effort = 0
	return effort
}

// AddWatches adds the last value of each watch, unless JSON could not carry it.
func (p *program) AddWatches(totals map[string]float64) {
	for _, w := range p.Watches {
		if finite(w.Last) {
			totals[w.Name] = w.Last
		}
	}
}
