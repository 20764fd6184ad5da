package browser

import "testing"

// marked gives a case's script marks(at), which plays a frame and lists what was drawn in it.
const marked = `const kinds = [], shown = [], bytes = text => Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
	async function marks(at) {
		const {report} = await order({frames: [{at, picture: true}], report: true});
		kinds.push(...report.kinds);
		const numbers = [...new Float32Array(bytes(report.pictures[0].numbers).buffer)];
		return Array.from(bytes(report.pictures[0].changes), (bits, place) => {
			shown[place] = [0, 1, 2, 3, 4, 5].map(i => bits >> i & 1 ? numbers.shift() : shown[place][i]);
			return kinds[shown[place][0]].name + ":" + shown[place].slice(1);
		}).join(" ");
	}
`

func TestInjectedMarks(t *testing.T) {
	const (
		flat = `const g = document.querySelector("canvas").getContext("2d");`
		deep = `const gl = document.querySelector("canvas").getContext("webgl2"); gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());`
		once = marked + `log(await marks(10))`
	)
	runInjected(t, []injectCase{
		{"follow a transform, and the colour that restore brings back",
			flat + `eachFrame(() => { g.fillStyle = "red"; g.save(); g.fillStyle = "blue"; g.translate(10, 5); g.scale(2, 2); g.fillRect(1, 1, 4, 4); g.restore(); g.fillRect(1, 1, 4, 4) })`,
			once, "a blue box:12,7,20,15,100 a red box:1,1,5,5,100"},
		{"bound a path, and leave out what is off the canvas",
			flat + `eachFrame(() => { g.beginPath(); g.arc(50, 40, 10, 0, 7); g.fill(); g.fillRect(900, 0, 5, 5) })`,
			once, "a black shape:40,30,60,50,100"},
		{"read a text's number, and leave out the frame rate",
			flat + `eachFrame(() => { g.fillText("Score 1,250", 5, 20); g.fillText("60 FPS", 5, 40) })`,
			once, `the text "Score #":5,20,5,20,1250`},
		{"stay while a frame draws nothing",
			flat + `requestAnimationFrame(() => g.fillRect(1, 1, 4, 4))`,
			marked + `await marks(10); log(await marks(20))`, "a black box:1,1,5,5,100"},
		{"come and go, and are sent only as far as they change",
			flat + `const rows = [[1], [2, 7, 9], [2], [2, 8]]; eachFrame(() => { for (const x of rows.shift() ?? [2, 8]) g.fillRect(x, 1, 4, 4) })`,
			marked + `for (const at of [10, 20, 30, 40]) log((await marks(at)).replaceAll("a black box:", ""));
			 log((await order({frames: [{at: 50, picture: true}], report: true})).report.pictures[0].numbers.length)`,
			"1,1,5,5,100 2,1,6,5,100 7,1,11,5,100 9,1,13,5,100 2,1,6,5,100 2,1,6,5,100 8,1,12,5,100 0"},
		{"follow an element that moves",
			`const hero = document.body.appendChild(document.createElement("p")); hero.id = "hero";
			 eachFrame(now => hero.style.cssText = "position: absolute; margin: 0; top: 0; width: 5px; height: 5px; left: " + (now - start) + "px")`,
			marked + `await marks(10); log(await marks(30))`, "the element p#hero:30,0,35,5,100"},
		{"read vertices by their layout",
			deep + `eachFrame(() => { gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([1, 2, 9, 3, 4, 9]), gl.STREAM_DRAW);
				gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 12, 0); gl.drawArrays(gl.POINTS, 0, 2) })`,
			once, "a vertex of 3 numbers:1,2,0,0,0 a vertex of 3 numbers:3,4,0,0,0"},
		{"read all of a sprite whose place comes last",
			deep + `eachFrame(() => { gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 0, 0, 0, 0, 0, 0, 70, 80]), gl.STREAM_DRAW);
				for (let i = 0; i < 5; i++) gl.vertexAttribPointer(i, 2, gl.FLOAT, false, 40, 8 * i);
				gl.drawArraysInstanced(gl.POINTS, 0, 1, 1) })`,
			once, "part 1 of a sprite:0,0,0,0,0 part 2 of a sprite:0,0,0,70,80"},
	})
}

func TestInjectedControls(t *testing.T) {
	const controls = `const {controls} = await order({frames: [{at: 10}], report: true, last: true});`
	runInjected(t, []injectCase{
		{"tell what is listened for, and the keys that are named",
			`addEventListener("keydown", e => e.code === "KeyJ" || e.keyCode === 70)`,
			controls + `log(controls.keys, controls.pointer, controls.named)`, "true false 70,KeyJ"},
		{"lead to a start button below the window",
			`document.body.insertAdjacentHTML("beforeend", '<button style="display: block; margin-top: 900px" onclick="log(1)">Play</button>')`,
			controls + `const [[x, y]] = controls.buttons;
			 await order({inputs: ["pointerdown", "pointerup"].map(type => ({at: 0.01, type, x, y}))}); await play(20)`, "1"},
		{"give each caller its own random numbers",
			`const drawn = [];
			 const flicker = () => Math.random();
			 const spawn = () => drawn.push(Math.random());
			 let flickers = 0;
			 eachFrame(() => { for (let i = 0; i < flickers; i++) flicker(); spawn() })`,
			`await play(10); flickers = 7; await play(20);
			 const state = bits => { bits ^= bits >>> 16; bits = Math.imul(bits, 0x7ed1b41d); bits ^= bits >>> 13 ^ bits >>> 26; bits = Math.imul(bits, 0xa5cb9243); return bits ^ bits >>> 16 };
			 log((state(drawn[1] * 2 ** 32) - state(drawn[0] * 2 ** 32) >>> 0).toString(16)) // undoes the clock's scrambling`,
			"9e3779b9"},
	})
}
