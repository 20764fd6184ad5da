package capture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// firefox reads a profile of Firefox. A frame is a RefreshDriverTick marker of a thread,
// whose start is in ms. A marker's name is an index into an array of strings, which the
// thread has or all threads share, and which may come before the markers or after.
//
// A file from profiler.firefox.com has a column for each part of a marker. One straight
// from Firefox has a row for each marker. Its older Performance tool lists the "ticks".
type firefox struct {
	*walker
	threads []*firefoxThread
	shared  float64 // the index of the name among the shared strings, from 1; 0 if there is none
	markers int     // held, in all threads
}

type firefoxThread struct {
	process, pid string
	tick         float64 // as firefox.shared
	names, times []float64
	ends         map[int]bool // markers that end an interval which another began
}

func isFirefox(head string) bool {
	has := func(key string) bool { return strings.Contains(head, `"`+key+`"`) }
	if has("preprocessedProfileVersion") || has("stackwalk") || has("breakpadId") || has("RefreshDriverTick") {
		return true
	}
	// These words are common, so it takes several of them.
	isOldTool := has("label") && has("duration") && (has("ticks") || has("processType"))
	return has("markers") && (has("threads") || isOldTool)
}

func (f *firefox) read() error {
	f.Format, f.onDemand = "Firefox profile", true
	f.use("RefreshDriverTick", role{meaning: stamps, unit: millis})
	return f.process()
}

func (f *firefox) process() error {
	return f.each(func(key string) error {
		switch {
		case key == "ticks":
			return f.eachRaw(func(text []byte) error {
				if f.Column != key { // they take the place of any markers
					f.Column = key
					f.forgetMarkers()
				}
				_, err := f.add(nil, reading{x: plainNumber(text)})
				return err
			})
		case f.Column == "ticks":
			return f.pass()
		case key == "threads":
			return f.each(func(string) error { return f.thread() })
		case key == "processes":
			return f.each(func(string) error { return f.process() })
		case key == "shared", key == "profile":
			return f.process()
		case key == "stringArray":
			return f.findTick(&f.shared)
		}
		return f.pass()
	})
}

func (f *firefox) forgetMarkers() {
	f.threads = nil
	f.series = nil
	f.byKey = map[string]*series{}
	f.frames = 0
}

// findTick reads an array of strings, and notes where "RefreshDriverTick" is in it.
func (f *firefox) findTick(index *float64) error {
	count := 0.0
	return f.eachRaw(func(text []byte) error {
		count++
		if string(text) == `"RefreshDriverTick"` {
			*index = count
		}
		return nil
	})
}

func (f *firefox) thread() error {
	t := &firefoxThread{ends: map[int]bool{}}
	text := func(into *string) error {
		return f.decode(&rawValue{func(text []byte) error { *into = printable(trim(string(text))); return nil }})
	}
	ownStrings := false
	err := f.each(func(key string) error {
		switch key {
		case "processName":
			return text(&t.process)
		case "pid":
			return text(&t.pid)
		case "stringArray", "stringTable":
			ownStrings = true
			return f.findTick(&t.tick)
		case "markers":
			return f.each(func(column string) error { return f.markerColumn(t, column) })
		}
		return f.pass()
	})
	if !ownStrings && f.shared == 0 && len(t.names) > 0 {
		f.threads = append(f.threads, t) // until the shared strings come
		return err
	}
	if !ownStrings {
		t.tick = f.shared
	}
	f.markers -= len(t.names)
	return cmp.Or(f.addTicks(t), err)
}

func (f *firefox) markerColumn(t *firefoxThread, column string) error {
	const intervalEnd = "3" // a phase
	i := -1
	return f.eachRaw(func(text []byte) error {
		i++
		ends := false
		switch {
		case column == "name":
			t.names = append(t.names, plainNumber(text))
			f.markers++
		case column == "startTime", column == "time":
			t.times = append(t.times, plainNumber(text))
		case column == "phase":
			ends = string(text) == intervalEnd
		case column == "data" && text[0] == '[':
			var row [4]json.RawMessage // name, start, end and phase; in old files, name, time and payload
			_ = json.Unmarshal(text, &row)
			t.names = append(t.names, plainNumber(row[0]))
			t.times = append(t.times, plainNumber(row[1]))
			f.markers++
			ends = string(row[3]) == intervalEnd || endsInterval(row[2])
		case column == "data":
			ends = endsInterval(text)
		}
		if ends {
			t.ends[i] = true
		}
		if max(f.markers, i) > MaxFrames {
			return fmt.Errorf("the profile is over the limit of %d markers", MaxFrames)
		}
		return nil
	})
}

// endsInterval reads the payload of a marker from before there were phases.
func endsInterval(payload []byte) bool {
	return bytes.Contains(payload, []byte(`"interval"`)) && bytes.Contains(payload, []byte(`"end"`))
}

func plainNumber(text []byte) float64 {
	r, _ := readNumber(string(text))
	return r.x
}

func (f *firefox) addTicks(t *firefoxThread) error {
	name := []byte(cmp.Or(t.process, "process") + " " + t.pid)
	for i, at := range t.times[:min(len(t.times), len(t.names))] {
		if t.tick > 0 && t.names[i] == t.tick-1 && !t.ends[i] {
			if _, err := f.add(name, reading{x: at}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *firefox) finish() error {
	for _, t := range f.threads {
		t.tick = f.shared
		if err := f.addTicks(t); err != nil {
			return err
		}
	}
	if f.options.Column != "" && squash(f.options.Column) != squash(f.Column) {
		return noColumn([]string{f.Column}, f.options.Column)
	}
	if f.frames == 0 {
		return errors.New("this Firefox profile has no RefreshDriverTick markers: record while the game is moving, and keep the page's thread when you save")
	}
	return nil
}
