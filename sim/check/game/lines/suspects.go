package lines

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"ticklab/sim/check"
)

// site is one site, with its tally in each lane.
type site struct {
	Site
	id      string
	tallies []Tally  // the slowest lane's first; empty where it never ran
	reports []Report // of those lanes
	fast    int      // the lane in which it runs most often
}

// suspect is a site that seems to depend on the frame rate.
type suspect struct {
	site
	kind   string
	edit   Edit    // that should cure it
	effect float64 // how much a nudge changed the play
	// readout says that it is a frame counter on the screen, which rightly differs. It is treated as an ignored line is.
	readout bool
}

// gather returns the sites that ran in the slowest lane, in the order of their first runs.
func gather(reports []Report) []site {
	byID := make([]map[string]Tally, len(reports))
	for i, r := range reports {
		byID[i] = map[string]Tally{}
		for _, t := range r.Tallies {
			byID[i][t.ID] = t
		}
	}
	var sites []site
	for _, first := range reports[0].Tallies {
		s := site{Site: first.Site, id: first.ID, reports: reports, fast: len(reports) - 1}
		for _, lane := range byID {
			s.tallies = append(s.tallies, lane[first.ID])
		}
		for i := len(reports) - 2; i > 0; i-- {
			if s.tallies[i].framesASecond() > 1.1*s.tallies[s.fast].framesASecond() {
				s.fast = i // a limiter can let through fewer frames on a faster display
			}
		}
		sites = append(sites, s)
	}
	return sites
}

// fewestFrames is how many frames of a thing make it more than an accident.
const fewestFrames = 4

func (t Tally) framesASecond() float64 { return divide(float64(t.StreakFrames), t.StreakSeconds) }
func (t Tally) runsASecond() float64   { return divide(float64(t.StreakRuns), t.StreakSeconds) }
func (r Report) rate() float64         { return divide(float64(r.Frames), r.Seconds) }

func divide(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// near reports whether a is within a share of b.
func near(a, b, share float64) bool { return a >= (1-share)*b && a <= (1+share)*b }

func (s site) slow() Tally   { return s.tallies[0] }
func (s site) faster() Tally { return s.tallies[s.fast] }

// speedUp is how many times the slowest lane's frame rate the faster lane has.
func (s site) speedUp() float64 { return divide(s.reports[s.fast].rate(), s.reports[0].rate()) }

// often is in how many times as many frames a second it runs in the faster lane.
func (s site) often() float64 { return divide(s.faster().framesASecond(), s.slow().framesASecond()) }

// size is how many times as much a run does in the faster lane.
func (s site) size() float64 { return divide(s.faster().Amount, s.slow().Amount) }

// held reports whether something keeps it from running in every frame of the fastest lane.
func (s site) held() bool {
	last := len(s.tallies) - 1
	return s.tallies[last].framesASecond() < 0.9*s.reports[last].rate()
}

// runsByFrame reports whether a faster display makes it run more often.
func (s site) runsByFrame() bool {
	if s.slow().StreakFrames < fewestFrames || s.faster().StreakFrames < fewestFrames || s.speedUp() < 1.1 {
		return false
	}
	least := min(1.4, math.Sqrt(s.speedUp()))
	runs := divide(s.faster().runsASecond(), s.slow().runsASecond())
	// Fixed steps run in more frames of a fast lane too, but fewer times in each. Unless a site runs in
	// every frame, only that tells them apart, and so a lane that has more enemies must not pass for it.
	return s.often() >= least && runs >= least && (!s.held() || near(runs, s.often(), 0.15) && !s.Paces)
}

// keepsItsSize reports whether a run does about as much in a short frame as in a long one.
func (s site) keepsItsSize() bool {
	readsDT := s.slow().Unit != 0 && s.faster().Unit < 0.8*s.slow().Unit*s.speedUp() // even one that is clamped
	return !readsDT && s.size() >= min(1.2/math.Sqrt(s.often()), 0.92)
}

// lasts reports whether what it changes is state: kept from frame to frame, and not put back.
func (s site) lasts() bool {
	inLane := func(t Tally) bool {
		return t.Carried >= fewestFrames-1 && 20*t.Carried >= t.Changed && 2*t.Undone < t.Changed
	}
	return (s.Form == Change || s.Form == Call) && inLane(s.slow()) && inLane(s.faster())
}

func namesASeed(name string) bool { return mentions(name, "seed", "rng", "rand", "hash") }

// mentions reports whether a name holds any of some words, in any case. Package regexp would add 0.1 MB to the page.
func mentions(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
}

// isErratic finds a shake, a random number generator and the like, which have no speed to get wrong.
func (s site) isErratic() bool {
	const hugeStep = 1e5
	t := s.faster()
	if s.Law == Times {
		return 4*t.Flips > t.Changed || t.Amount > hugeStep || namesASeed(s.Target)
	}
	return s.Law == Power && t.Rises && t.Amount > math.Ln2
}

// isMeter finds what measures the frame rate, and so rightly differs.
func (s site) isMeter() bool {
	both := func(is func(t Tally, rate float64) bool) bool {
		return is(s.slow(), s.reports[0].rate()) && is(s.faster(), s.faster().framesASecond())
	}
	// A count of frames that is read and set back at set times.
	period := divide(s.slow().Peak, s.reports[0].rate())
	if s.slow().Amount == 1 && period > 0 && both(func(t Tally, rate float64) bool { return near(t.Peak, period*rate, 0.25) }) &&
		10*s.slow().Frames > 9*s.reports[0].Frames {
		return true
	}
	// A running mean of the rate, or of a frame's length in some unit.
	if both(func(t Tally, rate float64) bool { return near(t.Last, rate, 0.15) }) {
		return true
	}
	return slices.ContainsFunc([]float64{1, 60, 1000}, func(unit float64) bool {
		return both(func(t Tally, rate float64) bool { return near(t.Last, unit/rate, 0.15) })
	})
}

// isChanceByFrame finds a chance that is taken more often on a faster display, and is no smaller there.
func (s site) isChanceByFrame() bool {
	if s.Form != Chance || !s.runsByFrame() {
		return false
	}
	if s.Law != "" {
		return s.slow().Amount > 0 && s.slow().Amount <= 0.5 && s.keepsItsSize()
	}
	if s.Steady {
		return true
	}
	// Its odds are not known, so there must be more events than luck explains.
	slow, fast := float64(s.slow().events()), float64(s.faster().events())
	return fast > 2*slow && fast-slow > 4*math.Sqrt(fast+slow)
}

// events counts a chance's rarer outcome.
func (t Tally) events() int { return min(t.Hits, t.Runs-t.Hits) }

// isRounded reports whether rounding keeps over a tenth more of its amounts in one lane than in another.
func (s site) isRounded() bool {
	slow, fast := s.slow(), s.faster()
	return slow.Kept > 0 && slow.Carried >= fewestFrames && fast.StreakFrames >= fewestFrames && s.runsByFrame() &&
		!near(fast.Kept, slow.Kept, 0.1) && (fast.Kept == 0 || s.size()*slow.Kept/fast.Kept < 0.8)
}

// brakes reports whether it takes a set share off a value that has passed a limit, as in
// "if (speed > 8) speed *= 0.95". A slow lane brakes in every frame and still overshoots. A fast one
// needs only some of its frames, so the line runs less often there than [site.runsByFrame] asks.
func (s site) brakes() bool {
	slow := s.slow()
	inEveryFrame := slow.StreakFrames >= fewestFrames && slow.StreakRuns == slow.StreakFrames && slow.framesASecond() > 0.9*s.reports[0].rate()
	setShare := s.Law == Power && !slow.Rises && near(s.size(), 1, 0.02)
	return inEveryFrame && setShare && s.lasts() && s.held() && s.often() > 1.15 && !s.runsByFrame() && !s.Paces
}

// byFrame returns the sites that do a set amount in each frame.
func byFrame(sites []site) []suspect {
	var suspects []suspect
	for _, s := range sites {
		kind := check.ByFrameCount
		switch {
		case s.isChanceByFrame():
			kind = check.ChancePerFrame
		case s.isRounded():
			suspects = append(suspects, suspect{site: s, kind: check.WholeNumbers, edit: Edit{Action: Unround}})
			continue
		case s.brakes():
			suspects = append(suspects, suspect{site: s, kind: kind, edit: Edit{Action: Scale}})
			continue
		case !s.lasts() || !s.runsByFrame() || !s.keepsItsSize() || s.isErratic() || s.isMeter():
			continue
		case s.Law == Times:
			kind = check.PerFrame
		}
		suspects = append(suspects, suspect{site: s, kind: kind, edit: Edit{Action: Scale, Held: s.held()}})
	}
	return suspects
}

// followsTime reports whether a site changes state at a pace that the frame rate does not set.
func (s site) followsTime() bool {
	return s.lasts() && s.slow().StreakFrames >= fewestFrames && !s.isErratic() && !s.isMeter() &&
		(!s.runsByFrame() || !s.keepsItsSize())
}

// isRare reports whether it runs at events, such as a jump, and not in frame after frame.
func (s site) isRare() bool {
	return 2*s.faster().StreakFrames < s.faster().Frames && s.faster().Frames < 2*s.slow().Frames+fewestFrames
}

// slowsWithRate reports whether it does less in a second on a faster display, by about as much as that is faster.
func (s site) slowsWithRate() bool {
	done := s.size() * divide(s.faster().runsASecond(), s.slow().runsASecond())
	return s.lasts() && s.Law == Times && done > 0 && done < 0.8/math.Sqrt(s.speedUp())
}

func namesASpeed(name string) bool {
	field := strings.ToLower(name[strings.LastIndexByte(name, '.')+1:])
	return mentions(name, "vel", "speed") || slices.Contains([]string{"v", "vx", "vy", "vz"}, field)
}

// byTimeTooOften returns the sites that may have a dt too many, in groups to try together. A speed that is
// set wrong comes before the line that moves by it, which would look as wrong.
func byTimeTooOften(sites []site) [][]suspect {
	var impulses, speeds, twice []suspect
	anySlows := slices.ContainsFunc(sites, site.slowsWithRate)
	for _, s := range sites {
		found := suspect{site: s, kind: check.InverseRate, edit: Edit{Action: Unscale}}
		shrinks := s.Law == Times && s.size() > 0 && s.size() < 1/math.Sqrt(s.speedUp())
		switch {
		case !shrinks || s.Library || s.Form == Chance:
		case s.isRare():
			impulses = append(impulses, found)
		case s.Form == Set && anySlows && namesASpeed(s.Target):
			speeds = append(speeds, found)
		case s.slowsWithRate():
			twice = append(twice, found)
		}
	}
	return [][]suspect{impulses, speeds, twice}
}

// timing is how a timer ran in one lane.
type timing struct {
	waits   int     // that ended as soon as they were due
	asked   float64 // their mean length as it was set, in seconds
	seconds float64 // and as it came out
}

// timerUnit returns how far a timer moves in a second. A timer that stops at zero seems slower in the waits that
// end late, so the estimate is from the quicker ones.
func (s site) timerUnit() float64 {
	var units []float64
	for _, w := range s.tallies[len(s.tallies)-1].Waits {
		units = append(units, divide(w.Period+w.Overdue, w.Seconds))
	}
	if len(units) == 0 {
		return 0
	}
	slices.Sort(units)
	return rounded(units[len(units)*3/4])
}

// rounded returns the usual unit of time that a measured one stands for, or else the measured one.
func rounded(unit float64) float64 {
	for _, usual := range []float64{1, 60, 1000} {
		if near(unit, usual, 0.08) {
			return usual
		}
	}
	return unit
}

func (s site) timing(lane int) timing {
	var t timing
	unit, frame := s.timerUnit(), divide(1, s.reports[lane].rate())
	for _, w := range s.tallies[lane].Waits {
		asked := divide(w.Period, unit)
		if w.Seconds > 0.95*asked && w.Seconds-asked < 1.1*frame {
			t.waits++
			t.asked += asked
			t.seconds += w.Seconds
		}
	}
	t.asked, t.seconds = divide(t.asked, float64(t.waits)), divide(t.seconds, float64(t.waits))
	return t
}

func (t timing) stretch() float64 { return divide(t.seconds, t.asked) }

// shortWait is a period, in seconds, under which a timer may be a limiter, and a game behind it sound.
const shortWait = 0.055

// losingRemainder returns the timers whose waits are over a tenth longer in the slowest lane than in the fastest.
func losingRemainder(sites []site) (long, short []suspect) {
	const fewestWaits = 3
	for _, s := range sites {
		if s.Form != Timer || s.Carries {
			continue
		}
		s.fast = len(s.tallies) - 1
		slow, fast := s.timing(0), s.timing(s.fast)
		if slow.waits < fewestWaits || fast.waits < fewestWaits || slow.stretch() < 1.1*fast.stretch() {
			continue
		}
		found := suspect{site: s, kind: check.LostRemainder, edit: Edit{Action: Carry}}
		// One that has stood idle would make up for all that time in a burst.
		if unit := s.timerUnit(); slices.ContainsFunc(s.tallies, func(t Tally) bool { return t.Overdue > 1.1*unit/s.reports[0].rate() }) {
			found.edit = Edit{Action: CarryLate, Unit: unit}
		}
		if slow.asked < shortWait {
			short = append(short, found)
		} else {
			long = append(long, found)
		}
	}
	return long, short
}

// steppedOver returns the tests that things step over more often in the slowest lane than in the fastest.
func steppedOver(sites []site) []suspect {
	var suspects []suspect
	missed := func(t Tally) float64 { return divide(float64(t.Skips), float64(t.Skips+t.Hits)) }
	for _, s := range sites {
		s.fast = len(s.tallies) - 1
		if s.slow().Skips > 0 && s.faster().Hits > 0 && missed(s.slow()) > 1.5*missed(s.faster()) {
			suspects = append(suspects, suspect{site: s, kind: check.Tunnelling, edit: Edit{Action: Sweep}})
		}
	}
	return suspects
}

// limiterOf returns the guard that lets a site through in only some frames.
func limiterOf(held site, sites []site) (site, bool) {
	last := len(held.tallies) - 1
	for _, s := range sites {
		isGuard := s.Form == Timer || s.Paces
		if isGuard && s.held() && s.tallies[last].Frames >= held.tallies[last].Frames &&
			near(s.tallies[last].framesASecond(), held.tallies[last].framesASecond(), 0.1) {
			return s, true
		}
	}
	return site{}, false
}

// loopOf returns the request for a frame that the game's own code makes most often.
func loopOf(sites []site) (site, bool) {
	loops := slices.DeleteFunc(slices.Clone(sites), func(s site) bool {
		return s.Form != Loop || s.Library || s.slow().Frames < fewestFrames
	})
	if len(loops) == 0 {
		return site{}, false
	}
	return slices.MaxFunc(loops, func(a, b site) int { return cmp.Compare(a.slow().Frames, b.slow().Frames) }), true
}
