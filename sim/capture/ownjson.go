package capture

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// ownJSON reads home-made JSON: an array of numbers, or objects for each frame, at any
// depth or one to a line. It keeps the numbers of every name that may be the frame
// times, because the best may come last.
type ownJSON struct {
	*walker
	fields map[string]*jsonField
	order  []*jsonField
	arrays int // begun so far
	kept   int // numbers, in all fields
	last   *jsonField
}

// jsonField is the numbers that have one name.
type jsonField struct {
	name     string
	role     role
	count    int
	*builder // nil if they are only counted
	days     calendar
	err      error // a limit that they passed

	place  place // of the last
	stream []byte
	runs   map[string]int // the arrays seen at each path
}

// place is where a value is.
type place struct {
	path, name string // the keys above its own, and its own
	array      int    // which array it is in; 0 for none
	direct     bool   // with no object between
}

func (j *ownJSON) read() error {
	for first := true; ; first = false {
		token, err := j.token()
		var syntax *json.SyntaxError
		switch {
		case !first && errors.As(err, &syntax):
			j.warn("the text after the JSON was ignored")
			return nil
		case !first && errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = j.value(token, place{})
		}
		if err != nil {
			j.dropLast()
			return err
		}
	}
}

// dropLast forgets a number at which the file ends, since it may lack digits.
func (j *ownJSON) dropLast() {
	if f := j.last; f != nil && f.err == nil && (isDigit(j.source.last) || j.source.last == '.') {
		s := f.byKey[string(f.stream)]
		kept := len(s.values) - 1
		s.values, s.spellings = s.values[:kept], s.spellings[:kept]
		f.frames--
		f.skip("the last number may be cut short", 0)
	}
}

func (j *ownJSON) value(token json.Token, at place) error {
	j.last = nil
	switch token := token.(type) {
	case json.Number:
		return j.scalar(string(token), at, true)
	case string:
		return j.scalar(token, at, false)
	case json.Delim:
		return j.container(token, at)
	}
	return j.scalar("", at, false)
}

func (j *ownJSON) container(first json.Delim, at place) error {
	const widest = 16
	isRow := first == '[' && at.direct // of a table, whose columns are named by their position
	if first == '[' && !isRow {
		j.arrays++
		at.array, at.direct = j.arrays, true
	} else if first == '{' && at.name != "" && position(at.name) < 0 && at.name != "0" {
		at.path = strings.TrimSpace(at.path + " " + printable(at.name))
	}
	column := 0
	return j.within(first, func(key string) error {
		inner := at
		if first == '{' {
			inner.name, inner.direct = key, false
		} else if isRow {
			column++
			inner.name = fmt.Sprint(min(column, widest))
		}
		token, err := j.token()
		if err != nil {
			return err
		}
		return j.value(token, inner)
	})
}

func (j *ownJSON) field(at place) *jsonField {
	const most = 1000
	f := j.fields[at.name]
	if f != nil || len(j.fields) == most {
		return f
	}
	f = &jsonField{name: at.name, role: roleOf(at.name), runs: map[string]int{}}
	if at.direct && (at.name == "" || at.name == "frames" || at.name == "ticks") {
		f.role.rank = 150 // an array of times, of either kind
	}
	if f.role.rank > 0 || hintsAtClock(f.name) || j.isChosen(f) {
		f.builder = newBuilder(j.options)
	}
	j.fields[at.name] = f
	j.order = append(j.order, f)
	return f
}

func (j *ownJSON) isChosen(f *jsonField) bool {
	// A path such as "frames.dt" ends in the name.
	chosen := j.options.Column
	return chosen != "" && (squash(f.name) == squash(chosen) || f.name == chosen[strings.LastIndex(chosen, ".")+1:])
}

func (j *ownJSON) scalar(text string, at place, isJSONNumber bool) error {
	f := j.field(at)
	if f == nil {
		return nil
	}
	if f.builder == nil || f.err != nil {
		if isJSONNumber || text != "" && isDigit(text[0]) && isNumber(text) {
			f.count++
		}
		return nil
	}
	r, ok := f.days.readValue(text)
	if !ok {
		f.skip(noNumber, 0)
		return nil
	}
	if isJSONNumber {
		r.marks = decimalPoint
	}
	if f.count == 0 || at != f.place {
		f.moveTo(at)
	}
	f.count++
	j.kept++
	if j.kept > 4*MaxFrames {
		return fmt.Errorf("the file is over the limit of %d frames", MaxFrames)
	}
	_, f.err = f.add(f.stream, r)
	j.last = f
	return nil
}

// moveTo names the stream of a place. Each array is a run of its own.
func (f *jsonField) moveTo(at place) {
	last := "last " + at.path
	if f.runs[last] != at.array+1 && len(f.runs) < 4*maxStreams {
		f.runs[last] = at.array + 1
		f.runs[at.path]++
	}
	f.place = at
	f.stream = fmt.Append(f.stream[:0], at.path, " run ", f.runs[at.path])
}

// best returns the best-named field that has such a role, or nil. One that comes far
// less often than another, such as the "duration" of a level, is not of frames.
func (j *ownJSON) best(such func(*jsonField) bool) (found *jsonField) {
	most := 0
	for _, f := range j.order {
		if f.builder != nil && f.err == nil {
			most = max(most, f.count)
		}
	}
	for _, f := range j.order {
		repeats := f.count > 1 && 20*f.count >= most
		isLongestArray := f.count > 0 && f.place.direct && f.count == most
		if f.builder != nil && (repeats || isLongestArray) && such(f) && (found == nil || f.role.better(found.role)) {
			found = f
		}
	}
	return found
}

func (j *ownJSON) finish() error {
	var names []string
	for _, f := range j.order {
		if f.count > 1 && f.name != "" {
			names = append(names, printable(f.name))
		}
	}
	f := j.best(func(f *jsonField) bool { return f.role.rank > 0 })
	if j.options.Column != "" {
		f = j.chosen()
	}
	switch {
	case f == nil && names == nil && j.options.Column == "":
		return errors.New("the JSON has no frame times: it has neither an array of numbers nor an object for each frame")
	case f == nil:
		return noColumn(names, j.options.Column)
	case f.err != nil:
		return f.err
	}
	b := j.builder
	b.Format, b.Columns = "JSON", names
	b.series, b.frames, b.Skipped = f.series, f.frames, f.Skipped
	b.use(f.name, f.role)
	if f.name != "" && j.options.Column == "" && f.role.meaning != rates {
		b.assume("took the frame times from %s", setting.Quote(f.name))
	}
	j.addCompanions(f)
	if len(b.series) == 1 && (f.name == "" || !f.place.direct) {
		b.series[0].name = ""
	}
	return nil
}

// chosen returns the field that the user named, or the best in an array of that name.
func (j *ownJSON) chosen() *jsonField {
	if i := slices.IndexFunc(j.order, func(f *jsonField) bool { return j.isChosen(f) && f.count > 0 }); i >= 0 {
		return j.order[i]
	}
	return j.best(func(f *jsonField) bool {
		return f.role.rank > 0 && f.place.path != "" && strings.HasSuffix(squash(f.place.path), squash(j.options.Column))
	})
}

// addCompanions gives a field's frames the clock and the rate that stand beside them.
func (j *ownJSON) addCompanions(f *jsonField) {
	beside := func(other *jsonField) bool {
		return other != f && slices.EqualFunc(f.series, other.series, func(x, y *series) bool { return len(x.values) == len(y.values) })
	}
	isClock := func(other *jsonField) bool {
		return beside(other) && (other.role.clock || hintsAtClock(other.name) && rising(other.main().values))
	}
	if clock := j.best(isClock); clock != nil {
		j.clock = rowClock{name: setting.Quote(clock.name), unit: clock.role.unit}
		for i, s := range clock.series {
			for k, x := range s.values {
				f.series[i].clock = append(f.series[i].clock, j.clock.take(reading{x, s.spellings[k]}))
			}
		}
	}
	if rate := j.best(func(other *jsonField) bool { return other.role.meaning == rates && beside(other) }); rate != nil {
		j.rateName = printable(rate.name)
		for i, s := range rate.series {
			f.series[i].rates = s.values
		}
	}
}
