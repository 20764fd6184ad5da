package scene

import (
	"slices"

	"ticklab/sim/check"
	"ticklab/sim/script"
)

// beatsASecond is the grid that self-play presses on. Displays of 30, 60 and 144 Hz all begin a frame at each beat.
const beatsASecond = 6

// chooseInput takes the given input or else plays by itself, and returns a play with no input.
func (c *checker) chooseInput(slowest schedule) (idle *play) {
	idle = c.playWith(slowest, nil, c.seed)
	c.input = slices.DeleteFunc(check.InOrder(c.options.Input), func(e script.Event) bool { return e.At > c.seconds })
	if len(c.options.Input) > 0 || c.options.Idle {
		c.result.NoteInput(check.GivenInput, c.input)
		return idle
	}
	// A game shows some of its keys only once another has taken it past its title.
	const rounds = 4
	var controls []script.Event
	latest := idle
	for range rounds {
		known := len(controls)
		for _, control := range c.controlsOf(latest) {
			if !slices.Contains(controls, control) {
				controls = append(controls, control)
			}
		}
		if len(controls) == known {
			break
		}
		c.input = selfPlay(controls, c.seconds)
		latest = c.play(slowest)
	}
	c.result.NoteInput(check.SelfPlay, c.input)
	return idle
}

// controlsOf returns the keys that a scene has read or may be listening for, and a click if it listens for that.
func (c *checker) controlsOf(p *play) (controls []script.Event) {
	laneKeys := map[string]string{
		"left": "ArrowLeft", "KeyA": "ArrowLeft", "right": "ArrowRight", "KeyD": "ArrowRight",
		"jump": "Space", "ArrowUp": "Space", "KeyW": "Space",
	}
	for _, name := range p.habits.KeysRead {
		if code, isAlias := laneKeys[name]; isAlias {
			name = code
		}
		controls = append(controls, check.Key(name))
	}
	heard := check.ControlsFor(p.habits.Heard, c.code, "Enter", "Space", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown")
	if i := slices.Index(heard, check.Click); i >= 0 {
		canvas := script.CanvasOf(c.experiment.Scene())
		heard[i].X, heard[i].Y = canvas.Width/2, canvas.Height/2
	}
	// These pause a game, or start it again.
	return append(controls, slices.DeleteFunc(heard, func(e script.Event) bool { return e.Code == "KeyP" || e.Code == "KeyR" })...)
}

// selfPlay waits a moment, taps each control, holds each for as long as there is time, and ends with all of them together.
func selfPlay(controls []script.Event, seconds float64) (events []script.Event) {
	beats := int(seconds * beatsASecond)
	beat := min(beatsASecond/2, beats/8)
	hold := func(control script.Event, length int) {
		if length > 0 && beat+length <= beats {
			events = append(events, check.Hold(control, float64(beat)/beatsASecond, float64(beat+length)/beatsASecond)...)
		}
	}
	rest := min(beatsASecond, beats/4/len(controls))
	for _, control := range controls {
		hold(control, 1)
		beat += 1 + rest
	}
	together := 0
	if len(controls) > 1 {
		together = min(beatsASecond, beats/8)
	}
	share := max((beats-beat-together)/len(controls), 0)
	for _, control := range controls {
		hold(control, share-max(share/5, 1))
		beat += share
	}
	for _, control := range controls {
		if control.Code != "ArrowLeft" { // which would undo its opposite
			hold(control, together)
		}
	}
	return check.InOrder(events)
}

// noteChanges lists the watches that the input has made a difference to.
func (c *checker) noteChanges(idle, played *play) {
	for _, name := range played.names {
		with, without := played.watches[name], idle.watches[name]
		if len(with.Values) != len(without.Values) || !check.Compare(name, []check.Series{with, without}, 0).Agrees {
			c.result.Played.Changed = append(c.result.Played.Changed, name)
		}
	}
}
