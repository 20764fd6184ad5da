// Package script runs a reader's own JavaScript as a loop or a scene.
//
// [Catalog] adds loop=code and scene=code to ticklab's own kinds. The code runs in an
// [Engine], which is QuickJS: package native has it for Go programs, and the page brings
// its own. Inside the engine, the scripts of package guest give the code a lane's clock.
package script

import (
	"slices"

	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene/game"
	"ticklab/sim/setting"
)

// Name is the name of both kinds, as in loop=code.
const Name = "code"

// The limits on a piece of code. A turn is one call of a function, or one pass of a loop.
const (
	// MaxTurns is the most work in a loop's frame, or in one update or draw of a scene.
	MaxTurns = 1_000_000
	// TurnsPerCheck is how often QuickJS asks whether it should stop.
	TurnsPerCheck = 10_000
	// MaxMemory is in bytes.
	MaxMemory = 64 << 20
)

// Engine makes virtual machines.
type Engine interface {
	// Start returns a machine that has evaluated the source of package guest, and has
	// [MaxMemory]. An error says why no code can run just now, and is shown to the reader.
	Start() (VM, error)
}

// VM is one QuickJS machine.
type VM interface {
	// Call passes a request to the guest's function, and then lets promises settle. If
	// the answer is empty it does so once more, with an empty request, which is all that most
	// frames need. It counts QuickJS's checks, and stops the code once they are more than
	// allowed. An error is what the guest could not catch, with its stack.
	Call(request string, allowed int) (answer string, checks int, err error)
	Close()
}

// Age is how long the page has been open when a loop starts.
var Age = &setting.Setting{
	Name: "age", Label: "Page's age", Unit: "ms", Max: 1e9, Default: "1000", Rare: true,
	Slider: setting.Slider{Max: 10000, Step: 100},
	Help:   "What performance.now() reads as your loop starts.",
}

// Catalog returns ticklab's own kinds, with loop=code and scene=code on an engine.
func Catalog(engine Engine) link.Catalog {
	// Both kinds are complete and their names are free, so neither is refused.
	c, _ := link.Catalog{}.WithLoops(loop.Kind{
		Name: Name, Label: "Your code", Help: "a loop in JavaScript", Family: loop.Technique,
		Settings: []*setting.Setting{Age},
		Make:     func() loop.Loop { return &codeLoop{engine: engine} },
	})
	c, _ = c.WithScenes(game.Kind{
		Name: Name, Label: "Your code", Help: "A game in JavaScript.", Keys: keys,
		Make: func(v setting.Values) game.Scene { return newScene(engine, v) },
	})
	return c
}

// In reports whether a catalog has the two kinds.
func In(c link.Catalog) bool {
	return slices.ContainsFunc(c.Loops(), func(k loop.Kind) bool { return k.Name == Name })
}

// Uses reports whether an experiment runs any code.
func Uses(e link.Experiment) bool {
	for _, lane := range e.Lanes() {
		if e.Loop(lane).Name == Name {
			return true
		}
	}
	return e.Scene().Name == Name
}
