package lines

import (
	"cmp"
	"maps"
	"slices"

	"ticklab/sim/check"
)

// Lab plays a game again, always with the same input.
type Lab interface {
	// PlayAll plays on every machine.
	PlayAll(Setup) Round
	// PlayEnds plays on the slowest machine, and on the fastest too if the first play's report is worth it.
	PlayEnds(setup Setup, worthIt func(Report) bool) []Report
	// PlayUneven plays on a machine whose frames are short and long by turns.
	PlayUneven(Setup) Report
	// Compare plays on the slowest machine with each setup, and compares that with a round's own play there.
	Compare(Round, []Setup) []Effect
	// IsLocked reports whether the game as given shows the same pictures on two machines, frame for frame.
	IsLocked() bool
}

// Round is a play on every machine.
type Round struct {
	Setup    Setup
	Reports  []Report // the slowest lane's first
	Agrees   bool     // in what the lanes drew, and in their watches
	Alike    bool     // they agree, or everything moves alike and only a near miss sets them apart
	Distance float64  // 0 for equal plays; it grows with the number and the size of the differences
	Errors   int      // that the game threw
	Plays    any      // for the lab's own use
}

// Effect is what an edit did to a play.
type Effect struct {
	Seen    bool    // the picture or a watch changed
	Unclear bool    // they differ between any two plays, so nothing can be told
	Readout bool    // all that changed is a text that shows how many frames there have been
	Size    float64 // as a Round's Distance
}

// Game is what is known before the search.
type Game struct {
	AsGiven Round
	Lanes   []string // how to call each, as in "30 Hz", the slowest first
}

// Outcome is what a search has found.
type Outcome struct {
	Findings []check.Finding // the game's own code first, and then by the size of their effects
	Remarks  []string
	// Fixed is the round with every fix, also of lines that are ignored. It is the game as given if there are none.
	Fixed Round
	Whole bool // one finding is about the whole game
}

// Each play costs a load of the game, so these bound a search.
const (
	mostNudged = 16
	mostTried  = 6 // rounds for suspects that only a better play can confirm
	mostPasses = 3 // one fix can bring the next fault to light
)

// manyLines is how many lines make a fault of the whole game one finding.
const manyLines = 4

type search struct {
	lab Lab
	Game
	now      Round // with the fixes so far
	examined map[string]bool
	nudged   int
	tried    int

	named  []suspect // each is a finding of its own
	wholes []whole
	more   []suspect // that were seen only as a group, for want of plays
}

// whole is one fault that many lines have in common.
type whole struct {
	kind  string
	at    site
	lines []suspect
}

// Search finds the lines at fault, and plays the game with them corrected.
func Search(lab Lab, game Game) Outcome {
	s := &search{lab: lab, Game: game, now: game.AsGiven, examined: map[string]bool{}}
	for range mostPasses {
		if !s.findPlain() || s.now.Agrees {
			break
		}
	}
	s.findByTrying()
	s.findTunnels()
	return s.outcome()
}

// findPlain looks for the faults that the tallies show by themselves, and reports whether it fixed any.
func (s *search) findPlain() bool {
	sites := gather(s.now.Reports)
	suspects := s.confirmed(s.unexamined(byFrame(sites)))
	timers, _ := losingRemainder(sites)
	// A count of frames that has been scaled now overshoots its end too, which is no second fault.
	timers = slices.DeleteFunc(s.unexamined(timers), func(t suspect) bool {
		return slices.ContainsFunc(s.all(), func(f suspect) bool { return f.Target == t.Target && f.File == t.File })
	})
	if s.AsGiven.Agrees {
		// A count of frames or an engine's line nearly always has some effect. It must have one that shows.
		suspects = slices.DeleteFunc(suspects, func(f suspect) bool { return f.Library || f.isCount() })
		timers = slices.DeleteFunc(timers, func(f suspect) bool { return f.Library })
	}
	own, theirs := byOwner(suspects)
	ownTimers, theirTimers := byOwner(timers)
	var unclear []suspect
	isFew := len(own) <= 2*manyLines
	if isFew {
		own, unclear = s.sift(own)
	}
	var wholes []whole
	if len(own) > 0 {
		wholes, own = s.takeWholes(own, sites, isFew)
	} else { // the game may step an engine once a frame
		wholes, theirs = s.takeWholes(slices.DeleteFunc(theirs, suspect.isCount), sites, false)
	}
	if !isFew {
		own, unclear = s.sift(own)
	}
	seen, unclearTimers := s.sift(ownTimers)
	seen = append(own, seen...)
	// An engine's inner workings often go by the frame and do no harm. So its lines must be shown to.
	doubtful := slices.Concat(unclear, unclearTimers, theirs, theirTimers)
	if len(seen) == 0 && len(wholes) == 0 && len(s.more) == 0 {
		return s.try(doubtful)
	}
	if at := slices.IndexFunc(s.wholes, func(w whole) bool { return w.kind == check.FrameLocked }); at >= 0 {
		s.wholes[at].lines = append(s.wholes[at].lines, own...) // that has been said once
		seen = seen[len(own):]
	}
	named := s.named
	s.named, s.wholes = append(s.named, seen...), append(s.wholes, wholes...)
	fixed := s.playFixed(nil)
	if s.now.Agrees && !fixed.Agrees && len(wholes) == 0 {
		// The lanes agreed until the fixes, so some of those lines were right as they stood.
		s.named, s.more = named, nil
		for _, one := range seen {
			if len(seen) > 1 && s.tried < mostTried {
				s.tried++
				s.keepIf(one, func(r Round) bool { return r.Agrees })
			}
		}
		return false
	}
	s.now = fixed
	if len(wholes) == 0 {
		s.try(doubtful)
	}
	return true
}

// byOwner parts the game's own suspects from those in libraries.
func byOwner(suspects []suspect) (own, theirs []suspect) {
	for _, f := range suspects {
		if f.Library {
			theirs = append(theirs, f)
		} else {
			own = append(own, f)
		}
	}
	return own, theirs
}

func (s suspect) isCount() bool { return s.Form == Change && s.Law == Times && s.slow().Amount == 1 }

func (s *search) keepIf(one suspect, good func(Round) bool) {
	if fixed := s.playFixed([]suspect{one}); good(fixed) {
		s.named, s.now = append(s.named, one), fixed
	}
}

// unexamined returns the suspects that are new, and notes that they no longer are.
func (s *search) unexamined(suspects []suspect) []suspect {
	return slices.DeleteFunc(suspects, func(f suspect) bool {
		old := s.examined[f.id]
		s.examined[f.id] = true
		return old
	})
}

// confirmed drops the suspects whose work does follow the frame's length, as a play with uneven frames shows.
// Such a line only seemed wrong: a faulty one feeds it, or the lanes had gone different ways.
func (s *search) confirmed(suspects []suspect) []suspect {
	const fewestPairs = 6
	if len(suspects) == 0 {
		return nil
	}
	follows := map[string]bool{}
	for _, t := range s.lab.PlayUneven(s.now.Setup).Tallies {
		follows[t.ID] = t.Pairs >= fewestPairs && t.Order > 0.5
	}
	return slices.DeleteFunc(suspects, func(f suspect) bool { return follows[f.id] && f.edit.Action == Scale })
}

// takeWholes takes out the suspects that share one cause: a limiter, or a loop that never looks at the time.
// sifted says that each is known to be seen.
func (s *search) takeWholes(suspects []suspect, sites []site, sifted bool) (wholes []whole, rest []suspect) {
	var held []suspect
	var limiter site
	for _, f := range suspects {
		if guard, found := limiterOf(f.site, sites); f.held() && found && (held == nil || guard.id == limiter.id) {
			held, limiter = append(held, f), guard
		} else {
			rest = append(rest, f)
		}
	}
	if len(held) >= manyLines || len(held) > 0 && !limiter.Library {
		wholes = append(wholes, whole{check.Capped, limiter, held})
	} else {
		rest = suspects
	}
	if len(s.all()) == 0 && s.isLocked(rest, sites) {
		loop, _ := loopOf(sites)
		wholes, rest = append(wholes, whole{check.FrameLocked, loop, rest}), nil
	}
	return slices.DeleteFunc(wholes, func(w whole) bool {
		if sifted {
			return false
		}
		effect := s.lab.Compare(s.now, []Setup{s.nudging(w.lines)})[0]
		return !effect.Seen && (!effect.Unclear || s.now.Agrees)
	}), rest
}

// isLocked reports whether the game as a whole takes one step a frame. A big game may still keep a clock or two.
func (s *search) isLocked(suspects []suspect, sites []site) bool {
	const perClock = 8 // lines that count frames
	if len(suspects) < manyLines {
		return false
	}
	_, ownLoop := loopOf(sites)
	movesItself := ownLoop && !suspects[0].Library // then a library's clocks, as for its tweens, do not count
	clocks := len(slices.DeleteFunc(slices.Clone(sites), func(s site) bool { return !s.followsTime() || s.Library && movesItself }))
	return perClock*clocks <= len(suspects) || s.lab.IsLocked()
}

// longestRing is more frames than engines take the mean of.
const longestRing = 70

// nudging returns the present setup, with some suspects nudged.
func (s *search) nudging(suspects []suspect) Setup {
	setup := s.now.Setup
	setup.Edits = map[string]Edit{}
	maps.Copy(setup.Edits, s.now.Setup.Edits)
	for _, f := range suspects {
		nudge := Edit{Action: Nudge}
		if f.isCount() {
			// It may go round a list of the latest frames' lengths, which a nudge upsets only until that is full.
			nudge.After = min(f.slow().Frames/2, longestRing)
		}
		setup.Edits[f.id] = nudge
		setup.Follow = setup.Follow || f.edit.Action == Sweep
	}
	return setup
}

// sift returns the suspects that the player or a watch can see, and those of which that cannot be told.
func (s *search) sift(suspects []suspect) (seen, unclear []suspect) {
	own, theirs := byOwner(suspects)
	if len(theirs) > 1 && !s.anySeen(theirs) { // as is usual
		theirs = nil
	}
	suspects = slices.Concat(own, theirs)
	count := min(len(suspects), mostNudged-s.nudged)
	s.nudged += count
	setups := make([]Setup, count)
	for i := range setups {
		setups[i] = s.nudging(suspects[i : i+1])
	}
	for i, effect := range s.lab.Compare(s.now, setups) {
		suspects[i].effect = effect.Size
		suspects[i].readout = effect.Readout && suspects[i].isCount() && suspects[i].canFix() && mentions(suspects[i].Target, "frame", "tick")
		// A count must move something by enough to notice. Many do no more than put off some work.
		if effect.Seen && (effect.Size > 0 || !suspects[i].isCount()) {
			seen = append(seen, suspects[i])
		} else if effect.Unclear {
			unclear = append(unclear, suspects[i])
		}
	}
	if rest := suspects[count:]; len(rest) > 0 && len(seen) > 0 && !rest[0].Library && s.anySeen(rest) {
		s.more = append(s.more, rest...)
	}
	return seen, unclear
}

func (s *search) anySeen(group []suspect) bool {
	return s.lab.Compare(s.now, []Setup{s.nudging(group)})[0].Seen
}

// all returns every suspect that has been accepted.
func (s *search) all() []suspect {
	all := slices.Concat(s.named, s.more)
	for _, w := range s.wholes {
		all = append(all, w.lines...)
	}
	return all
}

// canFix is false for a count that must stay whole, and for a chance whose odds are not known.
func (s suspect) canFix() bool { return !s.Counts && (s.Form != Chance || s.Law != "") }

// playFixed plays with the accepted fixes, and some more.
func (s *search) playFixed(more []suspect) Round {
	setup := s.AsGiven.Setup
	setup.Edits = map[string]Edit{}
	for _, f := range append(s.all(), more...) {
		if f.canFix() {
			setup.Edits[f.id] = f.edit
			setup.Follow = setup.Follow || f.edit.Action == Sweep
		}
	}
	if maps.Equal(setup.Edits, s.now.Setup.Edits) {
		return s.now
	}
	return s.lab.PlayAll(setup)
}

// isCloser reports whether a round's lanes differ by clearly less than another's.
func (r Round) isCloser(than Round) bool {
	return r.Errors <= than.Errors && (r.Agrees && !than.Agrees || r.Distance < 0.6*than.Distance)
}

// findByTrying looks for the faults that right code can resemble. Only a fix that helps tells them apart.
func (s *search) findByTrying() {
	for !s.now.Agrees && s.tried < mostTried {
		sites := gather(s.now.Reports)
		_, timers := losingRemainder(sites)
		timers = slices.DeleteFunc(timers, func(t suspect) bool {
			return t.Library || slices.ContainsFunc(s.wholes, func(w whole) bool { return w.at.id == t.id })
		})
		for i, t := range timers {
			if holdsBackAll(t.site, sites) {
				timers[i].kind = check.Capped
			}
		}
		helped := slices.ContainsFunc(append(byTimeTooOften(sites), timers), func(group []suspect) bool {
			return s.try(s.unexamined(group))
		})
		if !helped {
			return
		}
	}
}

// holdsBackAll reports whether no state changes more often than a timer lets it.
func holdsBackAll(timer site, sites []site) bool {
	return !slices.ContainsFunc(sites, func(s site) bool {
		return s.lasts() && s.Target != timer.Target && 2*s.faster().Frames > 3*timer.faster().Frames
	})
}

// try accepts the suspects whose fixes bring the lanes closer, together or else alone, and reports whether any did.
func (s *search) try(group []suspect) bool {
	if len(group) == 0 || s.now.Agrees || s.tried >= mostTried {
		return false
	}
	if len(group) > 1 || group[0].Library {
		seen, unclear := s.sift(group)
		group = slices.Concat(seen, unclear)
	}
	before := len(s.named)
	// One of several may be enough, with the rest only following it. So each is tried alone first.
	for _, one := range group {
		if s.tried < mostTried-1 && len(s.named) == before {
			s.tried++
			s.keepIf(one, func(r Round) bool { return r.isCloser(s.now) })
		}
	}
	if len(s.named) > before {
		for _, f := range group {
			s.examined[f.id] = f.id == s.named[before].id // the rest are looked at afresh
		}
		return true
	}
	if len(group) > 1 {
		s.tried++
		if fixed := s.playFixed(group); fixed.isCloser(s.now) {
			s.named, s.now = append(s.named, group...), fixed
		}
	}
	return len(s.named) > before
}

// findTunnels looks for tests that things step over in the slowest lane.
func (s *search) findTunnels() {
	isTest := func(t Tally) bool { return t.Site.Form == Range || t.Site.Form == Near }
	// A game that takes one step a frame has steps of one length. Only our fix has made them longer.
	if s.now.Agrees && s.now.Distance == 0 || len(s.wholes) > 0 || !slices.ContainsFunc(s.now.Reports[0].Tallies, isTest) {
		return
	}
	setup := s.now.Setup
	setup.Follow = true
	reports := s.lab.PlayEnds(setup, func(r Report) bool {
		return slices.ContainsFunc(r.Tallies, func(t Tally) bool { return t.Skips > 0 })
	})
	if len(reports) < 2 {
		return
	}
	if seen, _ := s.sift(steppedOver(gather(reports))); len(seen) > 0 {
		s.named = append(s.named, seen...)
		s.now = s.playFixed(nil)
	}
}

// outcome ranks what was found, and puts it in words.
func (s *search) outcome() Outcome {
	slices.SortStableFunc(s.named, func(a, b suspect) int {
		return cmp.Or(compareBools(a.Library, b.Library), compareBools(a.isRounding(), b.isRounding()), cmp.Compare(b.effect, a.effect))
	})
	out := Outcome{Fixed: s.now, Whole: len(s.wholes) > 0}
	units := measureUnits(gather(s.AsGiven.Reports))
	add := func(f check.Finding, ignored bool) {
		if ignored {
			out.Remarks = append(out.Remarks, place(f.File, f.Line)+" is marked ticklab-ignore. "+f.Evidence)
		} else {
			out.Findings = append(out.Findings, f)
		}
	}
	for _, w := range s.wholes {
		add(s.wholeFinding(w), w.at.Ignored || !slices.ContainsFunc(w.lines, func(f suspect) bool { return !f.Ignored }))
	}
	for _, f := range s.named {
		if f.readout {
			out.Remarks = append(out.Remarks, place(f.File, f.Line)+" counts frames, and the count is only shown. If it is a score, add up dt instead.")
			continue
		}
		add(s.finding(f, units), f.Ignored)
	}
	if len(s.more) > 0 {
		out.Remarks = append(out.Remarks, "More lines look as if they depend on the frame rate, and were corrected with the rest: "+places(s.more, len(s.more))+".")
	}
	return out
}

// isRounding reports whether it is off by at most a pixel or a frame each time, which a nudge overstates.
func (s suspect) isRounding() bool {
	return s.kind == check.WholeNumbers || s.kind == check.LostRemainder
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
