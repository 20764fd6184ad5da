package lane

import (
	"math"
	"slices"
	"testing"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
)

const ms = time.Millisecond

func experiment(t *testing.T, query string) link.Experiment {
	t.Helper()
	e, notices, err := link.Parse(query)
	if err != nil || len(notices) > 0 {
		t.Fatalf("%s: error %v, notices %q", query, err, notices)
	}
	return e
}

// modelled returns lane a of a link, on the model clock.
func modelled(t *testing.T, query string) *Lane {
	t.Helper()
	e := experiment(t, query)
	return New(e, "a", clock.NewModel(e.Values("a")))
}

// play offers a lane its machine's next frames, and returns their times.
func play(l *Lane, frames int) (times []time.Duration) {
	for range frames {
		at, _ := l.Machine.Peek()
		l.Play(at)
		times = append(times, at)
	}
	return times
}

func TestAFrameRecordsWhatItDid(t *testing.T) {
	l := modelled(t, "loop=fixed&hz=40&rate=100&load=3&stepload=2&draw=interpolate")
	play(l, 1)
	want := Frame{
		Number: 1, At: 25 * ms, Took: 25 * ms, Start: 25 * ms, Refresh: 40, OnRefresh: true,
		Steps: 2, Stepped: 20 * ms, LastStep: 10 * ms, StepWork: 4 * ms, DrawWork: 3 * ms,
		AllSteps: 2, Game: 20 * ms, Owed: 5 * ms, Blend: 0.5,
	}
	if got := *l.Recent.Back(0); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	play(l, 1)
	if l.Steps != 5 || l.StepsPerFrame[2] != 1 || l.StepsPerFrame[3] != 1 {
		t.Errorf("%d steps in two frames, as %v", l.Steps, l.StepsPerFrame)
	}
	if first, second := l.TakeWork(), l.TakeWork(); first != 10*ms || second != 0 {
		t.Errorf("the work of five steps was %v, and then %v", first, second)
	}
}

func TestAFrameIsHistoryOnlyOnceItIsFinished(t *testing.T) {
	l := modelled(t, "loop=fixed&hz=40&rate=100&draw=interpolate")
	if !l.Begin(25*ms) || !l.Step() {
		t.Fatal("the frame has no step")
	}
	if f := l.Tallied(); !l.MidFrame || l.Recent.Len() != 0 || f.Game != 10*ms || f.Blend != 1 {
		t.Errorf("after one step of two: %+v, and %d frames of history", f, l.Recent.Len())
	}
	for l.Step() {
	}
	l.Finish()
	if l.MidFrame || l.Recent.Len() != 1 {
		t.Errorf("afterwards there are %d frames of history", l.Recent.Len())
	}
}

func TestWorkAndSleepDecideWhenFramesCome(t *testing.T) {
	for query, want := range map[string][]time.Duration{
		"loop=variable&hz=50":                      {20 * ms, 40 * ms, 60 * ms},
		"loop=variable&hz=50&vsync=on&load=25":     {20 * ms, 60 * ms, 100 * ms},
		"loop=variable&hz=50&vsync=on&stepload=25": {20 * ms, 60 * ms, 100 * ms},
		"loop=timer&hz=50&rate=125":                {8 * ms, 16 * ms, 24 * ms},
		"loop=timer&rate=125&load=3":               {8 * ms, 16 * ms, 24 * ms},
		"loop=timer&rate=125&load=3&sleep=delay":   {8 * ms, 19 * ms, 30 * ms},
	} {
		if got := play(modelled(t, query), 3); !slices.Equal(got, want) {
			t.Errorf("%s: frames came at %v, want %v", query, got, want)
		}
	}
}

func TestAStallDelaysOneFrame(t *testing.T) {
	l := modelled(t, "loop=variable&hz=50&vsync=on")
	l.Stall(90 * ms)
	l.Stall(-time.Second) // which must not cancel it
	if got, want := play(l, 3), []time.Duration{20 * ms, 120 * ms, 140 * ms}; !slices.Equal(got, want) {
		t.Errorf("frames came at %v, want %v", got, want)
	}
}

func TestADeclinedFrameIsOfferedButNotPlayed(t *testing.T) {
	l := modelled(t, "loop=variable&hz=100&cap=50")
	play(l, 100)
	if l.Offered != 100 || l.OfferedAt != time.Second || l.Frames != 50 || l.Recent.Back(0).Took != 20*ms {
		t.Errorf("%d offered by %v, and %d played; the last is %+v", l.Offered, l.OfferedAt, l.Frames, l.Frame)
	}
}

func TestACoarserTimerNeverTurnsTimeBack(t *testing.T) {
	l := modelled(t, "loop=variable&hz=100")
	play(l, 8)
	l.Configure(experiment(t, "loop=variable&hz=100&timer=50"))
	play(l, 1) // at 90 ms, when the timer reads 50
	if f := l.Recent.Back(0); l.ConfiguredAt != 8 || f.Game != 80*ms || f.Stepped != 0 {
		t.Errorf("configured at step %d; the frame is %+v", l.ConfiguredAt, f)
	}
}

func TestASavedLaneRepeatsItsFutureEachTime(t *testing.T) {
	l := modelled(t, "loop=fixed&jitter=20&shots=50")
	play(l, 30)
	saved := l.Save()
	wantTimes := play(l, 60)
	wantFrame, wantBlocked, wantSingles := l.Tallied(), l.Totals()["blocked"], l.StepsPerFrame[1]
	for range 2 {
		l.Restore(saved)
		if l.Frames != 30 || l.Recent.Len() != 30 || l.Recent.Trace.Len() != 90 {
			t.Fatalf("it is at frame %d, with %d of %d frames behind it", l.Frames, l.Recent.Len(), l.Recent.Trace.Len())
		}
		times := play(l, 60)
		if !slices.Equal(times, wantTimes) || l.Tallied() != wantFrame || l.Totals()["blocked"] != wantBlocked || l.StepsPerFrame[1] != wantSingles {
			t.Errorf("got  %+v, %v\nwant %+v, %v blocked", l.Tallied(), l.Totals(), wantFrame, wantBlocked)
		}
	}
	l.Restore(saved)
	l.Recent.ForgetFuture()
	if got := l.Recent.Trace.Len(); got != 30 {
		t.Errorf("with its future forgotten, the trace has %d frames", got)
	}
}

func TestThePaceOfTheLastSecond(t *testing.T) {
	for _, c := range []struct {
		query              string
		fps, steps, speed  float64
		offSpeed, dropping bool
	}{
		{"loop=fixed&hz=50&rate=100", 50, 100, 1, false, false},
		{"loop=fixed&hz=50&rate=100&timescale=2", 50, 200, 2, false, false},
		{"loop=locked&hz=50&rate=100", 50, 50, 0.5, true, false},
		{"loop=fixed&hz=25&rate=100&maxsteps=1", 25, 25, 0.25, true, true},
	} {
		l := modelled(t, c.query)
		play(l, 100)
		p := l.Pace(l.OfferedAt)
		near := math.Abs(p.FPS-c.fps)+math.Abs(p.Steps-c.steps)+math.Abs(p.Speed-c.speed) < 1e-9
		if !near || l.OffSpeed(p) != c.offSpeed || l.Recent.Dropping() != c.dropping || l.Recent.Spiralling() {
			t.Errorf("%+v: the pace is %+v, off speed %v, dropping %v", c, p, l.OffSpeed(p), l.Recent.Dropping())
		}
		if stuck := l.Pace(l.OfferedAt + 4*time.Second); stuck.FPS != 0.25 || stuck.Speed != 0 {
			t.Errorf("%s: after four seconds without a frame the pace is %+v", c.query, stuck)
		}
	}
}

func TestASpiralIsSlowThoughItsTimestampsKeepUp(t *testing.T) {
	l := modelled(t, "loop=fixed&rate=100&stepload=20")
	play(l, 8)
	if p := l.Pace(l.OfferedAt); !l.Recent.Spiralling() || math.Abs(p.Speed-0.5) > 0.02 {
		t.Errorf("spiralling %v, at the pace %+v", l.Recent.Spiralling(), p)
	}
}

func TestTheTraceKeepsTheNewestFrames(t *testing.T) {
	for _, c := range []struct {
		span         time.Duration
		frames, want int
	}{
		{0, 3000, shortHistory},
		{1500 * ms, 5000, 2 * shortHistory},
		{time.Hour, longHistory + 9, longHistory},
	} {
		h := newHistory()
		h.Trace.Keep(c.span)
		for n := range int64(c.frames) {
			h.add(Frame{Number: n + 1, At: time.Duration(n+1) * ms})
		}
		if h.Len() != c.want || h.Back(0).Number != int64(c.frames) || h.Trace.Count(h.Last-10*ms) != c.want-10 {
			t.Fatalf("%+v: it holds %d frames, up to %d", c, h.Len(), h.Back(0).Number)
		}
		for i := range c.want {
			if got := h.Trace.Frame(i).Number; got != int64(c.frames-c.want+i+1) {
				t.Fatalf("%+v: frame %d is at index %d", c, got, i)
			}
		}
	}
}
