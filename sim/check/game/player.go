package game

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"ticklab/sim/internal/random"
)

// beat is the grid of self-play's input, in seconds. Displays of 30, 60 and 144 Hz all have a frame on
// it, so each lane sees a key held for exactly as long.
const beat = 1.0 / 6

// player makes up the input of self-play.
type player struct {
	controls Controls
	box      [4]float64 // the left, top, right and bottom of the game
	seconds  float64
	luck     random.Stream
}

// opener is a way past a title screen: a key, a click, or neither, which waits.
type opener struct {
	key   string
	click [2]float64
}

func newPlayer(idle *Lane, seconds float64) player {
	p := player{
		controls: idle.controls, box: [4]float64{0, 0, Width, Height}, seconds: seconds,
		luck: random.New(uint64(idle.Setup.Seed), random.Named("check.player")),
	}
	if b := idle.Box; len(b) == 4 && b[2] > b[0] && b[3] > b[1] {
		p.box = [4]float64(b)
	}
	return p
}

// learn adds what a game has begun to listen for, as many do only once play has started.
func (p *player) learn(now Controls) {
	p.controls.Keys = p.controls.Keys || now.Keys
	p.controls.Pointer = p.controls.Pointer || now.Pointer
	p.controls.Touch = p.controls.Touch || now.Touch
	p.controls.Named = slices.Concat(p.controls.Named, now.Named)
}

func (p player) points() bool { return p.controls.Pointer || p.controls.Touch }

// place returns a point of the game, given as shares of its width and height.
func (p player) place(across, down float64) [2]float64 {
	return [2]float64{
		math.Round(p.box[0] + float64(across*(p.box[2]-p.box[0]))),
		math.Round(p.box[1] + float64(down*(p.box[3]-p.box[1]))),
	}
}

// openers returns the usual ways past a title screen: its button, Enter, Space and a click in the middle.
func (p player) openers() []opener {
	openers := p.newButtons(p.controls, nil)
	if p.controls.Keys {
		openers = append(openers, opener{key: "Enter"}, opener{key: "Space"})
	}
	if p.points() {
		openers = append(openers, opener{click: p.place(0.5, 0.5)})
	}
	return openers
}

// otherOpeners returns what to try if the usual openers together did not lead into play. If they
// had an effect, one may have undone another. If not, the title may take long, or need a click on a picture.
func (p player) otherOpeners(hadEffect bool) (tries [][]opener) {
	if hadEffect {
		for _, o := range p.openers() {
			tries = append(tries, []opener{o})
		}
		return tries
	}
	if !p.controls.ReadsInput {
		return nil
	}
	var everywhere []opener
	if p.points() {
		for _, down := range []float64{0.6, 0.7, 0.4, 0.8, 0.9} {
			everywhere = append(everywhere, opener{click: p.place(0.5, down)}, opener{click: p.place(0.3, down)})
		}
	}
	if p.controls.Keys {
		for _, key := range []string{"KeyS", "Digit1", "KeyN", "KeyP", "Escape"} {
			everywhere = append(everywhere, opener{key: key})
		}
	}
	wait := make([]opener, 10)
	return [][]opener{everywhere, slices.Concat(wait, p.openers())}
}

// newButtons returns a click on the first of a game's buttons that has not had one.
func (p player) newButtons(now Controls, done []opener) []opener {
	for _, b := range now.Buttons {
		if click := (opener{click: [2]float64{math.Round(b[0]), math.Round(b[1])}}); !slices.Contains(done, click) {
			return []opener{click}
		}
	}
	return nil
}

// open presses an opener on every second beat.
func (p player) open(openers []opener) (inputs []Input) {
	for i, o := range openers {
		inputs = append(inputs, o.press(2*i+2, 1)...)
	}
	return inputs
}

// steeringStart returns the wall time after some openers.
func (p player) steeringStart(openers []opener) float64 { return onBeat(2*len(openers) + 2) }

// onBeat returns the time of a beat. It is a microsecond late, so that it comes after the frame on that beat.
func onBeat(n int) float64 { return (math.Round(float64(float64(n)*beat*1e6)) + 1) / 1e6 }

func seconds(s float64) time.Duration { return time.Duration(math.Round(float64(s * 1e9))) }

// press holds a key or a click from one beat for so many.
func (o opener) press(start, beats int) []Input {
	from, to := onBeat(start), onBeat(start+beats)
	switch {
	case o.key != "":
		key, _ := keyNamed(o.key) // ours, or checked by codeOf
		return hold(key, from, to)
	case o.click != [2]float64{}:
		return click(o.click[0], o.click[1], from, to)
	}
	return nil
}

// directions holds each way for a second or so. Right comes first, since most games lead there, and a long Up reaches a top speed.
var directions = []struct {
	keys  [2]string
	beats int
}{
	{[2]string{"ArrowRight", "KeyD"}, 7}, {[2]string{"ArrowUp", "KeyW"}, 4}, {[2]string{"ArrowLeft", "KeyA"}, 4},
	{[2]string{"ArrowRight", "KeyD"}, 5}, {[2]string{"ArrowUp", "KeyW"}, 10}, {[2]string{"ArrowDown", "KeyS"}, 3},
}

// steer plays from a wall time to the end. Space and clicks start some games and pause others, so
// they are left out unless tapsOpeners.
func (p player) steer(from float64, tapsOpeners bool) (inputs []Input) {
	start, end := int(math.Round(from/beat)), int(p.seconds/beat)
	if p.controls.Keys {
		for at, turn := start, 0; at < end; turn++ {
			d := directions[turn%len(directions)]
			for _, key := range d.keys {
				inputs = append(inputs, opener{key: key}.press(at, d.beats)...)
			}
			at += d.beats + 1
		}
		for _, key := range p.actionKeys(tapsOpeners) {
			inputs = append(inputs, taps(opener{key: key}, start+1, end)...)
		}
	}
	if p.points() {
		for at := start + 2; at < end; at += 4 {
			to := p.place(0.15+float64(0.7*p.luck.At(int64(at))), 0.25+float64(0.6*p.luck.At(int64(at+1))))
			if tapsOpeners {
				inputs = append(inputs, opener{click: to}.press(at, 2)...)
			} else {
				inputs = append(inputs, Input{At: onBeat(at), Type: "pointermove", X: to[0], Y: to[1]})
			}
		}
	}
	return inputs
}

// taps taps twice a second, which flies a bird. Every fifth press is held, which fires a gun.
func taps(o opener, start, end int) (inputs []Input) {
	for at, count := start, 1; at < end; count++ {
		beats := 1
		if count%5 == 0 {
			beats = 7
		}
		inputs = append(inputs, o.press(at, beats)...)
		at += beats + 2
	}
	return inputs
}

// actionKeys returns the usual keys for jumping and firing, and those that the game's scripts name.
func (p player) actionKeys(withSpace bool) []string {
	// These steer already, or most often pause, mute, restart or quit.
	const leftOut = "KeyW KeyA KeyS KeyD ArrowUp ArrowLeft ArrowDown ArrowRight Space Enter NumpadEnter Escape Tab KeyP KeyM KeyR KeyQ KeyN"
	keys := []string{"KeyZ", "KeyX"}
	if withSpace {
		keys = append(keys, "Space")
	}
	for _, name := range p.controls.Named {
		code := codeOf(name)
		if code != "" && !slices.Contains(keys, code) && !slices.Contains(strings.Fields(leftOut), code) {
			keys = append(keys, code)
		}
	}
	return keys
}

// codeOf returns the code of a key that a script names by its code, its letter or its key code, or "".
func codeOf(name string) string {
	for _, key := range keyboard() {
		if len(name) > 1 && name == strconv.Itoa(key.KeyCode) || name+"Left" == key.Code {
			return key.Code
		}
	}
	key, _ := keyNamed(name)
	return key.Code
}
