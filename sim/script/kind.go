package script

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// maxKinds is how many texts' declarations are remembered: those on screen, in a trial and in the gallery.
const maxKinds = 8

// sceneKinds finds the kind of scene=code that a text is, by loading the text once. An
// experiment asks whenever it looks up a setting, so the answers are kept.
type sceneKinds struct {
	engine Engine
	lock   sync.Mutex
	known  []loaded // the newest first
}

// loaded is what came of loading a text with every param at its default.
type loaded struct {
	code string
	declaration
	readAtLoad []string
	output     Output
}

// started is an engine whose one machine has been made already.
type started struct{ vm VM }

func (s started) Start() (VM, error) { return s.vm, nil }

// of returns the kind of a text, as [scene.Kind.Declare] does.
func (k *sceneKinds) of(code string) scene.Kind {
	l := k.load(cmp.Or(code, StarterScene))
	kind := scene.Kind{
		Name: link.CodeKind, Label: "Your code", Help: "A game in JavaScript.", Keys: keys,
		Settings: l.params, ReadAtLoad: l.readAtLoad, Canvas: l.canvas, Declare: k.of,
		Make: func(v setting.Values) scene.Scene { return newScene(k.engine, l, v) },
	}
	if l.output.Fault != nil {
		kind.Undeclared = l.output.Fault.String()
	}
	return kind
}

func (k *sceneKinds) load(code string) loaded {
	k.lock.Lock()
	defer k.lock.Unlock()
	if i := slices.IndexFunc(k.known, func(l loaded) bool { return l.code == code }); i >= 0 {
		return k.known[i]
	}
	l := loaded{code: code}
	if strings.Contains(code, "param") || strings.Contains(code, "size") {
		vm, err := k.engine.Start()
		if err != nil {
			l.output.Fault = &Fault{Kind: Unavailable, Message: err.Error()}
			return l // which is not kept, since the engine may yet arrive
		}
		l.run(vm)
	}
	k.known = slices.Insert(k.known[:min(len(k.known), maxKinds-1)], 0, l)
	return l
}

func (l *loaded) run(vm VM) {
	var p program
	p.open(started{vm}, l.code, start{seed: 1, scene: true})
	reply := p.load()
	p.release()
	if p.Fault == nil {
		l.declaration, p.Fault = readDeclaration(reply.declared)
	}
	l.readAtLoad, l.output = reply.readAtLoad, p.Output
}

// PointerUse says how much of the pointer a scene's code has used.
type PointerUse int

// The uses, in the order of the guest's numbers.
const (
	NoPointer    PointerUse = iota
	PointerDown             // whether it is down
	PointerPlace            // where it is, too
)

// CanvasOf returns the canvas of a kind of scene=code.
func CanvasOf(kind scene.Kind) scene.Canvas { return cmp.Or(kind.Canvas, usualCanvas) }
