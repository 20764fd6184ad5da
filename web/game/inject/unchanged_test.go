package inject

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ticklab/sim/check/game"
)

// logOf plays some frames of a game, and returns what it has logged and drawn.
func (e *engine) logOf(t *testing.T, lane, code string) string {
	const logger = `var said = [], log = (...words) => said.push(...words.map((w) => Object.is(w, -0) ? "-0" : typeof w + " " + String(w)))`
	said, err := e.load(lane, logger, code, `for (const at of [10, 30, 40]) carryOut({frames: [{at}]}); said.join(", ")`)
	if err != nil {
		t.Fatalf("%v in %s", err, code)
	}
	return said
}

// withoutSites is a place with none of ticklab, such as a worker.
const withoutSites = `let plays = []; globalThis.each = (play) => plays.push(play); globalThis.carryOut = () => plays.forEach((play) => play(0.01))`

func TestRewritingChangesNothing(t *testing.T) {
	node := newEngine(t)
	const noisy = `const o = new Proxy({x: 1, y: 2, w: 0}, {get: (t, k) => (log("get", k), t[k]), set: (t, k, v) => (log("set", k, v), t[k] = v, true), has: (t, k) => (log("has", k), k in t)});`
	for name, code := range map[string]string{
		"getters and setters": noisy + `each(() => { o.x += o.y; o.x++; o.y = o.y * 0.9 + o.x * 0.1; if (o.w <= 0) o.w = 1; log(o.x > 0 && o.y < 9) })`,
		"order":               `let x = 1; const a = [1], f = (n) => (log(n), x *= 2, 0); each(() => { x += f(1); a[f(2)] -= f(3); x = f(4) + x; log(x, a) })`,
		"strings and BigInt":  `let s = "1", t = "5", n = 5n, z = -0; each(() => { s += s; log(t++, n++, n *= 2n, z *= 3, s); s = s + 1; if (n > 1) n = n + 1n })`,
		"valueOf":             `let v; const made = () => ({valueOf: () => (log("read"), 2)}); each(() => { v = made(); v++; v *= made(); v = made(); if (v > made()) v = 0; log(v) })`,
		"with":                noisy + `each(() => { with (o) { x += 1; (() => y++)() } })`,
		"classes":             `class A { #n = 0; static m = 0; get p() { return 1 } set p(v) { log(v) } f() { log(this.#n++, A.m += 2) } }; class B extends A { g() { super.p += 1; super.p++; this.f() } }; const b = new B(); each(() => b.g())`,
		"generators":          `let x = 0; function* g() { for (let i = 0; ; i++) x += yield x } const it = g(); each(() => log(it.next(3).value))`,
		"recursion":           `let x = 1; const f = (n) => n ? x += f(n - 1) : 1; each(() => log(f(80)))`,
		"errors":              `const c = 1, o = Object.freeze({x: 1}); each(() => { "use strict"; for (const f of [() => c++, () => o.x += 1, () => missing *= 2, () => null.x--]) try { f() } catch (e) { log(e.name) } })`,
		"missing semicolons":  "let a = 0, b = 0; each(() => { a++\n(log)(a)\n b\n++a\n;b--\n[1].x; a += 1\n++b\nlog(8/++a, b--/2) })",
		"function names":      `let f, n = 0; each(() => { if (n++ > 0) f = function () {}; f = f || (() => {}); log(f.name) })`,
		"short circuits":      `let a = null, i = 3; each(() => { a?.add(log("no")); a?.b.requestAnimationFrame(1).c; log(i < 2 && a.x > 1, i > 2 || a.x < 1) })`,
		"the hoisted":         `"use strict"; var x = 0; f(); function f() { log(this, x += 1) }`,
	} {
		if rewritten(code) == code && name != "with" {
			t.Errorf("%s was not rewritten", name)
		}
		for _, lane := range []string{laneScript(game.Setup{}), withoutSites} {
			if got, want := node.logOf(t, lane, rewritten(code)), node.logOf(t, lane, code); got != want || want == "" {
				t.Errorf("%s:\ngot  %s\nwant %s", name, got, want)
			}
		}
	}
}

func TestAFunctionGivesItsOwnText(t *testing.T) {
	const function = "function move(dt) { x += 2 * dt; if (x > 5 && x < 9) x = 0 }"
	if got := newEngine(t).logOf(t, laneScript(game.Setup{}), rewritten(function+"; log(move)")); got != "function "+function {
		t.Errorf("got %s", got)
	}
}

// Random games, made of the forms that the rewriter knows, draw just what they did before.
func TestARewrittenGameDrawsTheSame(t *testing.T) {
	pick := func(r *rapid.T, choices string) string {
		return rapid.SampledFrom(strings.Split(choices, " ; ")).Draw(r, "form")
	}
	var fill func(r *rapid.T, form string, depth int) string
	fill = func(r *rapid.T, form string, depth int) (code string) {
		for _, letter := range form {
			switch {
			case letter == 'T':
				code += pick(r, "a ; a ; o.x ; o.x ; list[0] ; own")
			case letter == 'E' && depth == 0:
				code += pick(r, "a ; o.x ; dt ; 0.9 ; 2 ; 0 ; own ; '3' ; Math.random()")
			case letter == 'E':
				// None of these adds to a variable: in a loop, that would double a string until it is too long.
				code += fill(r, pick(r, "E ; E + E ; E - E ; E * E ; E / E ; (E) ; (/* ( */ E\n) ; (E, E) ; (T++) ; (T -= E) ; Math.min(E, E) ; lerp(T, E, E) ; (C ? E : E)"), depth-1)
			case letter == 'C':
				code += fill(r, pick(r, "E < E ; T >= E ; E > E && E <= E ; !(E < E || E > E) ; Math.random() < E ; Math.abs(E) < E"), min(depth, 1))
			case letter == 'S':
				code += fill(r, pick(r, "T += E; ; T *= E; ; T = E; ; T = T + E; ; T = T * E + E; ; --T; ; if (C) T = E; ; C && (T -= E); ; o.add(E); ; draw(E); ; for (let i = 0; i < 70; i++) T -= E;"), 2)
			default:
				code += string(letter)
			}
		}
		return code
	}
	node, lane := newEngine(t), laneScript(game.Setup{})
	rapid.Check(t, func(r *rapid.T) {
		code := `let a = 1; const o = {x: 2, add(n) { this.x += n }}, list = [3], lerp = (p, q, k) => p + (q - p) * k, draw = log;` +
			fill(r, "each((dt) => { var own = E; S S S S S S draw(a, o.x, list[0], own) })", 1)
		if got, want := node.logOf(t, lane, rewritten(code)), node.logOf(t, lane, code); got != want {
			r.Fatalf("%s\ngot  %s\nwant %s", code, got, want)
		}
	})
}
