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
	"ticklab/sim/setting"
)

// The limits on a piece of code, in a loop's frame or in one update or draw of a scene.
const (
	// MaxTurns is the most calls and branches. A pass of a loop takes two: its test, and the jump back.
	MaxTurns = 2_000_000
	// TurnsPerCheck is how often QuickJS asks whether it should stop.
	TurnsPerCheck = 10_000
	// MaxFuel is the most work of any kind, since one turn in a built-in function can take for
	// ever. It is about a tenth of a second. The page counts fuel inside QuickJS's module (see
	// web/internal/shrink), and package native estimates it.
	MaxFuel = 1_100_000_000
	// MaxMemory is in bytes.
	MaxMemory = 64 << 20
)

// Work is what a call has cost, or may cost. Neither measure grows on a slow or busy machine.
type Work struct {
	Checks int // the times that QuickJS has asked whether it should stop
	Fuel   int64
}

// Engine makes virtual machines.
type Engine interface {
	// Start returns a machine that has evaluated the source of package guest, and has
	// [MaxMemory]. An error says why no code can run just now, and is shown to the reader.
	Start() (VM, error)
}

// Pausing is an engine for long work in a page. It calls Pause before each request, where no lock
// is held, so that the page can have a turn.
type Pausing struct {
	Engine
	Pause func()
}

// VM is one QuickJS machine.
type VM interface {
	// Call passes a request to the guest's function, and then lets promises settle. If
	// the answer is empty it does so once more, with an empty request, which is all that most
	// frames need. It stops the code once it has done more work than is allowed. An error
	// is [ErrTooMuchWork], or what the guest could not catch, with its stack.
	Call(request string, allowed Work) (answer string, used Work, err error)
	Close()
}

// pageAge is how long the page has been open when a loop starts.
var pageAge = &setting.Setting{
	Name: "age", Label: "Page's age", Unit: "ms", Max: 1e9, Default: "1000", Rare: true,
	Slider: setting.Slider{Max: 10000, Step: 100},
	Help:   "What performance.now() reads as your loop starts.",
}

// Catalog returns ticklab's own kinds, with loop=code and scene=code on an engine.
func Catalog(engine Engine) link.Catalog {
	// Both kinds are complete and their names are free, so neither is refused.
	c, _ := link.Catalog{}.WithLoops(loop.Kind{
		Name: link.CodeKind, Label: "Your code", Help: "a loop in JavaScript", Family: loop.Technique,
		Settings: []*setting.Setting{pageAge},
		Make:     func() loop.Loop { return &codeLoop{engine: engine} },
	})
	kinds := &sceneKinds{engine: engine}
	c, _ = c.WithScenes(kinds.of(StarterScene))
	return c
}

// In reports whether a catalog has the two kinds.
func In(c link.Catalog) bool {
	return slices.ContainsFunc(c.Loops(), func(k loop.Kind) bool { return k.Name == link.CodeKind })
}

// Uses reports whether an experiment runs any code.
func Uses(e link.Experiment) bool {
	for _, lane := range e.Lanes() {
		if e.Loop(lane).Name == link.CodeKind {
			return true
		}
	}
	return e.Scene().Name == link.CodeKind
}
