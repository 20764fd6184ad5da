package capture_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/capture"
)

const refresh = 16_000 // µs

// page writes the trace of a page that has two loops, and whose work varies.
type page struct {
	events []string
	now    int // the number of the next refresh
}

func (g *page) event(name string, after int, more string) {
	g.events = append(g.events, p(`{"name":%q,"pid":7,"tid":1,"ts":%d%s}`, name, 1_000_000+g.now*refresh+after, more))
}

func (g *page) numbered(name string, after int) {
	g.event(name, after, p(`,"args":{"frameSeqId":%d,"layerTreeId":1}`, 100+g.now))
}

func (g *page) run(frames int, draws bool) *page {
	for range frames {
		work := 1000 + g.now*g.now*7919%11000
		g.numbered("BeginFrame", 0)
		g.event("BeginMainThreadFrame", 200, "")
		g.event("FireAnimationFrame", 300, p(`,"dur":%d`, work))
		g.event("RequestAnimationFrame", 400, "")
		g.event("FireAnimationFrame", 320+work, `,"dur":500`)
		if draws {
			g.numbered("DrawFrame", 1000+work)
		}
		g.now++
	}
	return g
}

// rest stops the loops for a second, and then asks for a frame again.
func (g *page) rest() *page {
	g.event("NeedsBeginFrameChanged", 0, `,"args":{"data":{"needsBeginFrame":0}}`)
	g.now += 60
	g.event("RequestAnimationFrame", -5000, "")
	return g
}

func (g *page) read(t *testing.T, column string, without ...string) *capture.Capture {
	t.Helper()
	events := slices.DeleteFunc(slices.Clone(g.events), func(e string) bool {
		return slices.ContainsFunc(without, func(name string) bool { return strings.Contains(e, `"`+name+`"`) })
	})
	slices.Reverse(events)
	c, err := capture.Read(strings.NewReader(`{"traceEvents":[`+strings.Join(events, ",")+"]}"), capture.Options{Column: column})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAnEvenPageHasEvenFrames(t *testing.T) {
	g := new(page).run(100, true)
	want := slices.Repeat([]time.Duration{refresh * time.Microsecond}, 99)
	for name, c := range map[string]*capture.Capture{
		"by what it drew":            g.read(t, ""),
		"by its callbacks":           g.read(t, "FireAnimationFrame"),
		"by refreshes and callbacks": g.read(t, "FireAnimationFrame", "BeginMainThreadFrame"),
		"by its callbacks alone":     g.read(t, "FireAnimationFrame", "BeginMainThreadFrame", "BeginFrame"),
	} {
		if got := c.Streams[0].Frames; !slices.Equal(got, want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestOneSlowLoopIsNotOneFrame(t *testing.T) {
	g := &page{}
	for i := range 50 {
		g.event("FireAnimationFrame", i*30_000, `,"dur":29500`)
	}
	if got := g.read(t, "FireAnimationFrame").Streams[0].Frames; len(got) != 49 {
		t.Errorf("got %v", got)
	}
}

func TestIdleTimeIsNoStall(t *testing.T) {
	const kept = 61 * refresh * time.Microsecond
	for name, c := range map[string]struct {
		pause   func(*page)
		longest time.Duration
	}{
		"the loops stop":           {func(g *page) { g.rest() }, refresh * time.Microsecond},
		"the loops change nothing": {func(g *page) { g.run(60, false) }, refresh * time.Microsecond},
		"a worker is busy": {func(g *page) {
			g.events = append(g.events, `{"name":"thread_name","ph":"M","pid":7,"tid":2,"args":{"name":"CrRendererMain"}}`)
			g.event("RunTask", 0, `,"dur":900000`)
			g.rest()
		}, refresh * time.Microsecond},
		"a timer's task takes long": {func(g *page) { g.event("RunTask", 0, `,"dur":900000`); g.rest() }, kept},
		"frames are dropped": {func(g *page) {
			for range 60 {
				g.numbered("BeginFrame", 0)
				g.numbered("DroppedFrame", 0)
				g.now++
			}
		}, kept},
		"the tab is hidden": {func(g *page) { g.rest(); g.events = g.events[:len(g.events)-1] }, kept},
	} {
		g := new(page).run(50, true)
		c.pause(g)
		g.run(50, true)
		for _, column := range []string{"", "FireAnimationFrame"} {
			read := g.read(t, column)
			if got := slices.Max(read.Streams[0].Frames); got != c.longest || read.Warnings != nil {
				t.Errorf("%s, column %q: the longest frame is %v, want %v; %q", name, column, got, c.longest, read.Warnings)
			}
		}
	}
}

func TestAPauseThatTheTraceCannotExplainIsKept(t *testing.T) {
	c := new(page).run(50, true).rest().run(50, true).read(t, "", "NeedsBeginFrameChanged")
	if slices.Max(c.Streams[0].Frames) < 900*time.Millisecond || len(c.Warnings) != 1 {
		t.Errorf("got %v and %q", c.Streams[0].Frames, c.Warnings)
	}
}

func TestAMissingEventIsNotSuggestedAgain(t *testing.T) {
	const trace = `{"traceEvents":[{"name":"DrawFrame","pid":7,"tid":1,"ts":1}]}`
	_, err := capture.Read(strings.NewReader(trace), capture.Options{Column: "FireAnimationFrame"})
	if err == nil || strings.Count(err.Error(), "FireAnimationFrame") != 1 || !strings.Contains(err.Error(), "leave out") {
		t.Errorf("got %v", err)
	}
}
