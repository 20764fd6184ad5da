// Package scripttest has code that every [ticklab/sim/script.Engine] must treat alike.
package scripttest

import "strings"

// Case is a loop or a scene, and what becomes of it.
type Case struct {
	Name, Code string
	Fault      string // part of its warning, or "" if it is within the limits
	Endless    bool   // it stays in one built-in function for a minute or more
}

// Matches reports whether a run's warnings are those of the case.
func (c Case) Matches(warnings string) bool {
	return strings.Contains(warnings, c.Fault) && (warnings == "") == (c.Fault == "")
}

// Limits returns loops on each side of each limit in docs/code.md.
func Limits() []Case {
	const (
		work   = "does too much"
		memory = "more than 64 MB"
	)
	cases := []Case{
		{Name: "a million passes", Code: "for (let i = 0; i < 1e6; i++);"},
		{Name: "a million sums", Code: "let sum = 0; for (let i = 0; i < 1e6; i++) sum += i;"},
		{Name: "too many passes", Code: "for (let i = 0; i < 1.02e6; i++);", Fault: work},
		{Name: "most steps", Code: "for (let i = 0; i < 1e5; i++) update(1e-9);"},
		{Name: "too many steps", Code: "for (let i = 0; i <= 1e5; i++) update(1e-9);", Fault: "100,000 times"},
		{Name: "most callbacks", Code: "for (let i = 0; i < 1999; i++) requestAnimationFrame(() => {});"},
		{Name: "too many callbacks", Code: "for (let i = 0; i < 2010; i++) requestAnimationFrame(() => {});", Fault: "callbacks keep coming"},
		{Name: "most timers", Code: "for (let i = 0; i < 1999; i++) setTimeout(() => {}, 20);"},
		{Name: "most memory", Code: "const a = []; while (a.length < 64) a.push(new Uint8Array(2 ** 20));"},
		{Name: "most memory in one piece", Code: "new ArrayBuffer(64 * 2 ** 20);"},
		{Name: "too much memory", Code: "const a = []; while (a.length < 67) a.push(new Uint8Array(2 ** 20));", Fault: memory},
		{Name: "deepest calls", Code: "const f = (n) => n && f(n - 1) + 1; f(750);"},
		{Name: "a large sort", Code: "let x = 1; new Float64Array(2e5).map(() => x = x * 16807 % 2147483647).sort();"},
		{Name: "a long join", Code: "new Array(1e7).join('');", Fault: work},
		{Name: "a regular expression", Code: "/(a+)+b/.test('a'.repeat(50));", Fault: work},
		{Name: "an endless search", Code: "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);", Fault: work, Endless: true},
		{Name: "endless sorts", Code: "const a = new Float64Array(1e5).map(Math.random); for (;;) a.slice().sort();", Fault: work, Endless: true},
		{Name: "endless fills", Code: "const a = new Uint8Array(3e7); for (;;) a.fill(1);", Fault: work, Endless: true},
		{Name: "endless JSON", Code: "let a = []; for (let i = 0; i < 60; i++) a = [a, a]; JSON.stringify(a);", Fault: work, Endless: true},
		{Name: "endless BigInts", Code: "const n = 7n ** 30000n; for (;;) String(n);", Fault: work, Endless: true},
		{Name: "an endless search of text", Code: "'a'.repeat(1e7).indexOf('a'.repeat(1e5) + 'b');", Fault: work, Endless: true},
	}
	for i := range cases {
		cases[i].Code = "(() => { " + cases[i].Code + " })();\n" +
			"requestAnimationFrame(function frame() { update(1 / 60); requestAnimationFrame(frame); });"
	}
	return cases
}

// Scenes returns scenes that are within the limits in any one step, with what becomes of them in
// a second of a fixed loop.
func Scenes() []Case {
	const numbers = "let n = 1; const a = new Float64Array(15e4).map(() => n = n * 16807 % 2147483647), few = a.slice(0, 2000);\n"
	return []Case{
		{Name: "a large sort in each step", Code: numbers + "function update() { a.slice().sort(); }", Fault: "in frame after frame"},
		{Name: "a large sort now and then", Code: numbers + "function update() { if (n++ % 30 == 0) a.slice().sort(); }"},
		{Name: "a small sort in each step", Code: numbers + "function update() { few.slice().sort(); }"},
		{Name: "many random numbers", Code: "function update() { for (let i = 0; i < 1e4; i++) Math.random(); }"},
		{Name: "many shapes", Code: "function update() {} function draw(g) { for (let i = 0; i < 1500; i++) g.fillRect(i / 3, 0, 1, 1); }"},
		{Name: "a date, which is in UTC", Code: `function update() {
			const offsets = [new Date().getHours() - 12, new Date(2025, 5, 1) % 864e5, Date.parse("2025-06-01T00:00") % 864e5];
			if (offsets.some(Boolean)) throw new Error(offsets.join());
		}`},
	}
}
