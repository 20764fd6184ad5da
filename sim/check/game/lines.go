package game

import (
	"slices"
	"strings"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game/lines"
)

// lineJudgement is what the search for lines has found.
type lineJudgement struct {
	findings []check.Finding
	fix      lines.Setup
	fixed    []*Lane // the plays with that fix, if it has any edit
	whole    bool    // a finding is about the whole game
	// explained holds the watches whose differences are the work of lines that have been named or ignored.
	explained map[string]bool
}

// judgeLines names the lines at fault, if the game's scripts were rewritten.
func (c *checker) judgeLines() {
	for _, script := range c.slowest().tallies.Skipped {
		c.remark(script.Remark())
	}
	if !c.readLines {
		return
	}
	lab := laboratory{c}
	game := lines.Game{AsGiven: lab.round(c.lanes)}
	for _, l := range c.lanes {
		game.Lanes = append(game.Lanes, c.rateName(l))
	}
	found := lines.Search(lab, game)
	c.result.Remarks = append(c.result.Remarks, found.Remarks...)
	c.lines = lineJudgement{findings: found.Findings, fix: found.Fixed.Setup, whole: found.Whole}
	for i, f := range c.lines.findings {
		c.lines.findings[i].Link = exampleOf(f.Kind)
	}
	if len(c.lines.fix.Edits) > 0 {
		c.lines.fixed = found.Fixed.Plays.([]*Lane)
	}
}

// explainByLines takes back what the watches and the drawing say, where a line is the cause.
func (c *checker) explainByLines() {
	if c.drawing.finding.Kind == check.FrameLocked {
		c.drawing.finding = lines.Locate(c.drawing.finding, laboratory{c}.reports(c.lanes))
	}
	if len(c.lines.findings) > 0 {
		c.drawing.verdict = check.Unknown
	}
	if c.lines.fixed == nil || c.err != nil {
		return
	}
	c.lines.explained = map[string]bool{}
	for i, j := range c.watches {
		after := c.compareWatch(j.Name, c.lines.fixed)
		c.lines.explained[j.Name] = after.Agrees || after.Gap < j.Gap/2 || c.lines.whole
		if !j.Agrees && j.Cause == "" && c.lines.explained[j.Name] && len(c.lines.findings) == 1 {
			c.watches[i].Cause = c.lines.findings[0].Kind
		}
	}
	if len(c.lines.findings) == 0 && len(c.agreement(c.lines.fixed).parted) == 0 {
		c.drawing = drawingJudgement{verdict: check.Same} // only ignored lines set the lanes apart
	}
}

// rateName calls a lane by its display, or by its frames if it does not keep up with that.
func (c *checker) rateName(l *Lane) string {
	hertz := strings.Replace(fps(l), "fps", "Hz", 1)
	if c.plan.machineName(l.Name) == hertz {
		return hertz
	}
	return fps(l)
}

// laboratory plays the experiments of a search for lines. An edit can make a game hang or throw,
// so these plays may fail without ending the check.
type laboratory struct{ *checker }

func (lab laboratory) lane(name string, setup lines.Setup) *Lane {
	l := lab.newLane(name)
	l.Setup.Lines, l.mayFail = setup, true
	return l
}

func (laboratory) reports(lanes []*Lane) (reports []lines.Report) {
	for _, l := range lanes {
		reports = append(reports, l.tallies)
	}
	return reports
}

func (lab laboratory) IsLocked() bool { return lab.lockedToFrames() != "" }

func (lab laboratory) round(lanes []*Lane) lines.Round {
	r := lines.Round{Setup: lanes[0].Setup.Lines, Reports: lab.reports(lanes), Plays: lanes}
	failed := lab.err != nil
	for _, l := range lanes {
		r.Errors += min(l.News.Errors, 1)
		failed = failed || l.failure != nil
	}
	if failed {
		r.Errors, r.Distance = len(lanes)+1, never
		return r
	}
	a := lab.agreement(lanes)
	r.Agrees, r.Distance = a.agrees, a.distance
	r.Alike = a.agrees || lab.movesAlike(lanes, a.parted)
	return r
}

// movesAlike reports whether the watches agree, and each kind of mark that has parted keeps its speed, reach and number
// and comes to match again. Only the number in a text, such as a score, may stay apart.
func (lab laboratory) movesAlike(lanes []*Lane, parted map[string]float64) bool {
	const most = 1.12
	for kind, at := range parted {
		if lanes[0].film.tracks[kind] == nil || lanes[len(lanes)-1].film.tracks[kind] == nil {
			return false
		}
		if !strings.HasPrefix(kind, "the text") && lab.staysApart(lanes, kind, at) {
			return false
		}
		from, to := lab.span(at)
		for _, m := range []measure{speed, reach, count} {
			fast := m.of(&lanes[len(lanes)-1].film, kind, from, to)
			if slices.ContainsFunc(lanes, func(l *Lane) bool { return ratio(m.of(&l.film, kind, from, to), fast) > most }) {
				return false
			}
		}
	}
	return lab.watchesAgree(lanes)
}

// staysApart reports whether a kind of mark differs between the slowest and the fastest lane at most moments from a time on.
func (lab laboratory) staysApart(lanes []*Lane, kind string, from float64) bool {
	slow, fast := &lanes[0].film, &lanes[len(lanes)-1].film
	if len(slow.times) == 0 || len(fast.times) == 0 {
		return true
	}
	units := unitsOf(lab.plan.Tolerance, slow.tracks[kind], fast.tracks[kind])
	moments, misses := 0, 0
	for at := from; at < slow.times[len(slow.times)-1]; at += momentsApart {
		moments++
		if max(widestGap(kind, slow, fast, at, units), widestGap(kind, fast, slow, at, units)) > 1 {
			misses++
		}
	}
	return 4*misses > 3*moments
}

func (lab laboratory) PlayAll(setup lines.Setup) lines.Round {
	return lab.round(lab.playAll(func(l *Lane) { l.Setup.Lines, l.mayFail = setup, true }))
}

func (lab laboratory) PlayEnds(setup lines.Setup, worthIt func(lines.Report) bool) []lines.Report {
	slow, fast := lab.lane(lab.slowest().Name, setup), lab.lane(lab.fastest().Name, setup)
	lab.play(slow)
	if !worthIt(slow.tallies) {
		return []lines.Report{slow.tallies}
	}
	lab.play(fast)
	return []lines.Report{slow.tallies, fast.tallies}
}

func (lab laboratory) PlayUneven(setup lines.Setup) lines.Report {
	// Both pass a limiter of 60 frames a second, and neither is cut short by a clamp at 30.
	const short, long = 17 * time.Millisecond, 33 * time.Millisecond
	l := lab.lane(lab.slowest().Name, setup)
	l.machine = newMachine(lab.plan.Machines.Values(l.Name), []time.Duration{short, short + long})
	lab.play(l)
	return l.tallies
}

func (lab laboratory) Compare(round lines.Round, setups []lines.Setup) []lines.Effect {
	base := round.Plays.([]*Lane)[0]
	nudged := make([]*Lane, len(setups))
	for i, setup := range setups {
		nudged[i] = lab.lane(base.Name, setup)
		nudged[i].films = true
	}
	lab.play(nudged...)
	// A game that differs from itself shows an edit's effect only until then.
	noise := lab.differences(lab.slowest(), lab.control)
	effects := make([]lines.Effect, len(setups))
	for i, l := range nudged {
		if l.failure != nil || lab.err != nil {
			continue
		}
		for name, at := range lab.differences(base, l) {
			from, noisy := noise[name]
			effects[i].Seen = effects[i].Seen || !noisy || at < from
			effects[i].Unclear = true
		}
		if effects[i].Seen {
			a := lab.agreement([]*Lane{base, l})
			effects[i] = lines.Effect{Seen: true, Size: a.distance, Readout: lab.onlyCountDiffers(base, l, a.parted)}
		}
	}
	return effects
}

// onlyCountDiffers reports whether two plays on one machine differ in nothing but a text that shows the first one's count of frames.
func (lab laboratory) onlyCountDiffers(base, other *Lane, parted map[string]float64) bool {
	for kind := range parted {
		t, label := base.film.tracks[kind], strings.ToLower(kind)
		mayBeCount := label == `the text "#"` || strings.HasPrefix(label, "the text") && strings.Contains(label, "frame")
		if t == nil || !mayBeCount {
			return false
		}
		last := len(t.marks) - 1
		for _, m := range t.in(last) {
			if ratio(float64(m[4]), float64(base.frames)) > 1.3 && !slices.Contains(other.film.tracks[kind].in(last), m) {
				return false
			}
		}
	}
	return len(parted) > 0 && lab.watchesAgree([]*Lane{base, other})
}

func (lab laboratory) watchesAgree(lanes []*Lane) bool {
	return !slices.ContainsFunc(watchNames(lab.plan.Watches, lanes), func(name string) bool { return !lab.compareWatch(name, lanes).Agrees })
}

// hasLines reports whether any rewritten line has run.
func hasLines(lanes []*Lane) bool {
	return slices.ContainsFunc(lanes[0].tallies.Tallies, func(t lines.Tally) bool { return t.Carried > 0 || t.Site.Form != lines.Loop })
}
