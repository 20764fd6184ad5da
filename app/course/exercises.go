package course

import (
	"math"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/check/loop"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// Exercise is starter code and a task. It is passed when the check finds nothing, and
// the code does what the task asks.
type Exercise struct {
	Slug  string // never changes: links, ticks and host pages go by it
	Title string
	Topic string
	Task  string

	query   string
	starter link.Pair
	goal    []string // see [link.Goal]
	excused string   // a kind of finding that a later exercise is about
	// These try what the task asks for, in code that the check has passed. They say what it lacks, or return "".
	loopTask  func(x Exercise, engine script.Engine, code string, l loop.Result) string
	sceneTask func(engine script.Engine, code string) string
}

// Exercises lists ticklab's own exercises, in order.
func Exercises() []Exercise {
	const displays = "loop=code&a.hz=30&b.hz=60&c.hz=144"
	return []Exercise{
		{
			Slug: "locked", Title: "Repair a frame-locked loop", Topic: "Measure the time",
			Task:  "This game is only right at 60 Hz. Make it run at the same speed on all three displays.",
			query: "scene=race&" + displays, starter: loopCode(link.All, lockedCode), excused: check.NoClamp,
		},
		{
			Slug: "accumulator", Title: "Write the accumulator", Topic: "Equal steps on any machine",
			Task:  "Long steps let shots through the wall. Save up the time, and spend it in equal steps.",
			query: "a.loop=code&b.loop=code&a.hz=20&b.hz=144", starter: loopCode(link.All, variableCode),
			goal: []string{"fixed"}, excused: check.NoClamp, loopTask: stopsEveryShot,
		},
		{
			Slug: "clamp", Title: "Add the clamp", Topic: "Survive a stall",
			Task:  "B stalls, and then plays all that it missed at once. Limit the time that one frame may add.",
			query: "a.loop=code&b.loop=code&b.spike=2000&every=4", starter: loopCode(link.All, unclampedCode), goal: []string{"fixed"},
			loopTask: stopsEveryShot,
		},
		{
			Slug: "blend", Title: "Add interpolation", Topic: "Smooth motion from few steps",
			Task:  "Ten steps a second look jerky. Keep them, and tell draw how far the next step has come.",
			query: "scene=scroll&a.loop=code&b.loop=code&b.hz=144", starter: loopCode(link.All, unblendedCode), goal: []string{"fixed", "blend"},
			loopTask: keepsTenSteps,
		},
		{
			Slug: "drag", Title: "Make drag independent of the frame rate", Topic: "A factor is not a rate",
			Task:  "The puck stops at the post only at 60 Hz. Make it stop there on every display.",
			query: threeDisplays + "&until=6&repeat=1", starter: sceneCode(slideCode), sceneTask: slidesToThePost,
		},
	}
}

// Experiment returns the start of one of ticklab's own exercises, in a catalog that has
// the kinds of package script.
func (x Exercise) Experiment(c link.Catalog) link.Experiment {
	return build(c, x.query, link.Query{x.starter}.And(link.Exercise.Name, x.Slug))
}

// ExerciseOf returns the exercise that a link sets. One that is not ticklab's own has no Topic.
func ExerciseOf(e link.Experiment) (x Exercise, set bool) {
	name := strings.TrimSpace(e.Get(link.All, link.Exercise.Name))
	for _, x := range Exercises() {
		if strings.EqualFold(x.Slug, name) {
			return x, true
		}
	}
	return Exercise{Slug: name, Title: name, goal: strings.Split(e.Get(link.All, link.Goal.Name), ",")}, name != ""
}

// Excuse turns the findings that the exercise is not about into remarks.
func (x Exercise) Excuse(r check.Result) check.Result {
	if r.Has(x.excused) {
		r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), func(f check.Finding) bool { return f.Kind == x.excused })
		r.Remarks = append(slices.Clip(r.Remarks), "It has no clamp, which this exercise does not ask for.")
		if len(r.Findings) == 0 {
			r.Verdict = check.Same
		}
	}
	return r
}

// LoopLacks says what keeps a loop from passing, or returns "" if it passes.
func (x Exercise) LoopLacks(engine script.Engine, code string, l loop.Result) string {
	switch {
	case len(x.Excuse(l.Result).Findings) > 0:
		return "The check has found a fault."
	case l.Verdict == check.Unknown:
		return "The check cannot tell."
	case !l.InSeconds:
		return "The game takes seconds: pass update the length of each step, in seconds."
	case !l.Watches[0].Agrees || math.Abs(l.Speed-1) > 0.05:
		return "The game must keep to the wall's time on every display."
	case x.excused != check.NoClamp && l.CatchUp > loop.LooseClamp+l.Step:
		return "It still plays " + number.Figure(l.CatchUp) + " s of a stall at once."
	case slices.Contains(x.goal, "fixed") && l.Step == 0:
		return "Its steps are not all equal."
	case slices.Contains(x.goal, "blend") && !l.Blends:
		return "It does not blend between steps."
	case x.loopTask != nil:
		return x.loopTask(x, engine, code, l)
	}
	return ""
}

// SceneLacks is [Exercise.LoopLacks] for a scene.
func (x Exercise) SceneLacks(engine script.Engine, code string, r check.Result) string {
	switch {
	case len(r.Findings) > 0:
		return "The check has found a fault."
	case r.Verdict != check.Same:
		return "A watch must move, and agree in all lanes."
	case x.sceneTask != nil:
		return x.sceneTask(engine, code)
	}
	return ""
}
