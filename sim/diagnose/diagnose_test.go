package diagnose_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/capture"
	"ticklab/sim/clock"
	"ticklab/sim/diagnose"
	"ticklab/sim/link"
)

const ms = time.Millisecond

// modelled returns the frames of a link's first lane on the model clock.
func modelled(query string, seconds time.Duration) (frames []time.Duration) {
	e, _, _ := link.Parse(query)
	v := e.Values("a")
	l, machine := e.Loop("a").New(v), clock.NewModel(v)
	var load clock.Load
	load.Configure(v)
	for last := time.Duration(0); ; {
		at, _ := machine.Peek()
		if at > seconds*time.Second {
			return frames
		}
		now := clock.Read(at, v.Duration(clock.Timer))
		frames, last = append(frames, now-last), now
		work := load.Frame(at)
		l.Frame(now)
		for _, ok := l.Step(); ok; _, ok = l.Step() {
			work += v.Duration(clock.StepLoad)
		}
		machine.Advance(work)
	}
}

func inspect(t *testing.T, frames []time.Duration) (r *diagnose.Report, kinds string, hz float64) {
	t.Helper()
	r, err := diagnose.Inspect(frames, diagnose.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range r.Findings {
		kinds += " " + f.Kind
	}
	if r.RefreshHz != nil {
		hz = *r.RefreshHz
	}
	return r, strings.TrimSpace(kinds), hz
}

func ExampleInspect() {
	frames := slices.Repeat([]time.Duration{16683350}, 1200) // 20 s at 59.94 Hz
	report, _ := diagnose.Inspect(frames, diagnose.Options{})
	for _, f := range report.Findings {
		fmt.Println(f.Evidence)
		fmt.Printf("%s: %.0f ms, then %.0f ms (%s)\n", f.Cure.Settings, f.Cure.Before, f.Cure.After, f.Cure.Basis)
	}
	// Output:
	// Frames come at 59.94 Hz and steps at 60 Hz, so about every 16.7 s a frame of a fixed loop takes two steps.
	// draw=interpolate: 17 ms, then 0 ms (measured)
}

func ExampleCompare() {
	frames := slices.Repeat([]time.Duration{time.Second / 144}, 1440)
	rows, _ := diagnose.Compare(frames, diagnose.Options{}, "loop=fixed", "loop=fixed&draw=interpolate")
	for _, r := range rows {
		fmt.Printf("%s: worst error %.0f ms, delay %.0f ms\n", r.Link, r.MaxErrorMs, r.DelayMs)
	}
	// Output:
	// loop=fixed: worst error 10 ms, delay 9 ms
	// loop=fixed&draw=interpolate: worst error 0 ms, delay 17 ms
}

func TestKnownCausesAreFoundAndCured(t *testing.T) {
	for _, c := range []struct {
		link    string
		seconds time.Duration
		kinds   string
		hz      float64 // 0 is none; -1 is any
	}{
		{"hz=60", 10, "", 60},
		{"hz=144", 10, "", 144},
		{"hz=50", 10, "", 50},
		{"load=50", 10, "", 60},
		{"timer=0.1", 10, "", 60},
		{"vsync=off&load=5&jitter=2", 10, "", 0},
		{"hz=59.94", 5, "beat", 59.94},
		{"hz=60.05&timer=0.1", 60, "beat", 60.05},
		{"timer=1", 10, "coarse-timer", 60},
		{"timer=1&hz=144", 10, "coarse-timer", 144},
		{"timer=1&hz=240", 10, "coarse-timer", 240},
		{"timer=2", 10, "coarse-timer", 60},
		{"timer=15.625", 10, "coarse-timer", 60},
		{"timer=100", 10, "coarse-timer", 60},
		{"timer=1&hz=59.94", 60, "coarse-timer beat", 59.94},
		{"spike=80", 10, "periodic-spike", 60},
		{"spike=400&every=3", 11, "periodic-spike", 60},
		{"spike=30&every=0.5&vsync=off&load=6&jitter=3", 10, "periodic-spike", 0},
		{"spike=120&every=1&load=25", 20, "periodic-spike uneven-pacing", 60},
		{"spike=5000&every=12", 20, "gap", 60},
		{"load=25", 10, "uneven-pacing", 60},
		{"load=18", 10, "uneven-pacing", 60},
		{"load=10&jitter=15&vsync=on", 10, "uneven-pacing", 60},
		{"load=5&jitter=30&vsync=off", 10, "uneven-pacing", 0},
		{"jitter=200&vsync=off", 300, "uneven-pacing", 0},
		{"loop=fixed&rate=100&stepload=12", 10, "spiral", -1},
		{"loop=fixed&stepload=20&maxdt=250", 10, "spiral", -1},
		{"loop=fixed&stepload=18&vsync=off&jitter=3", 20, "spiral", -1},
	} {
		r, kinds, hz := inspect(t, modelled(c.link, c.seconds))
		if kinds != c.kinds || c.hz >= 0 && math.Abs(hz-c.hz) > 0.03 || r.TooShort {
			t.Errorf("%s: found %q at %v Hz, want %q at %v Hz. %s", c.link, kinds, hz, c.kinds, c.hz, r.Summary)
		}
		for _, f := range r.Findings {
			if f.Cure.After >= f.Cure.Before || (f.Cure.Basis == "modelled") != (f.Kind == "spiral") {
				t.Errorf("%s: %+v", c.link, f.Cure)
			}
			// The scene makes no difference to the frames.
			example := strings.TrimPrefix(f.Example, "scene=scroll&")
			if _, notices, err := link.Parse(example); err != nil || len(notices) > 0 {
				t.Errorf("%s: %v %v", example, notices, err)
			}
			seconds := map[bool]time.Duration{true: 9, false: 20}[f.Kind == "gap"]
			if _, again, _ := inspect(t, modelled(example, seconds)); !strings.Contains(again, f.Kind) {
				t.Errorf("%s: the example of %s, %s, shows %q", c.link, f.Kind, example, again)
			}
		}
	}
}

func TestOrdinaryNoiseIsNoFault(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 1))
		for _, hz := range []float64{30, 60, 75, 120, 144, 240} {
			for name, noise := range map[string]func(i float64, before time.Duration) time.Duration{
				"0.1 ms timer": func(i float64, _ time.Duration) time.Duration { return time.Duration(i*1e9/hz) / 1e5 * 1e5 },
				"wobble": func(i float64, _ time.Duration) time.Duration {
					return time.Duration(i*1e9/hz + random.Float64()*7e5)
				},
				"noise in each length": func(_ float64, before time.Duration) time.Duration {
					return before + time.Duration(1e9/hz+random.NormFloat64()*1.5e5)
				},
			} {
				frames, before := make([]time.Duration, 1200), time.Duration(0)
				for i := range frames {
					now := noise(float64(i+1), before)
					frames[i], before = now-before, now
				}
				for range 4 { // missed refreshes
					frames[random.IntN(len(frames))] += time.Duration(1e9 / hz)
				}
				if _, kinds, got := inspect(t, frames); kinds != "" || math.Abs(got/hz-1) > 0.004 {
					t.Errorf("seed %d, %v Hz, %s: found %q at %v Hz", seed, hz, name, kinds, got)
				}
			}
		}
		for _, mean := range []float64{3.5, 7.5, 10, 15, 22} {
			frames := make([]time.Duration, 2000)
			for i := range frames {
				frames[i] = time.Duration(mean * 1e6 * (1 + random.NormFloat64()/10))
			}
			if _, kinds, hz := inspect(t, frames); kinds != "" || hz != 0 {
				t.Errorf("seed %d, uncapped at %v ms: found %q at %v Hz", seed, mean, kinds, hz)
			}
		}
	}
}

func TestSpikesOffTheRefreshGridDoNotHideIt(t *testing.T) {
	for _, spike := range []time.Duration{25 * ms, 40 * ms, 60 * ms, 110 * ms} {
		frames := slices.Repeat(append(slices.Repeat([]time.Duration{16666667}, 29), spike), 20)
		if _, kinds, hz := inspect(t, frames); kinds != "periodic-spike" || hz != 60 {
			t.Errorf("spikes of %v: found %q at %v Hz", spike, kinds, hz)
		}
	}
}

func TestStutterThatFitsNoFindingIsRemarkedOn(t *testing.T) {
	hitchy := modelled("hz=60", 10)
	hitchy[40], hitchy[120], hitchy[470] = 50*ms, 180*ms, 83*ms
	for _, c := range []struct {
		frames          []time.Duration
		summary, remark string
	}{
		{hitchy, "some frames are late", "3 hitches come at irregular times. The longest takes 180 ms at 2.0 s"},
		{append(modelled("spike=80", 10), 17*ms, 17*ms, 245*ms), "These frames show a spike at regular times.", "A lone hitch takes 245 ms"},
		{slices.Concat(modelled("", 10), modelled("hz=30", 5), modelled("", 10)), "late", "From 10.0 to 15.0 s the game falls from 60 to 30 fps"},
		{slices.Concat(modelled("hz=100", 3), modelled("hz=80", 9), modelled("hz=50", 6)), "late", "starts at 100 fps and ends at 50"},
		{append(modelled("", 10), modelled("loop=fixed&stepload=20", 10)...), "spiral", ""},
		{modelled("hz=144", 10), "No known fault", "60 steps a second do not fit evenly into 144 Hz"},
		{modelled("timer=1&hz=59.94", 60), "show a coarse timer and steps that beat against the display.", ""},
		{slices.Concat(slices.Repeat([]time.Duration{750 * ms}, 200), slices.Repeat([]time.Duration{1600 * ms}, 12)), "late", "falls from 1.3 to 0.63 fps"},
		{modelled("hz=120", 10), "No known fault", ""},
		{modelled("hz=59.94", 10), "beat", ""},
		{modelled("spike=80", 10), "a spike at regular times", ""},
		{modelled("spike=5000&every=12", 20), "gap", ""},
		{modelled("load=18", 10), "uneven pacing", ""},
	} {
		r, _, _ := inspect(t, c.frames)
		if got := strings.Join(r.Remarks, " "); !strings.Contains(r.Summary, c.summary) || !strings.Contains(got, c.remark) || c.remark == "" && got != "" {
			t.Errorf("got %q and %q, want %q and %q", r.Summary, got, c.summary, c.remark)
		}
	}
}

func TestAFewLateFramesAreNoBeat(t *testing.T) {
	frames := append(slices.Repeat([]time.Duration{16666667}, 300), 19*ms, 19*ms)
	if _, kinds, hz := inspect(t, frames); kinds != "" || hz != 60 {
		t.Errorf("found %q at %v Hz", kinds, hz)
	}
}

func TestAShortCaptureSaysSo(t *testing.T) {
	r, kinds, hz := inspect(t, []time.Duration{10 * ms, 20 * ms, 30 * ms, 900 * ms})
	if !r.TooShort || kinds != "" || hz != 0 || !strings.Contains(r.Summary, "Too short") || r.MeanMs != 240 || r.P50Ms != 20 || r.MaxMs != 900 {
		t.Errorf("got %+v", r)
	}
}

func TestTheStepRateDecidesWhatBeats(t *testing.T) {
	for rate, want := range map[float64]int{50: 0, 59.94: 0, 60: 1} {
		if r, err := diagnose.Inspect(modelled("hz=59.94", 10), diagnose.Options{Rate: rate}); err != nil || len(r.Findings) != want {
			t.Errorf("rate %v: %+v, %v", rate, r, err)
		}
	}
}

func TestCompareCountsWhatEachLoopDoes(t *testing.T) {
	frames := []time.Duration{10 * ms, 4 * ms, 26 * ms, 100 * ms}
	rows, err := diagnose.Compare(frames, diagnose.Options{},
		"rate=100&a.loop=variable&b.loop=fixed&b.maxsteps=5&c.loop=fixed&c.draw=interpolate&d.loop=locked")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"loop=variable 0 0 0 0 0 0",
		"loop=fixed&rate=100&maxsteps=5 1 2 50 1 19.333 50",
		"loop=fixed&rate=100&draw=interpolate 1 2 0 10 0 0",
		"loop=locked&rate=100 0 0 100 0 37.333 90",
	} {
		r := rows[i]
		if got := fmt.Sprint(r.Link+" ", r.NoStep, r.SeveralSteps, r.DroppedMs, r.DelayMs, r.MeanErrorMs, r.MaxErrorMs); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCompareAgreesWithARunOnTheSameFrames(t *testing.T) {
	frames := modelled("hz=59.94&load=10&jitter=9", 10)
	for _, query := range []string{"loop=fixed", "loop=fixed&timer=16", "loop=godot&timer=2"} {
		rows, err := diagnose.Compare(frames, diagnose.Options{}, query)
		run, also := sim.SimulateFrames(query, capture.Stream{Frames: frames}.Times(), sim.Length{})
		if err = errors.Join(err, also); err != nil {
			t.Fatal(err)
		}
		if r, l := rows[0], run.Lanes[0]; r.Link != query || r.Steps != l.Steps || r.NoStep != l.StepsPerFrame[0] {
			t.Errorf("%s: compared %+v, but ran %+v", query, r, l)
		}
	}
}

func TestLongWorkReportsProgressAndCanBeCancelled(t *testing.T) {
	frames := append(modelled("load=25&jitter=3", 600), time.Hour)
	for name, work := range map[string]func(diagnose.Options) error{
		"Inspect": func(o diagnose.Options) error { _, err := diagnose.Inspect(frames, o); return err },
		"Compare": func(o diagnose.Options) error { _, err := diagnose.Compare(frames, o); return err },
	} {
		var shares []float64
		err := work(diagnose.Options{Progress: func(done float64) bool { shares = append(shares, done); return true }})
		if err != nil || len(shares) < 20 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("%s: %v, with progress %v", name, err, shares)
		}
		for stop := 1; stop <= len(shares); stop += 7 {
			calls := 0
			if err := work(diagnose.Options{Progress: func(float64) bool { calls++; return calls < stop }}); !errors.Is(err, diagnose.ErrCancelled) || calls != stop {
				t.Errorf("%s, cancelled at call %d: %v after %d calls", name, stop, err, calls)
			}
		}
	}
}

func TestAnyFramesGiveFiniteFiguresAndABoundedHistogram(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lengths := rapid.SampledFrom([]time.Duration{0, 1, ms, 16666667, 17 * ms, 33 * ms, 90 * ms, 300 * ms, 2 * time.Second})
		frames := append(slices.Repeat(rapid.SliceOfN(lengths, 1, 40).Draw(t, "frames"), rapid.IntRange(1, 30).Draw(t, "times")), 1)
		o := diagnose.Options{Rate: rapid.SampledFrom([]float64{1, 60, 1000}).Draw(t, "rate")}
		r, err := diagnose.Inspect(frames, o)
		rows, also := diagnose.Compare(frames, o)
		if _, notFinite := json.Marshal([]any{r, rows}); errors.Join(err, also, notFinite) != nil {
			t.Fatal(err, also, notFinite)
		}
		binned := 0
		for _, bin := range r.Histogram {
			binned += bin.Frames
		}
		if binned != len(frames) || len(r.Histogram) > 41 {
			t.Fatalf("histogram %v", r.Histogram)
		}
	})
}

func TestTheDisplaysTimesShowARefreshThatNoisyFramesHide(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	const refresh = 16683350
	displayed := slices.Repeat([]time.Duration{refresh}, 600)
	noisy, early := make([]time.Duration, 600), time.Duration(0)
	for i := range noisy {
		next := time.Duration(random.IntN(6e6))
		noisy[i], early = refresh+early-next, next
	}
	for name, c := range map[string]struct {
		frames, displayed []time.Duration
		want              string
	}{
		"without them":     {noisy, nil, "none"},
		"vsync":            {noisy, displayed, "59.94 beat"},
		"frames not shown": {noisy, displayed[:400], "none"},
		"a cap of 60":      {modelled("hz=60", 10), displayed, "60"},
	} {
		r, err := diagnose.Inspect(c.frames, diagnose.Options{Displayed: c.displayed})
		if err != nil {
			t.Fatal(err)
		}
		got := "none"
		if r.RefreshHz != nil {
			got = fmt.Sprint(*r.RefreshHz)
		}
		for _, f := range r.Findings {
			if f.Kind != "uneven-pacing" { // which the noise is, in the game's dt
				got += " " + f.Kind
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestSamplesGetNoDiagnosis(t *testing.T) {
	frames, o := modelled("timer=1&spike=80", 10), diagnose.Options{Sampled: true}
	r, err := diagnose.Inspect(frames, o)
	if err != nil || !r.Sampled || len(r.Findings) > 0 || r.RefreshHz != nil || !strings.Contains(r.Remarks[0], "usually 59 fps") || !strings.Contains(r.Remarks[1], "record every frame") {
		t.Errorf("got %+v, %v", r, err)
	}
	if _, err := diagnose.Compare(frames, o); !errors.Is(err, diagnose.ErrSampled) {
		t.Errorf("compared them: %v", err)
	}
}

func TestNoCureSlowsAGameThatKeepsUp(t *testing.T) {
	fast := slices.Repeat([]time.Duration{2 * ms}, 499)
	for name, c := range map[string]struct {
		frames []time.Duration
		rate   float64
		want   string
	}{
		"bursts of generated frames": {slices.Repeat([]time.Duration{16 * ms, ms / 2, ms / 5, ms / 4}, 300), 60, "uneven-pacing smooth=12"},
		"small spikes at 500 fps":    {slices.Repeat(append(fast, 9*ms), 10), 60, "periodic-spike smooth=12"},
		"large spikes at 500 fps":    {slices.Repeat(append(slices.Clone(fast), 90*ms), 10), 60, "periodic-spike maxdt=17"},
		"a gap with long steps":      {modelled("spike=5000&every=12", 20), 5, "gap maxdt=400"},
		"a spiral with short steps":  {modelled("loop=fixed&rate=600&stepload=2", 10), 600, "spiral maxsteps=20"},
	} {
		r, err := diagnose.Inspect(c.frames, diagnose.Options{Rate: c.rate})
		if err != nil || len(r.Findings) != 1 {
			t.Fatalf("%s: %+v, %v", name, r, err)
		}
		if f := r.Findings[0]; f.Kind+" "+f.Cure.Settings != c.want || f.Cure.After >= f.Cure.Before {
			t.Errorf("%s: %s, %+v", name, f.Kind, f.Cure)
		}
	}
}

func TestAVeryLongFrameIsCountedAsIfEveryStepWereTaken(t *testing.T) {
	frames := slices.Concat(modelled("hz=59.94", 1), []time.Duration{1234567 * ms}, modelled("jitter=20", 2))
	for _, query := range []string{
		"loop=fixed", "loop=fixed&rate=59.94&draw=interpolate", "loop=fixed&timescale=0.3&timer=16", "loop=fixed&round=nearest&snap=60", "loop=semi&rate=144",
	} {
		// A cap that no frame reaches changes nothing, but the loop must then take every step.
		rows, err := diagnose.Compare(frames, diagnose.Options{}, query, query+"&cap=1000")
		if err != nil {
			t.Fatal(err)
		}
		rows[1].Label, rows[1].Link = rows[0].Label, rows[0].Link
		quick, _ := json.Marshal(rows[0])
		if full, _ := json.Marshal(rows[1]); !slices.Equal(quick, full) {
			t.Errorf("%s:\n%s\n%s", query, quick, full)
		}
	}
}

func TestWorkFollowsTheFramesAndNotTheirLength(t *testing.T) {
	work := func(gap time.Duration) (calls int) { // one for every so many steps
		frames := append(modelled("", 3), gap)
		o := diagnose.Options{Progress: func(float64) bool { calls++; return true }}
		_, err := diagnose.Inspect(frames, o)
		if _, also := diagnose.Compare(frames, o); err != nil || also != nil {
			t.Fatal(err, also)
		}
		return calls
	}
	if short, long := work(time.Minute), work(18*24*time.Hour); long > 2*short {
		t.Errorf("%d pieces of work for a gap of a minute, and %d for 18 days", short, long)
	}
}

func TestEnginesKeepTheirRateUnlessTold(t *testing.T) {
	for told, want := range map[bool]float64{false: 50, true: 30} {
		rows, _ := diagnose.Compare(modelled("", 10), diagnose.Options{Rate: 30, EnginesAtRate: told})
		unity := rows[slices.IndexFunc(rows, func(r diagnose.Row) bool { return strings.HasPrefix(r.Label, "Unity") })]
		if unity.StepHz != want || unity.Steps != int64(10*want) || rows[0].StepHz != 0 {
			t.Errorf("told %v: %+v", told, unity)
		}
	}
}

func BenchmarkInspectAMillionFrames(b *testing.B) {
	frames := slices.Repeat(modelled("vsync=off&load=5&jitter=10", 100), 100)
	for b.Loop() {
		if _, err := diagnose.Inspect(frames, diagnose.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
