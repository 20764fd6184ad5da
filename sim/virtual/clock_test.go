package virtual_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"ticklab/sim/virtual"
)

// Each script has a new global object with the clock installed. It calls log, and play with the times of frames.
var cases = []struct{ name, options, script, want string }{
	{"a frame's callbacks all get its time", "",
		`requestAnimationFrame(log); requestAnimationFrame(t => log(t, performance.now())); play(16.5, 33)`, "16.5 16.5 16.5"},
	{"a request in a callback waits for the next frame", "",
		`requestAnimationFrame(function f(t) { log(t); requestAnimationFrame(f) }); play(10, 20, 35)`, "10 20 35"},
	{"a callback can cancel a later one of its frame", "",
		`requestAnimationFrame(() => cancelAnimationFrame(id)); const id = requestAnimationFrame(() => log("no")); play(10); log(clock.wantsFrame())`, "false"},
	{"timers fire at their own times, in order, before the frame", "",
		`requestAnimationFrame(() => log("frame")); for (const [n, ms] of [["c", 9], ["a", 3], ["b", 3], ["late", 31]]) setTimeout(() => log(n, performance.now()), ms); play(30)`,
		"a 3 b 3 c 9 frame"},
	{"a timer's request is served in the same frame", "",
		`setTimeout(() => requestAnimationFrame(log), 5); play(10, 20)`, "10"},
	{"a timer nested more than five deep waits 4 ms", "",
		`setTimeout(function f() { log(performance.now()); setTimeout(f) }); play(10)`, "0 0 0 0 0 0 4 8"},
	{"an interval of zero ends", "",
		`let n = 0; setInterval(() => n++, 0); play(100); log(n)`, "31"},
	{"a delay is cut to whole ms", "",
		`setInterval(() => log(performance.now()), 1000 / 60); play(50)`, "16 32 48"},
	{"a delay that is no number, negative or too large is zero", "",
		`for (const ms of [undefined, NaN, -5, "x", 2 ** 31, "7"]) setTimeout(() => log(performance.now()), ms); play(10)`, "0 0 0 0 0 7"},
	{"a timer takes arguments, or code", "",
		`setTimeout(log, 1, "a", "b"); setTimeout("log('c')", 2); play(10)`, "a b c"},
	{"an interval can clear itself, with either function", "",
		`const id = setInterval(() => { log(performance.now()); clearTimeout(String(id)) }, 10); play(50)`, "10"},
	{"an interval skips the beats that a busy machine missed, and keeps its phase", "",
		`setInterval(() => log(performance.now()), 10); clock.frame(55, 35)`, "35 40 50"},
	{"the owner's events come at their exact times, and cannot be cleared", "",
		`clock.schedule(4.5, () => log("key", performance.now())); setTimeout(log, 5, "timer"); clearTimeout(undefined); play(10)`, "key 4.5 timer"},
	{"a coarse timer rounds down every reading", "",
		`clock.setGrain(10); requestAnimationFrame(t => log(t, performance.now(), Date.now() - performance.timeOrigin)); play(27)`, "20 20 20"},
	{"a wobbling timer never goes back", "",
		`clock.setSkew(8); play(10); log(performance.now()); clock.setSkew(-8); play(12); log(performance.now()); play(40); log(performance.now())`, "18 18 32"},
	{"the page can have an age", "{age: 5000}",
		`requestAnimationFrame(log); play(10)`, "5010"},
	{"dates follow the clock, and are otherwise the real ones", "",
		`play(1500); class Day extends Date {}; log(new Date().toISOString(), +new Date(7), new Day() instanceof Day, new Day() - Date.now(), typeof Date(), Date.UTC(1970, 0, 1))`,
		"2025-01-01T12:00:01.500Z 7 true 0 string 0"},
	{"a loop that waits for the time to pass ends", "",
		`requestAnimationFrame(t => { while (performance.now() < t + 5); log(Math.round(performance.now())) }); play(10)`, "15"},
	{"a callback that throws stops no other", "{onError: e => log(e.message)}",
		`setInterval(() => { throw new Error("boom") }, 4); requestAnimationFrame(log); play(10)`, "boom boom 10"},
	{"without a handler the owner gets the error", "",
		`setTimeout(() => { throw new Error("boom") }); try { play(10) } catch (e) { log(e.message) }`, "boom"},
	{"a seed gives its own random numbers, each time", "{seed: 7}",
		`const first = seed => { const g = {Math: {}, Date: class {}}; createClock({seed}).install(g); return g.Math.random() };
		 const ours = Math.random(); log(ours === first(7), ours === first(8))`, "true false"},
	{"random numbers are spread evenly", "",
		`const bins = Array(10).fill(0); for (let i = 0; i < 1e5; i++) bins[Math.floor(10 * Math.random())]++;
		 log(bins.length, bins.every(n => Math.abs(n - 1e4) < 400))`, "10 true"},
}

func TestTheClockKeepsToTheStandard(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("no Node.js")
	}
	var programs []string
	for _, c := range cases {
		programs = append(programs, virtual.Script()+`
			var said = [], log = (...words) => said.push(...words);
			var clock = createClock(`+c.options+`), play = (...times) => times.forEach(at => clock.frame(at));
			clock.install(globalThis);`+c.script+`; said.join(" ")`)
	}
	list, err := json.Marshal(programs)
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", "-")
	node.Stdin = strings.NewReader(`for (const program of ` + string(list) + `) console.log(require("vm").runInNewContext(program, {}, {timeout: 60000}))`)
	out, err := node.CombinedOutput()
	lines := strings.Split(string(out), "\n")
	if err != nil || len(lines) != len(cases)+1 {
		t.Fatalf("%v:\n%s", err, out)
	}
	for i, c := range cases {
		if lines[i] != c.want {
			t.Errorf("%s: got %q, want %q", c.name, lines[i], c.want)
		}
	}
}
