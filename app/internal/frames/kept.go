package frames

import (
	"net/url"
	"strconv"

	"ticklab/app/internal/host"
	"ticklab/sim/capture"
	"ticklab/sim/number"
)

// storageKey is where the full page keeps the capture, as a file, and the reader's choices,
// as a query. The diagnosis is worked out again from those.
const storageKey = "frames"

// identity tells the choices for one source from those for another, which a second tab may
// have stored since.
func (s *source) identity() string { return strconv.FormatInt(s.Size(), 10) + " " + s.Name() }

// keep stores a source, and returns false if the browser would not. It blocks.
func (d *dialog) keep(s *source) bool {
	if d.page.Compact() || s == d.kept {
		return true
	}
	d.kept = nil
	if !host.Keep(storageKey, s.File) {
		host.Forget(storageKey) // or a reload would bring back the capture before
		return false
	}
	d.kept = s
	return true
}

func (d *dialog) rememberChoices() {
	if d.page.Compact() {
		return
	}
	s := d.study
	host.Remember(storageKey, url.Values{
		"of": {s.source.identity()}, "stream": {s.streamName}, "rate": {number.Exact(s.rate)},
		"unit": {s.options.Unit}, "column": {s.options.Column}, "values": {s.options.Values},
		"from": {number.Exact(d.from)}, "to": {number.Exact(d.to)},
	}.Encode())
}

// recallChoices returns none if there are none, or if they are damaged.
func recallChoices() url.Values {
	choices, _ := url.ParseQuery(host.Recall(storageKey))
	return choices
}

// restore brings back the capture of an earlier visit.
func (d *dialog) restore() {
	if d.study != nil || d.page.Compact() || len(recallChoices()) == 0 {
		return
	}
	d.jobs.Start("Opening your last capture", func(progress func(float64) bool) (string, error) {
		file, found := host.Kept(storageKey)
		if !found {
			return "", nil
		}
		choices := recallChoices()
		s := study{source: &source{file}, rate: number.Value(choices.Get("rate"))}
		areItsOwn := choices.Get("of") == s.source.identity()
		if areItsOwn {
			s.options = capture.Options{Unit: choices.Get("unit"), Column: choices.Get("column"), Values: choices.Get("values")}
			s.streamName = choices.Get("stream")
		}
		if err := s.work(true, progress); err != nil || !progress(1) {
			return "", err
		}
		d.kept = s.source
		d.show(&s)
		if areItsOwn {
			d.from, d.to = number.Value(choices.Get("from")), number.Value(choices.Get("to"))
		}
		return s.report.Summary, nil
	})
}

// forget empties the dialog and the storage.
func (d *dialog) forget() {
	d.study, d.failed, d.kept = nil, nil, nil
	host.Remember(storageKey, "")
	d.page.Focus("frames-file") // the button is about to go
	d.jobs.Start("Forgetting", func(func(float64) bool) (string, error) {
		host.Forget(storageKey)
		return "This browser has forgotten the capture.", nil
	})
}
