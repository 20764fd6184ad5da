package webgame_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim/check"
	"ticklab/sim/webgame"
)

type values = map[string]float64

func byTime(g *fake, v values)  { v["x"] += 40 * g.dt }
func byFrame(_ *fake, v values) { v["x"]++ }

// soundGames do not depend on the frame rate.
var soundGames = map[string]rules{
	"a steady speed": byTime,
	"fixed steps": func(g *fake, v values) {
		for v["owed"] += g.dt; v["owed"] >= 0.02; v["owed"] -= 0.02 {
			v["speed"] += 0.02 * (240 - v["x"])
			v["x"] += 0.02 * v["speed"]
		}
		v["x"] += 0
	},
	"fixed steps with random turns": func(g *fake, v values) {
		for v["owed"] += g.dt; v["owed"] >= 0.02; v["owed"] -= 0.02 {
			v["x"] += 4*g.random() - 1
		}
		v["x"] += 0
	},
	"easing by time": func(g *fake, v values) { v["x"] = 400 - (400-v["x"])*math.Exp(-g.dt) },
	"a gun that carries its remainder": func(g *fake, v values) {
		for v["wait"] -= g.dt; v["wait"] <= 0; v["wait"] += 0.11 {
			v["x"]++
		}
	},
	"a chance that is scaled by dt": func(g *fake, v values) {
		v["x"] += 0
		if g.random() < 2*g.dt {
			v["x"]++
		}
	},
	"random sparks, and a random course": func(g *fake, v values) {
		g.random()
		if g.now >= v["turn"] {
			v["turn"], v["speed"] = v["turn"]+1, 80*g.random()
		}
		v["x"] += v["speed"] * g.dt
	},
	"a clamp on long frames": func(g *fake, v values) { v["x"] += 40 * min(g.dt, 0.25) },
}

func TestASoundGameIsNeverAccused(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		machines := fmt.Sprint("seed=", rapid.IntRange(1, 1000).Draw(r, "seed"))
		for _, lane := range []string{"a", "b", "c"} {
			machines += fmt.Sprintf("&%s.hz=%d&%[1]s.%[3]s", lane, rapid.SampledFrom([]int{20, 30, 50, 60, 75, 144, 240}).Draw(r, "hz"),
				rapid.SampledFrom([]string{"load=0", "load=45", "jitter=30", "spike=200", "timer=16", "vsync=adaptive"}).Draw(r, "trouble"))
		}
		name := rapid.SampledFrom(slices.Sorted(maps.Keys(soundGames))).Draw(r, "game")
		trial, _ := try(newPlan(t, machines, "x"), soundGames[name])
		if result := trial.Result(); result.Failed() {
			r.Fatalf("%s on %s: %+v", name, machines, result)
		}
	})
}

func TestVerdicts(t *testing.T) {
	held := func(step rules) rules {
		return func(g *fake, v values) {
			if g.keys["ArrowRight"] {
				step(g, v)
			}
		}
	}
	for _, c := range []struct {
		name, machines, watch, press string
		game                         rules
		verdict                      check.Verdict
		findings, remark             string
	}{
		{name: "sound, by its pictures", game: byTime, verdict: check.Same},
		{name: "sound, by a watch", watch: "x", game: soundGames["fixed steps with random turns"], verdict: check.Same},
		{name: "sound, with a key", press: "ArrowRight@0.5:4", game: held(byTime), verdict: check.Same},
		{name: "frame-locked, by its pictures", game: byFrame, verdict: check.Differs, findings: "frame-locked"},
		{name: "frame-locked, by both", watch: "x", game: byFrame, verdict: check.Differs, findings: "per-frame frame-locked"},
		{name: "frame-locked once a key is down", press: "ArrowRight@0.5:8", game: held(byFrame), verdict: check.Differs, findings: "frame-locked"},
		{name: "frame-locked, under load", machines: "a.load=50&b.load=0", game: byFrame, verdict: check.Differs, findings: "frame-locked"},
		{name: "a lost remainder", watch: "x", verdict: check.Differs, findings: "lost-remainder", game: func(g *fake, v values) {
			if v["wait"] -= g.dt; v["wait"] <= 0 {
				v["x"], v["wait"] = v["x"]+1, 0.11
			}
		}},
		{name: "a chance in each frame", watch: "y", verdict: check.Differs, findings: "chance-per-frame", game: func(g *fake, v values) {
			for ; v["sparks"] < g.now; v["sparks"] += 0.1 {
				g.random()
			}
			v["y"] += math.Floor(g.random() + 0.05)
		}},
		{name: "a step a frame, among random sparks", watch: "y", press: "ArrowRight@1:6", verdict: check.Differs, findings: "per-frame", game: func(g *fake, v values) {
			g.random()
			v["y"] += 0
			held(func(_ *fake, v values) { v["y"] += 3 })(g, v)
		}},
		{name: "luck that ends in the ratio of two rates", machines: "seed=3&a.hz=50&a.spike=200&b.hz=240&c.hz=60", watch: "x",
			game: soundGames["random sparks, and a random course"], verdict: check.Unknown, remark: "may be luck"},
		{name: "chances that fall on the same frames", machines: "seed=6&a.hz=75&a.timer=16&b.hz=60&c.hz=75", watch: "x",
			game: soundGames["a chance that is scaled by dt"], verdict: check.Unknown, remark: "may be luck"},
		{name: "frame-locked, with random sparks", verdict: check.Differs, findings: "frame-locked", game: func(g *fake, v values) { v["x"] += 2 * g.random() }},
		{name: "luck at one rate", machines: "seed=262&a.hz=60&b.hz=60&c.timer=16", watch: "x",
			game: soundGames["random sparks, and a random course"], verdict: check.Unknown, remark: "may be luck"},
		{name: "no known pattern", watch: "y", verdict: check.Differs, findings: "frame-dependent", game: func(g *fake, v values) {
			v["y"] += g.dt * (1 + 6*g.dt)
		}},
		{name: "an engine that starts three frames late", watch: "y", verdict: check.Same, remark: "keeps the same pace", game: func(g *fake, v values) {
			if g.frame > 5 {
				v["y"] = math.Mod(v["y"]+g.dt, 2)
			}
		}},
		{name: "nothing moves", watch: "x", game: func(_ *fake, v values) { v["x"] = 5 }, verdict: check.Unknown, remark: "never draws"},
		{name: "it waits for a key", game: held(byFrame), verdict: check.Unknown, remark: "waits for a key"},
		{name: "it differs from itself", watch: "x", verdict: check.Unknown, remark: "between two plays on one machine", game: func(g *fake, v values) {
			v["x"] += float64(1 + g.play)
		}},
		{name: "it is a matter of luck", watch: "x", game: soundGames["random sparks, and a random course"], verdict: check.Unknown, remark: "may be luck"},
		{name: "the machines are the same", machines: "hz=60", watch: "x", game: byFrame, verdict: check.Unknown, remark: "the same machine"},
		{name: "half of it is frame-locked", verdict: check.Unknown, remark: "match neither", game: func(g *fake, v values) { v["x"] += 1 + 40*g.dt }},
		{name: "a number off the screen is frame-locked", verdict: check.Unknown, remark: "Look at y. It changes by a set amount", game: func(g *fake, v values) {
			v["x"], v["y"] = v["x"]+40*g.dt, v["y"]+1
		}},
		{name: "a number off the screen differs in no pattern", verdict: check.Unknown, remark: "some of the game's numbers do not", game: func(g *fake, v values) {
			v["x"], v["y"] = v["x"]+40*g.dt, v["y"]+g.dt*(1+9*g.dt)
		}},
		{name: "thin lines that differ", verdict: check.Differs, findings: "frame-locked", game: func(g *fake, v values) {
			byFrame(g, v)
			g.dimming = 50
		}},
		{name: "only an advertisement is missing", verdict: check.Unknown, remark: "could not load https://ads", game: func(g *fake, _ values) {
			g.news.Missing = "https://ads.example/a.js"
		}},
		{name: "it reloads", watch: "x", verdict: check.Unknown, remark: "reloaded its page after 3", game: func(g *fake, v values) {
			byTime(g, v)
			if g.now > 3 {
				g.news.Left = "reload"
			}
		}},
		{name: "it uses a worker", verdict: check.Same, remark: "Workers run in real time", game: func(g *fake, v values) {
			byTime(g, v)
			g.news.Leans = []string{"worker"}
		}},
	} {
		plan := newPlan(t, c.machines, strings.Fields(c.watch)...)
		if c.press != "" {
			plan.Inputs = press(t, c.press)
		}
		trial, _ := try(plan, c.game)
		result := trial.Result()
		var kinds []string
		for _, f := range result.Findings {
			kinds = append(kinds, f.Kind)
			if f.Link == "" || f.Cure == "" || !strings.Contains(f.Evidence, " fps") {
				t.Errorf("%s: the finding lacks its link, its cure or its evidence: %+v", c.name, f)
			}
		}
		remarks := strings.Join(result.Remarks, " ")
		if result.Verdict != c.verdict || strings.Join(kinds, " ") != c.findings || !strings.Contains(remarks, c.remark) || trial.Failure() != nil {
			t.Errorf("%s: got %+v (%v)", c.name, result, trial.Failure())
		}
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	for want, news := range map[string]webgame.News{
		"threw in lane a, and stopped: TypeError: boom":        {Error: "TypeError: boom", Errors: 1, Halted: true},
		"could not load https://cdn.example/e.js, and stopped": {Missing: "https://cdn.example/e.js", Error: "ReferenceError", Errors: 1},
		"could not load main.js":                               {Missing: "main.js"},
		"left for http://localhost/login":                      {Left: "http://localhost/login"},
	} {
		trial, _ := try(newPlan(t, ""), func(g *fake, _ values) { g.news = news })
		if err := trial.Failure(); err == nil || !strings.Contains(err.Error(), want) || trial.Result().Verdict != check.Unknown {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	trial, _ := try(newPlan(t, "", "x", "nobody"), byTime)
	if err := trial.WatchFailure("nobody"); err == nil || !strings.Contains(err.Error(), "nobody has no value: ReferenceError") || trial.WatchFailure("x") != nil {
		t.Errorf("got %v", err)
	}
}

func TestFoundNumbersAreRankedAndLeaveOutTheClock(t *testing.T) {
	trial, _ := try(newPlan(t, ""), func(g *fake, v values) {
		v["frames"]++
		v["fuel"] -= g.dt
		v["x"] += g.dt * (1 + 6*g.dt)
		v["y"]++
	})
	var names []string
	for _, offer := range trial.Offers() {
		names = append(names, offer.Name)
	}
	if !slices.Equal(names, []string{"y", "x", "fuel"}) || len(trial.Result().Found) != 2 || len(trial.Result().Findings) > 0 {
		t.Errorf("offered %v, with the result %+v", names, trial.Result())
	}
}

func TestEveryLaneGetsItsOwnFramesAndTheSameInput(t *testing.T) {
	plan := newPlan(t, "a.hz=60&b.load=50&c.hz=144", "x")
	plan.Inputs = slices.Concat(press(t, "KeyW@2:1"), press(t, "Space@0.25"))
	plan.Captures = map[string][]time.Duration{"a": {100 * time.Millisecond, 500 * time.Millisecond}}
	_, copies := try(plan, byTime)
	for i, frames := range []int{40, 200, 1440, 40} { // the last is the twin of the slowest
		g := copies[i]
		if g.frame != frames || len(g.received) != 4 || g.received[0].Code != "Space" || !slices.Equal(g.received, copies[0].received) {
			t.Errorf("copy %d had %d frames, want %d, and the input %v", i, g.frame, frames, g.received)
		}
	}
}

func TestAPressTakesOverFromARecording(t *testing.T) {
	plan := newPlan(t, "")
	plan.Inputs = slices.Concat(press(t, "KeyW@1:5"), press(t, "Space@4"))
	trial := webgame.NewTrial(plan)
	trial.Play(webgame.Input{Type: "pointermove", X: 5}, 2*time.Second)
	if len(trial.Inputs()) != 4 || !trial.Replaying(2*time.Second) {
		t.Errorf("a stray pointer changed the recording: %v", trial.Inputs())
	}
	trial.Play(press(t, "KeyA@0")[0], 2*time.Second)
	var got []string
	for _, in := range trial.Inputs() {
		got = append(got, fmt.Sprintf("%s %s %.0f", in.Type, in.Code, in.At))
	}
	if want := []string{"keydown KeyW 1", "keyup KeyW 2", "keydown KeyA 2"}; !slices.Equal(got, want) || trial.Replaying(2*time.Second) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatWasProvenOutlivesItsValues(t *testing.T) {
	trial, _ := try(newPlan(t, "", "x"), func(_ *fake, v values) { v["x"] = min(v["x"]+1, 200) })
	trial.Forget(8 * time.Second)
	trial.Review()
	if kept := trial.Lanes()[0].Series("x").Times; kept[0] < 8 || trial.Result().Watches[0].Agrees || trial.Result().Verdict != check.Differs {
		t.Errorf("it keeps values from %v s, and says %+v", kept[0], trial.Result())
	}
}

func TestPicturesThatOncePartedAreNeverTheSame(t *testing.T) {
	trial, _ := try(newPlan(t, "", "y"), func(g *fake, v values) {
		v["x"] = 40 * g.now
		if g.now < 2 {
			v["x"] += 3000 * g.dt
		}
	})
	trial.Forget(2500 * time.Millisecond)
	trial.Review()
	if result := trial.Result(); result.Verdict != check.Unknown {
		t.Errorf("got %+v", result)
	}
}

// A game's own scripts share the page with ours, and can send anything.
func TestAMalformedReportDoesNoHarm(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		trial := webgame.NewTrial(newPlan(t, "", "x"))
		column := rapid.Custom(func(r *rapid.T) webgame.Column {
			return webgame.Column{
				Name:   rapid.SampledFrom([]string{"at", "draws", "x", "y"}).Draw(r, "name"),
				Values: rapid.SliceOfN(rapid.SampledFrom([]byte{0, 0x40, 0x7f, 0xc0, 0xff}), 0, 200).Draw(r, "values"),
			}
		})
		for _, lane := range trial.WithTwin() {
			lane.Order(time.Second, 1000)
			lane.Take(webgame.Reply{Report: &webgame.Report{
				Own: rapid.SliceOfN(column, 0, 6).Draw(r, "own"), Typed: rapid.SliceOfN(column, 0, 3).Draw(r, "typed"),
				Reported: rapid.SliceOfN(column, 0, 3).Draw(r, "reported"), Pictures: rapid.SliceOfN(rapid.Make[webgame.Picture](), 0, 3).Draw(r, "pictures"),
			}})
		}
		trial.Review()
		if result := trial.Result(); result.Watches[0].Name != "x" {
			r.Fatalf("got %+v", result)
		}
	})
}
