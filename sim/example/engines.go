package example

import "time"

// The faults of displays, clocks and engines. Each has the fault in lane A, and a cure in the lane after it.
var engines = []Example{
	{
		Name: "adaptive-sync", Title: "90 fps judders on a 144 Hz display", At: 3 * time.Second,
		Link:  "v=1&scene=scroll&hz=144&b.vsync=adaptive&load=11&a.loop=variable&b.loop=variable&teleport=0",
		Text:  "A frame takes 11 ms, so A's pictures stay up for one refresh or for two. B's display waits for each frame, and shows them all for as long. At a load of 5 ms, A keeps up with the display and is smooth too.",
		Tries: "load", Keywords: "variable refresh VRR G-Sync FreeSync vsync stutter screen tearing",
		Wrong: "// the frame waits for a refresh\nshowAt(nextRefresh)",
		Right: "// the display waits for a frame\nshowAt(workDone)",
	},
	{
		Name: "noisy-clock", Title: "Judder though no frame is late", At: 3 * time.Second,
		Link:  "v=1&scene=scroll&wobble=4&a.loop=variable&b.loop=variable&b.smooth=12&teleport=0",
		Text:  "The frames are perfectly even, but the clock is read up to 4 ms early or late, and A moves by what it reads. B moves by the mean of its last 12 dts. Set the wobble to 0 and A is smooth.",
		Tries: "wobble", Keywords: "timestamp noise stutter delta smoothing",
		Wrong: "update(now - last)",
		Right: "recent.push(now - last)\nrecent = recent.slice(-12)\nupdate(mean(recent))",
	},
	{
		Name: "ebiten-rhythm", Title: "A noisy clock gives 0 steps, then 2", At: 3 * time.Second,
		Link:  "v=1&scene=scroll&wobble=1&a.loop=fixed&b.loop=ebiten&teleport=0",
		Text:  "Each frame ends on the edge of a step, so a reading that is 1 ms off makes A take none or two. B is Ebitengine's loop, which notices one step a frame and holds that rhythm. On a 144 Hz display both judder, since neither interpolates.",
		Tries: "hz", Keywords: "Ebiten Ebitengine TPS wobble timestamp",
		Wrong: "n = Math.floor(owed / STEP)",
		Right: "n = inRhythm ? stepsPerFrame\n  : Math.round(owed / STEP)",
	},
	{
		Name: "glaiel-snap", Title: "A tiny clock error spoils 60 fps", At: 4400 * time.Millisecond,
		Link:  "v=1&scene=scroll&wobble=0.05&a.loop=fixed&b.loop=glaiel&b.draw=latest&teleport=0",
		Text:  "The clock is off by 0.05 ms at most, yet half of A's frames take 0 or 2 steps. B is Tyler Glaiel's loop, which takes a dt within 0.2 ms of a refresh to be exactly that. A wobble of 3 ms is too much for B as well.",
		Tries: "wobble", Keywords: "Glaiel snapping vsync timestamp",
		Wrong: "owed += dt",
		Right: "if (Math.abs(dt - 1/60) < 0.0002)\n  dt = 1/60\nowed += dt",
	},
	{
		Name: "arcade-judder", Title: "Phaser Arcade judders at 144 Hz", At: 3 * time.Second,
		Link:  "v=1&scene=scroll&hz=144&a.loop=arcade&b.loop=phaser&teleport=0",
		Text:  "Arcade physics steps 60 times a second and does not interpolate, so most of A's frames repeat the last. B moves in the scene's own update, once a frame. On a 60 Hz display both are smooth.",
		Tries: "hz", Keywords: "Phaser fixedStep high refresh",
		Wrong: "// Arcade moves it, at 60 Hz\nsprite.setVelocityX(speed)",
		Right: "// in update(time, delta)\nsprite.x += speed * delta / 1000",
	},
}
