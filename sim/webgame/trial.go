package webgame

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
)

// MostWatches is how many expressions may be watched.
const MostWatches = 32

// faster is the least ratio of two frame rates that can show a dependence on the rate.
const faster = 1.2

// Plan is what a trial starts from.
type Plan struct {
	Machines link.Experiment
	Captures map[string][]time.Duration // frame times that take the place of a lane's machine
	Watches  []string
	Inputs   []Input
	// Scout asks for a search of the game's globals. Found holds what an earlier search found.
	Scout     bool
	Found     []string
	Tolerance float64
}

// Trial is one play of a game on each of some machines.
//
// Besides a lane for each machine it has a twin: a second play on the slowest. A game that
// differs from its twin proves nothing about frame rates.
type Trial struct {
	plan    Plan
	lanes   []*Lane
	slowest *Lane
	fastest *Lane
	twin    *Lane
	// These two are played only where the others leave a question open: see [Trial.Stages].
	reseeded, paced *Lane

	inputs         []Input
	watches, found []string
	scouts         bool

	judged    map[string]judgement
	pictures  pictureJudgement
	forgotten time.Duration // the wall time before which nothing is kept
	finished  bool          // no lane will play on
	turn      int           // of the next thing to review
}

// NewTrial returns a trial at time zero.
func NewTrial(plan Plan) *Trial {
	t := &Trial{
		plan: plan, scouts: plan.Scout, judged: map[string]judgement{},
		inputs: slices.Clone(plan.Inputs), found: slices.Clone(plan.Found),
	}
	sortInputs(t.inputs)
	t.SetWatches(plan.Watches)
	for _, name := range plan.Machines.Lanes() {
		t.lanes = append(t.lanes, t.newLane(name))
	}
	byRate := t.byRate()
	t.slowest, t.fastest = byRate[0], byRate[len(byRate)-1]
	t.fastest.camera.films = t.fastest != t.slowest
	t.twin = t.newLane(t.slowest.Name)
	return t
}

func (t *Trial) newLane(name string) *Lane {
	v := t.plan.Machines.Values(name)
	return &Lane{
		rate: newMachine(v, t.plan.Captures[name]).measureRate(),
		Name: name, Setup: Setup{Seed: v.Int(clock.Seed)}, trial: t, inputs: &t.inputs,
		machine: newMachine(v, t.plan.Captures[name]), values: map[string]*check.Series{}, errors: map[string]string{},
	}
}

func (t *Trial) byRate() []*Lane {
	lanes := slices.Clone(t.lanes)
	slices.SortStableFunc(lanes, func(a, b *Lane) int { return cmp.Compare(a.Rate(), b.Rate()) })
	return lanes
}

// Lanes returns a lane for each machine.
func (t *Trial) Lanes() []*Lane { return t.lanes }

// WithTwin returns the lanes, and then the twin.
func (t *Trial) WithTwin() []*Lane { return append(slices.Clip(t.lanes), t.twin) }

// Stages yields the groups of lanes that a headless check plays, each to its end before the next.
func (t *Trial) Stages(yield func([]*Lane) bool) {
	// The twin goes first if it scouts, so that the others watch what it finds from their first frame.
	first := [][]*Lane{t.WithTwin()}
	if t.scouts {
		first = [][]*Lane{{t.twin}, t.lanes}
	}
	for _, lanes := range first {
		if !yield(lanes) {
			return
		}
	}
	t.finished = true
	t.Review()
	var more []*Lane
	if slices.ContainsFunc(t.names(), func(name string) bool { return t.judged[name].doubt == luck }) {
		t.reseeded = t.newLane(t.slowest.Name)
		t.reseeded.Setup.Seed++
		more = append(more, t.reseeded)
	}
	if t.pictures.parted && t.pictures.verdict == check.Unknown && len(t.inputs) > 0 {
		t.paced = t.pacedLane()
	}
	if t.paced != nil {
		more = append(more, t.paced)
	}
	if len(more) > 0 && yield(more) {
		t.Review()
	}
}

// pacedLane returns a faster lane that gets each input in the same frame, by number, as the
// slowest lane did. If the game is frame-locked, the two then show the same pictures.
func (t *Trial) pacedLane() *Lane {
	lanes := t.byRate()
	i := slices.IndexFunc(lanes, func(l *Lane) bool { return l.Rate() >= faster*t.slowest.Rate() })
	if i < 0 {
		return nil
	}
	paced := t.newLane(lanes[i].Name)
	slow, fast := t.newLane(t.slowest.Name).machine, t.newLane(paced.Name).machine
	var inputs []Input
	for _, in := range t.inputs {
		if in.At > t.slowest.at.Seconds() {
			break
		}
		for slow.peek().Seconds() <= in.At {
			slow.next()
			fast.next()
		}
		in.At = (fast.peek().Truncate(time.Microsecond) - time.Microsecond).Seconds()
		inputs = append(inputs, in)
	}
	paced.inputs, paced.lastFrame = &inputs, min(t.slowest.frames, lastNumbered)
	return paced
}

// SetWatches replaces the watched expressions.
func (t *Trial) SetWatches(expressions []string) {
	t.watches = nil
	for _, expression := range expressions {
		if !slices.Contains(t.watches, expression) {
			t.watches = append(t.watches, expression)
		}
	}
	t.found = slices.DeleteFunc(t.found, func(name string) bool { return slices.Contains(t.watches, name) })
}

// Play adds what the player does now, at a wall time that no lane has passed. It takes the
// place of any recorded input that was still to come, but only if it is a press: a pointer
// that strays over the game must not wipe a recording.
func (t *Trial) Play(in Input, now time.Duration) {
	in.At = (now.Truncate(time.Microsecond) + time.Microsecond).Seconds()
	if t.Replaying(now) {
		if !in.IsPress() {
			return
		}
		t.cutInputs(in.At)
	}
	last := len(t.inputs) - 1
	if last >= 0 && in.Type == "pointermove" && t.inputs[last].Type == in.Type && t.inputs[last].At == in.At {
		t.inputs = t.inputs[:last] // no time has passed, so nobody has seen that move
	}
	t.inputs = append(t.inputs, in)
}

// Replaying reports whether recorded input is still to come after a wall time.
func (t *Trial) Replaying(now time.Duration) bool {
	return len(t.inputs) > 0 && t.inputs[len(t.inputs)-1].At > (now+2*time.Microsecond).Seconds()
}

// cutInputs drops the input after a time, and lets go of what was then held.
func (t *Trial) cutInputs(at float64) {
	t.inputs = slices.DeleteFunc(t.inputs, func(later Input) bool { return later.At > at })
	var held []Input
	for _, in := range t.inputs {
		if in.Type != "pointermove" {
			held = slices.DeleteFunc(held, func(down Input) bool { return down.Code == in.Code && down.Button == in.Button })
		}
		if in.IsPress() {
			held = append(held, in)
		}
	}
	for _, in := range held {
		in.At, in.Type = at, strings.TrimSuffix(in.Type, "down")+"up"
		t.inputs = append(t.inputs, in)
	}
}

// Inputs returns the input, past and to come.
func (t *Trial) Inputs() []Input { return t.inputs }

// Found returns the expressions that the search of the globals has kept.
func (t *Trial) Found() []string { return t.found }

// Forget drops what the lanes gathered before a wall time, so that a long play does not grow without end.
// What was proven by then stands.
func (t *Trial) Forget(before time.Duration) {
	t.forgotten = max(before, 0)
	for _, l := range t.WithTwin() {
		l.forget(before)
	}
}

// names returns the watches: the typed ones, and then those that the game reports.
func (t *Trial) names() []string {
	names := slices.Clone(t.watches)
	for _, l := range t.lanes {
		for _, name := range l.reported {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Review judges everything that the lanes have gathered.
func (t *Trial) Review() {
	for range t.Reviews() {
		t.ReviewOne()
	}
}

// Reviews returns how many calls of [Trial.ReviewOne] judge everything.
func (t *Trial) Reviews() int { return 1 + len(t.names()) + len(t.found) }

// ReviewOne judges the pictures or one number, each in its turn. It is for a page, which must stay responsive.
func (t *Trial) ReviewOne() {
	names := t.names()
	t.turn = (t.turn + 1) % t.Reviews()
	switch i := t.turn - 1; {
	case i < 0:
		if t.forgotten == 0 || t.pictures.verdict != check.Differs {
			t.pictures = t.judgePictures()
		}
	case i < len(names):
		t.judge(names[i], t.judgeWatch)
	default:
		t.judge(t.found[i-len(names)], t.compare)
	}
}

func (t *Trial) judge(name string, how func(string) judgement) {
	old, j := t.judged[name], how(name)
	if old.PartedSeconds > 0 && old.PartedSeconds < t.forgotten.Seconds() {
		old.Values = j.Values
		j = old
	}
	t.judged[name] = j
}
