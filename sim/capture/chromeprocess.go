package capture

import (
	"cmp"
	"slices"
)

// process is what a Chrome trace says of one process, besides its frames. Times are in µs.
type process struct {
	name       string
	mainThread float64 // its tid, or 0 if the trace does not say

	refreshes  []event // BeginFrame: a refresh of the display, while the page wants frames
	mainFrames []event // BeginMainThreadFrame: the start of a frame's callbacks
	requests   []event // RequestAnimationFrame
	callbacks  []event // FireAnimationFrame
	dropped    []event // DroppedFrame: a refresh for which the page was not ready
	stops      []event // NeedsBeginFrameChanged to 0: the page wants no more frames
	longTasks  []event

	byFrame []event // the refreshes again, in order of their frameSeqId
}

// longTask is the µs from which work on the main thread is kept: more than a refresh at 60 Hz.
const longTask = 20_000

// note keeps an event if it helps to time a frame or to explain a pause.
func (p *process) note(raw *traceEvent, e event) {
	switch raw.Name {
	case "process_name":
		p.name = printable(raw.Args.Name)
	case "thread_name":
		if raw.Args.Name == "CrRendererMain" {
			p.mainThread = e.thread
		}
	case "BeginFrame":
		p.refreshes = append(p.refreshes, e)
	case "BeginMainThreadFrame":
		p.mainFrames = append(p.mainFrames, e)
	case "RequestAnimationFrame":
		p.requests = append(p.requests, e)
	case callbackEvent:
		p.callbacks = append(p.callbacks, e)
	case "DroppedFrame":
		p.dropped = append(p.dropped, e)
	case "NeedsBeginFrameChanged":
		if needs := string(raw.Args.Data.NeedsBeginFrame); needs == "0" || needs == "false" {
			p.stops = append(p.stops, e)
		}
	}
	if e.length >= longTask {
		p.longTasks = append(p.longTasks, e)
	}
}

func byTime(a, b event) int { return cmp.Compare(a.at, b.at) }

func byFrameAndTime(a, b event) int { return cmp.Or(cmp.Compare(a.frame, b.frame), byTime(a, b)) }

func (e event) end() float64 { return e.at + e.length }

func timesOf(events []event) []float64 {
	times := make([]float64, len(events))
	for i, e := range events {
		times[i] = e.at
	}
	return times
}

// countUpTo returns how many of some events, in order, came at or before a time.
func countUpTo(events []event, at float64) int {
	count, _ := slices.BinarySearchFunc(events, at, func(e event, at float64) int {
		return cmp.Or(cmp.Compare(e.at, at), -1)
	})
	return count
}

func anyBetween(events []event, from, to float64) bool {
	return countUpTo(events, to) > countUpTo(events, from)
}

func (p *process) putInOrder() {
	for _, events := range [][]event{p.refreshes, p.mainFrames, p.requests, p.callbacks, p.dropped, p.stops, p.longTasks} {
		slices.SortFunc(events, byTime)
	}
	p.byFrame = slices.Clone(p.refreshes)
	slices.SortFunc(p.byFrame, byFrameAndTime)

	// A worker may be busy while the page draws. Events within a task are part of that task.
	var outermost []event
	for _, task := range p.longTasks {
		onMainThread := p.mainThread == 0 || task.thread == p.mainThread
		nested := len(outermost) > 0 && task.end() <= outermost[len(outermost)-1].end()
		if onMainThread && !nested {
			outermost = append(outermost, task)
		}
	}
	p.longTasks = outermost
}

// refreshesOf returns the time of the refresh at which each event's frame began. In a trace
// that lacks most of those, it returns the events' own times.
func (p *process) refreshesOf(events []event) (times []float64) {
	for _, e := range events {
		// The trace may start between a frame's refresh and its event. That frame is left out.
		if refresh, found := p.refreshOf(e); found {
			times = append(times, refresh.at)
		}
	}
	if 2*len(times) < len(events) {
		return timesOf(events)
	}
	return times
}

// refreshOf finds the last refresh before an event that has its frameSeqId. Callbacks and
// old traces have no ids, and get the last refresh of all.
func (p *process) refreshOf(e event) (refresh event, found bool) {
	if e.frame == 0 {
		if count := countUpTo(p.refreshes, e.at); count > 0 {
			return p.refreshes[count-1], true
		}
		return event{}, false
	}
	i, exact := slices.BinarySearchFunc(p.byFrame, e, byFrameAndTime)
	if !exact {
		i--
	}
	if i < 0 || p.byFrame[i].frame != e.frame {
		return event{}, false
	}
	return p.byFrame[i], true
}

// firstOfEachFrame returns the callbacks that begin frames. Without it, a page with two loops
// would seem to have twice the frames.
func (p *process) firstOfEachFrame(callbacks []event) (firsts []event) {
	starts := p.mainFrames
	if len(starts) == 0 {
		starts = p.refreshes
	}
	if len(starts) == 0 {
		return firstOfEachCluster(callbacks)
	}
	for i, callback := range callbacks {
		if i == 0 || anyBetween(starts, callbacks[i-1].at, callback.at) {
			firsts = append(firsts, callback)
		}
	}
	return firsts
}

// firstOfEachCluster tells frames apart by the callbacks' times alone. Those of one frame run
// one straight after another, and then comes a longer wait.
func firstOfEachCluster(callbacks []event) (firsts []event) {
	const longestWait = 17_000 // that counts in full, so that one pause does not decide the mean
	waits := make([]float64, len(callbacks))
	for i := range callbacks {
		waits[i] = longestWait
		if i > 0 {
			waits[i] = min(callbacks[i].at-callbacks[i-1].end(), longestWait)
		}
	}
	short := mean(waits[1:]) / 2
	var afterWaits []float64
	for i, callback := range callbacks {
		if waits[i] >= short {
			afterWaits = append(afterWaits, callback.at)
		}
	}
	// A frame whose work overruns is followed at once by the next, which is no part of it.
	usualFrame := median(differences(afterWaits))
	for i, callback := range callbacks {
		if i == 0 || waits[i] >= short || callback.at-firsts[len(firsts)-1].at > 0.9*usualFrame {
			firsts = append(firsts, callback)
		}
	}
	return firsts
}

// pause is why no frame came for a while.
type pause int

const (
	unexplained pause = iota
	stalled           // the page wanted a frame, or was too busy to ask for one
	idle              // it had nothing to draw
)

// explain says what a process did between two frames. It goes by the middle half of that
// time, since either end has the tail of one frame or the start of the next. recordsWork
// says that the trace would have shown a long task.
func (p *process) explain(from, to float64, recordsWork bool) pause {
	half := float64((to - from) / 2)
	middle := from + half
	early, late := middle-float64(half/2), middle+float64(half/2)
	switch {
	case anyBetween(p.dropped, early, late), p.taskAt(middle) >= half:
		return stalled
	case p.waitAt(middle) >= half: // as in a hidden tab, which the game sees as one long frame
		return stalled
	case anyBetween(p.callbacks, early, late): // its loop ran on, and changed nothing
		return idle
	case anyBetween(p.refreshes, early, late): // it wanted frames, and made none
		return stalled
	case anyBetween(p.stops, from, late), recordsWork && len(p.refreshes) > 0:
		return idle
	}
	return unexplained
}

// taskAt returns the length of the long task that was running at a time, or 0.
func (p *process) taskAt(at float64) float64 {
	if count := countUpTo(p.longTasks, at); count > 0 && p.longTasks[count-1].end() >= at {
		return p.longTasks[count-1].length
	}
	return 0
}

// waitAt returns how long the first callback after a time had to wait since the last request.
func (p *process) waitAt(at float64) float64 {
	next := countUpTo(p.callbacks, at)
	if next == len(p.callbacks) {
		return 0
	}
	fired := p.callbacks[next].at
	if count := countUpTo(p.requests, fired); count > 0 {
		return fired - p.requests[count-1].at
	}
	return 0
}
