package capture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// The events that can be taken as frames with more care than by their own times.
const (
	drawEvent     = "DrawFrame"          // comes when a frame's work has ended
	callbackEvent = "FireAnimationFrame" // comes once for each callback, and a frame may have many
)

// chrome reads a trace of Chrome's Performance panel: an array of events in no order, alone
// or as "traceEvents". Times are in µs.
//
// A frame is timed by the refresh at which it began. The time at which it ended varies with
// its work, so an even page would look uneven.
type chrome struct {
	*walker
	processes   map[string]*process // by pid
	events      map[*series][]event // those that the column names
	held        int                 // events in all
	recordsWork bool                // the trace lists the tasks of its threads
}

// event is one event of a trace.
type event struct {
	at, length float64
	frame      float64 // its frameSeqId, or 0
	thread     float64
}

func isChrome(head string) bool {
	return containsAny(head, `"traceEvents"`, `"DevTools"`) || strings.Contains(head, `"ph"`) && strings.Contains(head, `"pid"`)
}

func (c *chrome) read() error {
	c.Format, c.onDemand = "Chrome trace", true
	c.processes, c.events = map[string]*process{}, map[*series][]event{}
	c.use(cmp.Or(c.options.Column, drawEvent), role{meaning: stamps, unit: micros})
	quoted := []byte(`"` + c.Column + `"`)
	visitor := &rawValue{func(text []byte) error {
		c.recordsWork = c.recordsWork || bytes.Contains(text, []byte(`"RunTask"`))
		if !bytes.Contains(text, quoted) && !mayMatter(text) {
			return nil
		}
		return c.event(text)
	}}
	return c.each(func(key string) error {
		switch key {
		case "":
			return c.decode(visitor)
		case "traceEvents":
			return c.eachRaw(visitor.visit)
		}
		return c.pass()
	})
}

// mayMatter looks at an event's text for signs of one that [process.note] keeps. Decoding
// every event would take several times as long.
func mayMatter(text []byte) bool {
	for _, part := range [...]string{`Frame"`, `"NeedsBeginFrameChanged"`, `"process_name"`, `"CrRendererMain"`} {
		if bytes.Contains(text, []byte(part)) {
			return true
		}
	}
	_, length, _ := bytes.Cut(text, []byte(`"dur"`))
	length = bytes.TrimLeft(length, ": \t\n")
	digits := len(length) - len(bytes.TrimLeft(length, "0123456789"))
	return digits >= 5 // 10 ms or more
}

// traceEvent is an event as the file has it.
type traceEvent struct {
	Name, Ph          string
	Pid, Tid, Ts, Dur json.RawMessage
	Args              struct {
		Name                    string
		LayerTreeID, FrameSeqID json.RawMessage
		Data                    struct{ NeedsBeginFrame json.RawMessage }
	}
}

func (c *chrome) event(text []byte) error {
	var raw traceEvent
	_ = json.Unmarshal(text, &raw) // a field of another type stays empty
	if strings.EqualFold(raw.Ph, "e") {
		return nil // the end of an event that was counted at its start
	}
	c.held++
	if c.held > 4*MaxFrames {
		return fmt.Errorf("the trace is over the limit of %d events about frames", 4*MaxFrames)
	}
	pid := trim(string(raw.Pid))
	at, timed := readNumber(string(raw.Ts))
	e := event{at: at.x, length: plainNumber(raw.Dur), frame: plainNumber(raw.Args.FrameSeqID), thread: plainNumber(raw.Tid)}
	if timed || raw.Ph == "M" { // which is metadata, such as a name
		c.process(pid).note(&raw, e)
	}
	if raw.Name != c.Column {
		return nil
	}
	if !timed {
		c.skip(noNumber, 0)
		return nil
	}
	// One process may draw several pages, each with a tree of layers.
	s, err := c.add(fmt.Appendf(nil, "%s %s", pid, raw.Args.LayerTreeID), reading{x: e.at})
	if err == nil {
		c.events[s] = append(c.events[s], e)
	}
	return err
}

// process returns what is known of a process. Past the limit, nothing more is kept.
func (c *chrome) process(pid string) *process {
	p := c.processes[pid]
	if p == nil {
		p = &process{}
	}
	if len(c.processes) < maxStreams {
		c.processes[pid] = p
	}
	return p
}

func (c *chrome) finish() error {
	if c.frames == 0 && c.Column != drawEvent {
		return fmt.Errorf("this trace has no %s events: leave out --column, or name another event that marks frames", setting.Quote(c.Column))
	}
	if c.frames == 0 {
		return fmt.Errorf("this trace has no %s events: record in Chrome's Performance panel while the game is moving, "+
			"or with --column, name an event that marks frames, such as %s", setting.Quote(c.Column), callbackEvent)
	}
	for _, p := range c.processes {
		p.putInOrder()
	}
	c.idleIsKnown = true
	trees := map[string]int{}
	for _, s := range c.series {
		pid, _, _ := strings.Cut(s.name, " ")
		p := c.process(pid)
		c.timeFrames(s, p)
		c.findIdle(s, p)
		trees[pid]++
		s.name = strings.TrimSpace(p.name + " process " + pid)
		if trees[pid] > 1 {
			s.name += fmt.Sprint(", page ", trees[pid])
		}
	}
	return nil
}

// timeFrames gives a series the time at which each of its frames began, in order.
func (c *chrome) timeFrames(s *series, p *process) {
	events := c.events[s]
	slices.SortFunc(events, byTime)
	switch c.Column {
	case drawEvent:
		s.values = p.refreshesOf(events)
		if len(p.refreshes) == 0 && len(c.Assumed) == 0 {
			c.assume("the trace has no BeginFrame events, so frames were timed by when their work ended, which is less even than they were shown")
		}
	case callbackEvent:
		s.values = p.refreshesOf(p.firstOfEachFrame(events))
	default:
		s.values = timesOf(events)
	}
	slices.Sort(s.values)
	s.values = slices.Compact(s.values)
	s.spellings = s.spellings[:len(s.values)]
}

// findIdle marks the pauses in which a page had nothing to draw, so that they are not
// taken for stalls.
func (c *chrome) findIdle(s *series, p *process) {
	// A shorter wait is part of the pacing, as when a game skips every third refresh.
	shortestPause := 2.5 * median(differences(s.values))
	s.idleFrom = map[float64]bool{}
	for i := 1; i < len(s.values); i++ {
		from, to := s.values[i-1], s.values[i]
		if to-from <= shortestPause {
			continue
		}
		switch p.explain(from, to, c.recordsWork) {
		case idle:
			s.idleFrom[from] = true
			c.skip("idle time, in which the page had nothing to draw", 0)
		case unexplained:
			c.idleIsKnown = c.idleIsKnown && to-from <= float64(longFrame.Microseconds())
		}
	}
}
