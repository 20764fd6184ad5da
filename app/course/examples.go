package course

import (
	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

// Example shows a mistake that people make in a game's own code, beside its cure.
type Example struct {
	Slug    string
	Title   string
	Caption string

	query string
	code  link.Query
}

// Experiment returns the example, in a catalog that has the kinds of package script.
func (x Example) Experiment(c link.Catalog) link.Experiment {
	return build(c, x.query, x.code.And(link.Caption.Name, x.Caption))
}

const threeDisplays = "scene=code&loop=variable&" + check.ThreeDisplays

// Blanks lists the places to start from: a sound loop, and a sound scene.
func Blanks() []Example {
	return []Example{
		{"loop", "A loop of your own", "", "a.loop=code&b.loop=variable", link.Query{loopCode(link.All, script.StarterLoop)}},
		{"scene", "A game of your own", "", threeDisplays, link.Query{sceneCode(script.StarterScene)}},
	}
}

// Examples lists the examples.
func Examples() []Example {
	scene := func(code string) link.Query { return link.Query{sceneCode(code)} }
	return []Example{
		{"gravity", "Gravity without dt", "A jump of 30 px at 60 Hz is 12.5 px at 144 Hz.",
			threeDisplays + "&until=2&repeat=1", scene(gravityCode)},
		{"drag", "Drag once a step", "A list slides half as far when the display is twice as fast.",
			threeDisplays + "&until=4&repeat=1", scene(dragCode)},
		{"twice", "dt twice", "The runner is faster on a slower machine.", threeDisplays, scene(twiceCode)},
		{"camera", "A camera that shakes", "The camera moves in each frame, and the body 50 times a second.",
			"scene=code&loop=fixed&rate=50&draw=interpolate&a.hz=50&b.hz=60&c.hz=144", scene(cameraCode)},
		{"stale", "The frame before's dt", "On even frames nobody notices. On B's uneven ones, the runner shakes.",
			"scene=code&a.loop=variable&b.loop=variable&b.jitter=50", scene(staleCode)},
		{"reload", "A reload noticed late", "Lines in the wrong order cost two steps a shot, so slow machines fire less.",
			threeDisplays, scene(reloadCode)},
		{"pixels", "Whole pixels", "Rounding down in each step makes west faster than east.",
			threeDisplays + "&until=5&repeat=1", scene(pixelsCode)},
		{"float32", "A 32-bit clock", "After three days, a frame at 144 Hz is too short to move the clock.", threeDisplays, scene(float32Code)},
		{"interval", "A timer of whole ms", "setInterval(tick, 1000 / 60) runs at 62.5 fps, and 4% too fast.",
			"scene=race&a.loop=code&b.loop=code&a.label=wrong&b.label=right", link.Query{loopCode("a", intervalCode), loopCode("b", deadlineCode)}},
		{"spring", "A spring and one long frame", "B stalls for 400 ms, and its spring flings the panel away.",
			"scene=code&a.loop=variable&b.loop=variable&b.spike=400&every=0.1&until=3&repeat=1", scene(springCode)},
		{"joint", "A stiff joint", "The joint explodes at 30 steps a second, and holds only at a higher rate.",
			"scene=code&loop=fixed&a.rate=30&b.rate=60&c.rate=240&until=3&repeat=1", scene(jointCode)},
		{"drift", "Two runs drift apart", "A and B take the same steps, and agree for ever. C's step is 0.9 ns longer.",
			"scene=code&a.loop=fixed&b.loop=fixed&b.hz=144&c.loop=code", link.Query{sceneCode(bumpersCode), loopCode("c", roundedCode)}},
	}
}
