package inject

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/link"
	"ticklab/web/game/rewrite"
)

// smallLane stands for a lane in a browser, at a hundredth of the cost. It has the real clock and the real
// sites. Its game draws with draw(x, y) and write(number), and each(play) calls play with dt in every frame.
const smallLane = `
	const clock = createClock({seed: setup.seed});
	clock.install(globalThis);
	const sites = hostSites(() => setup.lines ?? {}, setup.seed);
	const bytes = (array) => Buffer.from(array.buffer).toString("base64");
	let marks = [], kinds = [{name: "a box", pixels: true}, {name: 'the text "#"', pixels: true}], drawn = [];
	globalThis.draw = (x, y = 0) => drawn.push(0, x, y, x + 10, y + 10, 100);
	globalThis.write = (number) => drawn.push(1, 9, 9, 9, 9, number);
	globalThis.each = (play, last) => requestAnimationFrame((now) => {
		play((now - (last ?? now)) / 1000);
		each(play, now);
	});
	globalThis.carryOut = (order) => {
		const own = {at: [], draws: [], checksum: [], repeats: []}, pictures = [];
		for (const frame of order.frames ?? []) {
			sites.beginFrame(frame.at);
			drawn = [];
			clock.frame(frame.at, frame.free);
			if (drawn.length > 0) marks = drawn;
			own.at.push(frame.at), own.draws.push(clock.draws()), own.repeats.push(0);
			own.checksum.push(marks.reduce((sum, x, i) => sum + x * (i + 1), 0));
			if (frame.picture) pictures.push({at: frame.at, changes: bytes(new Uint8Array(marks.length / 6).fill(63)), numbers: bytes(new Float32Array(marks))});
		}
		const columns = Object.entries(own).map(([name, values]) => ({name, values: bytes(new Float64Array(values))}));
		return JSON.stringify({report: {own: columns, pictures, kinds: kinds.splice(0), lines: sites.report()}});
	};`

// evaluator runs each line that it reads, a list of scripts, in a global scope that null renews.
const evaluator = `
	const vm = require("vm");
	let context;
	require("readline").createInterface({input: process.stdin}).on("line", (line) => {
		let answer = {};
		try {
			const scripts = JSON.parse(line);
			if (!scripts) context = vm.createContext({Buffer});
			for (const script of scripts ?? []) answer.value = String(vm.runInContext(script, context));
		} catch (error) {
			answer = {error: String(error)};
		}
		console.log(JSON.stringify(answer));
	});`

// engine is one Node.js process, for one goroutine at a time.
type engine struct {
	sync.Mutex
	in  *json.Encoder
	out *json.Decoder
}

func newEngine(t *testing.T) *engine {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("no Node.js")
	}
	node := exec.CommandContext(t.Context(), "node", "-e", evaluator)
	in, _ := node.StdinPipe() // neither fails before the start
	out, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() }) // it has been killed
	return &engine{in: json.NewEncoder(in), out: json.NewDecoder(out)}
}

// run returns the value of the last script. With none, it starts afresh.
func (e *engine) run(scripts ...string) (string, error) {
	var answer struct{ Value, Error string }
	if err := errors.Join(e.in.Encode(scripts), e.out.Decode(&answer)); err != nil || answer.Error == "" {
		return answer.Value, err
	}
	return "", errors.New(answer.Error)
}

// load runs some scripts in a new global scope.
func (e *engine) load(scripts ...string) (string, error) {
	if _, err := e.run(); err != nil {
		return "", err
	}
	return e.run(scripts...)
}

func laneScript(setup game.Setup) string {
	encoded, _ := json.Marshal(setup)
	return join("sites.js", "const setup = "+string(encoded)+";"+smallLane)
}

func rewritten(code string) string { return string(rewrite.Script([]byte(code), "/main.js", nil)) }

// check checks a small game for 4 s.
func (e *engine) check(t *testing.T, code string) game.Outcome {
	code = rewritten(code)
	plan := game.Plan{Idle: true, Length: 4 * time.Second, Tolerance: check.Tolerance}
	plan.Machines, _ = game.Machines(link.Query{})
	browser := func(_ context.Context, lane *game.Lane) error {
		e.Lock()
		defer e.Unlock()
		if _, err := e.load(laneScript(lane.Setup), code); err != nil {
			return err
		}
		for !lane.Reached(lane.Length) {
			order, _ := json.Marshal(lane.Order(lane.Length, 10000))
			answer, err := e.run("carryOut(" + string(order) + ")")
			if err != nil {
				return err
			}
			var reply game.Reply
			if err := json.Unmarshal([]byte(answer), &reply); err != nil {
				return err
			}
			lane.Take(reply)
		}
		return nil
	}
	outcome, err := game.Check(t.Context(), browser, plan, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}
