package games

import "testing"

// A check leaves out most drawing, and trusts WebGL after the first play. Each game sets got to 1 if it is told the truth.
func TestAGameThatAsksAboutItsDrawingIsToldTheTruth(t *testing.T) {
	const start = `var got = 0;
		const shown = document.getElementById("gl"), gl = shown.getContext("webgl");
		const paint = () => { gl.clearColor(0, 1, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT); };
		const isGreen = (pixel) => Number(pixel[1] === 255);
		function read() {
			const pixel = new Uint8Array(4);
			gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
			return isGreen(pixel);
		}
		function readCopy(source) {
			const copy = document.createElement("canvas").getContext("2d");
			copy.drawImage(source, 0, 0);
			return isGreen(copy.getImageData(0, 0, 1, 1).data);
		}`
	const fourLanes = twoLanes + "&c.hz=30&c.loop=fixed&d.hz=40&d.loop=fixed"
	for _, c := range []struct{ name, once, eachFrame string }{
		{name: "reads WebGL as it loads", once: "paint(); got = read();"},
		{name: "reads a copy of WebGL as it loads", once: "paint(); got = readCopy(shown);"},
		{name: "reads a bitmap of WebGL as it loads", once: "paint(); createImageBitmap(shown).then((bitmap) => got = readCopy(bitmap));"},
		{name: "reads a file of WebGL as it loads", once: "paint(); shown.toBlob(async (file) => got = readCopy(await createImageBitmap(file)));"},
		{name: "reads a copy of WebGL as it plays", eachFrame: "paint(); got = readCopy(shown);"},
		{name: "reads a copy of a 2D canvas as it plays", eachFrame: `g.fillStyle = "lime"; g.fillRect(0, 0, 5, 5); got = readCopy(g.canvas);`},
		{name: "tries a shader that fails", once: `const shader = gl.createShader(gl.VERTEX_SHADER);
			gl.shaderSource(shader, "nonsense");
			gl.compileShader(shader);
			got = Number(!gl.getShaderParameter(shader, gl.COMPILE_STATUS));`},
		{name: "tries an empty framebuffer", once: `gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
			got = Number(gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE);`},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := folder(t, `<canvas id="gl"></canvas>`, start+c.once, c.eachFrame)
			// The first plays are in pages that were loaded before anything could be trusted.
			p := play{game: game, machines: fourLanes, seconds: 0.5, watches: []string{"got"}, keys: []string{"KeyA@0.1"}}
			values := p.result(t).Watches[0].Values
			for _, lane := range []string{"a", "b", "c", "d"} {
				if values[lane] != 1 {
					t.Errorf("lane %s got %v, want 1", lane, values[lane])
				}
			}
		})
	}
}
