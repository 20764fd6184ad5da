package specimen

import (
	"strings"

	"ticklab/sim/check"
)

// A game has no watches. Each of its mechanics is drawn as a box, $v pixels from the left.
var soundGameMechanics = []mechanic{
	{name: "a steady speed", state: "let $v = 0;", step: "$v = ($v + {{60..250}} * dt) % 600;", held: true},
	{name: "easing by time", state: "let $v = 0, $aim = 0;", step: "$aim += 50 * dt;\n$v += ($aim - $v) * (1 - Math.exp(-{{2..6}} * dt));"},
	{name: "drag by time", state: "let $v = 0, $speed = {{300..700}};", step: "$speed *= Math.pow(0.97, 60 * dt);\n$v += $speed * dt;"},
	{
		name: "jumps by Euler's method", state: "let $v = 0, $speed = 0;",
		step: "if ($v <= 0) $speed = {{350..500}};\n$speed -= 900 * dt;\n$v = Math.max($v + $speed * dt, 0);",
	},
	{name: "a timer that keeps its remainder", state: "let $v = 0, $wait = 0;", step: "$wait -= dt;\nif ($wait <= 0) {\n$wait += 0.11;\n$v += 6;\n}", held: true},
	{name: "a chance scaled by dt", state: "let $v = 0;", step: "if (Math.random() < {{3..6}} * dt) $v += 10;"},
	{name: "a swing by the wall clock", state: "let $v = 0;", step: "$v = 300 + 200 * Math.sin(performance.now() / {{300..900}});"},
	{name: "a timer of its own", state: "let $v = 0;\nsetInterval(() => { $v = ($v + 2) % 600; }, {{10|16|25}});"},
	{
		name: "a swept hit", state: "let $v = 0, $x = 0;",
		step: "const $from = $x;\n$x += {{800..1000}} * dt;\nif ($from < 400 && $x >= 400) $v += 30;\n$x %= 631;",
	},
}

var faultyGameMechanics = []mechanic{
	{name: "a set amount a frame", kind: check.PerFrame, state: "let $v = 0;", step: "$v = ($v + {{1|1.5|2}}) % 600;", held: true},
	{
		name: "gravity by the frame", kind: check.PerFrame, state: "let $v = 0, $speed = 0;",
		step: "if ($v <= 0) $speed = {{350..500}};\n$speed -= {{12..18}};\n$v = Math.max($v + $speed * dt, 0);",
	},
	{name: "a timer that counts frames", kind: check.PerFrame, state: "let $v = 0, $count = 0;", step: "$count++;\nif ($count >= {{10..20}}) {\n$count = 0;\n$v += 8;\n}"},
	{name: "easing by the frame", kind: check.ByFrameCount, state: "let $v = 0;", step: "$v += (550 - $v) * 0.0{{1|2|3}};", held: true},
	{name: "drag by the frame", kind: check.ByFrameCount, state: "let $v = 0, $speed = {{300..500}};", step: "$speed *= 0.97;\n$v += $speed * dt;"},
	{name: "dt twice", kind: check.InverseRate, state: "let $v = 0;", step: "const $speed = {{2000..3000}} * dt;\n$v += $speed * dt;", held: true},
	{name: "a timer that is set back", kind: check.LostRemainder, state: "let $v = 0, $wait = 0;", step: "$wait -= dt;\nif ($wait <= 0) {\n$wait = 0.{{07|11}};\n$v += 6;\n}"},
	{name: "a chance in each frame", kind: check.ChancePerFrame, state: "let $v = 0;", step: "if (Math.random() < 0.0{{5|8}}) $v += 8;"},
	{
		name: "a hit that is tested where a step ends", kind: check.Tunnelling, state: "let $v = 0, $wait = 0, $fired = 0, $shots = [];",
		step: "for ($wait -= dt; $wait <= 0; $wait += 0.2) $shots.push({ x: ($fired++ * 11) % 30 });\n" +
			"for (const shot of $shots) {\nshot.x += {{880..960}} * dt;\nif (!shot.hit && shot.x > 300 && shot.x < 314) {\nshot.hit = true;\n$v += 15;\n}\n}\n" +
			"$shots = $shots.filter((shot) => shot.x < 400);",
	},
	{name: "it stays paused", kind: check.NeverResumes, state: "{{addEventListener(\"blur\", halt)|document.addEventListener(\"visibilitychange\", halt)}};"},
	{name: "the tab's return starts a second loop", kind: check.StartedTwice, state: "addEventListener(\"focus\", start);"},
}

// Each painter defines paint(places).
var painters = []string{
	`const g = document.querySelector("canvas").getContext("2d");
function paint(places) {
  g.clearRect(0, 0, 640, 200);
  places.forEach((x, row) => { {{g.fillRect(x, 40 * row, 20, 20);|g.beginPath(); g.arc(x, 20 + 40 * row, 10, 0, 7); g.fill();|g.save(); g.translate(x, 40 * row); g.strokeRect(0, 0, 20, 20); g.restore();}} });
  {{||g.fillRect(600 + 4 * Math.random(), 180, 5, 5);|g.fillText(Math.round(1 / shownDt) + " fps", 500, 190);}}
}`,
	`const gl = document.querySelector("canvas").getContext("webgl");
const program = gl.createProgram();
for (const [type, text] of [
  [gl.VERTEX_SHADER, "uniform vec2 at; void main() { gl_Position = vec4(at / vec2(320, 100) - 1.0, 0, 1); gl_PointSize = 20.0; }"],
  [gl.FRAGMENT_SHADER, "void main() { gl_FragColor = vec4(0, 0, 0, 1); }"],
]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
const at = gl.getUniformLocation(program, "at");
function paint(places) {
  gl.clear(gl.COLOR_BUFFER_BIT);
  places.forEach((x, row) => { gl.uniform2f(at, x, 20 + 40 * row); gl.drawArrays(gl.POINTS, 0, 1); });
}`,
	`const boxes = [];
function paint(places) {
  places.forEach((x, row) => {
    boxes[row] ??= document.body.appendChild(document.createElement("div"));
    boxes[row].style.cssText = "position: absolute; width: 20px; height: 20px; background: #000; top: " + 40 * row + "px; left: " + x + "px";
  });
}`,
}

// gamePage has the gaps PAINTER, STATE, UPDATE and PLACES.
const gamePage = `<!doctype html>
<canvas width="640" height="200"></canvas>
<script{{| type="module"}}>
PAINTER
let playing = true, halted = false, held = false, banner = 0, shownDt = 1;
const halt = () => { halted = true; };
{{||playing = false; addEventListener("keydown", (e) => { if (e.code === "Enter") playing = true; });|playing = false; onclick = () => { playing = true; };}}
STATE
function update(dt) {
UPDATE
}
function start() {
  let last;
  requestAnimationFrame(function frame(now) {
    const dt = Math.min((now - (last ?? now)) / 1000, 0.1);
    last = now;
    shownDt = dt;
    if (!halted) banner = (banner + 70 * dt) % 600;
    if (playing && !halted) update(dt);
    paint(playing ? [banner, PLACES] : [banner]);
    requestAnimationFrame(frame);
  });
}
start();
</script>
`

// Games is the [Family] of web games. Each is one HTML page, with a mechanic of its own and perhaps a sound one beside it.
func Games(number int) Specimen {
	d := diceFor(3, number)
	own := soundGameMechanics[number/2%len(soundGameMechanics)]
	if number%2 == 1 {
		own = faultyGameMechanics[number/2%len(faultyGameMechanics)]
	}
	mechanics := []mechanic{own}
	if d.IntN(2) == 0 {
		mechanics = append(mechanics, pick(d, soundGameMechanics[:4]...))
	}
	var state, update, places []string
	for i, m := range mechanics {
		names := strings.NewReplacer("$", string(rune('a'+i))+"_")
		step := d.fill(m.step)
		if m.held && d.IntN(2) == 0 {
			step = "if (held) {\n" + step + "\n}"
			state = append(state, d.fill(`onkeydown = onkeyup = (e) => { if (e.{{code === "ArrowRight"|key === "j"|keyCode === 38}}) held = e.type === "keydown"; };`))
		}
		state = append(state, names.Replace(d.fill(m.state)))
		update = append(update, names.Replace(step))
		if strings.Contains(m.state, "$v") {
			places = append(places, names.Replace("$v"))
		}
	}
	gaps := strings.NewReplacer(
		"PAINTER", d.fill(pick(d, painters...)), "STATE", strings.Join(state, "\n"),
		"UPDATE", strings.Join(update, "\n"), "PLACES", strings.Join(places, ", "),
	)
	return Specimen{Name: own.name, Code: gaps.Replace(d.fill(gamePage)), Kind: own.kind}
}

// GameFaults is how many sorts of fault [Games] plants.
func GameFaults() int { return len(faultyGameMechanics) }
