package browser

import "testing"

// These test what real games ask of a browser. Several rules share a case, since each case is a page load.

func TestInjectedTasks(t *testing.T) {
	runInjected(t, []injectCase{
		{"settle a chain of promises of any length",
			`for (let n = 0; n < 40; n++) setTimeout(async () => { for (let i = 0; i < 500; i++) await 0; if (n % 39 === 0) log("timer") }, 5);
			 eachFrame(() => log("frame"))`,
			`await play(10)`, "timer timer frame"},
		{"come by the clock, between frames",
			`const note = name => () => log(name, Math.floor(performance.now()));
			 const {port1, port2} = new MessageChannel();
			 port1.onmessage = e => note(e.data)(); onmessage = e => note(e.data + (e.source === window))();
			 setTimeout(() => port2.postMessage("port"), 3); setTimeout(() => postMessage("window", "*"), 5);
			 scheduler.postTask(note("task"), {delay: 7}); AbortSignal.timeout(9).onabort = note("abort");
			 const stop = new TaskController(); scheduler.postTask(note("never"), {signal: stop.signal}).catch(note("stopped")); stop.abort();
			 setTimeout(() => scheduler.yield().then(note("yield")), 11)`,
			`await play(100)`, "stopped 0 port 3 windowtrue 5 task 7 abort 9 yield 11"},
		{"leave time for frames, however they loop",
			`const {port1, port2} = new MessageChannel(); port1.onmessage = () => port2.postMessage(0); port2.postMessage(0);
			 requestIdleCallback(function think(deadline) { while (deadline.timeRemaining() > 0); requestIdleCallback(think) });
			 eachFrame(() => log(performance.now()))`,
			`await play(10, 20)`, "10 20"},
		{"reach a port that a worker has been given",
			`const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = e => { e.ports[0].onmessage = m => postMessage(m.data) }"])));
			 const {port1, port2} = new MessageChannel(); port1.postMessage("early"); worker.postMessage(0, [port2]);
			 const heard = new Promise(done => worker.onmessage = e => done(e.data))`,
			`await play(10); log(await heard)`, "early"},
		{"all read the lane's time",
			`setTimeout(() => log(
				performance.mark("a").startTime, performance.measure("b").duration, new Event("c").timeStamp, Performance.prototype.now.call(performance),
				new Intl.DateTimeFormat("en", {year: "numeric"}).format(), window.Temporal?.Now.plainDateISO().year ?? 2025), 40)`,
			`await play(50)`, "40 40 40 40 2025 2025"},
		{"wait for a stream, at the time of the timer that asked",
			`setTimeout(async () => {
				const reader = (await fetch("level.json")).body.pipeThrough(new TextDecoderStream()).getReader();
				while (!(await reader.read()).done);
				log(performance.now());
			 }, 5)`,
			`await play(100)`, "5"},
		{"follow an audio context that follows the lane",
			`const audio = new AudioContext(); const note = new OscillatorNode(audio); note.onended = () => log("ended", Math.round(performance.now()));
			 note.frequency.setValueAtTime(220, 0.1); note.start(0.1); note.stop(0.25)`,
			`await play(500); log(audio.currentTime); await audio.suspend(); await play(900); await audio.resume(); await play(1000); log(audio.currentTime)`,
			"ended 250 0.5 0.6"},
		{"find a Storage, a service worker that settles, and a reloader's socket that opens",
			`Storage.prototype.read = function (key) { return JSON.parse(this.getItem(key)) }; localStorage.best = "[3]";
			 log(localStorage instanceof Storage, localStorage.read("best")[0], JSON.stringify(localStorage));
			 new WebSocket("/?token=1", "vite-hmr").addEventListener("open", () => log("open"))`,
			`await navigator.serviceWorker.register("more.js"); log((await play(10)).news.held.length)`, `true 3 {"best":"[3]"} open 0`},
		{"name the import that is missing",
			`document.head.append(Object.assign(document.createElement("script"), {type: "module", src: "imports.js"}))`,
			`log((await play(10)).news.missing)`, "lib/gone.js"},
	})
}

func TestInjectedPointer(t *testing.T) {
	const give = `const give = (...inputs) => order({inputs: inputs.map(([type, x, more]) => ({at: 0, type, x, y: 9, ...more}))});`
	runInjected(t, []injectCase{
		{"moves with no button, and turns its wheel",
			`onpointermove = e => log(e.button, e.getCoalescedEvents()[0].clientX); onmousemove = e => log(e.button); onwheel = e => log(e.deltaY)`,
			give + `await give(["pointermove", 7], ["wheel", 7, {deltaY: 100}]); await play(10)`, "-1 7 0 100"},
		{"is a finger to a game that listens only for touch",
			`const hear = e => log(e.type, e.touches.length, e.changedTouches[0].clientX);
			 addEventListener("touchstart", hear); addEventListener("touchmove", hear); document.querySelector("canvas").ontouchend = hear`,
			give + `await give(["pointermove", 5], ["pointerdown", 5], ["pointermove", 600], ["pointerup", 600]); await play(10)`,
			"touchstart 1 5 touchmove 1 600 touchend 0 600"},
		{"stays where it is under a lock, until Escape",
			`const canvas = document.querySelector("canvas"); canvas.onclick = () => canvas.requestPointerLock();
			 document.onpointerlockchange = () => log(document.pointerLockElement === canvas); canvas.onmousemove = e => log(e.clientX, e.movementX)`,
			give + `await give(["pointerdown", 5], ["pointerup", 5]); await play(10);
			 await give(["pointermove", 2005], ["keydown", 0, {code: "Escape", key: "Escape"}]); await play(20)`, "true 5 2000 false"},
		{"gives a field the focus, and keys then type",
			`document.body.innerHTML = "<form><input maxlength=3></form>"; const field = document.querySelector("input");
			 document.forms[0].onsubmit = e => { e.preventDefault(); log(field.value, document.activeElement === field) }`,
			give + `await give(["pointerdown", 9], ["pointerup", 9], ...["A", "x", "Backspace", "d", "a", "m", "Enter"].map(key => ["keydown", 0, {key}]));
			 await play(10)`, "Ada true"},
	})
}
