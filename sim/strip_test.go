package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

// drawn is what a lane's picture says, and where its strip has ticks and how wide its blocks are.
type drawn struct {
	words         string
	ticks, blocks []float64
	bars          []float64 // the widths of the input scene's delay track, and of what fills it
}

func drawnAt(query string, m sim.Moment) (r *sim.Run, lanes []drawn) {
	e, _, _ := link.Parse(query)
	r = sim.New(e)
	r.Seek(m, sim.Budget)
	return r, drawnOf(r)
}

func drawnOf(r *sim.Run) (lanes []drawn) {
	const height = 150
	var l display.List
	r.Draw(&l, 1000, height)
	for op, n := range l.Records() {
		if op == display.OpSurface {
			lanes = append(lanes, drawn{})
		}
		switch d := &lanes[len(lanes)-1]; {
		case op == display.OpText:
			for _, letter := range n[3:] {
				d.words += string(rune(letter))
			}
		case op == display.OpRect && n[1] == height-sim.StripHeight+5:
			d.ticks = append(d.ticks, math.Round(float64(n[0])))
		case op == display.OpRect && n[1] == height-sim.StripHeight+10:
			d.blocks = append(d.blocks, float64(n[2]))
		case op == display.OpRect && n[1] == 27 && n[3] == 6:
			d.bars = append(d.bars, float64(n[2]))
		}
	}
	return lanes
}

func TestTheStripDescribesTheFrameInProgress(t *testing.T) {
	for step := int64(20); step < 30; step++ {
		r, lanes := drawnAt("loop=variable&load=55", sim.Moment{Step: step})
		want := map[int64]string{50: "frame 50 ms, 1 step", 66: "frame 66.7 ms, 1 step"}[r.Place(0).Took.Round(time.Microsecond).Milliseconds()]
		if want == "" || !strings.Contains(lanes[0].words, want) {
			t.Errorf("step %d took %v, but the picture says %q", step, r.Place(0).Took, lanes[0].words)
		}
	}
}

func TestStripsShareOneTimeAxis(t *testing.T) {
	_, lanes := drawnAt("loop=variable&a.hz=20&b.hz=60", sim.Moment{Wall: 2 * time.Second})
	slow, fast := lanes[0].ticks, lanes[1].ticks
	if len(slow) < 10 || len(fast) < 3*len(slow)-2 {
		t.Fatalf("ticks at %v and %v", slow, fast)
	}
	for i, x := range slow {
		if x != fast[3*i] {
			t.Errorf("frame %d is at %v in one lane, and %v in the other", i, x, fast[3*i])
		}
	}
}

func TestARemainderIsAShortBlock(t *testing.T) {
	_, lanes := drawnAt("loop=semi&load=50&rate=50", sim.Moment{Wall: 2 * time.Second}) // 20, 20 and 10 ms
	if b := lanes[0].blocks; b[0] != b[1] || math.Abs(b[2]/b[0]-0.5) > 0.05 {
		t.Errorf("the blocks are %v wide", b[:3])
	}
}

func TestABacklogIsShownForAsLongAsItLasts(t *testing.T) {
	r, lanes := drawnAt("loop=fixed&rate=100&a.stepload=12&b.stepload=5", sim.Moment{Wall: 6 * time.Second})
	if !strings.Contains(lanes[0].words, "and growing") || strings.Contains(lanes[1].words, "backlog") {
		t.Errorf("the pictures say %q and %q", lanes[0].words, lanes[1].words)
	}
	cheaper, _ := r.Experiment().Set("a", "stepload", "9.5")
	r.Change(cheaper)
	for at := 9 * time.Second; at < time.Minute; at += time.Second / 4 {
		r.Advance(at, sim.Budget)
		if out := r.Readouts(at)[0]; r.Place(0).Steps > 20 && out.Fault() != sim.Backlog {
			t.Fatalf("at %v a frame takes %d steps, but the verdict is %q", at, r.Place(0).Steps, out.Verdict())
		}
	}
}

func TestVerdicts(t *testing.T) {
	for query, want := range map[string][]string{
		"scene=scroll&hz=60&load=20.9&a.loop=variable&b.loop=variable&b.smooth=12":                         {"judders", "smooth"},
		"scene=scroll&hz=144&load=11&a.loop=variable&b.loop=variable&b.vsync=adaptive":                     {"judders", "smooth"},
		"scene=scroll&timer=1&hz=240&a.loop=variable&b.loop=locked":                                        {"smooth", "too fast: 400%"},
		"scene=gun&spike=2500&every=5&loop=variable&a.maxdt=100&b.maxdt=100&b.load=600&b.spike=0&carry=on": {"skipped a stall", "slow motion"},
		"scene=wallhug&hz=72&loop=quake&server=dedicated&serverload=200":                                   {"slow motion: 50%"},
	} {
		r, _ := drawnAt(query, sim.Moment{Wall: 8 * time.Second})
		if out := r.Readouts(8 * time.Second); !slices.EqualFunc(out, want, func(o sim.Readout, w string) bool { return strings.HasPrefix(o.Verdict(), w) }) {
			t.Errorf("%s: got %+v, want %q", query, out, want)
		}
	}
}

func TestAnOverloadedServerReadsInWallTime(t *testing.T) {
	const query = "scene=wallhug&hz=72&loop=quake&server=dedicated&serverload=200"
	r, _ := drawnAt(query, sim.Moment{Wall: 5 * time.Second})
	before := r.Report().Lanes[0].Scene["distance"]
	r.Advance(15*time.Second, sim.Budget)
	covered := (r.Report().Lanes[0].Scene["distance"] - before) / 10
	if out := r.Readouts(15 * time.Second)[0]; out.Status.Value != number.Figure(covered) || out.Speed != 0.5 || !out.OffSpeed {
		t.Errorf("the player covers %v units a second, but the lane reads %+v", covered, out)
	}
}

func TestTheDelayBarIsAsLongAsTheDelay(t *testing.T) {
	r, lanes := drawnAt("scene=input&loop=fixed&rate=15&latch=on&a.draw=interpolate&b.draw=latest", sim.Moment{Wall: 10 * time.Second})
	for i, lane := range r.Report().Lanes {
		bars, delay := lanes[i].bars, lane.Scene["delay"]
		if len(bars) != 2 || math.Abs(100*bars[1]/bars[0]-delay) > 5 {
			t.Errorf("lane %d has bars of %v px for %v ms", i, bars, delay)
		}
	}
}

func TestTheStripIsFullAfterAStall(t *testing.T) {
	_, lanes := drawnAt("scene=gun&spike=3000&every=5&loop=variable", sim.Moment{Wall: 8400 * time.Millisecond})
	filled := 0.0
	for _, width := range lanes[0].blocks {
		filled += width
	}
	if !strings.Contains(lanes[0].words, "last 8 s") || filled < 730 { // of 748 px
		t.Errorf("%v px are filled beside %q", filled, lanes[0].words)
	}
}

func TestABrowsersRoundingDoesNotMakeTheStripFlicker(t *testing.T) {
	e, _, _ := link.Parse("clock=real&loop=variable")
	r := sim.NewFed(e)
	says := func(at time.Duration, want string) bool {
		r.Feed(at.Round(100 * time.Microsecond))
		r.Advance(sim.MaxWall, sim.Budget)
		return strings.Contains(drawnOf(r)[0].words, want)
	}
	for frame := range time.Duration(60) {
		if steady := says((frame+1)*time.Second/60, "frame 16.7 ms"); !steady && frame > 5 {
			t.Errorf("frame %d says %q", frame, drawnOf(r)[0].words)
		}
	}
	if !says(time.Second+18*time.Millisecond, "frame 18 ms") {
		t.Errorf("a longer frame says %q", drawnOf(r)[0].words)
	}
}
