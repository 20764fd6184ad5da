package capture

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// tools recognise the tables of known tools. Each returns nil for another's header.
var tools = []func(*header) *plan{presentMon, framestats, unrealChart, unrealProfile, mangoHud, export, fraps}

// header is a table's names, and its first rows.
type header struct {
	names    []string
	squashed []string
	comma    rune     // between cells; ' ' stands for any run of spaces
	below    []string // the lines under it
}

func newHeader(line string, comma rune, below []string) *header {
	h := &header{names: cells(strings.TrimSuffix(line, "\n"), comma), comma: comma, below: below}
	for i, name := range h.names {
		h.names[i] = trim(name)
		h.squashed = append(h.squashed, squash(name))
	}
	return h
}

// at returns the index of the first of some squashed names that the header has, or -1.
func (h *header) at(names ...string) int {
	for _, name := range names {
		if i := slices.Index(h.squashed, name); i >= 0 {
			return i
		}
	}
	return -1
}

func (h *header) has(all ...string) bool {
	return !slices.ContainsFunc(all, func(name string) bool { return h.at(name) < 0 })
}

// rows returns the cells of the first rows.
func (h *header) rows(most int) (rows [][]string) {
	for _, line := range h.below {
		if len(rows) == most {
			break
		}
		if !blank(line) {
			rows = append(rows, cells(strings.TrimSuffix(line, "\n"), h.comma))
		}
	}
	return rows
}

// numbers returns a column's number in each of the first rows, or 0 where it has none.
func (h *header) numbers(column int) (values []float64) {
	var days calendar
	for _, row := range h.rows(100) {
		var r reading
		if column < len(row) {
			if read, ok := days.readValue(row[column]); ok {
				r = read
			}
		}
		values = append(values, r.x)
	}
	return values
}

// first returns the best-named column that has such a role and any number but 0, or -1.
func (h *header) first(such func(role) bool) int {
	found, best := -1, role{}
	for i, name := range h.names {
		r := roleOf(name)
		if r.better(best) && such(r) && slices.ContainsFunc(h.numbers(i), func(x float64) bool { return x != 0 }) {
			found, best = i, r
		}
	}
	return found
}

// best returns the likeliest column of frame times, or -1.
func (h *header) best() int { return h.first(func(role) bool { return true }) }

// plan says how to read a table. An index of -1 is a column that it lacks.
type plan struct {
	*header
	format       string
	value, plus  int // the frame time is the sum of these
	role         role
	guessed      bool  // the column is neither a tool's nor the user's choice
	keys         []int // these tell streams apart
	streamPrefix string
	rate, clock  int // a frame rate and a time for each row, by which samples are told from frames
	clockUnit    unit

	// These are as in a builder.
	onDemand, mayBurst bool
	advice             string

	fromTop bool // filter is to see the lines above the header too
	// filter reports whether it has dealt with a row that is not a frame. It may be nil.
	filter func(*table) bool
	// add adds a row that has a frame time, in place of [table.addRow]. It may be nil.
	add func(*table, reading) error
}

func (h *header) plan(format string, value int, r role) *plan {
	p := &plan{header: h, format: format, value: value, role: r, plus: -1, rate: -1, clock: -1}
	for _, key := range []string{"application", "processid", "swapchainaddress", "lane"} {
		if h.at(key) >= 0 {
			p.keys = append(p.keys, h.at(key))
		}
	}
	return p
}

// ownPlan is for a home-made table, given its column of frame times.
func (h *header) ownPlan(value int) *plan {
	p := h.plan("table", value, role{})
	if value < len(h.names) {
		p.role = roleOf(h.names[value])
		if name := h.squashed[value]; name == "hz" || name == "rate" {
			p.role.meaning = rates // only by choice, since it may be the display's
		}
	}
	others := *h
	others.names = slices.Clone(h.names)
	if value < len(h.names) {
		others.names[value] = ""
	}
	p.rate = others.first(func(r role) bool { return r.meaning == rates })
	p.clock = others.first(func(r role) bool { return r.clock })
	for i, name := range others.names {
		if p.clock < 0 && hintsAtClock(name) && rising(h.numbers(i)) {
			p.clock = i
		}
	}
	if p.clock >= 0 {
		p.clockUnit = roleOf(h.names[p.clock]).unit
	} else if rows := h.rows(1); value != 0 && rows != nil && isValue(rows[0][0]) && !isNumber(rows[0][0]) {
		p.clock = 0 // a time of day, whatever its name
	} else if value != 0 && p.role.rank == 0 && isSamplersClock(h.numbers(0)) {
		p.clock = 0
	}
	return p
}

// withChoice returns the plan for the column that the user chose, if there was a choice.
func (p *plan) withChoice(chosen string) (*plan, error) {
	if chosen == "" {
		return p, nil
	}
	i := choose(p.names, chosen)
	switch {
	case i < 0:
		return nil, noColumn(p.names, chosen)
	case p.format == "table":
		return p.ownPlan(i), nil
	case i != p.value || p.plus >= 0:
		// The tool's rows are frames, whatever is measured in them.
		p.value, p.role = i, roleOf(p.names[i])
		p.plus, p.rate, p.clock = -1, -1, -1
		p.mayBurst = false
		if !p.onDemand {
			p.add = nil
		} else {
			p.role = role{meaning: stamps, unit: nanos}
		}
	}
	return p, nil
}

// isSummary reports whether a table has a row for each run, and not for each moment.
func (h *header) isSummary() bool {
	all := strings.Join(h.squashed, "")
	if h.at("percentile") == 0 {
		return true
	}
	rowsAreRuns := len(h.rows(5)) < 5 || h.at("file", "application", "logname") >= 0
	hasAverages := containsAny(all, "averagefps", "avgfps", "minmaxavg")
	return rowsAreRuns && hasAverages && !h.has("frame")
}

var errSummary = errors.New("this is a summary of averages, not a capture: use the file that has a row for each frame")

// noColumn explains why none of some names will do.
func noColumn(names []string, chosen string) error {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, setting.Quote(trim(name)))
	}
	if chosen != "" {
		return fmt.Errorf("there is no column %s; the columns are %s", setting.Quote(chosen), some(quoted))
	}
	return fmt.Errorf("no column looks like frame times, such as MsBetweenPresents or frametime; with --column, choose one of %s", some(quoted))
}
