package capture

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ticklab/sim/setting"
)

// meaning says what a column's numbers are.
type meaning int

const (
	either  meaning = iota // to be told from the numbers
	lengths                // of frames
	stamps                 // times at which frames came
)

var meanings = map[string]meaning{"": either, "lengths": lengths, "timestamps": stamps}

// plan says how to read a table. An index of -1 is a column that it lacks.
type plan struct {
	format      string
	value, plus int   // the frame time is the sum of these
	keys        []int // these tell streams apart
	frameType   int
	multiplier  int // FrameView's count of rows for each frame that the game drew
	fps, clock  int // MangoHud's, which tell its unit and whether rows are frames
	unit        string
	meaning     meaning
	guessed     bool // the column's name is no tool's
}

// squash reduces a column's name to its letters and digits, in lower case.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// splitUnit squashes a name, and takes a unit off its end: "Time (ms)" is time, in ms.
func splitUnit(name string) (stem, unit string) {
	name = strings.TrimRightFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i := max(len(name)-len("milliseconds"), 0); i < len(name); i++ {
		startsWord := i == 0 || name[i-1] < 'A' || name[i-1] == '_' || name[i-1] == '[' ||
			unicode.IsUpper(rune(name[i])) && unicode.IsLower(rune(name[i-1]))
		if unit := unitNamed(name[i:]); unit != "" && startsWord {
			return strings.TrimSuffix(squash(name[:i]), "in"), unit
		}
	}
	return squash(name), ""
}

// Names that people give to columns in logs of their own, best first.
var (
	lengthNames = strings.Fields("frametime frametimes frametimems framems timeunscaleddeltatime unscaleddeltatime " +
		"dt dtms delta deltams deltatime timedeltatime framedelta frameduration duration interval")
	stampNames = strings.Fields("timestamp timestamps time timems t now wall elapsed")
)

// recognise returns the plan for a header, or false if it has no frame times. A
// column that the user chose overrules the format's own.
func recognise(header []string, chosen string) (plan, bool) {
	names := make([]string, len(header))
	for i, name := range header {
		names[i] = squash(name)
	}
	at := func(name string) int { return slices.Index(names, name) }
	p := plan{format: "PresentMon", plus: -1, frameType: at("frametype"), multiplier: at("framegenmultiplier"), fps: -1, clock: -1, unit: "ms", meaning: lengths}
	for _, key := range []string{"application", "processid", "swapchainaddress", "lane"} {
		if at(key) >= 0 {
			p.keys = append(p.keys, at(key))
		}
	}
	switch {
	case at("msbetweenpresents") >= 0:
		p.value = at("msbetweenpresents")
		if at("motherboard") >= 0 {
			p.format = "OCAT"
		} else if at("gpu0clkmhz") >= 0 {
			p.format = "FrameView"
		}
	case at("frametime") >= 0 && at("swapchainaddress") >= 0:
		p.value = at("frametime")
	case at("cpubusy") >= 0 && at("cpuwait") >= 0:
		p.value, p.plus = at("cpubusy"), at("cpuwait")
	case at("frametime") >= 0 && at("fps") >= 0:
		p.format, p.value, p.fps, p.clock, p.unit = "MangoHud", at("frametime"), at("fps"), at("elapsed"), ""
	case at("framems") >= 0 && at("lane") >= 0:
		p.format, p.value = "ticklab", at("framems")
	case at("timems") >= 0 && at("frame") >= 0 && guessColumn(header) == at("timems"):
		p.format, p.value, p.meaning = "FRAPS", at("timems"), stamps
	default:
		p.format, p.value = "table", -1
		if i := guessColumn(header); i >= 0 {
			p.use(header, i)
			p.guessed = true
		}
		if p.meaning != lengths && summary(header) && at("frame") < 0 {
			p.value = -1 // its times are those of whole runs
		}
	}
	if chosen != "" {
		i := slices.IndexFunc(names, func(name string) bool { return name != "" && name == squash(chosen) })
		if i < 0 {
			return p, false
		}
		p.choose(header, i)
	}
	return p, p.value >= 0
}

func guessColumn(header []string) int {
	stems := make([]string, len(header))
	for i, name := range header {
		if stem, unit := splitUnit(name); stem == "" && unit != "" || stem == "frame" && unit != "" {
			stems[i] = "interval" // "ms" alone, or "frame (ms)"
		} else {
			stems[i] = stem
		}
	}
	for _, name := range slices.Concat(lengthNames, stampNames) {
		if i := slices.Index(stems, name); i >= 0 {
			return i
		}
	}
	return -1
}

// plainPlan is for a table of which only the column of frame times is known.
func plainPlan(header []string, i int) plan {
	p := plan{format: "table", frameType: -1}
	p.use(header, i)
	return p
}

func (p *plan) choose(header []string, i int) {
	if i != p.value || p.plus >= 0 {
		p.use(header, i)
	}
	p.guessed = false
}

// use takes frame times from a column of which only the name is known.
func (p *plan) use(header []string, i int) {
	p.value, p.plus, p.multiplier, p.fps, p.clock, p.unit, p.meaning = i, -1, -1, -1, -1, "", either
	if i >= len(header) {
		return
	}
	stem, unit := splitUnit(header[i])
	if p.unit = unit; strings.HasPrefix(stem, "ms") {
		p.unit = "ms"
	}
	if slices.Contains(lengthNames, stem) {
		p.meaning = lengths
	}
}

// columnNumber reads a choice such as "2", and returns its index or -1.
func columnNumber(chosen string) int {
	if n, err := strconv.Atoi(chosen); err == nil && n > 0 {
		return n - 1
	}
	return -1
}

// summary reports whether a header is that of a tool's table of averages.
func summary(header []string) bool {
	all := squash(strings.Join(header, ""))
	return strings.Contains(all, "averagefps") || strings.Contains(all, "avgfps") || strings.Contains(all, "minmaxavg")
}

// noColumn explains why a header will not do.
func noColumn(header []string, chosen string) error {
	var quoted []string
	for _, name := range header {
		quoted = append(quoted, setting.Quote(trim(name)))
	}
	switch {
	case chosen != "":
		return fmt.Errorf("there is no column %s; the columns are %s", setting.Quote(chosen), some(quoted))
	case summary(header):
		return errors.New("this is a summary of averages, not a capture: use the file that has a row for each frame")
	}
	return fmt.Errorf("no column looks like frame times, such as MsBetweenPresents or frametime; choose one of %s", some(quoted))
}
