package check

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim/script"
)

// namedKeys are the keys besides letters and digits that self-play knows.
var namedKeys = []script.Event{
	{Code: "Enter", Key: "Enter", KeyCode: 13},
	{Code: "Space", Key: " ", KeyCode: 32},
	{Code: "ArrowRight", Key: "ArrowRight", KeyCode: 39},
	{Code: "ArrowLeft", Key: "ArrowLeft", KeyCode: 37},
	{Code: "ArrowUp", Key: "ArrowUp", KeyCode: 38},
	{Code: "ArrowDown", Key: "ArrowDown", KeyCode: 40},
	{Code: "Escape", Key: "Escape", KeyCode: 27},
}

// Click stands among keys for a press of the pointer, in the middle of a scene's canvas.
var Click = script.Event{X: 300, Y: 60}

// Key returns the key with a KeyboardEvent.code. Any other name makes a key of that name.
func Key(code string) script.Event {
	if i := slices.IndexFunc(namedKeys, func(key script.Event) bool { return key.Code == code }); i >= 0 {
		return namedKeys[i]
	}
	for _, prefix := range []string{"Key", "Digit"} {
		if sign, found := strings.CutPrefix(code, prefix); found && len(sign) == 1 {
			return script.Event{Code: code, Key: strings.ToLower(sign), KeyCode: int(sign[0])}
		}
	}
	return script.Event{Code: code, Key: code}
}

// ControlsFor returns what to press for code that listens for some types of event. A listener
// does not show which keys it wants, so those are the usual ones, and the letters and digits that the code has in quotes.
func ControlsFor(heard []string, code string, usual ...string) (controls []script.Event) {
	const mostQuoted = 6
	if slices.Contains(heard, "keydown") || slices.Contains(heard, "keyup") {
		for _, name := range usual {
			controls = append(controls, Key(name))
		}
		for _, name := range quotedKeys(code) {
			if key := Key(name); !slices.Contains(controls, key) && len(controls) < len(usual)+mostQuoted {
				controls = append(controls, key)
			}
		}
	}
	if slices.ContainsFunc(heard, func(kind string) bool { return strings.HasPrefix(kind, "pointer") }) {
		controls = append(controls, Click)
	}
	return controls
}

// quotedKeys finds the keys that code may name, as in e.code === "KeyF" or e.key === "f".
func quotedKeys(code string) (codes []string) {
	for quoted := range strings.FieldsFuncSeq(code, func(r rune) bool { return r == '"' || r == '\'' || r == '`' }) {
		sign := strings.ToUpper(strings.TrimPrefix(strings.TrimPrefix(quoted, "Key"), "Digit"))
		switch {
		case len(sign) != 1:
		case sign >= "A" && sign <= "Z":
			codes = append(codes, "Key"+sign)
		case sign >= "0" && sign <= "9":
			codes = append(codes, "Digit"+sign)
		}
	}
	return codes
}

// Hold presses a key, or [Click], at one time and lets it go at another.
func Hold(control script.Event, from, to float64) []script.Event {
	device := "key"
	if control.Code == "" {
		device = "pointer"
	}
	down, up := control, control
	down.At, down.Type = from, device+"down"
	up.At, up.Type = to, device+"up"
	if control.Code == "" {
		control.At, control.Type = from, "pointermove"
		return []script.Event{control, down, up}
	}
	return []script.Event{down, up}
}

// InOrder returns some events in the order of their times. Those at one time keep their order.
func InOrder(events []script.Event) []script.Event {
	return slices.SortedStableFunc(slices.Values(events), func(a, b script.Event) int { return cmp.Compare(a.At, b.At) })
}

// ControlName is what [Played] calls the key or the pointer of an event.
func ControlName(e script.Event) string {
	if e.Type == "pointermove" {
		return "pointer"
	}
	return cmp.Or(e.Code, "click")
}

// NoteInput says in a result what was pressed, and by whom.
func (r *Result) NoteInput(source Source, events []script.Event) {
	if len(events) == 0 {
		return
	}
	r.Played.Input, r.Played.Events = source, events
	for _, e := range events {
		if name := ControlName(e); !slices.Contains(r.Played.Pressed, name) {
			r.Played.Pressed = append(r.Played.Pressed, name)
		}
	}
	if slices.Contains(r.Played.Pressed, "click") {
		r.Played.Pressed = slices.DeleteFunc(r.Played.Pressed, func(name string) bool { return name == "pointer" })
	}
}
