package loop_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/check/loop"
	"ticklab/sim/link"
	"ticklab/sim/listing"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

var catalog = script.Catalog(native.Engine{})

const fixedLoop = `const STEP = 1 / 50;
let last, owed = 0;
function frame(now) {
  last ??= now;
  owed += Math.min((now - last) / 1000, 0.25);
  last = now;
  while (owed >= STEP) { update(STEP); owed -= STEP; }
  draw(owed / STEP);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);`

const variableLoop = `let last;
function frame(now) {
  const dt = Math.min(now - (last ?? now), 100) / 1000;
  last = now;
  update(dt);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);`

// edit replaces pairs of texts, each of which must be there.
func edit(code string, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(code, pair[0]) {
			panic("the code has no " + pair[0])
		}
		code = strings.ReplaceAll(code, pair[0], pair[1])
	}
	return code
}

func checkLoop(t testing.TB, code string) loop.Result {
	t.Helper()
	result, err := loop.Check(native.Engine{}, code, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func kinds(r check.Result) string {
	var all []string
	for _, f := range r.Findings {
		all = append(all, f.Kind)
	}
	return strings.Join(all, " ")
}

// The ways of driving a loop, which must change no finding.
var (
	onDate     = []string{"function frame(now) {", "function frame() { const now = Date.now();"}
	onTimeout  = []string{"function frame(now) {", "function frame() { const now = performance.now();", "requestAnimationFrame(frame)", "setTimeout(frame, 5)"}
	onPromises = []string{"  requestAnimationFrame(frame);\n}\nrequestAnimationFrame(frame);", "}\n(async () => { for (;;) frame(await new Promise(requestAnimationFrame)); })();"}
)

func TestEachFaultGetsItsFindingAndNoOther(t *testing.T) {
	const pay = "while (owed >= STEP) { update(STEP); owed -= STEP; }"
	const add = "owed += Math.min((now - last) / 1000, 0.25);"
	fixedFaults := []struct {
		want string
		edit []string
	}{
		{"", nil},
		{"one-step-a-frame", []string{"while", "if"}},
		{"no-clamp", []string{add, "owed += (now - last) / 1000;"}},
		{"wrong-blend", []string{"draw(owed / STEP)", "draw(1 - owed / STEP)"}},
		{"wrong-unit", []string{"update(STEP)", "update(STEP / 1000)"}},
		{"never-ends", []string{"owed -= STEP;", ""}},
	}
	type trial struct{ want, code string }
	var all []trial
	for _, fault := range fixedFaults {
		code := edit(fixedLoop, fault.edit...)
		all = append(all, trial{fault.want, code}, trial{fault.want, edit(code, onDate...)})
		for _, rate := range []string{"10", "240"} {
			all = append(all, trial{fault.want, edit(code, "1 / 50", "1 / "+rate)})
		}
	}
	all = append(all, []trial{
		{"", edit(fixedLoop, onTimeout...)},
		{"", edit(fixedLoop, onPromises...)},
		{"", edit(fixedLoop, "1 / 50", "1")},
		{"", edit(fixedLoop, "1 / 50", "1 / 60")},
		{"", edit(fixedLoop, "1 / 50", "1 / 1000")},
		{"", edit(fixedLoop, "1 / 50", "1 / 10", "0.25", "0.1")},
		{"", edit(fixedLoop, pay, "for (let n = 0; owed >= STEP; owed -= STEP) if (n++ < 5) update(STEP);", add, "owed += (now - last) / 1000;")},
		{"", edit(fixedLoop, "  last ??= now;", "  last ??= now; if (now - last > 1000) last = now;", add, "owed += (now - last) / 1000;")},
		{"", variableLoop},
		{"", edit(variableLoop, onDate...)},
		{"", edit(variableLoop, onTimeout...)},
		{"", edit(variableLoop, "100)", "1000 / 30)")},
		{"", edit(variableLoop, "draw()", "render(dt * 1000)")},
		{"", edit(fixedLoop, "draw(owed / STEP)", "draw(now)")},
		{"", edit(variableLoop, "let last;", "let last = 0;", "100)", "35)")},
		{"", "// ticklab-ms\n" + edit(variableLoop, " / 1000", "")},
		{"", "function update(ms) {}\n" + edit(variableLoop, " / 1000", "")},
		{"", "let fast = 1; onkeydown = () => { fast = 2; };\n" + edit(variableLoop, "update(dt)", "update(dt * fast)")},
		{"", variableLoop + "requestAnimationFrame(frame);"}, // two chains that share out the time
		{"frame-locked", "(function frame() { update(); requestAnimationFrame(frame); })()"},
		{"frame-locked", "(function tick() { setTimeout(() => { requestAnimationFrame(tick); update(0.04); }, 40); })()"},
		{"not-as-expected", edit(variableLoop, "draw()", `expect("dt", dt, 1 / 60, 0.001)`)},
		{"", `class Loop {
  #owed = 0;
  #last = performance.now();
  start() { setInterval(() => this.#tick(), 10); requestAnimationFrame(this.#show); }
  #tick() {
    const now = performance.now();
    this.#owed += Math.min(now - this.#last, 200);
    this.#last = now;
    for (; this.#owed >= 25; this.#owed -= 25) update(0.025);
  }
  #show = (now) => { draw((this.#owed + now - this.#last) / 25); window.requestAnimationFrame(this.#show); };
}
document.addEventListener("DOMContentLoaded", () => new Loop().start());`},

		{"frame-locked", edit(variableLoop, "update(dt)", "update(1 / 60)")},
		{"frame-locked", "setInterval(() => { update(1 / 60); draw(); }, 1000 / 60)"},
		{"frame-locked", "(function tick() { update(0.02); draw(); setTimeout(tick, 20); })()"},
		{"lost-remainder", edit(fixedLoop, pay, "if (owed >= STEP) { "+pay+" owed = 0; }")},
		{"lost-remainder", edit(fixedLoop, pay, "if (owed >= STEP) { "+pay+" owed = 0; }", "1 / 50", "1 / 60")},
		{"lost-remainder", edit(fixedLoop, pay, "if (owed >= STEP) { "+pay+" owed = 0; }", "1 / 50", "1 / 5")},
		{"lost-remainder", edit(fixedLoop, pay, "if (owed >= STEP) { "+pay+" owed = 0; }", "1 / 50", "1 / 500")},
		{"lost-remainder", edit(fixedLoop, "owed +=", "owed =", "draw(owed / STEP)", "draw()")},
		{"lost-remainder", edit(fixedLoop, "owed +=", "owed =", "1 / 50", "1 / 20", "draw(owed / STEP)", "draw()")},
		{"lost-remainder", edit(variableLoop, "Math.min(now - (last ?? now), 100)", "Math.floor(Math.min(now - (last ?? now), 100))")},
		{"capped lost-remainder", edit(fixedLoop, pay, "if (owed >= STEP) { update(STEP); owed = 0; }")},
		{"no-clamp", edit(variableLoop, "100)", "Infinity)")},
		{"no-clamp", edit(fixedLoop, add, "owed += (now - last) / 1000;", "while (owed >= STEP)", "for (let n = 0; n < 3 && owed >= STEP; n++)")},
		{"wrong-unit", edit(variableLoop, " / 1000", "")},
		{"wrong-unit", edit(variableLoop, " / 1000", " / 1e6")},
		{"wrong-unit", edit(fixedLoop, "1 / 50", "1000 / 50")},
		{"wrong-unit no-clamp", edit(variableLoop, " / 1000", "", "100)", "Infinity)")},
		{"wrong-blend", edit(fixedLoop, "draw(owed / STEP)", "draw(owed)")},
		{"wrong-blend", edit(fixedLoop, "draw(owed / STEP)", "draw(owed * 1000)")},
		{"wrong-blend", edit(fixedLoop, "draw(owed / STEP)", "draw(NaN)")},
		{"stale-dt", edit(variableLoop, "let last;", "let last, before = 0;", "update(dt);", "update(before); before = dt;")},
		{"stale-dt", edit(fixedLoop, pay, "", "  last ??= now;", pay+" last ??= now;", "draw(owed / STEP)", "draw()")},
		{"first-frame", edit(variableLoop, "let last;", "let last = 0;")},
		{"first-frame", edit(edit(variableLoop, "let last;", "let last = 0;"), onDate...)},
		{"first-frame", edit(fixedLoop, "let last,", "let last = 0,")},
		{"no-clamp first-frame", edit(variableLoop, "let last;", "let last = 0;", "100)", "Infinity)")},
		{"gains-time", edit(variableLoop, "update(dt)", "update(Math.max(dt, 0.012))")},
		{"gains-time", edit(fixedLoop, "  last = now;", "")},
		{"gains-time", edit(variableLoop, "  last = now;", "last ??= now;", "100)", "Infinity)")},
		{"wrong-unit", edit(fixedLoop, add, "owed += Math.min(now - last, 0.25) / 1000;")},
		{"wrong-unit", edit(variableLoop, "100)", "0.1)")},
		{"", edit(variableLoop, "let last;", "let last = document.timeline.currentTime;")},
		{"no-steps", edit(variableLoop, "update(dt);", "")},
		{"no-steps", edit(variableLoop, "  requestAnimationFrame(frame);\n", "")},
		{"error", edit(variableLoop, "(last ?? now)", "last")},
	}...)
	tried := map[string]bool{}
	for _, c := range all {
		if testing.Short() && tried[c.want] {
			continue // one loop for each set of findings will do
		}
		tried[c.want] = true
		result := checkLoop(t, c.code)
		if got := kinds(result.Result); got != c.want || (c.want == "") != (result.Verdict == check.Same) {
			t.Errorf("got %q, want %q, for\n%s\n%+v", got, c.want, c.code, result.Findings)
		}
		for _, f := range result.Findings {
			e, notices, _ := catalog.Parse(f.Link)
			if notices != nil || e.Get("a", link.LoopCode.Name) != c.code || f.Cure != "" && !strings.HasSuffix(f.Cure, ".") {
				t.Errorf("%+v has a bad link or cure: %v", f, notices)
			}
		}
	}
}

func TestOurOwnSoundListingsAreNotAccused(t *testing.T) {
	for _, query := range []string{
		"loop=variable&smooth=8", "loop=variable&snap=60", "loop=variable&cap=30", "loop=variable&timescale=0.5", "loop=semi",
		"loop=fixed&draw=extrapolate", "loop=fixed&round=nearest&draw=interpolate", "loop=fixed&smooth=4&snap=60&draw=interpolate",
		"loop=fixed&cap=50&maxsteps=4&draw=interpolate", "loop=timer&forget=250", "loop=unity", "loop=bevy",
	} {
		e, _, _ := link.Parse(query + "&maxdt=250")
		code, _ := listing.New(e, "a", listing.JavaScript)
		if result := checkLoop(t, code.String()); result.Failed() {
			t.Errorf("%s: %+v", query, result.Result)
		}
	}
}

func TestASoundVariableLoopGetsARemark(t *testing.T) {
	variable, fixed := checkLoop(t, variableLoop), checkLoop(t, fixedLoop)
	if len(variable.Remarks) != 1 || !strings.Contains(variable.Remarks[0], "depend on the machine") || variable.Step != 0 {
		t.Errorf("variable: %+v", variable)
	}
	if len(fixed.Remarks) != 0 || fixed.Step != 0.02 || !fixed.Blends {
		t.Errorf("fixed: %+v", fixed)
	}
}

func TestALoopThatCannotBeJudgedGetsOneMessage(t *testing.T) {
	for want, code := range map[string]string{
		"it is a time":         edit(fixedLoop, "update(STEP)", "update(frame.clock = (frame.clock ?? 0) + STEP)"),
		"give it another name": "function update(now) { requestAnimationFrame(update); } requestAnimationFrame(update);",
		"Pass it, as in":       edit(variableLoop, "update(dt)", "globalThis.elapsed = dt; update()"),
		"If a key starts it":   edit(variableLoop, "}\nrequestAnimationFrame(frame);", "}\nonkeydown = (e) => e.keyCode === 113 && frame(0);"),
	} {
		r := checkLoop(t, code)
		if r.Verdict != check.Unknown || r.Failed() || len(r.Remarks) != 1 || !strings.Contains(r.Remarks[0], want) {
			t.Errorf("want %q, got %+v", want, r.Result)
		}
	}
}

func TestAFindingSaysOnlyWhatWasShown(t *testing.T) {
	const limiter = "if (now - (last ??= now) < 20) { requestAnimationFrame(frame); return; }\n  const dt"
	for want, code := range map[string]string{
		"with the page in view": "document.onvisibilitychange = () => { last = undefined; };\n" + edit(variableLoop, "100)", "Infinity)"),
		"counts twice":          edit(variableLoop, "const dt", limiter, "last = now;", "last = now - (now - last) % 20;"),
		"do not round a short":  edit(variableLoop, "update(dt)", "update(Math.max(dt, 0.012))"),
		"Call update once":      edit(fixedLoop, "update(STEP);", "update(STEP); update(STEP);"),
	} {
		if f := checkLoop(t, code).Findings; len(f) != 1 || !strings.Contains(f[0].Evidence+f[0].Cure, want) {
			t.Errorf("want %q, got %+v", want, f)
		}
	}
}

func TestAFindingsLinkShowsTheFault(t *testing.T) {
	for _, code := range []string{
		edit(variableLoop, "update(dt)", "update(1 / 60)"),
		edit(variableLoop, "100)", "Infinity)"),
		edit(fixedLoop, "while", "if"),
		edit(fixedLoop, "owed -= STEP", "owed %= STEP; owed = 0", "draw(owed / STEP)", "draw()"),
		edit(fixedLoop, "let last,", "let last = 0,"),
	} {
		for _, f := range checkLoop(t, code).Findings {
			e, _, _ := catalog.Parse(f.Link)
			report, err := sim.SimulateExperiment(e, sim.Seconds(9))
			if err != nil || math.Abs(report.Lanes[0].GameSeconds-report.Lanes[1].GameSeconds) < 0.15 {
				t.Errorf("%s: the lanes of its link agree: %+v, %v", f.Kind, report.Lanes, err)
			}
		}
	}
}

func BenchmarkCheckALoop(b *testing.B) {
	for b.Loop() {
		checkLoop(b, fixedLoop)
	}
}
