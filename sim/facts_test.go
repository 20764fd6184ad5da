package sim_test

import (
	"maps"
	"math"
	"testing"

	"ticklab/sim"
)

func simulate(t testing.TB, link string, n sim.Length) []sim.LaneReport {
	t.Helper()
	report, err := sim.Simulate(link, n)
	if err != nil || len(report.Warnings) > 0 {
		t.Fatalf("%s: error %v, warnings %q", link, err, report.Warnings)
	}
	return report.Lanes
}

func tunnelledShare(l sim.LaneReport) (share, finished float64) {
	finished = l.Scene["blocked"] + l.Scene["tunnelled"]
	return l.Scene["tunnelled"] / finished, finished
}

// The expected figures come from a separate model of the same rules.
func TestTheThreeLoops(t *testing.T) {
	for _, row := range []struct {
		link          string
		frames, steps int64
		game, share   float64
	}{
		{"loop=variable", 600, 600, 10, 0},
		{"loop=fixed", 600, 600, 10, 0},
		{"loop=locked", 600, 600, 10, 0},
		{"loop=variable&load=50", 200, 200, 10, 0.56},
		{"loop=fixed&load=50", 200, 598, 10, 0},
		{"loop=locked&load=50", 200, 200, 3.3, 0},
		{"loop=locked&hz=144", 1440, 1440, 24, 0},
		{"loop=fixed&rate=20", 600, 200, 10, 0.56},
		{"loop=variable&load=25", 400, 400, 10, 0.22},
		{"loop=variable&load=25&vsync=on", 300, 300, 10, 0.33},
		{"loop=variable&load=25&vsync=off", 400, 400, 10, 0.11},
		{"loop=fixed&rate=100&hz=2", 20, 1000, 10, 0},
		{"loop=fixed&rate=100&hz=50", 500, 1000, 10, 0},
		{"loop=fixed&rate=100&stepload=12", 28, 945, 9.45, 0},
		{"loop=fixed&rate=100&stepload=12&maxsteps=5", 171, 835, 8.35, 0},
	} {
		t.Run(row.link, func(t *testing.T) {
			l := simulate(t, row.link, sim.Seconds(10))[0]
			if l.Frames != row.frames || l.Steps != row.steps || math.Abs(l.GameSeconds-row.game) > 0.05 {
				t.Errorf("got %d frames, %d steps, %.3f game s; want %d, %d, %v", l.Frames, l.Steps, l.GameSeconds, row.frames, row.steps, row.game)
			}
			share, finished := tunnelledShare(simulate(t, row.link, sim.Seconds(4000))[0])
			if finished < 5000 || math.Abs(share-row.share) > 0.03 || row.share == 0 && share > 0 {
				t.Errorf("%.3f of %v shots tunnelled; want %v of at least 5000", share, finished, row.share)
			}
		})
	}
}

func TestACoarseFixedStepMissesTheSameShotsOnEveryMachine(t *testing.T) {
	lanes := simulate(t, "loop=fixed&rate=20&a.hz=60&b.hz=144&c.load=70&d.jitter=90", sim.Steps(2000))
	for _, l := range lanes {
		if l.Hash != lanes[0].Hash || l.Scene["tunnelled"] == 0 {
			t.Errorf("lane %s: hash %s, scene %v; lane a has %s", l.Name, l.Hash, l.Scene, lanes[0].Hash)
		}
	}
}

func TestASpiralFallsEverFurtherBehind(t *testing.T) {
	lag := 0.0
	for _, seconds := range []float64{10, 100, 1000} {
		l := simulate(t, "loop=fixed&rate=100&stepload=12", sim.Seconds(seconds))[0]
		if seconds-l.GameSeconds <= lag {
			t.Errorf("after %v s the game is %.2f s behind, and it was %.2f s before", seconds, seconds-l.GameSeconds, lag)
		}
		lag = seconds - l.GameSeconds
		for steps, frames := range l.StepsPerFrame {
			if steps > 5 && frames > 1 {
				t.Errorf("%d frames took %d steps; each should be longer than the last", frames, steps)
			}
		}
	}
}

func TestMatchedRatesNeverFlickerInAnHour(t *testing.T) {
	for link, steps := range map[string]int64{
		"loop=fixed":                        1,
		"loop=semi":                         1,
		"loop=fixed&smooth=4":               1,
		"loop=fixed&smooth=7":               1,
		"loop=fixed&vsync=on":               1,
		"loop=fixed&hz=59.94&rate=59.94":    1,
		"loop=fixed&hz=144&rate=144":        1,
		"loop=fixed&timescale=3":            3,
		"loop=semi&timescale=3":             3,
		"loop=fixed&timescale=0.5&rate=120": 1,
	} {
		l := simulate(t, link, sim.Seconds(3600))[0]
		if l.StepsPerFrame[steps] != l.Frames {
			t.Errorf("%s: steps a frame are %v; want always %d", link, l.StepsPerFrame, steps)
		}
	}
}

func TestOnAMatchedDisplayAllLoopsPlayTheSameGame(t *testing.T) {
	lanes := simulate(t, "a.loop=variable&b.loop=fixed&c.loop=locked&d.loop=semi", sim.Seconds(10))
	for _, l := range lanes {
		if l.Hash != lanes[0].Hash {
			t.Errorf("%s has hash %s, and variable has %s", l.Loop, l.Hash, lanes[0].Hash)
		}
	}
}

// Faults that game developers have reported, and their cures.
func TestTimingFaults(t *testing.T) {
	type counts = map[int64]int64
	for _, c := range []struct {
		link    string
		seconds float64
		want    counts // of steps in a frame
	}{
		{"loop=fixed&hz=59.94", 100.2, counts{1: 5999, 2: 6}},
		{"loop=fixed&hz=59.94&snap=60", 100.2, counts{1: 6005}},
		{"loop=fixed&hz=120&rate=100", 10, counts{0: 200, 1: 1000}},
		{"loop=fixed&timer=1", 10, counts{0: 200, 1: 200, 2: 200}},
		{"loop=fixed&timer=1&snap=60", 10, counts{1: 600}},
		{"loop=fixed&timer=1&round=nearest", 10, counts{1: 600}},
		{"loop=variable&cap=60&capby=now&hz=144", 10, counts{1: 480}},
		{"loop=variable&cap=60&capby=now&hz=75", 10, counts{1: 375}},
		{"loop=variable&cap=60&capby=now", 10, counts{1: 600}},
		{"loop=variable&cap=60&hz=144", 10, counts{1: 600}},
		{"loop=locked&cap=60&hz=75", 10, counts{1: 600}},
		{"loop=timer&rate=50&timer=15.625&hz=7", 10, counts{1: 500}},
		{"loop=timer&rate=50&timer=15.625&sleep=delay", 10, counts{1: 320}},
		{"loop=timer&rate=50&stepload=40", 10, counts{1: 250}},
		{"loop=timer&rate=50&spike=1000&every=6", 10, counts{1: 500}},
		{"loop=timer&rate=50&spike=1000&every=6&forget=500", 10, counts{1: 451}},
		{"loop=quake&hz=72", 10, counts{1: 720}},
		{"loop=quake&hz=144", 10, counts{1: 720}},
	} {
		if got := simulate(t, c.link, sim.Seconds(c.seconds))[0].StepsPerFrame; !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.link, got, c.want)
		}
	}
}

func TestGameSpeedUnderClampsAndOverrides(t *testing.T) {
	for link, want := range map[string]float64{
		"loop=fixed&stepload=20&maxdt=250":  5.0 / 6,
		"loop=fixed&hz=59.94&snap=60":       0.999,
		"loop=locked&hz=30":                 0.5,
		"loop=quake&hz=5":                   0.5,
		"loop=quake&hz=72&framerate=0.05":   3.6,
		"loop=variable&smooth=10&jitter=50": 1,
	} {
		l := simulate(t, link, sim.Seconds(1000))[0]
		if speed := l.GameSeconds / l.WallSeconds; math.Abs(speed/want-1) > 0.0006 {
			t.Errorf("%s: speed is %.4f, want %v", link, speed, want)
		}
	}
}

func TestDroppingTimeLeavesNoFlickerBehind(t *testing.T) {
	for _, limit := range []string{"maxsteps=2", "maxsteps=3", "maxdt=50", "maxdt=100"} {
		for _, spike := range []string{"60", "130", "150", "1000"} {
			l := simulate(t, "loop=fixed&every=3&"+limit+"&spike="+spike, sim.Seconds(3001.5))[0]
			if l.StepsPerFrame[0] > 0 || l.OwedSeconds < 0 || l.OwedSeconds > 1e-6 {
				t.Errorf("%s, stalls of %s ms: steps a frame are %v, and %v s is owed", limit, spike, l.StepsPerFrame, l.OwedSeconds)
			}
		}
	}
}
