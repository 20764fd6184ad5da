package example

import "time"

var games = []Example{
	{
		Name: "gryphon", Title: "Flash: with turbo off, one gryphon falls behind", At: 2 * time.Second,
		Link:  "v=1&scene=race&hz=120&a.loop=locked&b.loop=variable&rate=120&turbo=off",
		Text:  "A flies 3 px a frame and B flies 360 px a second, which is the same at 120 fps. With turbo off, A slows down while B only gets choppy. Switch turbo on, or lower B's time scale for free slow motion.",
		Tries: "turbo b.timescale", Keywords: "too slow frame-locked",
	},
	{
		Name: "tower-defence", Title: "Tower defence: the same level, a different score", At: 7 * time.Second,
		Link:  "v=1&scene=tower&jitter=60&a.loop=variable&b.loop=fixed&rate=100",
		Text:  "Each creep is in range for only a moment, and one of A's long steps can carry it past. B's 10 ms steps see every one. Change the jitter seed: A's score changes, and B's never does.",
		Tries: "noise", Keywords: "defense deterministic determinism",
	},
	{
		Name: "desync", Title: "Multiplayer: two clients drift apart", At: 7 * time.Second,
		Link:  "v=1&scene=tower&jitter=60&b.noise=2&d.noise=2&a.loop=variable&b.loop=variable&c.loop=fixed&d.loop=fixed&rate=100",
		Text:  "Two pairs of clients play the same wave on different machines. A and B soon disagree about a creep, and their games part for good; C and D take the same steps and never do. Give any lane another load.",
		Tries: "a.load b.load c.load d.load", Keywords: "deterministic determinism lockstep network",
	},
	{
		Name: "diablo-fast", Title: "Diablo II: 85 frames, but only 25 pictures", At: 2700 * time.Millisecond,
		Link:  "v=1&scene=diablo&a.hz=85&b.hz=25&a.loop=fixed&b.loop=fixed&rate=25",
		Text:  "The swing has one picture for each of 25 steps a second. On its 85 Hz monitor A draws 60 repeats a second, and looks no smoother than B. Raise the display rate and only the repeats grow.",
		Tries: "hz", Keywords: "Diablo 2",
		Zoom: 2.5, Pan: 1,
	},
	{
		Name: "diablo-single", Title: "Diablo II: a crowd slows single player down", At: 3200 * time.Millisecond,
		Link:  "v=1&scene=diablo&hz=85&a.loop=fixed&b.loop=fixed&rate=25&maxsteps=1&monsters=560&firewalls=4&a.dormant=off",
		Text:  "Single player draws every step, so when a step costs too much the whole game slows. A keeps every monster awake; B lets the areas without a player sleep. Add firewalls until B slows too.",
		Tries: "firewalls", Keywords: "Diablo 2 too slow slowdown",
	},
	{
		Name: "diablo-multi", Title: "Diablo II: multiplayer skips drawing to keep up", At: 3200 * time.Millisecond,
		Link:  "v=1&scene=diablo&hz=85&a.loop=fixed&b.loop=fixed&rate=25&a.maxsteps=1&firewalls=36&b.online=on",
		Text:  "A screen full of firewalls takes 72 ms to draw. In single player, A slows down; in multiplayer, B must keep the server's 25 steps a second, and leaves pictures undrawn. Put out some fires.",
		Tries: "firewalls", Keywords: "Diablo 2 frame skip",
	},
	{
		Name: "quake-listen", Title: "Quake: a faster machine runs faster along a wall", At: 3 * time.Second,
		Link:  "v=1&scene=wallhug&a.hz=20&b.hz=72&a.loop=quake&b.loop=quake",
		Text:  "In single player and on a listen server, physics runs at the frame rate. Pushing into the wall gives 377 units a second at 20 fps and 429 at 72, against 320 in the open. Look for the best angle.",
		Tries: "angle", Keywords: "wall hugging strafe",
	},
	{
		Name: "quake-zigzag", Title: "Quake: zigzagging pays more at a high frame rate", At: 4200 * time.Millisecond, Zoom: 3,
		Link:  "v=1&scene=wallhug&a.hz=20&b.hz=72&a.loop=quake&b.loop=quake&angle=55&b.angle=52&move=zigzag",
		Text:  "The client sends one command a frame, and here each pushes to the other side. Each at its best angle, A makes 455 units a second and B 493. Change the angle, or move both to a dedicated server, which hears only some of B's commands.",
		Tries: "angle server", Keywords: "strafe",
	},
	{
		Name: "quake-dedicated", Title: "Quake: a dedicated server sets everybody's speed", At: 3 * time.Second,
		Link:  "v=1&scene=wallhug&hz=72&a.loop=quake&b.loop=quake&server=dedicated&b.ticrate=0.1",
		Text:  "Both clients send 72 commands a second, but A's server ticks at 20 Hz and B's at 10 Hz, where hugging the wall gains almost nothing. Change the display rate and nothing happens; change sys_ticrate and it does.",
		Tries: "hz ticrate", Keywords: "tick rate",
	},
	{
		Name: "quake-overloaded", Title: "Quake: an overloaded server slows its players", At: 3 * time.Second,
		Link:  "v=1&scene=wallhug&hz=72&a.loop=quake&b.loop=quake&server=dedicated&a.serverload=90&b.serverload=30",
		Text:  "Both servers aim for a tick every 50 ms. A's needs 90 ms, so it runs flat out with longer steps, and the wall gives less speed. Past 100 ms of server load, its game goes into slow motion too.",
		Tries: "serverload", Keywords: "too slow tick rate",
	},
	{
		Name: "quakeworld", Title: "QuakeWorld: your own frame rate counts again", At: 2 * time.Second,
		Link:  "v=1&scene=wallhug&a.hz=20&b.hz=72&a.loop=quake&b.loop=quake&server=quakeworld&predict=on",
		Text:  "A QuakeWorld server has no tick for players: it runs each command for as long as the client's frame lasted. So two players on one server move differently. Change either display rate.",
		Tries: "hz", Keywords: "network",
	},
	{
		Name: "quake-framerate", Title: "Quake: host_framerate is slow motion or fast-forward", At: 1800 * time.Millisecond,
		Link:  "v=1&scene=wallhug&hz=50&a.loop=quake&b.loop=quake&c.loop=quake&a.framerate=0.01&c.framerate=0.04",
		Text:  "Frames come every 20 ms. A makes each step 10 ms and plays at half speed, B follows the clock, and C makes each 40 ms and plays at double speed. Add load: only B keeps its speed.",
		Tries: "load", Keywords: "too fast too slow",
	},
	{
		Name: "quake-drift", Title: "Quake: host_framerate drifts until the server drops you", At: 5 * time.Second,
		Link:  "v=1&scene=wallhug&hz=50&a.loop=quake&b.loop=quake&a.framerate=0.01&server=dedicated",
		Text:  "A's clock advances only 10 ms in each 20 ms frame, while the remote server keeps wall time. The gap grows until the connection is lost. Set A's host_framerate to 0.02 and the gap stops growing, until you add load.",
		Tries: "framerate load", Keywords: "disconnect network",
	},
	{
		Name: "quake-lag", Title: "Quake: the picture waits for the server", At: 3 * time.Second,
		Link:  "v=1&scene=wallhug&hz=72&a.loop=quake&b.loop=quake&server=quakeworld&lag=300&b.predict=on",
		Text:  "The dashed ghost is where the server has the player. A draws what the server last said, so each command shows a whole round trip late; B predicts its own commands and is ahead of the server. Change the lag.",
		Tries: "lag", Keywords: "ping latency prediction network",
	},
	{
		Name: "quake-correction", Title: "Quake: a wrong prediction snaps back", At: 2600 * time.Millisecond,
		Link:  "v=1&scene=wallhug&hz=72&a.loop=quake&b.loop=quake&server=quakeworld&a.lag=300&predict=on&rockets=on",
		Text:  "Every two seconds a rocket that the client cannot foresee throws the player back. A has run on for 300 ms by the time it hears, and jumps; B, with no lag, hears at once. The jump grows with the lag.",
		Tries: "lag", Keywords: "rubber banding ping network",
	},
	{
		Name: "quake3-jump", Title: "Quake III: 125 fps jumps higher", At: 1900 * time.Millisecond,
		Link:  "v=1&scene=jump&a.hz=125&b.hz=91&a.loop=variable&b.loop=variable&integrator=snap&ledge=47",
		Text:  "Velocity is rounded to a whole number in every frame. With 8 ms frames the rounding weakens gravity, so A reaches a ledge that B, at 11 ms, cannot. Try 333 Hz, and 143.",
		Tries: "hz", Keywords: "Quake 3 jump height",
	},
	{
		Name: "ragnarok-rate", Title: "Ragnarok: an emulator's firewall hits a fifth as often", At: 3600 * time.Millisecond,
		Link:  "v=1&scene=zone&a.loop=timer&b.loop=timer&a.rate=10&b.rate=50",
		Text:  "The firewall hits once a step. A steps every 100 ms, as emulators do, and B every 20 ms, as the official server is said to, for five times the CPU. Change the rate and count the hits.",
		Tries: "rate", Keywords: "tick rate MMO",
	},
	{
		Name: "ragnarok-siege", Title: "Ragnarok: a siege overloads the server", At: 4600 * time.Millisecond,
		Link:  "v=1&scene=zone&a.loop=timer&b.loop=timer&rate=50&a.crowd=900&b.crowd=300",
		Text:  "With 900 players, A's phases overrun their 20 ms, so it runs flat out and the whole world slows. B still has time to sleep. Find how many players fit: A then hurries until it has made up the lost time.",
		Tries: "crowd", Keywords: "too slow lag MMO",
	},
	{
		Name: "ragnarok-timers", Title: "Ragnarok: Windows oversleeps", At: 3600 * time.Millisecond,
		Link:  "v=1&scene=zone&a.timer=15.625&b.timer=15.625&c.timer=1&a.loop=timer&b.loop=timer&c.loop=timer&rate=50&a.sleep=delay",
		Text:  "On Windows a sleep ends on a 15.6 ms grid, so A's plain 20 ms delay gives 32 steps a second. B sleeps to a deadline and keeps 50, unevenly; C has Linux's 1 ms grid. Change the timer grid.",
		Tries: "timer", Keywords: "sleep resolution setTimeout setInterval timeBeginPeriod",
	},
}
