package scene_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/scene"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

// Package specimen tries each kind of finding on the usual lanes. These are the other lanes, and the options.

// body is a scene with a number x, which it watches after some statements.
func body(statements string) string {
	return "let x = 0, age = 0, started = false; const began = performance.now();\n" +
		"const wall = () => (performance.now() - began) / 1000;\n" +
		"function update(dt) { age += dt; " + statements + "; watch('x', x); }\n"
}

func checkScene(query, code string, o check.Options) (check.Result, error) {
	q, _ := link.ParseQuery("scene=code&" + query)
	e, _ := script.Catalog(native.Engine{}).Build(q.And(link.SceneCode.Name, code))
	o.Tolerance = check.Tolerance
	if o.Seconds == 0 {
		o.Seconds = 3
	}
	return scene.Check(native.Engine{}, e, o)
}

func TestVerdictsAndWhatTheySay(t *testing.T) {
	const (
		usual   = "loop=variable&a.hz=30&b.hz=144"
		dropped = "a.loop=fixed&b.loop=fixed&maxdt=100&b.spike=900&every=1"
	)
	uneven := []time.Duration{}
	for at := time.Duration(0); at < 3*time.Second; uneven = append(uneven, at) {
		at += time.Duration(10+len(uneven)%3*15) * time.Millisecond
	}
	tap := func(from, to float64) []script.Event { return check.Hold(check.Key("ArrowRight"), from, to) }
	for _, c := range []struct {
		name, query, code string
		options           check.Options
		verdict           check.Verdict
		says              string // in a finding's kind, evidence or cure, or in a remark
	}{
		{"dropped time", dropped, body("x += 100 * dt"), check.Options{}, check.Same, "equal game times"},
		{"the wall clock, with dropped time", dropped, body("x = wall()"), check.Options{}, check.Same, "follows the wall clock"},
		{"two clocks, with dropped time", dropped, body("x = wall() - age"), check.Options{}, check.Differs, check.TwoClocks},
		{"lanes at one rate", "a.loop=variable&b.loop=variable&b.timer=1", body("x++"), check.Options{}, check.Differs, check.PerFrame},
		{"lanes that cannot differ", "loop=variable&load=50", body("x++"), check.Options{}, check.Unknown, "about one frame rate"},
		{"a locked loop", "loop=locked&a.hz=30&b.hz=144", body("x += dt"), check.Options{}, check.Differs, check.FrameLocked},
		{"a change in draw", "loop=fixed&a.hz=30&b.hz=144", body("") + "function draw() { x++; }", check.Options{}, check.Differs, "only show it in draw"},
		{"steps of two lengths", "loop=fixed&a.rate=30&b.rate=120", body("x += 2"), check.Options{}, check.Differs, check.ByFrameCount},
		{"a capture", usual, body("x += 100 * dt"), check.Options{Capture: uneven}, check.Same, "a capture"},

		{"a tap between frames", usual, body("if (keys.right) x += 100 * dt"), check.Options{Input: tap(1.01, 1.06)}, check.Same, "changed x"},
		{"a fault behind a title", usual, body("if (started && keys.left) x--; started ||= keys.Enter"), check.Options{}, check.Differs, check.PerFrame},
		{"a title that stays", usual, body("if (keys.jump && keys.left) x++; watch('age', age)"), check.Options{}, check.Unknown, "title screen"},
		{"no input", usual, body("if (keys.right) x++; watch('age', age)"), check.Options{Idle: true}, check.Unknown, "was given none"},
		{"a start that is left out", usual, body("x = age < 1 ? x + 1 : age"), check.Options{From: 1.5}, check.Same, ""},
		{"a watch with no number", usual, body("x += dt"), check.Options{Watches: []string{"x +"}}, check.Unknown, "x + never had a number"},

		{"NaN", usual, body("x += undefined"), check.Options{}, check.Unknown, "NaN or infinite in every lane"},
		{"rounding", usual, body("x = wall() - age"), check.Options{}, check.Unknown, "call expect"},
		{"an error held at 0", usual, body("expect('gap', wall() - wall(), 0, 0.01)"), check.Options{}, check.Same, ""},
		{"an error that a stall opens", usual, body("expect('gap', wall() - age, 0, 0.01)"), check.Options{}, check.Differs, "gap ends at 2"},
		{"a random walk", "loop=variable&a.hz=20&b.hz=40", body("x += (Math.random() - 0.5) * dt"), check.Options{}, check.Unknown, "may be luck"},
		{
			"a scene that stays paused", usual, body("if (!started) x += dt") + "onblur = () => { started = true; };",
			check.Options{}, check.Differs, check.NeverResumes,
		},
	} {
		r, err := checkScene(c.query, c.code, c.options)
		said := strings.Join(r.Remarks, " ") + r.Played.String()
		for _, f := range r.Findings {
			said += f.Kind + f.Evidence + f.Cure
		}
		if err != nil || r.Verdict != c.verdict || !strings.Contains(said, c.says) {
			t.Errorf("%s: want %s and %q, got %s, %v: %s", c.name, c.verdict, c.says, r.Verdict, err, said)
		}
	}
}

func TestACheckCanBeCancelledAtAnyPoint(t *testing.T) {
	for _, allowed := range []int{0, 50, 400, 1100} {
		calls := 0
		_, err := checkScene(scene.Lanes, body("x += (9 - x) * 20 * dt * dt"), check.Options{Progress: func(float64) bool {
			calls++
			return calls <= allowed
		}})
		if !errors.Is(err, check.ErrCancelled) {
			t.Errorf("after %d of %d calls: %v", allowed, calls, err)
		}
	}
}
