package script

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"ticklab/sim/link"
	"ticklab/sim/number"
)

// Event is something that happens in the page around a piece of code.
type Event struct {
	At float64 `json:"at"` // seconds
	// Type is keydown, keyup, pointerdown, pointermove, pointerup, [Hide] or [Show].
	Type string `json:"type"`
	// Code, Key and KeyCode are those of a KeyboardEvent.
	Code    string  `json:"code,omitempty"`
	Key     string  `json:"key,omitempty"`
	KeyCode int     `json:"keyCode,omitempty"`
	X       float64 `json:"x,omitempty"`
	Y       float64 `json:"y,omitempty"`
	Button  int     `json:"button,omitempty"`
}

// The types of event that hide the tab and show it again, with visibilitychange, blur and focus.
const (
	Hide = "hide"
	Show = "show"
)

// Habits is what a piece of code has been seen to use.
type Habits struct {
	KeysRead []string // the names that a scene has looked up in keys
	Heard    []string // the types of [Event] that it has a listener for
	Expected []Expected
	Bare     bool // a loop has called update with no argument
	Timed    bool // a loop has read a clock, or takes a frame's timestamp
	InMs     bool // it says that it counts in ms
	Draws    bool // a scene has a function draw
}

// Expected is the right answer that a call of expect gives for a watch.
type Expected struct {
	Name         string
	Want, Within float64
}

// read takes in one line of the guest's answer.
func (h *Habits) read(tag string, in words) {
	switch tag {
	case "k":
		h.KeysRead = append(h.KeysRead, plain(string(in)))
	case "h":
		h.Heard = append(h.Heard, string(in))
	case "x":
		want, within := in.float(), in.float()
		h.Expected = append(h.Expected, Expected{plain(string(in)), want, within})
	case "b":
		h.Bare = h.Bare || in == "bare"
		h.Timed = h.Timed || in == "timed"
		h.InMs = h.InMs || in == "ms"
		h.Draws = h.Draws || in == "draws"
	}
}

// Probe runs a loop or a scene by itself, on frames and events of the caller's choosing. Unlike a
// lane it takes steps of any length, and waits for them for any time. Its Output has no samples.
type Probe struct {
	program
	ownUpdate bool
	// What a loop has stepped outside a frame, which counts as part of the next.
	steps    []Steps
	steppers int
}

// NewProbe loads a loop in a page of some age. Call Close when done.
func NewProbe(engine Engine, code string, age time.Duration) *Probe {
	p := &Probe{}
	p.open(engine, code, start{seed: 1, age: age})
	loaded := p.load()
	p.ownUpdate, p.steps = loaded.ownUpdate, loaded.Steps
	return p
}

// NewSceneProbe loads a scene with every param at its default.
func NewSceneProbe(engine Engine, code string, seed int64) *Probe {
	p := &Probe{}
	p.open(engine, code, start{seed: seed, scene: true})
	p.loadScene()
	return p
}

// NewSceneProbeOf loads an experiment's scene, with the params of its first lane. It also watches
// some expressions, in the scope of the code's last line.
func NewSceneProbeOf(engine Engine, e link.Experiment, seed int64, expressions []string) *Probe {
	code := cmp.Or(e.Get(link.All, link.SceneCode.Name), StarterScene)
	for i, expression := range expressions {
		// An expression with a mistake in it must fail by itself, and not as the scene's error.
		text, _ := json.Marshal("() => (" + expression + "\n)") // a string always can
		code += "\n;try { ticklab$watch('" + OutsideName(i) + "', eval(" + string(text) + ")) } catch {}"
	}
	p, params := &Probe{}, declaration{params: e.Scene().Settings}.spell(e.Values(e.Lanes()[0]))
	p.open(engine, code, start{seed: seed, scene: true, params: params})
	p.loadScene()
	return p
}

// OutsideName is the name of the watch of the expression at an index. The expression may be too long for one.
func OutsideName(index int) string { return "ticklab$" + strconv.Itoa(index) }

// Frame runs a loop's frame at a wall time. The machine was busy until free, so no timer fired before.
func (p *Probe) Frame(at, free time.Duration) Reply {
	r := p.ask(at, request('F', int64(at), int64(free), 0, 0))
	if p.steps != nil {
		r.Steps, r.Steppers = slices.Concat(p.steps, r.Steps), r.Steppers+p.steppers
		p.steps, p.steppers = nil, 0
	}
	return r
}

// Step calls a scene's update, in the frame at a wall time.
func (p *Probe) Step(at, dt time.Duration) { p.ask(at, request('U', int64(at), 0, int64(dt))) }

// Picture is what a scene has drawn in one frame.
type Picture string

// Draw calls a scene's draw, in the frame at a wall time.
func (p *Probe) Draw(at time.Duration, blend float64) Picture {
	return Picture(p.ask(at, request('D', int64(at), 0)+" "+number.Exact(blend)).picture)
}

// Wait runs the timers that are due by a wall time, but no frame. They are all late, and fire at that time.
func (p *Probe) Wait(at time.Duration) Reply {
	return p.ask(at, request('E', int64(at), int64(at))+"\n")
}

// Send runs the timers that are due by a wall time, and then sends an event.
func (p *Probe) Send(at time.Duration, e Event) {
	text, _ := json.Marshal(e) // one that cannot be written is not sent
	r := p.ask(at, request('E', int64(at), 0)+"\n"+string(text))
	p.steps, p.steppers = append(p.steps, r.Steps...), p.steppers+r.Steppers
}

// StopClock makes every clock read as it did at the start. Frames and timers still come.
func (p *Probe) StopClock() { p.ask(0, "S") }

// Habits returns what the code has used so far, or nothing if it has stopped.
func (p *Probe) Habits() Habits { return p.ask(0, "?").habits }

// OwnUpdate reports whether a loop has an update of its own.
func (p *Probe) OwnUpdate() bool { return p.ownUpdate }

// Close frees the probe's machine.
func (p *Probe) Close() { p.release() }
