package example_test

import (
	"maps"
	"math"
)

func init() {
	maps.Copy(stories, map[string]story{
		"spring-explodes": tells("a", over("a", "energy", 1e6), under("b", "energy", 1.2)),
		"spring-energy": tells("a", is("a", "energy", math.Pow(1.010966, 1200)),
			over("b", "energy", 0.95), under("b", "energy", 1.06), under("c", "error", 0.001)),
		"stiff-spring":  tells("a", over("a", "energy", 1e6), under("b", "energy", 1.2)),
		"stack-topples": tells("a", over("a", "collapses", 2), is("b", "collapses", 0), under("b", "shake", 0.001)),
		"stack-jitters": tells("a", over("a", "shake", 0.2), under("b", "shake", 0.001), under("c", "shake", 0.001)),
		"stack-sinks":   tells("a", over("a", "sunk", 5), is("b", "sunk", 0), is("b", "down", 0)),
		"two-piles":     tells("ab", is("a", "parted", 1), is("b", "parted", 1), is("c", "parted", 0), is("d", "parted", 0), over("c", "down", 5)),
	})
}
