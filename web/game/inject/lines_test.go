package inject

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ticklab/sim/check"
)

// Each line that ends in "//" must be named, with the kind and the fix that follow, and no other line.
// The fixes must be proved, unless the game's name ends in a question mark.
var faultyGames = map[string]string{
	"a set amount": `let x = 0; each((dt) => {
		x += 1.5; // per-frame: x += 90 * dt;
		draw(x) })`,
	"a count, with dt in ms": `const ship = {x: 0, y: 0}; const move = (delta) => {
		ship.x++; // per-frame: ship.x += 0.06 * delta;
		ship.y += 0.01 * delta }; each((dt) => { move(1000 * dt); draw(ship.x, ship.y) })`,
	"a clamped sum, worked out ahead": `let x = 0, speed = 1; each((dt) => {
		const next = Math.min(x + speed, 9000); // per-frame: const next = Math.min(x + speed * 60 * dt, 9000);
		if (next > 0) x = next;
		draw(x) })`,
	"gravity, and not the line that it feeds": `const ball = {y: 0, fall: 0}; each((dt) => {
		ball.fall += 0.5; // per-frame: ball.fall += 30 * dt;
		ball.y += ball.fall * dt;
		draw(0, ball.y) })`,
	"drag on many things in closures": `const spark = (speed, x = 0) => (dt) => {
		speed *= 0.98; // by-frame-count: speed *= 0.98 ** (60 * dt);
		draw(x += speed * dt) }; const all = [90, 100, 110, 120, 130, 140].map((speed) => spark(speed)); each((dt) => all.forEach((s) => s(dt)))`,
	"a top speed that is held by drag": `let speed = 0, x = 0; each((dt) => { speed += 500 * dt; if (speed > 240)
		speed *= 0.95; // by-frame-count: speed *= 0.95 ** (60 * dt);
		draw(x += speed * dt) })`,
	"easing by a divisor": `let x = 0; each((dt) => {
		x += (500 - x) / 80; // by-frame-count: x += (500 - x) * (1 - (1 - 1 / 80) ** (60 * dt));
		draw(x) })`,
	"easing by lerp": `const lerp = (a, b, k) => a + (b - a) * k; let x = 0; each((dt) => {
		x = lerp(x, 500, 0.01); // by-frame-count: x = lerp(x, 500, (1 - 0.99 ** (60 * dt)));
		draw(x) })`,
	"easing by a mix": `let x = 0, hero = 0; each((dt) => { hero += 90 * dt;
		x = x * 0.98 - hero * 0.02; // by-frame-count: x = x * 0.98 ** (60 * dt) - hero * (1 - 0.98 ** (60 * dt));
		draw(x) })`,
	"a helper's caller": `class V { x = 0; add(v) { this.x += v.x } }; const a = new V(), b = new V(); each((dt) => {
		a.add({x: 50 * dt});
		b.add({x: 1}); // per-frame:
		draw(a.x); draw(b.x, 50) })`,
	"a rounded step": `let x = 0; each((dt) => {
		x += Math.ceil(50 * dt); // whole-numbers: x += 50 * dt;
		draw(x) })`,
	"dt twice": `let x = 0; each((dt) => {
		x += 6000 * dt * dt; // inverse-rate: x += 6000 * dt / 60;
		draw(x) })`,
	"a speed times dt": `const ship = {x: 0, speed: 0}; each((dt) => {
		ship.speed = 6000 * dt; // inverse-rate: ship.speed = 6000 / 60;
		ship.x += ship.speed * dt;
		draw(ship.x) })`,
	"an impulse times dt": `let x = 0, push = 0, kicked = false, time = 0; each((dt) => { time += dt;
		if (time > 1 && !kicked) push = 6000 * dt; // inverse-rate: if (time > 1 && !kicked) push = 6000 / 60;
		kicked = time > 1; x += push * dt; draw(x) })`,
	"a timer that counts frames?": `let frames = 0, shots = 0; each((dt) => {
		if (++frames % 20 === 0) shots++; // per-frame:
		draw(20 * shots) })`,
	"a score by the frame": `let score = 0; each((dt) => {
		score++; // per-frame: score += 60 * dt;
		write(score) })`,
	"a clock made of frames": `let frames = 0; each((dt) => {
		frames++; // per-frame: frames += 60 * dt;
		write(frames / 6) })`,
	"a shown count that also moves something": `let frames = 0; each((dt) => {
		frames++; // per-frame: frames += 60 * dt;
		write(frames); draw(frames) })`,
	"a cooldown in frames": `let wait = 0, shots = 0; each((dt) => {
		wait--; // per-frame: wait -= 60 * dt;
		if (wait <= 0) { wait = 30; shots++ }
		draw(10 * shots) })`,
	"a timer set to zero": `let time = 0, shots = 0; each((dt) => { time += dt; if (time >= 0.075) {
		time = 0; // lost-remainder: time -= 0.075;
		shots++ } draw(10 * shots) })`,
	"a timer that can stand idle": `let last = 0, shots = 0; each((dt) => { const now = Date.now(); if (now - last > 105) {
		last = now; // lost-remainder: last = now - Math.min(now - last - 105, 1000 * dt);
		shots++ } draw(10 * shots) })`,
	"a fault beside timers that keep their remainders": `const mod = (a, b) => a % b; let x = 0, a = 0, b = 0, then = 0, hops = [0, 0, 0]; each((dt) => {
		x += 2; // per-frame: x += 120 * dt;
		a += dt; if (a > 0.11) { a = a % 0.11; hops[0] += 9 }
		b += dt; if (b > 0.11) { b = mod(b, 0.11); hops[1] += 9 }
		const now = performance.now(), ms = now - then; if (ms > 110) { then = now - ms % 110; hops[2] += 9 }
		draw(x); hops.forEach((hop, i) => draw(hop, 50 + 50 * i)) })`,
	"a chance": `const rocks = []; each((dt) => {
		if (Math.random() < 0.02) rocks.push(1); // chance-per-frame: if (Math.random() < 1.2 * dt) rocks.push(1);
		draw(30 * rocks.length) })`,
	"a chance of missing": `let rocks = 0; each((dt) => { draw(30 * rocks);
		if (Math.random() > 0.02) return; // chance-per-frame: if (Math.random() > 1.2 * dt) return;
		rocks++ })`,
	"a die?": `let rocks = 0; each((dt) => {
		if (Math.floor(Math.random() * 30) === 0) rocks++; // chance-per-frame:
		draw(30 * rocks) })`,
	"a limiter": `let x = 0, then = 0; function frame(now) { requestAnimationFrame(frame); const elapsed = now - then; if (elapsed < 16) return;
		then = now; // capped:
		x += 2; draw(x) } requestAnimationFrame(frame)`,
	"one step at most": `let x = 0, owed = 0; each((dt) => { owed += dt; if (owed >= 1 / 60) {
		owed -= 1 / 60; // capped:
		x += 2 } draw(x) })`,
	"the whole game": `let a = 0, b = 0, c = 0, d = 0; function frame() { a += 1; b += 2; c -= 1; d += 0.5; draw(a, b); draw(c, d);
		requestAnimationFrame(frame); // frame-locked:
		} requestAnimationFrame(frame)`,
	"boxes that pass": `const touch = (x, right, x2, right2) =>
		!(right <= x2 || x >= right2); // tunnelling:
		let x = 0, hits = 0, round = 0; each((dt) => { x += 1200 * dt;
		if (touch(x, x + 2, 300, 310)) { hits++; x = 600 }
		if (x > 590) x = 7 * round++ % 40; draw(40 * hits) })`,
	"circles that pass": `let shots = [], wait = 0, fired = 0, hits = 0; const rock = {x: 400, y: 2}; each((dt) => {
		for (wait -= dt; wait <= 0; wait += 0.25) shots.push({x: fired++ * 7 % 40, y: 0});
		for (const shot of shots) { shot.x += 1200 * dt;
		if (Math.hypot(shot.x - rock.x, shot.y - rock.y) < 8) { hits++; shot.x = 900 } // tunnelling:
		} shots = shots.filter((shot) => shot.x < 600); draw(20 * hits) })`,
	"a line beside one that is ignored": `let x = 0, y = 0; each((dt) => {
		/* ticklab-ignore */
		x += 2;
		y += 1; // per-frame: y += 60 * dt;
		draw(x, y) })`,
}

func TestEachKindOfFaultIsNamedAndCured(t *testing.T) {
	node := newEngine(t)
	for name, code := range faultyGames {
		var want, got, unmarked []string
		for i, line := range strings.Split(code, "\n") {
			line, mark, marked := strings.Cut(line, " // ")
			unmarked = append(unmarked, line)
			if marked {
				want = append(want, fmt.Sprint(i+1, " ", mark))
			}
		}
		result := node.check(t, strings.Join(unmarked, "\n")).Result
		for _, f := range result.Findings {
			got = append(got, strings.TrimSpace(fmt.Sprint(f.Line, " ", f.Kind, ": ", strings.TrimSpace(f.Fix))))
			if f.Proved == strings.HasSuffix(name, "?") || !strings.ContainsAny(f.Evidence, "123456789") {
				t.Errorf("%s: %+v", name, f)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q, with %q", name, got, want, result.Remarks)
		}
	}
}

// Each of these has a line that does a set amount in every frame, or looks as if it did.
var soundGames = map[string]string{
	"a batch":                `const batch = {used: 0}; each((dt) => { x += 80 * dt; batch.used = 0; for (let i = 0; i < 3 + x / 100; i++) draw(x, 20 * batch.used++) })`,
	"a move undone":          `each((dt) => { x += 80 * dt; x += 30; x += 5; draw(x); x -= 35; draw(x, 50) })`,
	"an offset":              `const sprite = {x: 0}; each((dt) => { x += 80 * dt; sprite.x = x; sprite.x += 5; draw(sprite.x) })`,
	"fixed steps":            `let owed = 0; each((dt) => { for (owed += dt; owed >= 1 / 60; owed -= 1 / 60) x += 2; draw(x) })`,
	"a crowd in fixed steps": `let owed = 0; const all = Array.from({length: 12}, (_, x) => ({x})); each((dt) => { for (owed += dt; owed >= 1 / 60; owed -= 1 / 60) for (const p of all) p.x += 2; draw(all[0].x) })`,
	"a first step":           `let owed = 0; each((dt) => { owed += dt; if (owed >= 0.016) { owed -= 0.016; move() } while (owed >= 0.016) { owed -= 0.016; move() } draw(x) }); function move() { x += 2 }`,
	"a timer":                `setInterval(() => { x += 2 }, 10); each(() => draw(x))`,
	"an unseen count":        `let frames = 0; each((dt) => { frames++; x += 80 * dt; draw(x) })`,
	"a count that is shown":  `let frames = 0; each((dt) => { frames++; x += 80 * dt; draw(x); write(frames) })`,
	"a meter":                `let frames = 0, shown = 0; setInterval(() => { shown = frames; frames = 0 }, 500); each((dt) => { frames++; x += 80 * dt; draw(x, shown / 100) })`,
	"a smoothed dt":          `let mean = 0.016; each((dt) => { mean = mean * 0.6 + dt * 0.4; x += 80 * mean; draw(x) })`,
	"a generator":            `let state = 1; const next = () => Math.imul(state += 0x6d2b79f5, 7) / 2 ** 31; each((dt) => { x += 80 * dt; draw(x, next()) })`,
	"a shake":                `let y = 0; each((dt) => { y += (Math.random() - 0.5) / 5; x += 80 * dt; draw(x, y) })`,
	"a flicker":              `each((dt) => { x += 80 * dt; draw(x); if (Math.random() < 0.3) draw(x + 1) })`,
	"a chance by time":       `each((dt) => { if (Math.random() < 2 * dt) x += 30; draw(x) })`,
	"easing by time":         `each((dt) => { x += (500 - x) * (1 - Math.exp(-dt)); draw(x) })`,
	"a limiter and dt":       `let then = 0; each(() => { const now = performance.now(), ms = now - then; if (ms > 15) { then = now; x += 0.08 * ms; draw(x) } })`,
	"a long timer":           `let wait = 0; each((dt) => { wait -= dt; if (wait <= 0) { wait = 1; x += 3 } draw(x) })`,
	"a wrap":                 `let hits = 0; each((dt) => { x += 100 * dt; if (x > 200) x = 0; if (x > 50 && x < 60) hits += dt; draw(x, hits) })`,
	"an ignored line":        "each((dt) => {\n x += 2; // ticklab-ignore\n draw(x) })",
}

func TestSoundLinesAreNotNamed(t *testing.T) {
	node := newEngine(t)
	for name, code := range soundGames {
		if result := node.check(t, "let x = 0; "+code).Result; result.Verdict != check.Same {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

// Here a trail that grows by the frame keeps the lanes apart, so each suspect must be cleared on its own merits.
func TestAnIndexIntoFrameTimesIsNotNamed(t *testing.T) {
	result := newEngine(t).check(t, `let x = 0, i = 0; const trail = [], lengths = Array(10).fill(0.016); each((dt) => {
		lengths[i] = dt; i = (i + 1) % 10; x += 8 * lengths.reduce((sum, length) => sum + length); trail.push(1); draw(x); draw(trail.length, 200) })`).Result
	if slices.ContainsFunc(result.Findings, func(f check.Finding) bool { return f.Line > 0 }) {
		t.Errorf("got %+v", result)
	}
}

func TestAFixThatLeavesADifferenceIsNotProved(t *testing.T) {
	result := newEngine(t).check(t, `let x = 0; const trail = []; each((dt) => { x += 2; trail.push(1); draw(x); draw(trail.length / 20, 200) })`).Result
	if len(result.Findings) != 1 || result.Findings[0].Proved || !strings.Contains(result.Findings[0].Proof, "a difference remains") {
		t.Errorf("got %+v", result)
	}
}

func TestTheLargerEffectComesFirst(t *testing.T) {
	result := newEngine(t).check(t, `let x = 0, y = 0; each((dt) => { x += 0.1; y += 2; draw(x); draw(900, y) })`).Result
	if len(result.Findings) != 2 || result.Findings[0].Subject != "y" {
		t.Errorf("got %+v", result)
	}
}

func TestAScriptThatIsNotRewrittenGetsARemark(t *testing.T) {
	result := newEngine(t).check(t, "let x = 0; /*}}*/ each(() => draw(x += 2))").Result
	if !result.Has(check.FrameLocked) || !strings.Contains(strings.Join(result.Remarks, " "), "No line of main.js can be named") {
		t.Errorf("got %+v", result)
	}
}
