package game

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

// worthFollowing picks among a game's changing numbers, which are given with the nearest first.
func worthFollowing(changing, watched []string) (found []string) {
	for _, name := range changing {
		private := strings.Contains(name, "._") // most often an engine's own
		if len(found) < mostFound && !private && !slices.Contains(watched, name) && !aboutTheClock(name) {
			found = append(found, name)
		}
	}
	return found
}

// offers returns the found numbers that the lanes disagree on: first those with a known pattern, and
// then those that disagree the most.
func (c *checker) offers() []check.Watch {
	var offers []check.Watch
	for _, name := range c.found {
		if j := c.compareWatch(name, c.lanes); !j.Agrees && j.Moved && len(j.Values) > 1 {
			offers = append(offers, j.Watch)
		}
	}
	rank := func(w check.Watch) float64 {
		switch {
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
