package game_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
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
		if outcome, _, err := try(newPlan(t, machines, "x"), soundGames[name]); err != nil || outcome.Failed() {
			r.Fatalf("%s on %s: %+v, %v", name, machines, outcome.Result, err)
		}
	})
}

func TestVerdicts(t *testing.T) {
	held := func(step rules) rules {
		return func(g *fake, v values) {
			g.listens = true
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
			v["y"] += g.dt * (1 + 6*min(g.dt, 0.1))
		}},
		{name: "an engine that starts three frames late", watch: "y", verdict: check.Same, remark: "keeps the same pace", game: func(g *fake, v values) {
			if g.frame > 5 {
				v["y"] = math.Mod(v["y"]+g.dt, 2)
			}
		}},
		{name: "nothing moves", watch: "x", game: func(_ *fake, v values) { v["x"] = 5 }, verdict: check.Unknown, remark: "never draws"},
		{name: "a fault behind a key", game: held(byFrame), verdict: check.Differs, findings: "frame-locked"},
		{name: "a sound game behind a key", game: held(byTime), verdict: check.Same},
		{name: "a title screen that no usual key leaves", verdict: check.Unknown, remark: "title screen", game: func(g *fake, v values) {
			g.listens = true
			byTime(g, v)
		}},
		{name: "a title screen, and a key that does nothing", press: "KeyQ@1", verdict: check.Unknown, remark: "The input changed nothing", game: func(g *fake, v values) {
			g.listens = true
			byTime(g, v)
		}},
		{name: "a key that comes too early throws", verdict: check.Unknown, remark: "title screen", game: func(g *fake, _ values) {
			g.listens = true
			if g.keys["Enter"] {
				g.news = game.News{Error: "TypeError", Errors: 1}
			}
		}},
		{name: "its loading bar wavers, and Enter brings a bird", verdict: check.Same, game: func(g *fake, v values) {
			g.listens, g.showsBird = true, g.showsBird || g.keys["Enter"]
			if v["x"] = 40 * g.now; g.now < 0.1 {
				v["x"] += float64(g.play) / 100
			}
		}},
		{name: "Enter starts it and Space pauses it", verdict: check.Differs, findings: "frame-dependent", game: func(g *fake, v values) {
			g.listens = true
			if g.keys["Enter"] {
				v["playing"] = 1
			}
			if g.keys["Space"] {
				v["paused"] = 1
			}
			if v["playing"] > v["paused"] {
				byTime(g, v)
				held(byFrame)(g, v)
			}
		}},
		{name: "a key that each lane sees at another time", watch: "x", press: "ArrowRight@1.03:0.075", verdict: check.Same, game: held(func(g *fake, v values) {
			v["x"] += 400 * g.dt
		})},
		{name: "a late start, and then a key", watch: "x", press: "ArrowRight@1:6", verdict: check.Same, game: func(g *fake, v values) {
			v["x"] += 0
			if g.frame > 6 {
				v["x"] += 100 * g.dt
				held(func(g *fake, v values) { v["x"] -= 130 * g.dt })(g, v)
			}
		}},
		{name: "a clamp that drops time", machines: "a.hz=60&b.spike=2000&every=4", watch: "x", game: soundGames["a clamp on long frames"], verdict: check.Unknown, remark: "A clamp that drops time"},
		{name: "it plays a stall in one step", game: byTime, verdict: check.Same, remark: "jumps ahead by all of it"},
		{name: "a stall blows up its spring", watch: "y", verdict: check.Differs, findings: "no-clamp", game: func(g *fake, v values) {
			v["y"] += (math.Sin(g.now) - v["y"]) * 20 * g.dt
		}},
		{name: "it never resumes", verdict: check.Differs, findings: "never-resumes", game: func(g *fake, v values) {
			if !g.hidden {
				byTime(g, v)
			}
		}},
		{name: "it waits for Escape after a hidden tab", verdict: check.Same, game: func(g *fake, v values) {
			if g.hidden = g.hidden && !g.keys["Escape"]; !g.hidden {
				byTime(g, v)
				held(byTime)(g, v)
			}
			g.listens = true
		}},
		{name: "it differs from itself", watch: "x", verdict: check.Unknown, remark: "between two plays on one machine", game: func(g *fake, v values) {
			v["x"] += float64(1 + g.play)
		}},
		{name: "it is a matter of luck", watch: "x", game: soundGames["random sparks, and a random course"], verdict: check.Unknown, remark: "may be luck"},
		{name: "the machines are the same", machines: "hz=60", watch: "x", game: byFrame, verdict: check.Unknown, remark: "the same machine"},
		{name: "half of it is frame-locked", verdict: check.Differs, findings: "frame-dependent", game: func(g *fake, v values) { v["x"] += 1 + 40*g.dt }},
		{name: "a number that nobody sees counts frames", verdict: check.Same, game: func(g *fake, v values) {
			v["x"], v["y"] = v["x"]+40*g.dt, v["y"]+1
		}},
		{name: "a watch is NaN everywhere", watch: "y", verdict: check.Differs, findings: "error", game: func(g *fake, v values) {
			v["x"], v["y"] = v["x"]+40*g.dt, math.NaN()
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
		outcome, _, err := try(plan, c.game)
		result := outcome.Result
		var kinds []string
		for _, f := range result.Findings {
			kinds = append(kinds, f.Kind)
			if !strings.ContainsAny(f.Evidence, "0123456789") && f.Kind != check.Error {
				t.Errorf("%s: the finding has no numbers: %+v", c.name, f)
			}
		}
		remarks := strings.Join(result.Remarks, " ")
		if result.Verdict != c.verdict || strings.Join(kinds, " ") != c.findings || !strings.Contains(remarks, c.remark) || err != nil {
			t.Errorf("%s: got %+v (%v)", c.name, result, err)
		}
	}
}

func TestAPressTakesOverFromARecording(t *testing.T) {
	plan := newPlan(t, "")
	plan.Inputs = slices.Concat(press(t, "KeyW@1:5"), press(t, "Space@4"))
	live := game.NewLive(plan)
	live.Play(game.Input{Type: "pointermove", X: 5}, 2*time.Second)
	if len(live.Inputs()) != 4 || !live.Replaying(2*time.Second) {
		t.Errorf("a stray pointer changed the recording: %v", live.Inputs())
	}
	live.Play(press(t, "KeyA@0")[0], 2*time.Second)
	var got []string
	for _, in := range live.Inputs() {
		got = append(got, fmt.Sprintf("%s %s %.0f", in.Type, in.Code, in.At))
	}
	if want := []string{"keydown KeyW 1", "keyup KeyW 2", "keydown KeyA 2"}; !slices.Equal(got, want) || live.Replaying(2*time.Second) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	for want, news := range map[string]game.News{
		"threw in lane a, and stopped: TypeError: boom":        {Error: "TypeError: boom", Errors: 1, Halted: true},
		"could not load https://cdn.example/e.js, and stopped": {Missing: "https://cdn.example/e.js", Error: "ReferenceError", Errors: 1},
		"could not load main.js":                               {Missing: "main.js"},
		"left for http://localhost/login":                      {Left: "http://localhost/login"},
	} {
		if _, _, err := try(newPlan(t, ""), func(g *fake, _ values) { g.news = news }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, _, err := try(newPlan(t, "", "x", "nobody"), byTime)
	if err == nil || err.Error() != "the watch nobody has no value: ReferenceError" {
		t.Errorf("got %v", err)
	}
}

func TestFoundNumbersAreRankedAndLeaveOutTheClock(t *testing.T) {
	outcome, _, err := try(newPlan(t, ""), func(g *fake, v values) {
		v["frames"]++
		v["fuel"] -= g.dt
		v["x"] += 40 * g.dt * (1 + 30*g.dt)
		v["y"]++
	})
	var names []string
	for _, offer := range outcome.Found {
		names = append(names, offer.Name)
	}
	if err != nil || !slices.Equal(names, []string{"y", "x"}) {
		t.Errorf("offered %v, with the result %+v, %v", names, outcome.Result, err)
	}
}

func TestEveryLaneGetsItsOwnFramesAndTheSameInput(t *testing.T) {
	plan := newPlan(t, "a.hz=60&b.load=50&c.hz=144", "x")
	plan.Inputs = slices.Concat(press(t, "Space@0.25"), press(t, "KeyW@2:1"))
	plan.Captures = map[string][]time.Duration{"a": {100 * time.Millisecond, 500 * time.Millisecond}}
	outcome, copies, err := try(plan, byTime)
	for lane, frames := range map[string]int{"a": 40, "b": 200, "c": 1440} {
		played := false
		for g, name := range copies {
			played = played || name == lane && g.frame == frames && slices.Equal(g.received, plan.Inputs)
		}
		if !played {
			t.Errorf("lane %s never had %d frames and all the input", lane, frames)
		}
	}
	if want := "10 s on a capture; 60 Hz, load 50 ms and 144 Hz"; err != nil || !strings.HasPrefix(outcome.Played.String(), want) {
		t.Errorf("played %s, %v", outcome.Played, err)
	}
}

func TestSelfPlayCanBeRepeatedFromItsRecording(t *testing.T) {
	walk := func(g *fake, v values) {
		g.listens = true
		v["x"] += 0
		if g.keys["KeyD"] {
			v["x"]++
		}
	}
	plan := newPlan(t, "", "x")
	first, _, _ := try(plan, walk)
	recording, err := game.ReadRecording(first.Recording.File())
	plan.Inputs = recording.Inputs
	again, _, _ := try(plan, walk)
	if err != nil || first.Played.Input != check.SelfPlay || !slices.Equal(first.Played.Changed, []string{check.ThePicture, "x"}) {
		t.Errorf("played %+v, %v", first.Played, err)
	}
	if again.Played.Input != check.GivenInput || len(again.Findings) == 0 || !slices.Equal(again.Findings, first.Findings) {
		t.Errorf("first %+v\nagain %+v", first.Result, again.Result)
	}
	plan.Inputs, plan.Idle = nil, true
	if idle, _, _ := try(plan, walk); idle.Verdict != check.Unknown || idle.Played.Input != check.NoInput {
		t.Errorf("idle: %+v", idle.Result)
	}
}

func TestNothingBeforeFromIsCompared(t *testing.T) {
	plan := newPlan(t, "", "y")
	lateGame := func(g *fake, v values) {
		v["x"], v["y"] = 40*g.now, v["y"]+40*g.dt
		if g.now < 2 {
			v["x"], v["y"] = float64(g.frame), v["y"]+1
		}
	}
	for from, want := range map[time.Duration]check.Verdict{0: check.Differs, 3 * time.Second: check.Same} {
		plan.From = from
		if outcome, _, err := try(plan, lateGame); err != nil || outcome.Verdict != want {
			t.Errorf("from %v: %+v, %v", from, outcome.Result, err)
		}
	}
}

// A game's own scripts share the page with ours, and can send anything.
func TestAMalformedReportDoesNoHarm(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		numbers := rapid.SliceOfN(rapid.SampledFrom([]byte{0, 0, 0x40, 0x7f, 0xc0, 0xff}), 0, 200)
		column := rapid.Custom(func(r *rapid.T) game.Column {
			return game.Column{Name: rapid.SampledFrom([]string{"at", "draws", "checksum", "repeats", "x", "y"}).Draw(r, "name"), Values: numbers.Draw(r, "values")}
		})
		picture := rapid.Custom(func(r *rapid.T) game.Picture {
			return game.Picture{At: rapid.Float64().Draw(r, "at"), Changes: numbers.Draw(r, "changes"), Numbers: numbers.Draw(r, "numbers")}
		})
		reports := rapid.SliceOfN(rapid.Custom(func(r *rapid.T) *game.Report {
			return &game.Report{
				Own: rapid.SliceOfN(column, 0, 6).Draw(r, "own"), Typed: rapid.SliceOfN(column, 0, 3).Draw(r, "typed"),
				Reported: rapid.SliceOfN(column, 0, 3).Draw(r, "reported"), Pictures: rapid.SliceOfN(picture, 0, 3).Draw(r, "pictures"),
				Kinds: rapid.SliceOfN(rapid.Make[game.Kind](), 0, 2).Draw(r, "kinds"),
			}
		}), 3, 3).Draw(r, "reports")
		browser := func(_ context.Context, lane *game.Lane) error {
			lane.Order(lane.Length, 10000)
			lane.Take(game.Reply{Report: reports[lane.Name[0]-'a']})
			return nil
		}
		if outcome, err := game.Check(t.Context(), browser, newPlan(t, "", "x"), func(float64) {}); err == nil && outcome.Watches[0].Name != "x" {
			r.Fatalf("got %+v", outcome.Result)
		}
	})
}
