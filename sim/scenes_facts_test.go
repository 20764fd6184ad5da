package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
)

func checkFigure(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.005*math.Abs(want) {
		t.Errorf("%s is %v; want %v to 0.5%%", what, got, want)
	}
}

// The expected figures come from a separate model of the same rules.
func TestTheFiguresOfEachScene(t *testing.T) {
	for _, row := range []struct {
		link, key string
		want      float64
	}{
		{"race", "distance", 3600},
		{"race&loop=locked&hz=30", "distance", 1800},

		{"wallhug&angle=0", "speed", 320},
		{"wallhug&loop=variable&hz=10", "speed", 323.2},
		{"wallhug&loop=variable&hz=20", "speed", 377.1},
		{"wallhug&loop=variable&hz=50", "speed", 419.0},
		{"wallhug&loop=fixed&rate=72", "speed", 428.7},
		{"wallhug&loop=quake&hz=144", "speed", 428.7},
		{"wallhug&loop=fixed&rate=10&angle=35.3", "speed", 326.6},
		{"wallhug&loop=fixed&rate=20&angle=60", "speed", 400.0},
		{"wallhug&loop=fixed&rate=50&angle=53.9", "speed", 471.8},
		{"wallhug&loop=fixed&rate=72&angle=52.9", "speed", 483.1},
		{"wallhug&server=dedicated&hz=72", "speed", 377.1},
		{"wallhug&server=dedicated&ticrate=0.1", "speed", 323.2},
		{"wallhug&server=dedicated&serverload=100", "speed", 323.2},
		{"wallhug&server=quakeworld&hz=50", "speed", 419.0},
		{"wallhug&server=quakeworld&hz=10", "speed", 377.1}, // 100 ms commands are halved

		{"jump&integrator=semi&loop=fixed&rate=10", "apex", 33.00},
		{"jump&integrator=semi&loop=fixed&rate=20", "apex", 39.00},
		{"jump&integrator=semi&loop=fixed&rate=50", "apex", 42.88},
		{"jump&integrator=semi&loop=fixed&rate=72", "apex", 43.70},
		{"jump&integrator=euler&loop=fixed&rate=20", "apex", 52.50},
		{"jump&integrator=verlet&loop=fixed&rate=20", "apex", 45.56},
		{"jump&integrator=snap&loop=fixed&rate=333.333333", "apex", 54.59},
		{"jump&integrator=snap&loop=fixed&rate=333", "apex", 54.59},
		{"jump&integrator=snap&loop=fixed&rate=142.857143", "apex", 42.59},
		{"jump&integrator=snap&loop=fixed&rate=143", "apex", 42.59},
		{"jump&integrator=snap&loop=fixed&rate=125", "apex", 48.53},
		{"jump&integrator=snap&loop=fixed&rate=90.909091", "apex", 44.58},
		{"jump&integrator=snap&loop=fixed&rate=62.5", "apex", 44.89},

		{"zone&loop=timer&rate=50", "hits", 500},
		{"zone&loop=timer&rate=10", "hits", 100},
		{"zone&loop=timer&rate=50&timer=15.625", "shortestGap", 15.625},
		{"zone&loop=timer&rate=50&timer=15.625", "longestGap", 31.25},
		{"zone&loop=timer&rate=50&timer=15.625&sleep=delay", "hits", 320},

		{"gun&cooldown=100&carry=off&loop=variable&hz=33", "perSecond", 8.25},
		{"gun&cooldown=100&carry=on&loop=variable&hz=33", "shots", 100},
		{"gun&carry=on&cooldown=1&loop=variable&hz=33", "shots", 10000},
		{"race&loop=locked&cap=60&capby=now&hz=144", "distance", 48 * 60},
		{"race&loop=locked&cap=60&capby=now&hz=75", "distance", 37.5 * 60},
		{"race&loop=locked&cap=60&hz=75", "distance", 60 * 60},
	} {
		link := "scene=" + row.link
		checkFigure(t, link+": "+row.key, simulate(t, link, sim.Seconds(10))[0].Scene[row.key], row.want)
	}
}

func TestZigzaggingAtItsBestAngle(t *testing.T) {
	for rate, want := range map[int]float64{20: 454.8, 72: 492.5} {
		best := 0.0
		for angle := 30; angle <= 70; angle++ {
			link := fmt.Sprintf("scene=wallhug&move=zigzag&loop=fixed&rate=%d&angle=%d", rate, angle)
			best = max(best, simulate(t, link, sim.Seconds(10))[0].Scene["speed"])
		}
		checkFigure(t, fmt.Sprint("the best speed at ", rate), best, want)
	}
}

func TestTheSharesOfEachFault(t *testing.T) {
	for _, row := range []struct {
		link, part, whole string
		want              float64
	}{
		{"scroll&hz=59.94", "jumped", "frames", 0.001},
		{"scroll&hz=120&rate=100", "repeated", "frames", 1.0 / 6},
		{"scroll&timer=1", "repeated", "frames", 1.0 / 3},
		{"scroll&timer=1", "jumped", "frames", 1.0 / 3},
		{"input&hz=120&rate=30", "seen", "pressed", 0.25},
		{"input&hz=30", "seen", "pressed", 2},
		{"input&hz=120&rate=30&latch=on", "seen", "pressed", 1},
		{"diablo&rate=25&missile=27.5", "skippedTiles", "steps", 0.1},
		{"diablo&rate=25&hz=85", "repeated", "frames", 60.0 / 85},
	} {
		l := simulate(t, "loop=fixed&scene="+row.link, sim.Seconds(1001))[0]
		l.Scene["frames"], l.Scene["steps"] = float64(l.Frames), float64(l.Steps)
		checkFigure(t, row.link+": the share "+row.part, l.Scene[row.part]/l.Scene[row.whole], row.want)
	}
}

func TestAClampTurnsAFreezeIntoSlowMotion(t *testing.T) {
	l := simulate(t, "scene=race&loop=fixed&stepload=20&maxdt=250", sim.Seconds(1000))[0]
	checkFigure(t, "the speed", l.GameSeconds/l.WallSeconds, 1/1.2)
	checkFigure(t, "the steps in a frame", float64(l.Steps)/float64(l.Frames), 15)
}

func TestHalfAMinuteAwayIsPlayedAtOnce(t *testing.T) {
	lanes := simulate(t, "scene=gun&carry=on&spike=30000&every=40&a.loop=variable&b.loop=variable&b.maxdt=100", sim.Seconds(75))
	if a, b := lanes[0].Scene["burst"], lanes[1].Scene["burst"]; a != 300 || b != 1 {
		t.Errorf("the most shots in a step are %v, and %v with a clamp; want 300 and 1", a, b)
	}
}

func TestOnlyTheMachineChangesTheTowersScore(t *testing.T) {
	for query, varies := range map[string]bool{
		"loop=variable&jitter=40&noise=": true, "loop=fixed&jitter=40&noise=": false, "loop=variable&jitter=40&noise=1&seed=": false,
	} {
		scores := map[float64]bool{}
		for seed := range 8 {
			scores[simulate(t, fmt.Sprint("scene=tower&", query, seed), sim.Seconds(10))[0].Scene["killed"]] = true
		}
		if len(scores) > 1 != varies {
			t.Errorf("%s: the scores are %v", query, scores)
		}
	}
}

func TestClientsPartAtTheSameGameTimeHoweverLongTheyPlay(t *testing.T) {
	const clients = "scene=tower&hz=20&a.loop=variable&b.loop=variable&b.collide=swept&b.timescale=3"
	early, late := simulate(t, clients, sim.Seconds(10)), simulate(t, clients, sim.Seconds(9000))
	if at := early[0].Scene["partedSeconds"]; at == 0 || early[1].Scene["partedSeconds"] != at || late[0].Scene["partedSeconds"] != at {
		t.Errorf("after 10 s: %+v\nafter 9000 s: %+v", early, late)
	}
	for _, l := range simulate(t, "scene=tower&rate=20&a.loop=fixed&b.loop=fixed&b.timescale=3&b.hz=7", sim.Seconds(9000)) {
		if at, parted := l.Scene["partedSeconds"]; parted {
			t.Errorf("equal steps parted at %v s", at)
		}
	}
}

func TestMovesOfUnequalLengthAreNotCalledEven(t *testing.T) {
	for query, want := range map[string]string{
		"rate=100":                  "an odd distance in 40 of its last 120 frames",
		"rate=100&draw=interpolate": "evenly",
		"rate=120":                  "evenly",
	} {
		r := sim.New(parse(t, "scene=scroll&teleport=0&loop=fixed&"+query))
		r.Advance(5*time.Second, sim.Budget)
		if s := r.Readouts(5 * time.Second)[0].Status; !strings.Contains(s.Why, want) || s.Failed == (want == "evenly") {
			t.Errorf("%s: %+v; want %q", query, s, want)
		}
	}
}
