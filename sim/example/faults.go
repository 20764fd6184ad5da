package example

import "time"

// Each has the fault in lane A, and a cure in the lanes after it.
var faults = []Example{
	{
		Name: "hiccup", Title: "A hiccup about every 17 seconds", At: 17200 * time.Millisecond,
		Link: "v=1&scene=scroll&hz=59.94&a.loop=fixed&b.loop=fixed&c.loop=fixed&b.draw=interpolate&c.snap=60&teleport=0",
		Text: "Sixty steps a second do not quite fit a 59.94 Hz display, so every 17 seconds A takes two in one frame. B interpolates; C snaps dt to 60 Hz and runs 0.1% slow. Set the display to 59 Hz if you would rather not wait.",
	},
	{
		Name: "judder", Title: "Judder on a fast display", At: 3 * time.Second,
		Link: "v=1&scene=scroll&hz=120&a.loop=fixed&b.loop=fixed&rate=100&b.draw=interpolate&teleport=0",
		Text: "With 100 steps a second on 120 Hz, one of A's frames in six repeats the last. B draws between its steps, and every frame moves equally. Lower the step rate to make it plain on any screen.",
	},
	{
		Name: "double-step", Title: "An idle game sometimes steps twice", At: 3 * time.Second,
		Link: "v=1&scene=scroll&timer=1&a.loop=fixed&b.loop=fixed&c.loop=fixed&c.round=nearest&b.snap=60&teleport=0",
		Text: "The clock reads whole milliseconds, so A's frames seem 16 or 17 ms long and take 0, 1 or 2 steps. B snaps dt to the refresh, and C rounds to the nearest step. Set the timer grid to 0 and A is cured too.",
	},
	{
		Name: "low-power", Title: "Half speed in a phone's low-power mode", At: 2 * time.Second,
		Link: "v=1&scene=race&hz=30&a.loop=locked&b.loop=variable",
		Text: "To save power the phone gives 30 frames a second. A moves by the frame and covers half the distance; B moves by elapsed time. Put the display back to 60 Hz and they agree.",
	},
	{
		Name: "frame-cap", Title: "A 60 fps cap gives 48 fps", At: 2 * time.Second,
		Link: "v=1&scene=race&hz=144&a.loop=locked&b.loop=locked&cap=60&a.capby=now",
		Text: "A counts each wait from the frame that ended the last, so on 144 Hz it always waits three refreshes. B moves its deadline on by exactly 1/60 s. On a 75 Hz display A drops to 37.5 fps.",
	},
	{
		Name: "tab-return", Title: "Everything happens at once on returning to the tab", At: 8400 * time.Millisecond,
		Link: "v=1&scene=gun&spike=3000&every=5&a.loop=variable&b.loop=variable&b.maxdt=100&carry=on",
		Text: "Every five seconds the tab is hidden for three. A plays all of that in one step and fires 30 shots at once; B clamps dt and carries on where it was. Half a minute away would be 300 shots.",
	},
	{
		Name: "freeze", Title: "The game freezes under load", At: 12 * time.Second,
		Link: "v=1&scene=race&stepload=20&a.loop=fixed&b.loop=fixed&b.maxdt=250",
		Text: "A step costs 20 ms and simulates 16.7, so A's frames grow without end. B clamps dt at 250 ms, and settles at 15 steps a frame and 83% speed. A lower clamp gives more frames at the same speed.",
	},
	{
		Name: "ledge", Title: "A jump clears a ledge on one machine only", At: 1900 * time.Millisecond,
		Link: "v=1&scene=jump&hz=20&d.hz=144&a.loop=variable&b.loop=variable&c.loop=fixed&d.loop=variable&integrator=semi&b.integrator=verlet",
		Text: "Semi-implicit Euler jumps 39 units at 20 fps in A, and nearly 45 at 144 fps in D. At 20 fps, B gets up by using the mean velocity, and C by fixed steps. Move the ledge.",
	},
	{
		Name: "camera-lag", Title: "The camera lags at a low frame rate", At: 3500 * time.Millisecond,
		Link: "v=1&scene=follow&hz=20&a.loop=variable&b.loop=variable&b.smoothing=exp",
		Text: "A closes the same share of the gap in every frame, which was right at 60 fps and is far too slow at 20. B's exponential decay stays with the ghost. On 144 Hz, A is too quick instead.",
	},
	{
		Name: "camera-overshoot", Title: "The camera overshoots at a low frame rate", At: 3150 * time.Millisecond,
		Link: "v=1&scene=follow&hz=10&a.loop=variable&b.loop=variable&a.smoothing=linear&b.smoothing=exp&stiffness=14",
		Text: "A closes k·dt of the gap, which at 10 fps is 140% of it, so it swings past the player. B's share can never reach 100%. Raise the stiffness above 20 and A never settles.",
	},
	{
		Name: "fire-rate", Title: "A gun fires slowly at some frame rates", At: 4 * time.Second,
		Link: "v=1&scene=gun&hz=33&a.loop=variable&b.loop=variable&b.carry=on",
		Text: "A restarts its 100 ms cooldown from the frame that fired, so at 33 fps it waits four frames and fires 8.25 shots a second. B carries the remainder and fires 10. At 30 or 40 Hz the fault hides.",
	},
	{
		Name: "lost-presses", Title: "Presses are lost", At: 10 * time.Second,
		Link: "v=1&scene=input&hz=120&a.loop=fixed&b.loop=fixed&rate=30&b.latch=on",
		Text: "A press lasts one frame, and three of A's frames in four take no step. B latches each press until a step has used it. Jump for yourself, and feel the difference.",
	},
	{
		Name: "doubled-presses", Title: "Presses count twice", At: 10 * time.Second,
		Link: "v=1&scene=input&hz=30&a.loop=fixed&b.loop=fixed&b.latch=on",
		Text: "Each frame takes two steps, and both of A's see the same press, so it jumps too high. B uses a press up. Raise the display rate past 60 Hz and A loses presses instead.",
	},
	{
		Name: "input-delay", Title: "Smooth drawing answers late", At: 10 * time.Second,
		Link: "v=1&scene=input&a.loop=fixed&b.loop=fixed&c.loop=fixed&rate=15&a.draw=interpolate&c.draw=extrapolate&latch=on",
		Text: "A interpolates, so its picture is about half a step older than B's latest step. C extrapolates and is half a step ahead, but guesses wrong at every turn. Raise the step rate to shrink all three delays.",
	},
	{
		Name: "teleport", Title: "A teleported body streaks across the screen", At: 2500 * time.Millisecond,
		Link: "v=1&scene=scroll&a.loop=fixed&b.loop=fixed&rate=10&draw=interpolate&b.reset=on",
		Text: "A blends between the saucer's last two positions even when it has teleported, and draws it in places it never was. B resets the previous position too. The lower the step rate, the longer the streak lasts.",
	},
	{
		Name: "missile", Title: "A missile skips a tile every ten steps", At: 2350 * time.Millisecond,
		Link: "v=1&scene=diablo&a.loop=fixed&b.loop=fixed&rate=25&b.collide=swept&missile=27.5",
		Text: "At 1.1 tiles a step, A's missile now and then lands two tiles on, and whatever stood between is safe. B visits each tile that it crosses. At 25 tiles a second or less, A skips none.",
	},
}
