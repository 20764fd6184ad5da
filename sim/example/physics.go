package example

import "time"

// The common faults of physics. Each has the fault in lane A, and a cure in the lanes after it.
var physics = []Example{
	{
		Name: "spring-explodes", Title: "A spring explodes after one long frame", At: 3700 * time.Millisecond,
		Link:  "v=1&scene=spring&spike=300&every=3&a.loop=variable&b.loop=fixed&frequency=3",
		Text:  "Every three seconds one frame takes 300 ms. A plays it as one step, and this spring bears only 106 ms. B plays it as 18 short ones. Shorten the stall to 20 ms, tap to mend the spring, and A holds too.",
		Tries: "spike", Keywords: "physics unstable blows up NaN stall",
		Wrong: oneStep,
		Right: fixedSteps,
	},
	{
		Name: "spring-energy", Title: "A spring swings wider and wider", At: 2500 * time.Millisecond,
		Link:  "v=1&scene=spring&a.loop=fixed&b.loop=fixed&c.loop=fixed&a.integrator=euler&c.integrator=rk4",
		Text:  "The steps are short and equal, yet Euler's method adds 1.1% to A's energy in each. B's semi-implicit Euler only wavers, and C's RK4 is all but exact. At 5 steps a second, C runs down.",
		Tries: "rate", Keywords: "physics unstable integrator drift symplectic",
		Wrong: "x += v * dt\nv -= k * oldX * dt",
		Right: "v -= k * x * dt\nx += v * dt",
	},
	{
		Name: "stiff-spring", Title: "A stiff joint needs a higher step rate", At: 2 * time.Second,
		Link:  "v=1&scene=spring&a.loop=fixed&b.loop=fixed&b.rate=600&frequency=20",
		Text:  "A spring that swings 20 times a second bears steps of 15.9 ms, and A's last 16.7. Fixed steps only make the explosion repeatable. B takes ten times as many. At a frequency of 3 Hz, both hold.",
		Tries: "frequency", Keywords: "physics unstable blows up substeps",
		Wrong: "update(STEP)",
		Right: "for (let i = 0; i < 10; i++)\n  update(STEP / 10)",
	},
	{
		Name: "stack-topples", Title: "A stack topples on a slow machine", At: 3600 * time.Millisecond,
		Link:  "v=1&scene=stack&load=50&a.loop=variable&b.loop=fixed",
		Text:  "Nothing touches either tower. A's steps last 50 ms, too long for the solver to balance six crates; B takes three short steps a frame. Tap to fire the cannon. With 50 solver iterations, A stands too.",
		Tries: "iterations", Keywords: "physics boxes Box2D Matter unstable",
		Wrong: oneStep,
		Right: fixedSteps,
	},
	{
		Name: "stack-jitters", Title: "Resting crates jitter", At: 3 * time.Second,
		Link:  "v=1&scene=stack&jitter=40&a.loop=variable&b.loop=variable&c.loop=fixed&b.warmstart=scaled",
		Text:  "Each of A's contacts starts with the push that held it in the last step, which is wrong whenever dt changes. B scales that push by dt, and C's dt never changes. Set the jitter to 0 and A rests.",
		Tries: "jitter", Keywords: "physics boxes shake vibrate warm start Box2D Matter",
		Wrong: "push = lastPush",
		Right: "push = lastPush * dt / lastDt",
	},
	{
		Name: "stack-sinks", Title: "Crates fall through the floor", At: 3 * time.Second,
		Link:  "v=1&scene=stack&load=250&a.loop=variable&b.loop=fixed",
		Text:  "At four frames a second, a crate that comes loose in A drops further than the floor is thick in a single step. B draws as seldom, and stands still. At a load of 10 ms, A stands too.",
		Tries: "load", Keywords: "physics boxes tunneling tunnelling ground",
		Wrong: oneStep,
		Right: fixedSteps,
	},
	{
		Name: "two-piles", Title: "One shot, and a different pile on each machine", At: 4500 * time.Millisecond,
		Link:  "v=1&scene=stack&jitter=32&b.noise=2&d.noise=2&a.loop=variable&b.loop=variable&c.loop=fixed&d.loop=fixed&knock=on",
		Text:  "Two machines stutter differently, and the same shot is fired on both. With variable dt, A and B end with different piles. With fixed dt, C and D agree to the last bit. Set the jitter to 0, and from the next shot all four look alike.",
		Tries: "jitter", Keywords: "physics deterministic determinism desync replay multiplayer",
		Wrong: oneStep,
		Right: fixedSteps,
	},
}
