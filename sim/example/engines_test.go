package example_test

import "maps"

func init() {
	maps.Copy(stories, map[string]story{
		"adaptive-sync": tells("a", over("a", "uneven", 500), is("b", "uneven", 0), is("a", "fps", 1000.0/11), is("b", "fps", 1000.0/11)),
		"noisy-clock":   tells("a", is("a", "fps", 60), over("a", "uneven", 200), is("b", "uneven", 0)),
		"ebiten-rhythm": tells("a", over("a", "repeated", 250), over("a", "jumped", 250), is("b", "mostSteps", 1), is("b", "repeated", 0)),
		"glaiel-snap":   tells("a", over("a", "repeated", 270), over("a", "jumped", 270), is("b", "mostSteps", 1), is("b", "repeated", 0)),
		"arcade-judder": tells("a", is("a", "repeated", 20*(144-60)), is("b", "repeated", 0)),
	})
	maps.Copy(promises, map[string][]string{
		"adaptive-sync": {"load=5", `A ✓ smooth, 100%, 144 fps.*B ✓`},
		"noisy-clock":   {"wobble=0", `A ✓ smooth.*B ✓`},
		"ebiten-rhythm": {"hz=144", `A ✕ judders.*B ✕ judders`},
		"glaiel-snap":   {"wobble=3", `B ✕`},
		"arcade-judder": {"hz=60", `A ✓ smooth.*B ✓ smooth`},
	})
}
