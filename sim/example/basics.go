package example

import "time"

var basics = []Example{
	{
		Name: "tunnelling", Title: "Shots pass through the wall", At: 6 * time.Second,
		Link:  "v=1&load=50&a.loop=variable&b.loop=fixed",
		Text:  "Both machines manage 20 frames a second. A moves each shot once a frame, far enough to jump the wall; B takes three short steps instead. Lower the load until A blocks them all.",
		Tries: "load", Keywords: "tunneling bullet ball paddle collision clipping lag low fps variable deltaTime fixed timestep Unity Godot Phaser",
		Wrong: oneStep,
		Right: fixedSteps,
		Zoom:  2.6, Pan: 0.529,
	},
	{
		Name: "slow-motion", Title: "A slow machine plays in slow motion", At: 6 * time.Second,
		Link:  "v=1&load=50&a.loop=locked&b.loop=fixed",
		Text:  "A takes one step a frame, so at 20 frames a second its game runs at a third of the speed. B takes as many steps as are due. Move the load and watch both speeds.",
		Tries: "load", Keywords: "too slow slowmo lag low fps frame drops frame-locked frame rate dependent fixed timestep requestAnimationFrame",
		Wrong: "// as if every frame were 1/60 s\nupdate(1 / 60)",
		Right: fixedSteps,
		Zoom:  2.2,
	},
	{
		Name: "fast-display", Title: "A fast display speeds the game up", At: 4 * time.Second,
		Link:  "v=1&hz=144&a.loop=locked&b.loop=fixed",
		Text:  "A was written for 60 Hz and steps once a frame, so on 144 Hz it runs 2.4 times as fast. B counts time, not frames. Try other display rates.",
		Tries: "hz", Keywords: "too fast high refresh monitor 120 165 240 frame-locked frame rate dependent requestAnimationFrame",
		Wrong: "// 15 px in every frame\nx += 15",
		Right: "// 900 px in every second\nx += 900 * dt",
		Zoom:  2.2,
	},
	{
		Name: "coarse-step", Title: "A fixed step can be too long", At: 6 * time.Second,
		Link:  "v=1&a.loop=fixed&b.loop=fixed&a.rate=20",
		Text:  "At 20 steps a second a shot moves 45 px a step, and A lets the same shots through on every machine. B's step is shorter than the wall is thick. Find the lowest rate at which A is safe, then speed the shots up.",
		Tries: "rate speed", Keywords: "tunneling bullet collision fixed timestep Unity FixedUpdate fixedDeltaTime",
		Wrong: "// 45 px a step, 20 px to hit\nconst STEP = 1 / 20",
		Right: "// 15 px a step\nconst STEP = 1 / 60",
	},
	{
		Name: "swept", Title: "Long steps miss unless the path is tested", At: 6 * time.Second,
		Link:  "v=1&load=50&a.loop=variable&b.loop=variable&b.collide=swept",
		Text:  "Both lanes take the same long steps. A tests only where a step ends, and B tests the whole path. Raise the load or the speed as far as you like: B blocks every shot.",
		Tries: "load speed", Keywords: "tunneling bullet continuous collision detection CCD raycast",
		Wrong: "x += speed * dt\nhit = x >= near && x <= far",
		Right: "const from = x\nx += speed * dt\nhit = x >= near && from <= far",
		Zoom:  3.4, Pan: 1,
	},
	{
		Name: "spiral", Title: "Catching up makes every frame longer", At: 8 * time.Second,
		Link:  "v=1&stepload=12&a.loop=fixed&b.loop=fixed&rate=100&b.maxsteps=5",
		Text:  "A 10 ms step costs 12 ms, so each of A's frames leaves more to catch up than the last. B stops at five steps a frame and runs a little slow instead. Set the cost of a step to 5 ms, and A's backlog halves with each frame.",
		Tries: "stepload", Keywords: "spiral of death freeze hang backlog accumulator Godot max_physics_steps_per_frame",
		Wrong: "while (owed >= STEP) {\n  update(STEP); owed -= STEP\n}",
		Right: "owed = Math.min(owed, 5 * STEP)\nwhile (owed >= STEP) {\n  update(STEP); owed -= STEP\n}",
	},
}
