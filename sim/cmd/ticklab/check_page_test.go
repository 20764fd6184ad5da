package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"ticklab/sim/check/game"
	"ticklab/sim/clock"
	"ticklab/sim/link"
)

func oneOf[T any](luck *rand.Rand, choices ...T) T { return choices[luck.IntN(len(choices))] }

// anyRequest makes up what a reader might do in the page.
func anyRequest(luck *rand.Rand) game.Request {
	query, _ := link.ParseQuery(oneOf(luck, "", "", "seed=7", "seed=0", "hz=60", "load=20", "a.load=50&b.hz=240", "d.hz=75", "a.loop=fixed&c.loop=fixed"))
	r := game.Request{Captures: map[string][]time.Duration{}, Seconds: oneOf(luck, 0, 4.0), From: oneOf(luck, 0, 0, 0.125)}
	r.Machines, _ = game.Machines(query)
	r.Network, r.Script = oneOf(luck, false, true), oneOf(luck, "", "localStorage.é = 1;\n")
	lanes := r.Machines.Lanes()
	for range luck.IntN(5) {
		s := oneOf(luck, append(game.Settings(), clock.Hz, clock.Hz)...)
		r.Machines, _ = r.Machines.Set(oneOf(luck, lanes...), s.Name, oneOf(luck, s.Default, "1", "12.5", "90", "off", "on"))
	}
	if luck.IntN(5) == 0 {
		for _, lane := range lanes {
			r.Machines, _ = r.Machines.Set(lane, clock.Hz.Name, clock.Hz.Default)
		}
	}
	for range luck.IntN(3) {
		r.Watches = append(r.Watches, oneOf(luck, "player.x", `at('x') + $("é").y`, "-x", "a[0]*`b`; #", "=x", `\`))
	}
	for range luck.IntN(3) {
		var times []time.Duration
		at, usual := time.Duration(0), oneOf[int64](luck, 1e5, 7e6, 5e7, 3e9)
		for range 1 + luck.IntN(100) {
			at += time.Duration(usual + luck.Int64N(usual))
			times = append(times, at)
		}
		r.Captures[oneOf(luck, lanes...)] = times
	}
	types, at := oneOf(luck, []string{"pointermove"}, []string{"keydown", "keyup", "pointerdown", "pointermove", "pointerup"}), 0.2
	for range oneOf(luck, 0, 1, 20) {
		at += float64(luck.IntN(1e6)) / 1e6
		in := game.Input{At: at, Type: oneOf(luck, types...), X: float64(luck.IntN(1000) - 20), Y: 3, Button: luck.IntN(2)}
		if strings.HasPrefix(in.Type, "key") {
			in = game.Input{At: at, Type: in.Type, Code: oneOf(luck, "KeyQ", "IntlRo", ""), Key: oneOf(luck, "a", "ß", " "), KeyCode: 65}
		}
		r.Inputs, r.Seconds = append(r.Inputs, in), at+luck.Float64()
	}
	return r
}

// A plan is all that a check starts from, so equal plans give equal results.
func TestTheCommandThatThePageShowsMakesThePagesPlan(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("it needs a shell")
	}
	t.Chdir(t.TempDir())
	luck := rand.New(rand.NewPCG(1, 2))
	var requests []game.Request
	script := `ticklab() { printf '%s\t' "$@"; echo; }` + "\n"
	for range 200 {
		r := anyRequest(luck)
		requests, script = append(requests, r), script+r.Command("http://localhost:1/?a=1&b#c")+"\n"
	}
	shell := exec.Command("sh")
	shell.Stdin = strings.NewReader(script)
	typed, err := shell.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range requests {
		for _, file := range r.Files() {
			if err := os.WriteFile(file.Name, file.Content(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		args := strings.Split(strings.Split(string(typed), "\t\n")[i], "\t")
		flags := flag.NewFlagSet("check", flag.ContinueOnError)
		options, choices := checkFlags(flags), newGameChoices(flags)
		rest, err := parseFlags(flags, args[1:], "", nil)
		if err != nil || rest[0] != "http://localhost:1/?a=1&b#c" {
			t.Fatalf("%q: %v", args, err)
		}
		got, _, err := choices.plan(append(rest, "")[1], *options)
		if err != nil {
			t.Fatalf("%q: %v", args, err)
		}
		if got, want := spelledOut(got), spelledOut(r.Plan()); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q makes\n%v\nand the page\n%v", args, got, want)
		}
	}
}

// spelledOut leaves out whether a machine's setting was given, or is its default.
func spelledOut(plan game.Plan) []any {
	var values []string
	for _, lane := range plan.Machines.Lanes() {
		for _, s := range append(game.Settings(), clock.Noise, clock.Seed) {
			values = append(values, lane+"."+s.Name+"="+plan.Machines.Get(lane, s.Name))
		}
	}
	plan.Machines = link.Experiment{}
	return []any{values, plan}
}
