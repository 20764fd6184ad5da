package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// Input is something that the player did.
type Input struct {
	At   float64 `json:"at"`   // wall seconds
	Type string  `json:"type"` // keydown, keyup, pointerdown, pointermove, pointerup or wheel
	// Code, Key and KeyCode are those of a KeyboardEvent.
	Code    string `json:"code,omitempty"`
	Key     string `json:"key,omitempty"`
	KeyCode int    `json:"keyCode,omitempty"`
	// X and Y are in the game's window of [Width] by [Height].
	X      float64 `json:"x,omitempty"`
	Y      float64 `json:"y,omitempty"`
	Button int     `json:"button,omitempty"`
	Touch  bool    `json:"touch,omitempty"` // the pointer was a finger
	// DeltaX and DeltaY are how far the wheel turned, in pixels.
	DeltaX float64 `json:"deltaX,omitempty"`
	DeltaY float64 `json:"deltaY,omitempty"`
}

// IsPress reports whether a key or a button went down.
func (in Input) IsPress() bool { return strings.HasSuffix(in.Type, "down") }

var inputTypes = []string{"keydown", "keyup", "pointerdown", "pointermove", "pointerup", "wheel"}

// usualHold is how long a key is held unless the user says, in seconds. A tap takes about
// that, and a game that polls its keys at 30 Hz cannot miss it.
const usualHold = 0.1

// ParsePress reads KEY@SECONDS[:HELD], where KEY is a KeyboardEvent.code.
func ParsePress(text string) ([]Input, error) {
	name, when, found := strings.Cut(text, "@")
	if !found {
		return nil, errors.New("want KEY@SECONDS or KEY@SECONDS:HELD, such as Space@1 or ArrowRight@0.5:2")
	}
	down, err := keyNamed(strings.TrimSpace(name))
	if err != nil {
		return nil, err
	}
	from, to, err := parseHold(when)
	return hold(down, from, to), err
}

// ParseType reads TEXT@SECONDS, and types the text from that time on, at ten letters a second.
func ParseType(text string) (inputs []Input, err error) {
	const pace = 0.1 // s
	at := strings.LastIndex(text, "@")
	if at <= 0 {
		return nil, errors.New("want TEXT@SECONDS, such as Ada@1")
	}
	start, ok := plainNumber(text[at+1:], "s")
	if !ok {
		return nil, fmt.Errorf("%s is not a time: want TEXT@SECONDS, such as Ada@1", setting.Quote(text[at+1:]))
	}
	shift, _ := keyNamed("ShiftLeft")
	for i, letter := range []rune(text[:at]) {
		from := start + float64(float64(i)*pace)
		key, shifted := keyTyping(letter)
		press := hold(key, from, from+float64(pace/2))
		if shifted {
			press = slices.Insert(hold(shift, from, from+float64(pace/2)), 1, press...)
		}
		inputs = append(inputs, press...)
	}
	return inputs, nil
}

// hold presses a key at one time, and lets it go at another.
func hold(key Input, from, to float64) []Input {
	down, up := key, key
	down.At, down.Type = from, "keydown"
	up.At, up.Type = to, "keyup"
	return []Input{down, up}
}

// click moves the pointer to a place, presses it at one time, and lets it go at another.
func click(x, y, from, to float64) []Input {
	return []Input{
		{At: from, Type: "pointermove", X: x, Y: y},
		{At: from, Type: "pointerdown", X: x, Y: y},
		{At: to, Type: "pointerup", X: x, Y: y},
	}
}

// ParseClick reads X,Y@SECONDS[:HELD], where X and Y are pixels of the game's window.
func ParseClick(text string) ([]Input, error) {
	place, when, found := strings.Cut(text, "@")
	across, down, _ := strings.Cut(place, ",")
	x, isX := plainNumber(across, "px")
	y, isY := plainNumber(down, "px")
	if !found || !isX || !isY || x >= Width || y >= Height {
		return nil, fmt.Errorf("want X,Y@SECONDS in a window of %d by %d, such as 480,320@1", Width, Height)
	}
	from, to, err := parseHold(when)
	return click(x, y, from, to), err
}

func parseHold(text string) (from, to float64, err error) {
	start, length, hasLength := strings.Cut(text, ":")
	from, ok := plainNumber(start, "s")
	if !ok {
		return 0, 0, fmt.Errorf("%s is not a time: want seconds, 0 or more", setting.Quote(start))
	}
	if !hasLength {
		return from, from + usualHold, nil
	}
	held, ok := plainNumber(length, "s")
	if !ok {
		return 0, 0, fmt.Errorf("%s is not a time to hold it for: want seconds, 0 or more", setting.Quote(length))
	}
	return from, from + held, nil
}

func plainNumber(text, wantedUnit string) (float64, bool) {
	x, unit, ok := number.Parse(strings.TrimSpace(text), number.Plain)
	return x, ok && x >= 0 && x < 1e9 && (unit == "" || unit == wantedUnit)
}

// sortInputs puts inputs in the order of their times. Those at one time keep their order.
func sortInputs(inputs []Input) {
	slices.SortStableFunc(inputs, func(a, b Input) int { return cmp.Compare(a.At, b.At) })
}

// Recording is a player's input, as a file holds it.
type Recording struct {
	Format  int     `json:"ticklabInput"` // 1
	Seconds float64 `json:"seconds"`      // how long the play lasted
	Seed    int64   `json:"seed"`         // of the random numbers that the player saw
	// Streams says that each caller of Math.random had its own stream of those numbers. With a
	// seed and no Streams, the player saw one stream: see [Setup.OneStream].
	Streams bool    `json:"streams,omitempty"`
	Inputs  []Input `json:"inputs"`
}

// File returns the recording as [ReadRecording] reads it.
func (r Recording) File() []byte {
	r.Format = 1
	r.Inputs = append([]Input{}, r.Inputs...) // and never null
	content, _ := json.Marshal(r)             // which cannot fail, since all its numbers are finite
	return append(content, '\n')
}

// MaxRecording is the size of the longest file of input, in bytes: about an hour of a moving pointer.
const MaxRecording = 16 << 20

// ReadRecording reads a file that [Recording.File] wrote, perhaps edited since.
func ReadRecording(content []byte) (Recording, error) {
	var r Recording
	if len(content) > MaxRecording {
		return r, fmt.Errorf("it is larger than %d MB", MaxRecording>>20)
	}
	if err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\uFEFF")), &r); err != nil {
		return r, fmt.Errorf("it is not input saved from Your game: %w", err)
	}
	if r.Format != 1 {
		return r, errors.New(`it is not input saved from Your game, which has "ticklabInput": 1`)
	}
	for i, in := range r.Inputs {
		if !slices.Contains(inputTypes, in.Type) || in.At < 0 {
			return r, fmt.Errorf("input %d needs a time of 0 or more, and one of the types %s", i+1, strings.Join(inputTypes, ", "))
		}
		if strings.HasPrefix(in.Type, "key") && in.Key == "" {
			key, err := keyNamed(in.Code)
			if err != nil {
				return r, fmt.Errorf("input %d: %w", i+1, err)
			}
			key.At, key.Type = in.At, in.Type
			r.Inputs[i] = key
		}
	}
	return r, nil
}

// heldAt returns the presses that have not been let go at a time.
func heldAt(inputs []Input, at float64) (held []Input) {
	for _, in := range inputs {
		if in.At > at || !in.IsPress() && !strings.HasSuffix(in.Type, "up") {
			continue
		}
		held = slices.DeleteFunc(held, func(down Input) bool { return down.Code == in.Code && down.Button == in.Button })
		if in.IsPress() {
			held = append(held, in)
		}
	}
	return held
}

// cutInputs returns the input up to a time, and lets go of what was then held.
func cutInputs(inputs []Input, at float64) []Input {
	kept := slices.DeleteFunc(slices.Clone(inputs), func(later Input) bool { return later.At > at })
	for _, in := range heldAt(inputs, at) {
		in.At, in.Type = at, strings.TrimSuffix(in.Type, "down")+"up"
		kept = append(kept, in)
	}
	return kept
}
