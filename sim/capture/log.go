package capture

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// field is the numbers that have one name, in the head of a log.
type field struct {
	name     string
	role     role
	values   []float64
	timed    int      // of them have a unit of time
	decimals bool     // any has a fraction
	contexts []string // of each: the words before it in its line
	example  string
}

// logFields is what the head of a log holds.
type logFields struct {
	all   []*field // that come more than once, in order
	lines int
}

var errNoField = errors.New("no number comes again and again")

// each visits the numbers of the scanned line, with the words before each. The line's
// time has all of its words, since they tell which lines are frames.
func (s *logScanner) each(visit func(n labelled, context string)) {
	context := ""
	for _, n := range s.numbers {
		context += n.words
		visit(n, context)
	}
	if s.printed.text != "" {
		visit(s.printed, context+s.ending.words)
	}
}

func studyLog(lines []string) *logFields {
	log := &logFields{}
	var s logScanner
	byName := map[string]*field{}
	for _, line := range lines {
		isComment := comment(line) && !isDigit(byteAt(line, 1)) // "#7 dt=16" is a frame's number
		if blank(line) || bare(line) || isComment {
			continue
		}
		log.lines++
		s.scan(line)
		s.each(func(n labelled, context string) {
			f := byName[strings.ToLower(n.name)]
			if f == nil {
				f = &field{name: n.name, example: strings.TrimSpace(withoutColours(line))}
				if !strings.Contains(n.name, " #") {
					f.role = roleOf(n.name)
				}
				byName[strings.ToLower(n.name)] = f
				log.all = append(log.all, f)
			}
			f.values = append(f.values, n.x)
			f.contexts = append(f.contexts, context)
			f.decimals = f.decimals || n.x != math.Floor(n.x)
			if n.unit != 0 || f.role.unit != 0 {
				f.timed++
			}
		})
	}
	log.all = slices.DeleteFunc(log.all, func(f *field) bool { return len(f.values) < 2 })
	return log
}

// The grounds on which a field may be the frame times, best first.
const (
	byName       = iota // it has a name such as "dt"
	byUnit              // it has a unit of time, and does not keep rising
	asClock             // it is a clock, whose differences are the frame times
	asRate              // it is a frame rate
	byFraction          // it has decimals
	byVarying           // it is whole numbers that vary, and do not count frames
	byLineTime          // it is the time of day at which each line was printed
	byBeingThere        // it is one whole number, again and again
	noGrounds           // it counts frames, or comes too seldom to tell
)

func (f *field) grounds() int {
	steady := slices.Min(f.values) == slices.Max(f.values)
	switch {
	case f.name == lineTime:
		return byLineTime
	case f.role.meaning == rates:
		return asRate
	case countsBy(f.values) == 1, len(f.values) < 3 && f.role.meaning != lengths:
		return noGrounds
	case f.role.meaning == lengths || f.role.meaning == averages:
		return byName
	case 2*f.timed > len(f.values) && !rising(f.values):
		return byUnit
	case f.role.clock || 2*f.timed > len(f.values):
		return asClock
	case f.decimals:
		return byFraction
	case steady:
		return byBeingThere
	case counting(f.values) || countsBy(f.values) > 0 && strings.Contains(squash(f.name), "frame"):
		return noGrounds
	}
	return byVarying
}

// likeliest returns the fields that have the best grounds, and those grounds. One that
// comes far less often than another is from a banner or an occasional report.
func (log *logFields) likeliest() (found []*field, best int) {
	most := 0
	for _, f := range log.all {
		if f.grounds() <= byFraction {
			most = max(most, len(f.values))
		}
	}
	best = noGrounds
	for _, f := range log.all {
		grounds := f.grounds()
		rare := 5*len(f.values) < most || grounds > asRate && 2*len(f.values) < log.lines
		if grounds == byName {
			rare = 20*len(f.values) < most
		}
		if rare || grounds > best || grounds == noGrounds {
			continue
		}
		if grounds < best {
			found, best = nil, grounds
		}
		found = append(found, f)
		if f.role.better(found[0].role) {
			found[0], found[len(found)-1] = f, found[0]
		}
	}
	if best == byUnit { // beside the parts of a frame, the whole
		if i := slices.IndexFunc(found, func(f *field) bool { return containsAny(squash(f.name), "frame", "total") }); i >= 0 {
			return found[i : i+1], best
		}
		if rate := log.rateBesideParts(found); rate != nil {
			return []*field{rate}, asRate
		}
	}
	return found, best
}

// rateBesideParts returns the log's frame rate if none of some times fits it. They are
// then parts of a frame, as in a headset's "FPS=72, App=5.1ms, TW=1.2ms".
func (log *logFields) rateBesideParts(times []*field) *field {
	const leeway = 1.5 // a rate is often smoothed
	for _, rate := range log.all {
		fits := func(f *field) bool { return agree(median(f.values), 1e9/median(rate.values), 0, leeway) }
		if rate.role.meaning == rates && len(rate.values) >= len(times[0].values) && !slices.ContainsFunc(times, fits) {
			return rate
		}
	}
	return nil
}

func (log *logFields) hasName() bool {
	_, grounds := log.likeliest()
	return grounds == byName
}

// outnumber reports whether the log's lines matter more than so many lines of bare numbers.
func (log *logFields) outnumber(bare int) bool {
	found, grounds := log.likeliest()
	return found != nil && (len(found[0].values) > bare && grounds <= byVarying || grounds == byName && 2*len(found[0].values) > bare)
}

func (log *logFields) names() (names []string) {
	for _, f := range log.all {
		names = append(names, f.name)
	}
	return names
}

func (log *logFields) layout(h *head) (layout, error) {
	found, grounds := log.likeliest()
	switch {
	case h.chosen != "":
		i := choose(log.names(), h.chosen)
		if i < 0 {
			return layout{}, noColumn(log.names(), h.chosen)
		}
		found, grounds = log.all[i:i+1], byName
	case found == nil:
		return layout{}, errNoField
	case len(found) > 1 && (grounds == byUnit || grounds > asRate):
		var names []string
		for _, f := range found {
			names = append(names, fmt.Sprintf("%s (such as %g)", setting.Quote(f.name), f.values[0]))
		}
		return layout{}, fmt.Errorf("several numbers in this log could be the frame time; with --column, choose one of %s", some(names))
	}
	r := newLogReader(log, found[0], grounds)
	return layout{read: func(b *builder, in *bufio.Reader) error { return r.read(b, in, h.whole) }}, nil
}
