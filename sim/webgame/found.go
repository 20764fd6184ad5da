package webgame

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim/check"
)

const (
	mostFound   = 40 // numbers that are followed
	mostOffered = 10
)

// clockWords are parts of the names that games give to their count of frames and to the
// length of one. Such numbers differ between machines in a sound game too.
var clockWords = strings.Fields("frame fps delta elapsed accum last prev raf request timestamp tick lag now")

func aboutTheClock(expression string) bool {
	if strings.HasSuffix(expression, "Id") || strings.HasSuffix(expression, "ID") {
		return true // one that changes is the handle of a timer or of a frame
	}
	name := strings.ToLower(expression[strings.LastIndexByte(expression, '.')+1:])
	return name == "dt" || slices.ContainsFunc(clockWords, func(word string) bool { return strings.Contains(name, word) })
}

// find follows more of a game's changing numbers, which are given with the nearest first.
func (t *Trial) find(changing []string) {
	for _, name := range changing {
		known := slices.Contains(t.found, name) || slices.Contains(t.watches, name)
		if len(t.found) < mostFound && !known && !aboutTheClock(name) {
			t.found = append(t.found, name)
		}
	}
	t.scouts = len(t.found) < mostFound
}

// Offers returns the found numbers that are most worth watching: those whose lanes disagree
// in a known pattern, then those that disagree the most, and then those that agree.
func (t *Trial) Offers() []check.Watch {
	var offers []check.Watch
	for _, name := range t.found {
		if j := t.judged[name]; j.Moved && len(j.Values) > 1 {
			offers = append(offers, j.Watch)
		}
	}
	rank := func(w check.Watch) float64 {
		switch {
		case w.Agrees:
			return 0
		case w.Cause != "":
			return 1 + w.Gap
		case strings.Contains(w.Name, "]."), w.MetAgain():
			return w.Gap / 10 // a list's first item is often another thing in each lane, and a fade ends alike
		}
		return w.Gap
	}
	slices.SortStableFunc(offers, func(a, b check.Watch) int { return cmp.Compare(rank(b), rank(a)) })
	return offers[:min(len(offers), mostOffered)]
}
