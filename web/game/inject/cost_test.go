package inject

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"ticklab/sim/check/game"
)

// Neither game draws, which would hide the cost. Each sets step, and sum to a number that any change would show in.
const (
	pile = `
		const engine = Matter.Engine.create();
		const boxes = Array.from({length: 150}, (_, i) => Matter.Bodies.rectangle(100 + i % 15 * 31, i * -4, 25, 25));
		Matter.Composite.add(engine.world, [Matter.Bodies.rectangle(300, 400, 2000, 40, {isStatic: true}), ...boxes]);
		globalThis.step = () => Matter.Engine.update(engine, 1000 / 60);
		globalThis.sum = () => boxes.reduce((sum, box) => sum + box.position.y, 0);`
	swarm = `
		const make = (_, i) => ({x: i * 7 % 800, y: i * 13 % 600, vx: Math.sin(i) * 90, vy: Math.cos(i) * 90, age: 0, hits: 0});
		const sparks = Array.from({length: 2000}, make), rocks = Array.from({length: 20}, make);
		globalThis.step = (dt = 1 / 60) => {
			for (const s of sparks) {
				s.vy += 200 * dt; s.vx *= 0.999; s.x += s.vx * dt; s.y += s.vy * dt; s.age += dt;
				if (s.y > 600) { s.y = 600; s.vy = -s.vy }
				for (const r of rocks) if (s.x > r.x && s.x < r.x + 30 && s.y > r.y && s.y < r.y + 30) r.hits++;
			}
		};
		globalThis.sum = () => sparks.reduce((sum, s) => sum + s.y, rocks[9].hits);`
)

// timeFrames plays 600 frames in Node.js, whose engine is Chrome's. It returns the CPU time of the last 400, and the game's sum.
func timeFrames(b *testing.B, code string) (microseconds, sum float64) {
	program, _ := json.Marshal(laneScript(game.Setup{}) + code + `
		each(() => step());
		const play = (from, count) => carryOut({frames: Array.from({length: count}, (_, i) => ({at: (from + i) * 1000 / 60}))});
		play(1, 200);
		const start = process.cpuUsage();
		play(201, 400);
		console.log(JSON.stringify([process.cpuUsage(start).user, sum()]));`)
	node := exec.CommandContext(b.Context(), "node", "-")
	node.Stdin = strings.NewReader("module = exports = undefined; require('vm').runInThisContext(" + string(program) + ")")
	out, err := node.CombinedOutput()
	var figures [2]float64
	if err != nil || json.Unmarshal(out, &figures) != nil {
		b.Fatalf("%v: %.500s", err, out[max(len(out)-500, 0):])
	}
	return figures[0], figures[1]
}

// BenchmarkARewrittenFrame gives a rewritten game's CPU time over the original's. The target is at most 2.
func BenchmarkARewrittenFrame(b *testing.B) {
	matter, err := os.ReadFile("../../node_modules/matter-js/build/matter.js")
	if err != nil {
		b.Skip(err)
	}
	for name, code := range map[string]string{"Matter.js": string(matter) + pile, "particles": swarm} {
		b.Run(name, func(b *testing.B) {
			var plain, changed float64
			for b.Loop() {
				before, want := timeFrames(b, code)
				after, got := timeFrames(b, rewritten(code))
				if got != want {
					b.Fatalf("the rewritten game came to %v, and the original to %v", got, want)
				}
				plain, changed = plain+before, changed+after
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(changed/plain, "times")
		})
	}
}
