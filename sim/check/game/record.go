package game

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game/lines"
)

// record is what one lane has reported.
type record struct {
	ownSeries
	values   map[string]*check.Series // by watch
	errors   map[string]string        // why a watch last had no number
	reported []string                 // the names that the game gives its own watches, in order
	changing []string                 // the globals that have changed, the nearest first
	controls Controls
	film     film
	tallies  lines.Report
}

// ownSeries are the script's own numbers, after each frame.
type ownSeries struct {
	draws    check.Series // the count of random numbers drawn
	checksum check.Series // the same for equal pictures
	repeats  check.Series // the chains of animation frames that repeat another
}

// take adds a report of frames up to a wall time, and returns how many it covers.
func (r *record) take(lane string, report *Report, until time.Duration) int {
	// The game's own scripts can send anything.
	from := r.lastSeen()
	ordered := func(at float64) bool { return at/1000 >= from && at <= ms(until) }
	var times []float64
	for _, c := range report.Own {
		switch c.Name {
		case "at":
			times = slices.DeleteFunc(c.numbers(), func(at float64) bool { return !ordered(at) })
			slices.Sort(times)
		case "draws":
			extend(&r.draws, times, c)
		case "checksum":
			extend(&r.checksum, times, c)
		case "repeats":
			extend(&r.repeats, times, c)
		}
	}
	for _, c := range report.Typed {
		r.keep(lane, times, c)
	}
	for _, c := range report.Reported {
		if slices.ContainsFunc(report.Typed, func(typed Column) bool { return typed.Name == c.Name }) {
			continue // one name holds one series
		}
		if !slices.Contains(r.reported, c.Name) {
			r.reported = append(r.reported, c.Name)
		}
		r.keep(lane, times, c)
	}
	if report.Lines != nil && report.Lines.Frames >= r.tallies.Frames { // of a game that reloads, its longest page
		r.tallies = *report.Lines
	}
	r.film.take(report.Kinds, report.Pictures, ordered)
	return len(times)
}

func (r *record) keep(lane string, times []float64, c Column) {
	if r.values == nil {
		r.values, r.errors = map[string]*check.Series{}, map[string]string{}
	}
	if r.values[c.Name] == nil {
		r.values[c.Name] = &check.Series{Lane: lane}
	}
	extend(r.values[c.Name], times, c)
	r.errors[c.Name] = c.Error
}

// extend adds a column to a series. The column belongs to the last of the times, which are in ms.
func extend(s *check.Series, times []float64, c Column) {
	values := c.numbers()
	if len(values) > len(times) {
		return
	}
	for i, at := range times[len(times)-len(values):] {
		if values[i] != -math.MaxFloat64 {
			s.Times, s.Values = append(s.Times, at/1000), append(s.Values, values[i])
		}
	}
}

func (c Column) numbers() []float64 {
	numbers := make([]float64, len(c.Values)/8)
	for i := range numbers {
		numbers[i] = math.Float64frombits(binary.LittleEndian.Uint64(c.Values[8*i:]))
	}
	return numbers
}

// Series returns what a watch has been in this lane.
func (l *Lane) Series(name string) check.Series {
	if s := l.values[name]; s != nil {
		return *s
	}
	return check.Series{Lane: l.Name}
}

// lastSeen is the wall time of the last frame that has been reported, in seconds.
func (r *record) lastSeen() float64 {
	if len(r.draws.Times) == 0 {
		return 0
	}
	return r.draws.Times[len(r.draws.Times)-1]
}

// forget drops the values from before a wall time.
func (r *record) forget(before time.Duration) {
	for _, s := range r.values {
		*s = s.Since(before.Seconds())
	}
	for _, s := range []*check.Series{&r.draws, &r.checksum, &r.repeats} {
		*s = s.Since(before.Seconds())
	}
}

// watchNames returns the watches of some lanes: the typed ones, and then those that the game reports.
func watchNames(typed []string, lanes []*Lane) []string {
	var names []string
	add := func(more []string) {
		for _, name := range more {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	add(typed)
	for _, l := range lanes {
		add(l.reported)
	}
	return names
}
