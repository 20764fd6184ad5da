package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	checkscene "ticklab/sim/check/scene"
	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/share"
	"ticklab/sim/sweep"
)

const runner = `const speed = param("topSpeed", {min: -50, max: 200, value: 100, unit: "px/s", label: "Top speed"});
const gear = param("gear", {options: ["Low gear", 2, true]});
let x = 0;
function update(dt) {
  x += speed() * dt;
  watch("x", x);
  watch("speed", speed());
  verdict(typeof gear() + " " + gear(), speed() > 0);
}`

// withScene returns the link of a query with scene=code on one loop.
func withScene(query, code string) string {
	return "scene=code&loop=variable&" + query + link.Query{}.And(link.SceneCode.Name, code).String()
}

func parse(t *testing.T, c link.Catalog, address string) (link.Experiment, []string) {
	t.Helper()
	e, notices, err := c.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return e, notices.Strings()
}

func TestALinkSetsAParamForAllLanesOrForOne(t *testing.T) {
	e, notices := parse(t, catalog, withScene("param.topSpeed=-20&a.hz=60&b.param.topspeed=30&b.param.gear=2&c.param.gear=on&d.param.gear=Low+Gear", runner))
	var got []string
	for _, l := range simulate(t, e, sim.Seconds(1)).Lanes {
		got = append(got, fmt.Sprintf("%.0f %s %v", l.Scene["x"], l.Verdict.Text, *l.Verdict.OK))
	}
	want := []string{"-20 string Low gear false", "30 number 2 true", "-20 boolean true false", "-20 string Low gear false"}
	if !slices.Equal(got, want) || notices != nil {
		t.Errorf("got %q, with notices %q", got, notices)
	}
	if query, _, _ := strings.Cut(e.String(), "#"); !strings.HasSuffix(query, "&b.param.gear=2&c.param.gear=on&param.topspeed=-20&b.param.topspeed=30") {
		t.Errorf("the link is %s", query)
	}
}

func TestAMistakenNameIsToldTheParamsThatThereAre(t *testing.T) {
	_, got := parse(t, catalog, withScene("param.sped=1&gear=2&sped=1", runner))
	want := []string{
		`"param.sped" is not a setting, so it was ignored; the code declares param.topspeed, param.gear`,
		`"gear" is not a setting, so it was ignored; the code declares param.gear`,
		`"sped" is not a setting, so it was ignored`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// late is an engine that has yet to arrive.
type late struct{ here bool }

func (l *late) Start() (script.VM, error) {
	if !l.here {
		return nil, errors.New("on its way")
	}
	return native.Engine{}.Start()
}

func TestValuesWaitForTheEngineAndThenGetTheUsualNotices(t *testing.T) {
	address := withScene("param.topspeed=900&param.gear=9&param.sped=1&controls=param.topspeed:0..50,param.sped", runner)
	_, want := parse(t, catalog, address)
	if len(want) != 4 || want[0] != `param.topspeed: "900" is outside -50–200 px/s; using 200 px/s` {
		t.Fatalf("with an engine, the notices are %q", want)
	}
	engine := &late{}
	e, notices := parse(t, script.Catalog(engine), address)
	if again, _ := parse(t, e.Catalog(), e.String()); notices != nil || !again.Same(e) || !strings.Contains(e.String(), "topspeed=900") {
		t.Errorf("while it waits, the link is %s, with notices %q", e, notices)
	}
	engine.here = true
	got := e.ParamNotices().Strings()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got notices %q, want %q", got, want)
	}
	if speed := simulate(t, e, sim.Steps(1)).Lanes[0].Scene["speed"]; speed != 200 {
		t.Errorf("the code reads %v", speed)
	}
	if controls := e.Controls(); !slices.Equal(controls, []link.Control{{Name: "param.topspeed", To: 50}}) {
		t.Errorf("the controls are %v", controls)
	}
}

func TestAValueOutlastsEditsOfTheCode(t *testing.T) {
	e, _ := parse(t, catalog, withScene("param.topspeed=150", runner))
	for _, edit := range []struct{ old, new, want string }{
		{"max: 200", "max: 120", "120"}, {"topSpeed", "top", ""}, {"let x", "let let", "150"}, {"", "", "150"},
	} {
		e, _ = e.Set(link.All, link.SceneCode.Name, strings.Replace(runner, edit.old, edit.new, 1))
		if got := e.Get("a", "param.topspeed"); got != edit.want {
			t.Errorf("with %s it is %q", edit.new, got)
		}
		if _, notices := parse(t, catalog, e.String()); notices != nil {
			t.Errorf("with %s, its own link gives %q", edit.new, notices)
		}
	}
}

func TestAParamAndThePointerAreRewoundAndRecorded(t *testing.T) {
	code := runner + `size(200, 100); let presses = 0, was = false;
const move = update;
update = (dt) => { move(dt); presses += pointer.down && !was; was = pointer.down; watch("presses", presses); watch("at", pointer.x + pointer.y); };`
	e, _ := parse(t, catalog, withScene("", code))
	r := sim.New(e)
	r.KeepPast()
	r.Advance(time.Second, sim.Budget)
	slower, _ := e.Set(link.All, "param.topspeed", "10")
	if !r.Change(slower) {
		t.Fatal("a param is not live")
	}
	// A tap that is over within one frame.
	r.Input(scene.Input{Action: scene.Point, X: 0.25, Y: 0.5})
	r.Input(scene.Input{Action: scene.Point, X: 0.25, Y: 0.75, Released: true})
	r.Advance(2*time.Second, sim.Budget)
	read := func(report sim.Report) string {
		s := report.Lanes[0].Scene
		return fmt.Sprintf("%.0f %v %v", s["x"], s["presses"], s["at"])
	}
	rec, _ := r.Record()
	contents, _ := share.Read(catalog, share.Pack(rec))
	replayed, _ := contents.Simulate(sim.Length{})
	got := []string{read(r.Report()), read(replayed)}
	for _, at := range []time.Duration{time.Second / 2, 2 * time.Second} {
		r.Seek(sim.Moment{Wall: at}, sim.Budget)
		got = append(got, read(r.Report()))
	}
	if want := []string{"110 1 125", "110 1 125", "50 0 0", "110 1 125"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAParamThatIsReadAsTheCodeLoadsRestartsTheRun(t *testing.T) {
	e, _ := parse(t, catalog, withScene("param.topspeed=7", strings.Replace(runner, "x = 0", "x = speed()", 1)))
	faster, _ := e.Set("a", "param.topspeed", "8")
	if x := simulate(t, e, sim.Seconds(1)).Lanes[0].Scene["x"]; sim.New(e).Change(faster) || fmt.Sprintf("%.0f", x) != "14" {
		t.Errorf("it went on, or got to %v", x)
	}
}

func TestASweepVariesAParam(t *testing.T) {
	e, _ := parse(t, catalog, withScene("", runner))
	s, err := sweep.New(e, "a", 0.1, "param.topSpeed=10:30:3")
	for err == nil && !s.Done() {
		err = s.Advance()
	}
	if err != nil || s.Points[0].Numbers["speed"] != 10 || s.Points[2].Numbers["speed"] != 30 {
		t.Fatal(err, s)
	}
	e, _ = e.Set(link.All, link.SceneCode.Name, strings.Replace(runner, "max: 200", "max: 2", 1))
	if _, err = sweep.New(e, "a", 1, "param.topspeed"); err == nil || !strings.Contains(err.Error(), "line 1") {
		t.Errorf("a bad declaration gives %v", err)
	}
}

func TestTheCheckTakesEachLanesParamsAsAGameOfItsOwn(t *testing.T) {
	const code = `const speed = param("speed", {min: 1, max: 9}), scaled = param("scaled", {options: [true, false]});
let x = 0; function update(dt) { x += speed() * (scaled() ? dt : 1); watch("x", x); }`
	for query, want := range map[string]string{"b.param.speed=5": "same", "b.param.scaled=off": "differs"} {
		e, _ := parse(t, catalog, withScene("a.hz=30&b.hz=60&"+query, code))
		result, err := checkscene.Check(native.Engine{}, e, check.Options{Seconds: 1, Tolerance: check.Tolerance})
		if err != nil || fmt.Sprint(result.Verdict) != want {
			t.Errorf("%s: %v, %+v", query, err, result)
		}
	}
}

func TestABadDeclarationIsNamedWithItsLine(t *testing.T) {
	const good = "{min: 0, max: 1}"
	for code, want := range map[string]string{
		`param("g", {min: 5, max: 1})`:                              `param "g": its min, 5, must be less than its max, 1`,
		`param("g", {min: 0, max: 1, value: 2})`:                    "its value, 2, is outside 0 to 1",
		`param("g", {min: 0})`:                                      "its max must be a number, and is undefined",
		`param("g", {min: 0, max: Infinity})`:                       "its max must be within",
		`param("g", {min: 0, max: 1, step: 0})`:                     "its step must be from",
		`param("g", {min: 0, max: 1, default: 1})`:                  `"default" is not one of min, max`,
		`param("g", {min: 0, max: 1, label: 7})`:                    "its label must be text",
		`param("g", {options: ["a"]})`:                              "a list of 2 to 20",
		`param("g", {options: ["a", "b"], value: "c"})`:             "is not one of its options",
		`param("g", {options: ["a b", "A, B"]})`:                    `would both be "a-b"`,
		`param("g", {options: ["+", "-"]})`:                         "needs a letter or a digit",
		`param("a&b", ` + good + `)`:                                "a name is a letter",
		`param("G", ` + good + `); param("g", ` + good + `)`:        "declared twice",
		`for (let i = 0; i < 13; i++) param("p" + i, ` + good + `)`: "there may be 12 controls",
		`String(param("g", ` + good + `))`:                          "call it to read its value",
		`param("g", ` + good + `).value`:                            "call it to read its value",
		`param("g", {options: [{label: "a"}, {label: "b"}]})`:       "its option must be text, and is an object",
		`function draw(g) { g.measureText("a") }`:                   "this canvas has no measureText",
		`param("g", 5)`:                           "param needs a name and a range",
		`2 * param("g", ` + good + `)`:            "call it to read its value",
		`update = () => param("g", ` + good + `)`: "at the top of the code",
		`update = () => size(100, 100)`:           "at the top of the code",
		`size(0, 100)`:                            "a width of 20 to 1200",
		`size(100, 1e9)`:                          "a height of 20 to 800",
		`size(100, 100); size(100, 100)`:          "called twice",
		`size(100, 100 + 100 * Math.random())`:    "the same in every run",
		`verdict()`:                               "verdict needs some text",
	} {
		e := experiment(t, "scene=code&loop=variable&seed=2", "scenecode", "function update() {}\n"+code+"\n// the end")
		if got := strings.Join(simulate(t, e, sim.Seconds(0.1)).Warnings, ""); !strings.Contains(got, "at line 2: ") || !strings.Contains(got, want) {
			t.Errorf("%s: %s", code, got)
		}
	}
}

func TestCodeMayHaveItsOwnUseForTheNewNames(t *testing.T) {
	for _, code := range []string{
		"var size, pointer; size ??= 3; const param = 4; function verdict() { return pointer ? 0 : size + param }",
		"'use strict'; let size = 3, pointer = {x: 4}; class param {} const verdict = () => size + pointer.x",
		"size = 3; pointer = 4; window.verdict = () => size + pointer",
	} {
		r := sim.New(experiment(t, "scene=code&loop=variable", "scenecode", code+"\nfunction update() { watch('x', verdict()) }"))
		r.Advance(time.Second/10, sim.Budget)
		if _, out := script.OutputOf(r, 0); r.Report().Lanes[0].Scene["x"] != 7 || out.Pointer != script.NoPointer {
			t.Errorf("%s: %+v", code, r.Report())
		}
	}
}
