package webgame

import (
	"math"
	"slices"

	"ticklab/sim/check"
)

const (
	// A fraction of a pixel can change a thumbnail's cell by this share of the thumbnail's contrast. A
	// fixed amount would hide the whole of a game that is drawn in thin lines.
	faintShare = 1.0 / 40
	// leastPictures is how many different pictures must match before a match means anything.
	leastPictures = 2
)

// pictureJudgement is what the pictures alone say.
type pictureJudgement struct {
	verdict      check.Verdict
	moves        bool  // some lane has shown two different pictures
	parted       bool  // at some moment the lanes showed different things
	unrepeatable bool  // so did the twin
	lockedTo     *Lane // the lane that matched the slowest, frame for frame
	lockedFrames int
}

func (t *Trial) judgePictures() pictureJudgement {
	j := pictureJudgement{
		verdict: check.Unknown, unrepeatable: matchByFrame(t.slowest, t.twin, true).mismatch > 0,
		moves: t.pictures.moves, parted: t.pictures.parted, // the pictures that showed it may since have been forgotten
	}
	for _, l := range t.lanes {
		j.moves = j.moves || slices.ContainsFunc(l.pictures, func(p Picture) bool { return !p.same(l.pictures[0]) })
	}
	if !j.moves || j.unrepeatable || t.slowest == t.fastest {
		return j
	}
	enough := true
	for _, l := range t.lanes {
		if l != t.fastest {
			matched, parted := matchByTime(l, t.fastest)
			enough, j.parted = enough && matched >= leastPictures, j.parted || parted
		}
	}
	if !j.parted {
		if enough {
			j.verdict = check.Same
		}
		return j
	}
	ratio, least := faster, leastPictures
	if t.luckDiffers() {
		// Each lane then draws the same number in its nth frame. So rare events fall on the same
		// frames even if their chance is scaled by dt, the more so the nearer the rates are.
		ratio, least = 1.8, 2*leastPictures
	}
	for _, l := range append(slices.Clip(t.lanes), t.paced) {
		if l == nil || l.Rate() < ratio*t.slowest.Rate() {
			continue
		}
		// Input comes at a time and not in a frame, so from then on even a frame-locked game's lanes differ.
		m := matchByFrame(t.slowest, l, false)
		excused := l != t.paced && len(t.inputs) > 0 && m.mismatchAt >= 1000*t.inputs[0].At
		if m.different > least && (m.mismatch == 0 || excused) {
			j.verdict, j.lockedTo, j.lockedFrames = check.Differs, l, m.last
		}
	}
	return j
}

type frameMatch struct {
	different  int     // pictures that matched, and were not the same as the one before
	last       int     // the last frame that matched
	mismatch   int     // the first frame that did not, or 0
	mismatchAt float64 // its time in the first lane, in ms
}

// matchByFrame compares the numbered pictures of two lanes, or all that they share, up to the first that differs.
func matchByFrame(a, b *Lane, all bool) (m frameMatch) {
	var before Picture
	for _, p := range a.pictures {
		i, shared := slices.BinarySearchFunc(b.pictures, p.Frame, func(q Picture, frame int) int { return q.Frame - frame })
		if !shared || !all && !isNumbered(p.Frame) {
			continue
		}
		if !p.same(b.pictures[i]) {
			m.mismatch, m.mismatchAt = p.Frame, p.At
			break
		}
		if !p.same(before) {
			m.different++
		}
		before, m.last = p, p.Frame
	}
	return m
}

// matchByTime looks for each of a lane's timed pictures in the film of the fastest lane. They
// must all be there, and at one distance in time. It counts those that differ from the one before.
func matchByTime(l, filmed *Lane) (matched int, parted bool) {
	early, late := math.Inf(-1), math.Inf(1) // the distances that are still possible, in ms
	slack := 1000 / l.Rate()
	var before Picture
	for n := 0; (moment(n) + filmAfter).Seconds() <= min(l.lastSeen(), filmed.lastSeen()); n++ {
		at := ms(moment(n))
		shots := between(l.pictures, at, at+ms(filmAfter))
		film := between(filmed.pictures, at-ms(filmBefore), at+ms(filmAfter))
		if len(shots) == 0 || len(film) == 0 || film[len(film)-1].At < shots[0].At || moment(n)-filmBefore < l.trial.forgotten {
			continue // a stall covered the moment, or it is no longer kept
		}
		first, last := math.Inf(1), math.Inf(-1)
		for i, p := range film {
			if shots[0].among(film[max(i-1, 0):min(i+2, len(film))]) {
				first, last = min(first, p.At-shots[0].At), max(last, p.At-shots[0].At)
			}
		}
		early, late = max(early, first-slack), min(late, last+slack)
		if early > late {
			return matched, true
		}
		if !shots[0].same(before) {
			matched++
		}
		before = shots[0]
	}
	return matched, false
}

func between(pictures []Picture, from, to float64) []Picture {
	first, end := 0, len(pictures)
	for first < end && pictures[first].At < from {
		first++
	}
	for end > first && pictures[end-1].At > to {
		end--
	}
	return pictures[first:end]
}

func (p Picture) same(q Picture) bool { return p.Markup == q.Markup && slices.Equal(p.Cells, q.Cells) }

// among reports whether a picture could have been taken between some that follow each other:
// whether each of its cells is within the range of theirs.
func (p Picture) among(others []Picture) bool {
	if len(p.Cells) == 0 || slices.ContainsFunc(others, func(q Picture) bool { return len(q.Cells) != len(p.Cells) }) {
		return slices.ContainsFunc(others, p.same)
	}
	faint := 1 + int(faintShare*float64(slices.Max(p.Cells)-slices.Min(p.Cells)))
	for i, cell := range p.Cells {
		low, high := 255, 0
		for _, q := range others {
			low, high = min(low, int(q.Cells[i])), max(high, int(q.Cells[i]))
		}
		if int(cell) < low-faint || int(cell) > high+faint {
			return false
		}
	}
	return true
}
