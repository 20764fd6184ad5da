package play_test

import (
	"math"
	"reflect"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/play"
)

func TestSlowPlaybackChangesOnlyHowFastYouWatch(t *testing.T) {
	b := open("load=30&jitter=20")
	b.SetSpeed(0.1)
	b.frames(600)
	got := b.Report().Lanes[0]
	want, _ := sim.Simulate("load=30&jitter=20", sim.Seconds(got.WallSeconds))
	if math.Abs(b.Wall().Seconds()-1) > 0.02 || !reflect.DeepEqual(got, want.Lanes[0]) {
		t.Errorf("after 10 s at a tenth of the speed: %v, %+v", b.Wall(), got)
	}
}

func TestThePastOfARealRunCostsNoRealWork(t *testing.T) {
	b := open("clock=real&load=40&stepload=1")
	b.Do(play.Play)
	b.frames(1600)
	end := b.Report().Lanes
	b.Seek(sim.Moment{Wall: b.Wall() - time.Minute})
	b.Do(play.Play)
	for b.mostWork = 0; b.State().Rewound; {
		b.frames(1)
	}
	if b.mostWork > 0 || !reflect.DeepEqual(b.Report().Lanes, end) {
		t.Errorf("work %v; back at the present it is %+v, not %+v", b.mostWork, b.Report().Lanes, end)
	}
	if work := b.frames(5); work < 40*ms {
		t.Errorf("a new frame took %v", work)
	}
}

func TestAChangeInThePastStartsANewFuture(t *testing.T) {
	b := open("clock=real")
	b.frames(300)
	b.Seek(sim.Moment{Wall: time.Second})
	b.Change(experiment("clock=real&wall=3"))
	b.Do(play.Play)
	b.frames(61)
	if s := b.State(); s.Rewound || s.Latest > 2100*ms || b.Report().Lanes[0].Scene["tunnelled"] == 0 {
		t.Errorf("%+v, latest %v, %v", s.Flags, s.Latest, b.Report().Lanes[0].Scene)
	}
}

func TestMovingByFramesAndSteps(t *testing.T) {
	b := open("load=50&at=10&autoplay=0")
	for _, move := range []struct {
		by            func(int, bool)
		forward       bool
		frames, steps int64
	}{
		{b.MoveStep, false, 200, 597}, {b.MoveFrame, true, 200, 598}, {b.MoveFrame, false, 199, 595},
		{b.MoveStep, true, 200, 596}, {b.MoveFrame, false, 199, 595}, {b.MoveStep, false, 199, 594},
	} {
		move.by(1, move.forward)
		if l := b.Report().Lanes[1]; l.Frames != move.frames || l.Steps != move.steps {
			t.Fatalf("at frame %d, step %d; want %d, %d", l.Frames, l.Steps, move.frames, move.steps)
		}
	}
}

func TestALinkCanPointAtAStep(t *testing.T) {
	b := open("load=50&b.step=100")
	if got := b.Report(); got.Lanes[1].Steps != 100 || got.Link != "v=1&load=50" || b.Running() {
		t.Errorf("%+v", got)
	}
}

func TestAChangeOfThemeIsNoPartOfHistory(t *testing.T) {
	b := open("")
	b.frames(100)
	b.Change(experiment("load=50"))
	b.frames(100)
	end, lanes := b.Wall(), b.Report().Lanes
	b.Seek(sim.Moment{Wall: time.Second})
	b.Change(experiment("theme=dark"))
	if b.Seek(sim.Moment{}); b.Report().Link != "v=1&theme=dark" {
		t.Errorf("at the start the link is %s", b.Report().Link)
	}
	if b.Seek(sim.Moment{Wall: end}); b.Report().Link != "v=1&load=50&theme=dark" || !reflect.DeepEqual(b.Report().Lanes, lanes) {
		t.Errorf("at the end: %+v", b.Report())
	}
}

func TestLoadThatIsClearedInThePastIsNotWaitingInThePresent(t *testing.T) {
	b := open("clock=real")
	b.frames(60)
	b.Change(experiment("clock=real&load=100"))
	b.frames(10)
	b.Seek(sim.Moment{Wall: 500 * ms})
	b.Do(play.ClearLoad)
	b.Do(play.Play)
	b.mostWork = 0
	if b.frames(200); b.mostWork > 0 || b.Report().Link != "v=1&clock=real" {
		t.Errorf("work %v, link %s", b.mostWork, b.Report().Link)
	}
}

func TestNoCommandButPlayStartsRealLoad(t *testing.T) {
	b := open("clock=real&load=100")
	b.Do(play.Step)
	b.frames(5)
	zone := open("clock=real&scene=zone&a.loop=timer&a.crowd=0")
	zone.Change(zone.Experiment().AddLane())
	if zone.frames(5); b.mostWork+zone.mostWork > 0 || !zone.State().Asking {
		t.Errorf("work %v and %v", b.mostWork, zone.mostWork)
	}
}

func TestALongSeekCanBeStopped(t *testing.T) {
	b := open("load=50&a.step=10000000")
	b.frames(3)
	seeking := b.State().Seeking
	if b.Do(play.ClearLoad); !seeking || b.Running() {
		t.Errorf("seeking was %v, and running is %v", seeking, b.Running())
	}
}

func TestForwardOneFramePassesDeclinedOnes(t *testing.T) {
	b := open("hz=144&loop=variable&cap=20&at=2&autoplay=0")
	if b.MoveFrame(0, true); b.Report().Lanes[0].Frames != 41 {
		t.Errorf("%+v", b.Report().Lanes)
	}
}
