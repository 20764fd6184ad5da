package games

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ticklab/sim/check"
)

// folder writes a game whose script runs once, and whose other script runs in each frame, with the time in ms as now.
func folder(t testing.TB, markup, once, eachFrame string) string {
	dir := t.TempDir()
	page := `<!doctype html><body style="margin: 0"><canvas></canvas>` + markup + `<script>
		const g = document.querySelector("canvas").getContext("2d");
		let x = 0;
		` + once + `
		requestAnimationFrame(function frame(now) {
			` + eachFrame + `
			g.clearRect(0, 0, 300, 150);
			g.fillRect(x, 50, 40, 40);
			requestAnimationFrame(frame);
		});</script>`
	must(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte(page), 0o644))
	return dir
}

const twoLanes = "a.hz=20&a.loop=fixed&b.hz=50&b.loop=fixed"

func TestAGameThatMisbehavesGetsItsCauseNamed(t *testing.T) {
	for _, c := range []struct{ name, markup, once, eachFrame, failure, remark string }{
		{name: "throws as it starts", once: "nobody.start();", failure: "ReferenceError: nobody is not defined (index.html, line 4)"},
		{name: "throws later", eachFrame: "x = now / 20; if (now > 1000) null.y;", failure: "and stopped: TypeError"},
		{name: "lacks a script", markup: `<script src="main.js"></script>`, failure: "could not load main.js"},
		{name: "reloads at once", eachFrame: "location.reload();", failure: "reloaded its page"},
		{name: "leaves later", eachFrame: `x = now / 20; if (now > 1000) location = "over.html";`, remark: "/over.html after 1."},
		{name: "never draws", remark: "never draws"},
	} {
		t.Run(c.name, func(t *testing.T) {
			result, err := play{game: folder(t, c.markup, c.once, c.eachFrame), machines: twoLanes, seconds: 2}.try(t, patience)
			if (err != nil) != (c.failure != "") || err != nil && !strings.Contains(err.Error(), c.failure) {
				t.Fatalf("got the failure %v, want %q", err, c.failure)
			}
			if err == nil && (result.Verdict != check.Unknown || !strings.Contains(strings.Join(result.Remarks, " "), c.remark)) {
				t.Errorf("want the remark %q in %+v", c.remark, result)
			}
		})
	}
}

func TestAGameThatHangsIsGivenUp(t *testing.T) {
	_, err := play{game: folder(t, "", "", "while (now > 300);"), machines: twoLanes, seconds: 2}.try(t, 10*time.Second)
	if err == nil || !strings.Contains(err.Error(), "the game hangs") {
		t.Errorf("got %v", err)
	}
}

func TestABrokenWatchSaysWhy(t *testing.T) {
	reasons := map[string]string{"nobody.x": "ReferenceError", "x +": "SyntaxError", "g": "of type object", "g.nothing": "it is undefined", "x": ""}
	p := play{game: folder(t, "", "", "x = now / 20;"), machines: twoLanes, seconds: 0.5}
	for name := range reasons {
		p.watches = append(p.watches, name)
	}
	_, err := p.try(t, patience)
	for name, want := range reasons {
		_, reason, failed := strings.Cut(fmt.Sprint(err), "the watch "+name+" has no value")
		if reason, _, _ = strings.Cut(reason, "\n"); failed != (want != "") || !strings.Contains(reason, want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestWhatIsNotSimulatedIsWarnedOf(t *testing.T) {
	game := folder(t, `<p id="p">Ready</p><iframe></iframe>`, `
		new Worker(URL.createObjectURL(new Blob([""])));
		new WebSocket("ws://" + location.host + "/match");
		new Audio().currentTime;
		p.animate({opacity: [0, 1]}, 300);
		const gl = document.createElement("canvas").getContext("webgl2");
		gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);`, "x = now / 20;")
	remarks := strings.Join(play{game: game, machines: twoLanes, seconds: 0.5}.result(t).Remarks, "\n")
	for _, want := range []string{"a worker", "an audio or video element", "CSS animation", "a socket to", "the GPU", "holds a frame"} {
		if !strings.Contains(remarks, want) {
			t.Errorf("no word of %s in:\n%s", want, remarks)
		}
	}
}

// One game does all that real games were seen to do. Each lane must come to the same numbers.
func TestALaneIsAWholeMachine(t *testing.T) {
	game := folder(t, `<p id="p">Ready</p><style>@keyframes fade { to { opacity: 0 } } #p { animation: fade 0.5s }</style>`, `
		var seen = {luck: Math.random(), visits: Number(localStorage.visits ?? 0) + document.cookie.length + 1};
		localStorage.visits = 5;
		document.cookie = "visited=yes";
		alert("Ready?");
		const note = name => () => seen[name] = performance.now();
		addEventListener("keydown", e => Object.assign(seen, {keyAt: e.timeStamp, key: e.keyCode + Number(e.code === "Space" && e.key === " ")}));
		g.canvas.onclick = e => seen.click = 1000 * e.offsetX + e.offsetY;
		p.onanimationend = () => seen.faded = Math.round(performance.now() / 250);
		setTimeout(async () => {
			await (await fetch("index.html")).text();
			seen.fetched = Math.round(performance.now() / 200);
		}, 200);
		setTimeout(note("timer"), 123);
		let down = false, last = 0;
		seen.held = 0;
		onkeydown = onkeyup = e => down = e.code === "KeyD" ? e.type === "keydown" : down;`, "seen.held += down ? Math.round(now - last) : 0; last = now;")
	want := map[string]float64{
		"seen.visits": 1, "seen.keyAt": 333, "seen.key": 33, "seen.click": 70030, "seen.faded": 2, "seen.fetched": 1, "seen.timer": 123,
		"seen.held": 1000,
	}
	p := play{game: game, machines: twoLanes, seconds: 1, watches: []string{"seen.luck"}, keys: []string{"Space@0.333", "KeyD@0:1"}, clicks: []string{"70,30@0.4"}}
	for name := range want {
		p.watches = append(p.watches, name)
	}
	result := p.result(t)
	want["seen.luck"] = result.Watches[0].Values["a"]
	for _, w := range result.Watches {
		if w.Values["a"] != want[w.Name] || w.Values["b"] != want[w.Name] {
			t.Errorf("%s is %v, want %v", w.Name, w.Values, want[w.Name])
		}
	}
}
