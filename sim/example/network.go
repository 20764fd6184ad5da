package example

import "time"

var network = []Example{
	{
		Name: "input-lag", Title: "Input lag: every press waits for the server", At: 3200 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.netcode=wait",
		Text:  "A draws only what the server has said, so each press takes a round trip to show. B predicts, and answers in its next step. Take the keys, which steer both lanes, and then change the lag.",
		Tries: "lag", Keywords: "ping latency sluggish delay dumb client prediction online multiplayer netcode",
		Wrong: "send(input)\n// later, from the server:\nme = snapshot.me", Right: "send(input)\nmove(me, input) // at once",
	},
	{
		Name: "rubber-banding", Title: "Rubber-banding: you are pulled back as you run", At: 1900 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.netcode=predict",
		Text:  "A moves at once, and then believes a position that is a round trip old. B starts from the same snapshot, and runs its unconfirmed inputs again. Raise the lag, and A is pulled further back.",
		Tries: "lag", Keywords: "rubberbanding snapback reconciliation prediction ping online multiplayer netcode",
		Wrong: "me = snapshot.me", Right: "me = snapshot.me\nfor (const i of unconfirmed)\n  move(me, i)",
	},
	{
		Name: "teleporting-players", Title: "Teleporting players: the others freeze and jump", At: 2400 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&lag=60&loss=20&a.buffer=0&b.buffer=250",
		Text:  "A draws each snapshot as it comes, so every lost one is a jump. B keeps five in hand and blends between them, at the price of showing an older moment. Shorten B's buffer until it runs dry.",
		Tries: "buffer", Keywords: "warping packet loss entity interpolation snapshot online multiplayer netcode",
		Wrong: "draw(latest.them)", Right: "const t = now - BUFFER\ndraw(mix(before(t), after(t), t))",
	},
	{
		Name: "hit-registration", Title: "A perfect shot misses a running player", At: 3400 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.compensate=off",
		Text:  "You aim at a picture of the past. A's server judges the shot against the present, and B's rewinds to what you saw. A hits again only if lag and buffer together are under 100 ms.",
		Tries: "lag buffer", Keywords: "hitreg registration lag compensation ping online multiplayer netcode",
		Wrong: "hit = test(shot, them)", Right: "const then = history(shot.saw)\nhit = test(shot, then.them)",
		Zoom: 3, Pan: 0.5,
	},
	{
		Name: "behind-cover", Title: "Shot behind cover: they had reached the wall", At: 1450 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.lag=340&b.lag=60",
		Text:  "The server believes what the shooter saw. In A, the news reaches the other player most of a second after that moment, safely behind the wall. Lower A's lag, or switch compensation off and miss instead.",
		Tries: "lag compensate", Keywords: "around corner peeker's advantage lag compensation ping online multiplayer netcode",
		Wrong: "// believe any shooter\nrewind(shot.age)", Right: "// the laggy must lead their aim\nrewind(Math.min(shot.age, LIMIT))",
		Zoom: 3, Pan: 1,
	},
	{
		Name: "input-burst", Title: "After a stall, a burst of inputs", At: 2700 * time.Millisecond,
		Link:  "v=1&scene=duel&spike=600&a.loop=fixed&b.loop=fixed&b.maxdt=100",
		Text:  "Your machine stalls every two seconds. A then sends every step that it owes at once, and you leap across their screen; B drops most of that time. Make the stall longer.",
		Tries: "spike", Keywords: "catch up warping lag spike online multiplayer netcode",
		Wrong: "owed += dt", Right: "owed += Math.min(dt, 0.1)",
	},
	{
		Name: "server-lag", Title: "An overloaded server slows everyone", At: 3 * time.Second,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.serverload=200&b.serverload=30",
		Text:  "A's server needs 200 ms for a tick, and plays only 100 ms of the game in it. Both players crawl, and are pulled back, however fast their own machines are. Take the load off.",
		Tries: "serverload", Keywords: "too slow tick rate online multiplayer netcode",
		Wrong: "// in every tick\nfor (const npc of all) think(npc)", Right: "// as many as there is time for\nwhile (timeLeft()) think(next())",
	},
	{
		Name: "lockstep", Title: "Lockstep stutters, and rollback does not", At: 5400 * time.Millisecond,
		Link:  "v=1&scene=duel&a.loop=fixed&b.loop=fixed&a.netcode=lockstep&b.netcode=rollback",
		Text:  "Two peers exchange only their inputs. A waits for each one; B guesses, and plays the steps again when it was wrong. An input delay of 6 steps gives A its speed back, and makes every press late.",
		Tries: "inputdelay", Keywords: "GGPO fighting game peer online multiplayer netcode",
		Wrong: "if (!theirs[n]) return\nupdate(mine[n], theirs[n])", Right: "update(mine[n], theirs[n] ?? last)\n// if that was wrong:\nload(n); replay()",
	},
	{
		Name: "slow-peer", Title: "One slow machine slows both players", At: 3 * time.Second,
		Link:  "v=1&scene=duel&load=25&a.loop=locked&b.loop=fixed&lag=40&netcode=lockstep&inputdelay=3",
		Text:  "Your machine draws 40 frames a second. A takes one step in each, and under lockstep the other player must wait for them all; B still takes 60. Take the load off.",
		Tries: "load", Keywords: "too slow lockstep RTS online multiplayer netcode",
		Wrong: "// one step in every frame\nupdate(STEP)", Right: fixedSteps,
	},
	{
		Name: "peer-desync", Title: "Desync: the same inputs, two different games", At: 5 * time.Second,
		Link:  "v=1&scene=duel&jitter=40&a.loop=variable&b.loop=fixed&lag=100&netcode=rollback",
		Text:  "Peers agree on inputs, and trust the steps to do the rest. A's steps follow its frames, so one long frame parts the two games for good. Give A a fixed loop.",
		Tries: "loop", Keywords: "out of sync deterministic determinism lockstep rollback online multiplayer netcode",
		Wrong: oneStep, Right: fixedSteps,
	},
}
