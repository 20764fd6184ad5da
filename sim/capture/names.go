package capture

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// meaning says what some numbers are.
type meaning int

const (
	either   meaning = iota // lengths or stamps, to be told from the numbers
	lengths                 // of frames
	stamps                  // times at which frames came
	rates                   // frames a second
	averages                // mean lengths, each of many frames
)

var meanings = map[string]meaning{"": either, "lengths": lengths, "timestamps": stamps, "rates": rates}

// The names that people give to numbers in tables, logs and JSON of their own, best
// first. They are as [squash] gives them, and have no unit and no plural.
var (
	lengthNames = strings.Fields("msbetweenpresents frametime frametimems framems timeunscaleddeltatime unscaleddeltatime " +
		"unscaleddt rawdt realdt dt dtms delta deltams deltat deltatime timedeltatime framedelta framedeltatime framedt " +
		"frameduration frameinterval framelength timeperframe msperframe duration interval")
	// Some of these are also given to lengths, so the numbers decide.
	clockNames = strings.Fields("timestamp ts nssincestart time timems t now wall walltime wallclock clock elapsed elapsedtime " +
		"realtime realtimesincestartup timetime timesincestart uptime timeofday datetime date createdat loggedat recordedat")
)

// role is what a name says of its numbers.
type role struct {
	rank    int // among names, as a source of frame times: 1 is best, and 0 is unknown
	meaning meaning
	unit    unit
	clock   bool // they may be the time of each row
}

// better reports whether a role is known, and a better source of frame times than another.
func (r role) better(other role) bool { return r.rank > 0 && (other.rank == 0 || r.rank < other.rank) }

func roleOf(name string) role {
	stem, u := splitUnit(name)
	if strings.HasPrefix(stem, "ms") {
		u = millis
	} else if strings.HasPrefix(stem, "nssince") {
		u = nanos
	}
	in := func(names []string) int {
		return slices.IndexFunc(names, func(name string) bool { return name == stem || name+"s" == stem && name != "t" })
	}
	all := squash(name)
	switch {
	case in(lengthNames) >= 0:
		return role{rank: 1 + in(lengthNames), meaning: lengths, unit: u}
	case stem == "frame" && u != 0:
		return role{rank: 100, meaning: lengths, unit: u}
	case containsAny(stem, "frametime", "delta", "dt") && slices.ContainsFunc(wordsOf(name), isAverage):
		return role{rank: 101, meaning: averages, unit: u}
	case stem == "" && u != 0:
		return role{rank: 102, unit: u, clock: true}
	case strings.Contains(stem, "timestamp"):
		return role{rank: 200, meaning: stamps, unit: u, clock: true}
	case in(clockNames) >= 0:
		return role{rank: 201 + in(clockNames), unit: u, clock: true}
	case !containsAny(all, "fps", "framerate", "framespersec") || containsAny(all, "target", "limit", "cap"):
		return role{unit: u}
	case containsAny(all, "min", "max", "low"):
		return role{rank: 301, meaning: rates}
	}
	return role{rank: 300, meaning: rates}
}

// hintsAtClock reports whether a name that has no role, such as "sample_time", may be that
// of the wall clock. Its numbers must also keep rising.
func hintsAtClock(name string) bool {
	all := squash(name)
	return containsAny(all, "time", "clock", "elapsed", "epoch", "unix", "utc", "since") &&
		!containsAny(all, "game", "sim", "scaled", "fixed", "physics", "cpu", "gpu", "gc")
}

// squash reduces a name to its letters and digits, in lower case.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// splitUnit squashes a name, and takes a unit off its end: "Time (ms)" is time, in ms.
func splitUnit(name string) (stem string, u unit) {
	name = strings.TrimRightFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i := max(len(name)-len("milliseconds"), 0); i < len(name); i++ {
		if u := unitNamed(name[i:]); u != 0 && startsWord(name, i) {
			return strings.TrimSuffix(squash(name[:i]), "in"), u
		}
	}
	return squash(name), 0
}

// startsWord reports whether a word of a name starts at an index.
func startsWord(name string, i int) bool {
	if i == 0 {
		return true
	}
	// It follows a space, a digit or punctuation: "time (ms)", "time_ms", "time[ms]".
	before := name[i-1]
	if before < 'A' || before == '_' || before == '[' {
		return true
	}
	// Or it is a capital after a small letter: "timeMs".
	return unicode.IsUpper(rune(name[i])) && unicode.IsLower(rune(before))
}

// wordsOf returns the runs of letters in a name, in lower case: "avgFrame_time" has three.
func wordsOf(name string) []string {
	var spaced []rune
	before := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(before) {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, unicode.ToLower(r))
		before = r
	}
	return strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) })
}

func isAverage(word string) bool { return word == "avg" || word == "average" || word == "mean" }

// isStatistic reports whether a word names a figure that is worked out from many frames.
func isStatistic(word string) bool {
	return isAverage(word) || slices.Contains(statistics, word)
}

var statistics = strings.Fields("total totals subtotal sum summary count median min minimum max maximum " +
	"std stdev stddev deviation variance percentile low worst best summe gesamt mittelwert somme moyenne suma promedio")

// position reads a choice of column such as "2", and returns its index or -1.
func position(chosen string) int {
	if n, err := strconv.Atoi(chosen); err == nil && n > 0 {
		return n - 1
	}
	return -1
}

// choose returns the index of the name that the user chose, by its position or by any
// spelling of it, or -1.
func choose(names []string, chosen string) int {
	if chosen == "" {
		return -1 // no choice, though a column may have no name
	}
	if i := position(chosen); i >= 0 && i < len(names) {
		return i
	}
	if i := slices.IndexFunc(names, func(name string) bool { return printable(trim(name)) == chosen }); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return squash(name) != "" && squash(name) == squash(chosen) })
}
