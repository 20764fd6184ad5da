package play_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ticklab/sim/link"
	"ticklab/sim/play"
)

const ms = time.Millisecond

// browser stands in for a 60 Hz display whose frames wait for the work in them.
type browser struct {
	*play.Player
	now, mostWork time.Duration
}

func experiment(query string) link.Experiment {
	e, _, _ := link.Parse(query)
	return e
}

func open(query string) *browser {
	return &browser{Player: play.New(experiment(query)), now: time.Hour}
}

func (b *browser) frames(n int) (lastWork time.Duration) {
	for i := range n {
		wobble := time.Duration(i%3-1) * ms / 10
		lastWork = b.Frame(b.now + wobble)
		b.now += max(lastWork, time.Second/60)
		b.mostWork = max(b.mostWork, lastWork)
	}
	return lastWork
}

func Example() {
	p := play.New(experiment("clock=real&load=50"))
	fmt.Println(p.Frame(0), p.State().Asking)
	p.Do(play.Play)
	fmt.Println(p.Frame(0), p.State().Asking)
	// Output:
	// 0s true
	// 50ms false
}

func TestOnlyRealLoadWaitsForConsent(t *testing.T) {
	for query, asks := range map[string]bool{
		"clock=real": false, "load=50": false, "clock=real&a.load=50": false,
		"clock=real&load=1": true, "clock=real&b.stepload=1": true, "clock=real&jitter=1": true, "clock=real&spike=1": true,
	} {
		b := open(query)
		b.Do(play.Restart)
		b.frames(200)
		if b.State().Asking != asks || b.Running() == asks || b.mostWork > 0 {
			t.Errorf("%s: %+v, work %v", query, b.State().Flags, b.mostWork)
		}
	}
	b := open("load=50")
	if b.Change(experiment("load=50&clock=real")); !b.State().Asking {
		t.Error("modelled load became real without asking")
	}
}

func TestRealWorkIsLoadOncePlusEachLanesSteps(t *testing.T) {
	b := open("clock=real&load=4&stepload=1&c.stepload=3")
	b.Do(play.Play)
	if work := b.frames(10); work != 9*ms {
		t.Errorf("a frame took %v; want 4 + 1 + 1 + 3 ms", work)
	}
	b.Do(play.Spike)
	if spike, after := b.frames(1), b.frames(30); spike != 9*ms+play.SpikeLength || after != 9*ms {
		t.Errorf("the spike took %v, and a later frame %v", spike, after)
	}
}

func TestRealWorkIsLimitedAndCanBeCleared(t *testing.T) {
	b := open("clock=real&load=900&b.stepload=1000&spike=60000&a.hz=30")
	b.Do(play.Play)
	b.frames(30)
	if b.mostWork != play.MaxWork || !b.State().Limited {
		t.Errorf("work %v, %+v", b.mostWork, b.State().Flags)
	}
	before := b.Report().Lanes[0].Frames
	b.Do(play.ClearLoad)
	if work := b.frames(1); work != 0 || b.State().Limited || b.Report().Link != "v=1&clock=real&a.hz=30" || b.Report().Lanes[0].Frames != before+1 {
		t.Errorf("work %v, %+v, %+v", work, b.State().Flags, b.Report())
	}
}

func TestClearingLeavesAModelledMachineAlone(t *testing.T) {
	b := open("load=50")
	if b.Do(play.ClearLoad); b.Report().Link != "v=1&load=50" {
		t.Errorf("the link is now %s", b.Report().Link)
	}
}

func TestNoBreakCausesAJump(t *testing.T) {
	for _, query := range []string{"clock=real", "clock=model"} {
		b := open(query)
		for _, interrupt := range []func(){
			func() { b.Do(play.Pause); b.frames(50); b.Do(play.Play) },
			func() { b.Rest(); b.now += time.Second },
			func() { b.now += time.Hour },
		} {
			b.frames(100)
			interrupt()
		}
		b.frames(100)
		// This also shows that wobbling timestamps stay clear of the step boundary.
		if l := b.Report().Lanes[1]; l.StepsPerFrame[1] != l.Frames || l.Frames != 396 {
			t.Errorf("%s: %d frames, steps a frame %v", query, l.Frames, l.StepsPerFrame)
		}
	}
}

func TestStepPlaysOneFrame(t *testing.T) {
	for _, query := range []string{"clock=real", "load=100"} {
		b := open(query)
		b.frames(20)
		b.Do(play.Pause)
		before := b.Report().Lanes[0].Frames
		for range 3 {
			b.Do(play.Step)
			b.frames(10)
		}
		if got := b.Report().Lanes[0].Frames - before; got != 3 || b.Running() {
			t.Errorf("%s: three steps played %d frames", query, got)
		}
	}
}

func TestALaneIsNotBlamedWhileTheComputerCatchesUp(t *testing.T) {
	b := open("loop=variable&shots=20000")
	b.frames(30)
	b.now += 1900 * ms
	b.frames(1)
	state := b.State()
	if r := state.Readouts[0]; !state.Heavy || r.Waiting > 20*ms || r.FPS < 59 {
		t.Errorf("%+v: %+v", state.Flags, r)
	}
}

func TestAHeavyRunSlowsDownAndSaysSo(t *testing.T) {
	b := open("loop=fixed&rate=1000&timescale=100&speed=1&shots=20000")
	b.frames(20)
	if l := b.Report().Lanes[0]; !b.State().Heavy || l.Steps == 0 || l.Steps > 1666 {
		t.Errorf("%+v after %d steps", b.State().Flags, l.Steps)
	}
}

func TestIgnoredNamesWhatTheRealClockCannotApply(t *testing.T) {
	const query = "hz=30&b.vsync=on&load=5&a.load=9&c.stepload=2"
	if got := experiment(query + "&clock=real").Ignored(); !slices.Equal(got, []string{"hz", "b.vsync", "a.load"}) {
		t.Errorf("got %v", got)
	}
	if got := experiment(query).Ignored(); got != nil {
		t.Errorf("the model clock ignores %v", got)
	}
}
