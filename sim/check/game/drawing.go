package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// drawingJudgement is what the game's drawing says.
type drawingJudgement struct {
	verdict check.Verdict
	parted  float64 // the wall time from which the lanes drew different things, or 0
	finding check.Finding
	remark  string
}

// agreement says how alike some lanes played.
type agreement struct {
	agrees   bool
	parted   map[string]float64 // when each kind of mark began to differ
	distance float64            // 0 for equal plays; it grows with the number and size of differences
}

// agreement compares the drawing and the watches of filmed lanes, which are given with the slowest first.
func (c *checker) agreement(lanes []*Lane) agreement {
	a := agreement{parted: map[string]float64{}}
	fastest := lanes[len(lanes)-1]
	for _, l := range lanes[:len(lanes)-1] {
		m := c.match(l, fastest)
		a.distance += m.distance
		for kind, at := range m.parted {
			if old, known := a.parted[kind]; !known || at < old {
				a.parted[kind] = at
			}
		}
	}
	maps.DeleteFunc(a.parted, func(kind string, _ float64) bool { return showsRate(lanes[0], kind) && showsRate(fastest, kind) })
	a.agrees = len(a.parted) == 0
	for _, name := range watchNames(c.plan.Watches, lanes) {
		if j := c.compareWatch(name, lanes); !j.Agrees {
			a.agrees = false
			a.distance += 10 + float64(100*j.Gap)
		}
	}
	return a
}

// match compares the films of two lanes that have been played.
func (c *checker) match(a, b *Lane) match {
	m, known := c.matches[[2]*Lane{a, b}]
	if !known {
		m = matchFilms(&a.film, &b.film, c.plan.From.Seconds(), c.plan.Tolerance, c.progress.breathe)
		c.matches[[2]*Lane{a, b}] = m
	}
	return m
}

// earliest returns the kinds that have parted, the first to do so first.
func earliest(parted map[string]float64) []string {
	return slices.SortedFunc(maps.Keys(parted), func(a, b string) int {
		return cmp.Or(cmp.Compare(parted[a], parted[b]), cmp.Compare(a, b))
	})
}

// judgeDrawing compares what the lanes drew.
func (c *checker) judgeDrawing() { c.drawing = c.drawingJudgement() }

func (c *checker) drawingJudgement() drawingJudgement {
	from := c.plan.From.Seconds()
	if !slices.ContainsFunc(c.lanes, func(l *Lane) bool { return changes(l.checksum.Since(from)) > 1 }) {
		return drawingJudgement{verdict: check.Unknown}
	}
	parted := c.agreement(c.lanes).parted
	if len(parted) == 0 {
		return c.judgeMatchingFilms()
	}
	j := drawingJudgement{verdict: check.Unknown, parted: parted[earliest(parted)[0]]}
	if len(c.lines.findings) > 0 {
		return j // a line says more than the drawing could
	}
	if len(c.agreement([]*Lane{c.slowest(), c.filmedControl()}).parted) > 0 {
		j.remark = "The pictures differ between two plays on one machine, so they prove nothing about frame rates. Watch a number."
		return j
	}
	if seen := c.lockedToFrames(); seen != "" {
		j.verdict, j.finding = check.Differs, finding(check.FrameLocked, seen)
		return j
	}
	// What differs as soon between the slowest lane and its neighbour says nothing of the frame rate.
	noise := c.agreement([]*Lane{c.slowest(), c.neighbour()}).parted
	for _, kind := range earliest(parted) {
		if c.followsLuck(kind) {
			continue // luck can fall in the order of the rates
		}
		if seen := c.followsRate(kind, parted[kind]); seen != "" {
			j.verdict, j.finding = check.Differs, finding(check.FrameDependent, seen)
			return j
		}
	}
	for _, kind := range earliest(parted) {
		if at, noisy := noise[kind]; noisy && at < parted[kind]+1 {
			continue
		}
		if seen := c.unlikeSpeeds(kind, parted[kind]); seen != "" {
			j.remark = "The lanes draw different things, in no pattern that proves a fault. " + seen + " Watch a number, or give input that avoids a near miss."
			return j
		}
	}
	j.verdict = check.Same
	j.remark = "The lanes drift apart after " + number.Short(j.parted, 1) +
		" s, though everything moves at the same speed. Luck, a near miss or the error of a long step is enough for that."
	return j
}

// judgeMatchingFilms is for lanes that drew alike at equal times. That proves nothing if too little was compared.
func (c *checker) judgeMatchingFilms() drawingJudgement {
	const shortest = 0.95 // s; it takes three moments to part
	if c.slowest().lastSeen()-c.plan.From.Seconds() < shortest {
		return drawingJudgement{verdict: check.Unknown, remark: "Too little was played to compare the pictures. Play for longer, or watch a number."}
	}
	// A thing that moves a few pixels, or comes round again quickly, is always near its like.
	if changes(c.slowest().checksum) > len(c.slowest().checksum.Values)/4 && firstDifference(c.slowest().checksum, c.fastest().checksum) == never {
		if seen := c.lockedToFrames(); seen != "" {
			return drawingJudgement{verdict: check.Differs, finding: finding(check.FrameLocked, seen)}
		}
	}
	return drawingJudgement{verdict: check.Same}
}

// changes counts the frames in which a value changed.
func changes(s check.Series) int {
	return max(len(slices.CompactFunc(slices.Clone(s.Values), sameNumber))-1, 0)
}

// filmedControl returns the slowest lane itself if the control run showed just the same. Otherwise it films another.
func (c *checker) filmedControl() *Lane {
	if firstDifference(c.slowest().checksum, c.control.checksum) == never {
		return c.slowest()
	}
	l := c.newLane(c.byRate[0])
	l.films = true
	c.play(l)
	return l
}

// lockedToFrames says how the game was seen to show the same after equally many frames, whatever the time. If it does not, it returns "".
func (c *checker) lockedToFrames() string {
	slow, fewestChanges := c.slowest(), 10
	if check.LuckDiffers(slow.draws, c.fastest().draws) {
		// Each lane draws the same number in its nth frame. So rare events can fall on the same
		// frames, even if their chance is scaled by dt.
		fewestChanges = max(fewestChanges, slow.frames/3)
	}
	// A game that caps its own rate, as p5.js does, is locked only below the cap. So the next lane is tried, and not the fastest.
	fast := first(c.lanes, func(l *Lane) bool { return l.rate >= check.Faster*slow.rate })
	if fast == nil || changes(slow.checksum) < fewestChanges {
		return ""
	}
	if len(slow.inputs) > 0 {
		if firstDifference(slow.checksum, fast.checksum) < slow.inputs[0].At*slow.rate/fast.rate {
			return ""
		}
		fast = c.pacedLane(fast.Name)
	}
	if firstDifference(slow.checksum, fast.checksum) < never || len(fast.checksum.Values) < len(slow.checksum.Values) {
		return ""
	}
	return fmt.Sprintf("For %d frames, the pictures at %s and at %s are the same frame for frame.", len(slow.checksum.Values), fps(slow), fps(fast))
}

// followsLuck reports whether the lanes got other random numbers, and a kind of mark is drawn otherwise with those.
func (c *checker) followsLuck(kind string) bool {
	if !check.LuckDiffers(c.slowest().draws, c.fastest().draws) {
		return false
	}
	m := match{parted: map[string]float64{}, breathe: c.progress.breathe}
	slow, near := &c.slowest().film, &c.neighbour().film
	if slow.tracks[kind] == nil {
		return true
	}
	units := unitsOf(c.plan.Tolerance, slow.tracks[kind], near.tracks[kind])
	for i := range units {
		units[i] /= 4
	}
	m.compare(kind, slow, near, c.plan.From.Seconds(), units)
	return len(m.parted) > 0
}

// span returns the time around a parting in which the lanes' motion is measured.
func (c *checker) span(parted float64) (from, to float64) {
	return max(parted-1, c.plan.From.Seconds()), parted + 3
}

// followsRate says how a kind of mark moves otherwise with each step up in the frame rate, or returns "". The
// neighbour must move as the slowest lane does, and a machine between the two slowest must fall between them.
func (c *checker) followsRate(kind string, parted float64) string {
	least := 1.15
	if c.readLines {
		least = 1.6 // no line is at fault, and the error of a long step can add up to a third
	}
	from, to := c.span(parted)
	for _, m := range []measure{speed, reach, count} {
		of := func(l *Lane) float64 { return m.of(&l.film, kind, from, to) }
		slow, fast := of(c.slowest()), of(c.fastest())
		gap := ratio(slow, fast)
		if min(slow, fast) == 0 || gap < least || c.fastest().rate < check.Faster*c.slowest().rate ||
			ratio(slow, of(c.neighbour()))-1 > min(gap-1, 1)/4 || !graded(c.lanes, of) {
			continue
		}
		if graded([]*Lane{c.slowest(), c.between(), c.fastest()}, of) {
			return c.describe(kind, m, from, to)
		}
	}
	return ""
}

// between returns a play on a machine that is a half faster than the slowest.
func (c *checker) between() *Lane {
	if c.faster == nil {
		c.faster = c.stretched(max(1/1.5, 2*c.slowest().rate/(c.slowest().rate+c.fastest().rate)))
	}
	return c.faster
}

// graded reports whether a figure rises from each lane to the next, or falls, by more than rounding does.
func graded(lanes []*Lane, of func(*Lane) float64) bool {
	rises := of(lanes[len(lanes)-1]) > of(lanes[0])
	for i := 1; i < len(lanes); i++ {
		a, b := of(lanes[i-1]), of(lanes[i])
		if lanes[i].rate >= check.Faster*lanes[i-1].rate && (ratio(a, b) < 1.02 || b > a != rises) {
			return false
		}
	}
	return true
}

// unlikeSpeeds says how a kind of mark moved at other speeds in two lanes, or returns "".
func (c *checker) unlikeSpeeds(kind string, parted float64) string {
	most, measures, lanes := 1.12, []measure{speed, reach}, c.lanes
	if c.readLines {
		// No line is at fault, so only a wide gap between the two ends of the rates leaves a doubt.
		most, measures, lanes = 1.5, []measure{speed}, c.lanes[:1]
	}
	from, to := c.span(parted)
	for _, m := range measures {
		fast := m.of(&c.fastest().film, kind, from, to)
		for _, l := range lanes {
			value := m.of(&l.film, kind, from, to)
			if ratio(value, fast) > most && (min(value, fast) > 0 || !c.readLines) {
				return c.describe(kind, m, from, to)
			}
		}
	}
	return ""
}

// describe gives a measure of a kind of mark in each lane, as a sentence.
func (c *checker) describe(kind string, m measure, from, to float64) string {
	unit := ""
	if t := cmp.Or(c.slowest().film.tracks[kind], c.fastest().film.tracks[kind]); t != nil && t.pixels && !strings.HasPrefix(kind, "the text") {
		unit = " px"
	}
	var figures []string
	for i, l := range c.lanes {
		value := m.of(&l.film, kind, from, to)
		words := number.Amount(value)
		if i == 0 {
			words = m.words(value, unit)
		}
		figures = append(figures, words+" at "+fps(l))
	}
	return "From " + number.Short(from, 1) + " s, " + kind + " " + strings.Join(figures, ", ") + "."
}
