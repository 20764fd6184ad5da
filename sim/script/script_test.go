package script_test

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/listing"
	"ticklab/sim/scene"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/share"
)

var catalog = script.Catalog(native.Engine{})

// experiment reads a query, and then pairs of a key and its code.
func experiment(t testing.TB, query string, code ...string) link.Experiment {
	t.Helper()
	q, _ := link.ParseQuery(query)
	for pair := range slices.Chunk(code, 2) {
		lane, name := link.SplitKey(pair[0])
		q = append(q, link.Pair{Lane: lane, Name: name, Value: pair[1]})
	}
	e, notices := catalog.Build(q)
	if notices != nil {
		t.Fatal(notices)
	}
	return e
}

func simulate(t testing.TB, e link.Experiment, n sim.Length) sim.Report {
	t.Helper()
	report, err := sim.SimulateExperiment(e, n)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestEveryListingTakesItsLanesSteps(t *testing.T) {
	for _, kind := range catalog.Loops() {
		for _, machine := range []string{"hz=60", "hz=144&spike=200", "hz=75&vsync=off&jitter=45", "hz=144&cap=50&rate=50&timescale=0.5"} {
			e := experiment(t, "a.loop="+kind.Name+"&b.loop=code&"+machine)
			code, listed := listing.New(e, "a", listing.JavaScript)
			// A browser's timers have whole ms and a floor, so that listing can keep up only on an idle machine.
			if !listed || kind.Name == "timer" && machine != "hz=60" {
				continue
			}
			e, _ = e.Set("b", link.LoopCode.Name, code.String())
			report := simulate(t, e, sim.Seconds(3.005))
			ours, theirs := report.Lanes[0], report.Lanes[1]
			if ours.Steps != theirs.Steps || math.Abs(ours.GameSeconds-theirs.GameSeconds) > 1e-5 || len(report.Warnings) > 0 {
				t.Errorf("%s on %s: %d steps and %g s, but its listing has %d and %g; %v",
					kind.Name, machine, ours.Steps, ours.GameSeconds, theirs.Steps, theirs.GameSeconds, report.Warnings)
			}
		}
	}
}

func TestAFixedLoopInCodePlaysOurGameBitForBit(t *testing.T) {
	report := simulate(t, experiment(t, "a.loop=fixed&b.loop=code&b.hz=144&c.loop=code&c.load=40"), sim.Steps(200))
	for _, lane := range report.Lanes[1:] {
		if lane.Hash != report.Lanes[0].Hash {
			t.Errorf("lane %s differs: %+v", lane.Name, lane)
		}
		if sum := lane.GameSeconds + lane.OwedSeconds + lane.DroppedSeconds; math.Abs(sum-lane.WallSeconds) > 1e-9 {
			t.Errorf("lane %s accounts for %g of %g s", lane.Name, sum, lane.WallSeconds)
		}
	}
}

func TestALoopOnATimerMakesItsOwnFrames(t *testing.T) {
	const interval = "setInterval(() => { update(1 / 60); draw(); }, 1000 / 60)"
	const delay = "function tick() { update(0.02); draw(); setTimeout(tick, 20); } setTimeout(tick, 20)"
	e := experiment(t, "hz=30&a.loop=code&b.loop=code&b.load=30", "a.loopcode", interval, "b.loopcode", delay)
	lanes := simulate(t, e, sim.Seconds(2)).Lanes
	if lanes[0].Frames != 125 || lanes[1].Frames != 40 {
		t.Errorf("%d frames of 16 ms, and %d of 20 + 30 ms", lanes[0].Frames, lanes[1].Frames)
	}
}

func TestBadCodeStopsItsLaneAlone(t *testing.T) {
	inFrame := func(body string) string { return "requestAnimationFrame(() => {\n" + body + "\n})" }
	for code, want := range map[string]string{
		"let a;\nlet b = ;":                                             "stopped at line 2: SyntaxError",
		"function f() {\n  f();\n":                                      "stopped at line 2: SyntaxError: the code ends too early",
		inFrame("missing()"):                                            "stopped at line 2: ReferenceError",
		inFrame("throw 'a\\u001b[2Jb'"):                                 "stopped: a [2Jb",
		inFrame("while (true) {}"):                                      "it does not return",
		inFrame("for (;;) try { for (;;); } catch {}"):                  "it does not return",
		inFrame("for (;;) update(0.01)"):                                "stopped at line 2: it does not return",
		inFrame("update(0 / 0)"):                                        "stopped at line 2: RangeError: update was given NaN",
		inFrame("update(-1)"):                                           "update was given -1",
		inFrame("update(Date.now())"):                                   "less than 10000",
		inFrame("update(undefined)"):                                    "update was given undefined",
		inFrame("const f = () => f() + 1; f()"):                         "stopped at line 2: its calls go too deep",
		inFrame("for (const a = []; ; ) a.push(new Float64Array(1e6))"): "more than 64 MB",
		inFrame("fetch('/')"):                                           "ReferenceError",
		inFrame("update(0.01)"):                                         "the loop has ended",
		"(async () => { for (;;) await 0; })()":                         "it does not return",
		"(async () => { await 0;\nmissing(); })()":                      "stopped at line 2: ReferenceError",
		"function f() { requestAnimationFrame(f); requestAnimationFrame(f); } f()": "it does not return",
		"function f() { draw(); requestAnimationFrame(f); } f()":                   "never calls update",
		"function update(dt) {}": "defines update, and never calls it",
		"let last = await 0;":    "await only in an async function",
		"1 + 1":                  "never calls update",
	} {
		for _, length := range []sim.Length{sim.Seconds(4), sim.Steps(240)} {
			report := simulate(t, experiment(t, "a.loop=code&b.loop=fixed", "loopcode", code), length)
			if len(report.Warnings) != 1 || !strings.HasPrefix(report.Warnings[0], "a: ") || !strings.Contains(report.Warnings[0], want) || report.Lanes[1].Steps != 240 {
				t.Errorf("%s\ngave %q, and lane b took %d steps; want %q", code, report.Warnings, report.Lanes[1].Steps, want)
			}
		}
	}
}

// walker has state that only its keys and its random numbers decide.
const walker = `let x = 0;
const update = (dt) => {
  x += (keys.right ? 100 : Math.random()) * dt;
  watch("x", x);
};
function draw(g, blend) {
  console.log("at", { x: Math.round(x) });
  g.fillStyle = "#e02020";
  g.fillRect(x, 10, 20, 30);
}`

func picture(r *sim.Run) []float32 {
	var list display.List
	r.Draw(&list, 600, 120+sim.StripHeight)
	return list.Data()
}

func TestRewindingAndTakingAnotherCourse(t *testing.T) {
	e := experiment(t, "scene=code&a.loop=code&b.loop=variable&jitter=30", "scenecode", walker)
	pressAt := func(r *sim.Run, at time.Duration) {
		r.Seek(sim.Moment{Wall: at}, sim.Budget)
		r.Input(scene.Input{Action: scene.Right})
		r.Seek(sim.Moment{Wall: 7 * time.Second}, sim.Budget)
	}
	direct, rewound := sim.New(e), sim.New(e)
	rewound.KeepPast()
	rewound.Advance(9*time.Second, sim.Budget)
	pressAt(direct, 5*time.Second)
	pressAt(rewound, 5*time.Second)
	if !reflect.DeepEqual(direct.Report(), rewound.Report()) || !slices.Equal(picture(direct), picture(rewound)) {
		t.Errorf("direct:  %+v\nrewound: %+v", direct.Report(), rewound.Report())
	}
	_, want := script.OutputOf(direct, 0)
	if _, got := script.OutputOf(rewound, 0); !reflect.DeepEqual(got, want) || want.Watches[0].Last < 190 || len(want.Lines) != 100 {
		t.Errorf("the output differs, or x is only %g", want.Watches[0].Last)
	}

	// Other runs take this one's machines, which it then makes again.
	for range 20 {
		sim.New(e)
	}
	rewound.Change(must(e.Set(link.All, "load", "20")))
	rewound.Advance(8*time.Second, sim.Budget)
	rec, _ := rewound.Record()
	contents, err := share.Read(catalog, share.Pack(rec))
	if err != nil || contents.Notices != nil {
		t.Fatal(err, contents.Notices)
	}
	if replayed, _ := contents.Simulate(sim.Length{}); !reflect.DeepEqual(replayed, rewound.Report()) {
		t.Errorf("the exact run gives %+v\nand not %+v", replayed, rewound.Report())
	}
}

func must(e link.Experiment, _ string) link.Experiment { return e }

func TestAScenesPictureAndWatches(t *testing.T) {
	const code = `function update(dt) { watch("fine", 1.5); watch("broken", 0 / 0); }
function draw(g) {
  g.fillStyle = "tomato";
  g.translate(100, 0);
  g.fillRect(1, 2, 3, 4);
  g.fillRect(NaN, 0, 1, 1);
  g.beginPath();
  g.arc(10, 20, 5, 0, Math.PI * 2);
  g.fill();
  g.fillText("é", 0, 50);
}`
	r := sim.New(experiment(t, "scene=code&loop=variable", "scenecode", code))
	r.Advance(time.Second, sim.Budget)
	want := []float32{
		float32(display.OpPen), 4, float32(display.Alarm), 1, 1, 0,
		float32(display.OpRect), 4, 101, 2, 3, 4,
		float32(display.OpDisc), 3, 110, 20, 5,
		float32(display.OpText), 4, 100, 50, 0, 'é',
	}
	if got := picture(r)[3:]; !slices.Equal(got[:len(want)], want) {
		t.Errorf("got %v", got[:len(want)])
	}
	if got := r.Report().Lanes[0].Scene; !maps.Equal(got, map[string]float64{"fine": 1.5}) {
		t.Errorf("the totals are %v", got)
	}
	if verdict := r.Readouts(time.Second)[0].Verdict(); verdict != "broken = NaN" {
		t.Errorf("the verdict is %q", verdict)
	}
}

func TestASceneThatHasNotPlayedIsNotBlank(t *testing.T) {
	if drawn := picture(sim.New(experiment(t, "scene=code&loop=variable"))); !slices.Contains(drawn, 'N') {
		t.Errorf("got %v", drawn)
	}
}

func BenchmarkThreeLanesOfCode(b *testing.B) {
	r := sim.New(experiment(b, "a.loop=code&b.loop=code&c.loop=code"))
	for at := time.Duration(0); b.Loop(); at += time.Second / 60 {
		r.Advance(at, sim.Budget)
	}
}

func TestALoopRunsAsPeopleWriteIt(t *testing.T) {
	const timed = "let last; function frame(now) { %s; last = now; requestAnimationFrame(frame); } requestAnimationFrame(frame);"
	const seconds, ms = "update((now - (last ?? now)) / 1000)", "update(now - (last ?? now))"
	loop := func(body string) string { return strings.Replace(timed, "%s", body, 1) }
	for _, code := range []string{
		loop(seconds + "; render()"),
		loop("if (last) update(); draw()"),
		"const c = document.querySelector('canvas'), g = c.getContext('2d'), i = new Image(); c.width = 9;\n" +
			"while (c.firstChild) c.firstChild.remove();\n" + loop(seconds+"; g.drawImage(i, 0, c.width); if (c.width !== 9) throw 1"),
		loop(seconds) + "\nmodule.exports = { frame };",
		"// ticklab-ms\n" + loop(ms),
		"export const A = 1; export default function start() {}\nexport {\n  start as begin,\n};\n" + loop(seconds),
		"export default { text: 'export const' };\n" + loop(seconds),
		"let x = 0;\nfunction update(dt) { x += dt; }\nconst render = () => x;\n" + loop(seconds+"; render()"),
		"// A comment.\n'use strict';\nconst update = (dt) => { if ((function () { return this; })()) throw 'sloppy'; };\n" + loop(seconds),
	} {
		report := simulate(t, experiment(t, "a.loop=code", "loopcode", code), sim.Seconds(1))
		if game := report.Lanes[0].GameSeconds; math.Abs(game-1) > 1e-6 || len(report.Warnings) > 0 {
			t.Errorf("it stepped %g s, with %q:\n%s", game, report.Warnings, code)
		}
	}
}
