package capture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"ticklab/sim/setting"
)

// chrome reads a trace of Chrome's Performance panel: an array of events, alone or as
// "traceEvents". Each frame has a DrawFrame event, whose ts is in µs.
type chrome struct {
	*walker
	processes map[string]string // their names, by pid
}

func isChrome(head string) bool {
	return containsAny(head, `"traceEvents"`, `"DevTools"`) || strings.Contains(head, `"ph"`) && strings.Contains(head, `"pid"`)
}

func (c *chrome) read() error {
	c.Format, c.onDemand = "Chrome trace", true
	c.use(cmp.Or(c.options.Column, "DrawFrame"), role{meaning: stamps, unit: micros})
	quoted := []byte(`"` + c.Column + `"`)
	event := &rawValue{func(text []byte) error {
		if !bytes.Contains(text, quoted) && !bytes.Contains(text, []byte(`"process_name"`)) {
			return nil
		}
		return c.event(text)
	}}
	return c.each(func(key string) error {
		switch key {
		case "":
			return c.decode(event)
		case "traceEvents":
			return c.eachRaw(event.visit)
		}
		return c.pass()
	})
}

func (c *chrome) event(text []byte) (err error) {
	var e struct {
		Name, Ph string
		Pid, Ts  json.RawMessage
		Args     struct {
			Name        string
			LayerTreeID json.RawMessage
		}
	}
	_ = json.Unmarshal(text, &e) // a field of another type stays empty
	pid := trim(string(e.Pid))
	at, timed := readNumber(string(e.Ts))
	switch {
	case e.Name == "process_name" && len(c.processes) < maxStreams:
		c.processes[pid] = printable(e.Args.Name)
	case e.Name != c.Column, strings.EqualFold(e.Ph, "e"): // the end of an event that was counted at its start
	case timed:
		// One process may draw several pages, each with a tree of layers.
		_, err = c.add(fmt.Appendf(nil, "%s %s", pid, e.Args.LayerTreeID), reading{x: at.x})
	default:
		c.skip(noNumber, 0)
	}
	return err
}

func (c *chrome) finish() error {
	if c.frames == 0 {
		return fmt.Errorf("this trace has no %s events: record in Chrome's Performance panel while the game is moving, "+
			"or with --column, name an event that comes once a frame, such as FireAnimationFrame", setting.Quote(c.Column))
	}
	trees := map[string]int{}
	for _, s := range c.series {
		pid, _, _ := strings.Cut(s.name, " ")
		trees[pid]++
		s.name = strings.TrimSpace(c.processes[pid] + " process " + pid)
		if trees[pid] > 1 {
			s.name += fmt.Sprint(", page ", trees[pid])
		}
	}
	return nil
}
