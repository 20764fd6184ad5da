package lessons

import (
	"slices"
	"time"
)

// path is every lesson, in the order in which each needs the one before.
//
// A new one needs a link with lanes a and b, a function in judge.go that picks a choice from
// the lanes' totals, and a row in docs/lessons.md. The tests play it with each prediction, and
// fail unless it starts broken and needs its change.
var path = slices.Concat(onePlayer, network)

var onePlayer = []lesson{
	{
		slug: "faster", title: "Why is my game faster on your machine?", topic: "A loop that counts frames",
		link:     "scene=race&a.loop=locked&b.loop=locked&b.hz=144",
		intro:    "One game, two machines. It takes one step in every frame, and the dashed ghost shows where the gryphon should be. On A’s 60 Hz display it keeps pace. On B’s 144 Hz display it races away.",
		question: "What will B do on a 30 Hz display?",
		choices:  []string{"Keep pace, but look choppy", "Run at half speed", "Still run too fast"},
		setting:  "hz", value: "30", watch: 4 * time.Second, judge: judgeDisplay, explains: 1,
		why: "Each step moves the gryphon the same distance, however long the frame took. So the display sets the speed of the game: half the frames, half the speed.",
	},
	{
		slug: "variable-dt", title: "A game in slow motion", topic: "Variable dt",
		link:     "scene=race&hz=30&a.loop=locked&b.loop=locked",
		intro:    "Both machines draw 30 frames a second, so both games run at half speed. A variable dt loop measures the wall time since the last frame, calls it dt, and moves everything by speed × dt.",
		question: "What will variable dt do for B?",
		choices:  []string{"Full speed, with more frames", "Nothing: it stays slow", "Full speed, with the same frames"},
		setting:  "loop", value: "variable", watch: 4 * time.Second, judge: judgeVariable, explains: 2,
		why: "A loop cannot make the machine draw faster, but it can make each step longer, so that game time keeps up with wall time. Long steps have a price, though.",
	},
	{
		slug: "tunnelling", title: "Shots that pass through walls", topic: "Tunnelling",
		link:     "vsync=off&load=30&shots=10&a.loop=variable&b.loop=variable",
		intro:    "Both lanes use variable dt, on machines that need 30 ms for a frame. The wall should stop every shot, and the game tests for a hit after every step. Yet some go through.",
		question: "At 50 ms, how many go through in B?",
		choices:  []string{"Fewer than in A", "About as many", "More than in A"},
		setting:  "load", value: "50", watch: 6 * time.Second, judge: judgeTunnelling, explains: 2,
		why: "A shot exists only where a step leaves it. A longer frame makes a longer step, and a step longer than wall and shot together can land on the far side without touching.",
	},
	{
		slug: "determinism", title: "Two players, one level", topic: "Determinism",
		link:     "scene=tower&jitter=60&b.noise=2&rate=30&a.loop=fixed&b.loop=variable",
		intro:    "Two players defend the same level, on machines that stutter differently. A creep leaks if no step ends while it is in the tower’s range. A uses fixed dt: its steps are all 1/30 s. B’s follow its frames, and the two games part.",
		question: "With fixed dt, which creeps will B leak?",
		choices:  []string{"The same ones as in A", "Still different ones", "None"},
		// By 9 s the whole wave has passed the tower, so both lanes count the same creeps.
		setting: "loop", value: "fixed", watch: 9 * time.Second, judge: judgeDeterminism, explains: 0,
		why: "Equal steps give an equal game, whatever the frames were. Replays and lockstep multiplayer rest on that. A fixed step does not remove the leaks: it makes them repeatable.",
	},
	{
		slug: "accumulator", title: "One leaks, the other crawls", topic: "The accumulator",
		link:     "load=50&a.loop=variable&b.loop=locked",
		intro:    "At 20 frames a second, A keeps time but its shots go through the wall, and B blocks them all but crawls. A fixed dt loop adds each frame’s wall time to an accumulator, and pays it out as game time in whole steps of 1/60 s.",
		question: "With fixed dt, what will B take each frame?",
		choices:  []string{"One long step, at full speed", "Three short steps, at full speed", "One short step, and stay slow"},
		setting:  "loop", value: "fixed", watch: 4 * time.Second, judge: judgeAccumulator, explains: 1,
		why: "The loop steps while a whole step is owed, and keeps the remainder. A slow frame gets more steps, never longer ones.",
	},
	{
		slug: "spiral", title: "The spiral of death", topic: "When catching up makes it worse",
		link:     "scene=race&stepload=12&rate=100&a.loop=fixed&b.loop=fixed",
		intro:    "Here a step covers 10 ms of game time but takes 12 ms to compute. So every frame ends owing more steps than the one before, and takes longer still. Watch the frame rate sink.",
		question: "What if B takes at most 5 steps a frame?",
		choices:  []string{"Steady frames, in slow motion", "Steady frames, at full speed", "Its frames keep growing"},
		setting:  "maxsteps", value: "5", watch: 6 * time.Second, judge: judgeSpiral, explains: 0,
		why: "The limit drops the time that B cannot simulate, so its frames stop growing. A drops nothing, and all but freezes. Only cheaper or fewer steps give full speed too.",
	},
	{
		slug: "interpolation", title: "A landscape that judders", topic: "Interpolation",
		link:     "scene=scroll&teleport=0&rate=20&a.loop=fixed&b.loop=fixed",
		intro:    "Fewer steps are cheaper, but at 20 steps a second two frames in three repeat the one before, and the landscape judders. Interpolating draws a blend of the last two steps, weighted by the accumulator’s remainder.",
		question: "What will interpolating do for B?",
		choices:  []string{"Smooth it, by taking more steps", "Smooth it, with the same steps", "It will still judder"},
		setting:  "draw", value: "interpolate", watch: 4 * time.Second, judge: judgeInterpolation, explains: 1,
		why: "Only the drawing changed: each frame shows a new point between two steps. The price is delay, for the picture is one step behind the dashed marks.",
	},
	{
		slug: "swept", title: "A sound loop, and a leaky wall", topic: "Swept collision",
		link:     "rate=20&shots=10&a.loop=fixed&b.loop=fixed&draw=interpolate",
		intro:    "This loop is fixed, repeatable and smooth, and shots still go through: each moves 45 px a step, and wall and shot together are 20 px. Swept collision tests the whole path of a step, not only its end.",
		question: "If B sweeps, how many shots go through?",
		choices:  []string{"At least as many as in A", "Fewer, but still some", "None"},
		setting:  "collide", value: "swept", watch: 5 * time.Second, judge: judgeSwept, explains: 2,
		why: "A path that crosses the wall is a hit, however long the step. So use all three: fixed steps for a repeatable game, interpolation for smooth frames, and swept tests for what moves fast.",
	},
	{
		slug: "integrator", title: "A spring that blows up", topic: "Integrators",
		link:     "scene=spring&a.loop=fixed&b.loop=fixed&integrator=euler",
		intro:    "The steps are short and equal, yet each swing is wider than the last. Euler’s method moves the cart, then changes its speed. Semi-implicit Euler has the same two lines, in the other order.",
		question: "With the lines swapped, what will B do?",
		choices:  []string{"Blow up, only later", "Swing on, about as wide", "Slow down and stop"},
		setting:  "integrator", value: "semi", watch: 5 * time.Second, judge: judgeIntegrator, explains: 1,
		why: "Euler’s errors all point outward, so each step adds energy. In the other order, what one part of a swing gains the next loses. One long step can still blow it up.",
	},
	{
		slug: "stack", title: "A tower that nobody touched", topic: "Contacts under uneven steps",
		link:     "scene=stack&vsync=off&load=2&jitter=62&a.loop=variable&b.loop=variable&rate=30",
		intro:    "These machines stutter: a frame takes from 2 to 64 ms, and there are about 30 a second. With variable dt the crates shake, and sooner or later the tower falls. Fixed dt at 30 Hz takes no more steps than that.",
		question: "With fixed dt, what will B’s crates do?",
		choices:  []string{"Shake just as much", "Shake less, but still shake", "Come to rest"},
		setting:  "loop", value: "fixed", watch: 8 * time.Second, judge: judgeStack, explains: 2,
		why: "A solver starts each step with the pushes that held the crates in the last one. Under equal steps they stay right, so the pile settles. Whenever dt changes they are wrong, and the crates get a jolt.",
	},
}
