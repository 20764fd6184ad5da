package game

import "ticklab/sim/check/game/lines"

// The size of a game's window, in CSS pixels. It is the same everywhere, so that a
// recorded pointer lands on the same things.
const (
	Width  = 960
	Height = 640
)

// Setup is what the script must know before the game starts.
type Setup struct {
	Seed int64 `json:"seed"`
	// OneStream gives all callers of Math.random one stream of numbers, where each would have its own.
	OneStream bool `json:"oneStream,omitempty"`
	// OtherLuck gives other numbers to the callers that draw in frame after frame.
	OtherLuck bool `json:"otherLuck,omitempty"`
	// Marks turns on the following of what the game draws. SkipDrawing then leaves out the drawing itself.
	Marks       bool `json:"marks,omitempty"`
	SkipDrawing bool `json:"skipDrawing,omitempty"`
	// TrustsWebGL says that while an earlier play loaded, WebGL refused nothing and nothing was read back from it.
	// A load then neither asks nor draws.
	TrustsWebGL bool `json:"trustsWebGL,omitempty"`
	// OneChain ends any chain of animation frames that repeats another.
	OneChain bool `json:"oneChain,omitempty"`
	// Network lets the game write to servers and open sockets. Without it, only reads leave the lane.
	Network bool `json:"network,omitempty"`
	// Script is the user's, and runs before the game's own.
	Script string `json:"script,omitempty"`
	// Resume is that of a [Reload].
	Resume string `json:"resume,omitempty"`
	// Lines is for the sites of rewritten scripts, from the first frame on.
	Lines lines.Setup `json:"lines,omitzero"`
}

// Frame is one frame of a lane. Its times are in ms.
type Frame struct {
	At      float64 `json:"at"`
	Free    float64 `json:"free,omitempty"`   // when the work of the frame before ended
	Skew    float64 `json:"skew,omitempty"`   // how wrong the timer is
	Hidden  bool    `json:"hidden,omitempty"` // the tab is hidden, so only timers fire
	Picture bool    `json:"picture,omitempty"`
}

// Order tells the script to play some frames.
type Order struct {
	Frames      []Frame  `json:"frames,omitempty"`
	Inputs      []Input  `json:"inputs,omitempty"`
	Grain       float64  `json:"grain,omitempty"` // of the timer, in ms
	Watches     []string `json:"watches,omitempty"`
	Sound       bool     `json:"sound,omitempty"`
	FindGlobals bool     `json:"findGlobals,omitempty"` // list the globals that have changed
	Report      bool     `json:"report,omitempty"`      // send what has been gathered since the last report
	Last        bool     `json:"last,omitempty"`        // describe the game's controls too
	Lines       bool     `json:"lines,omitempty"`       // add to the report what the game's lines have done
	// Start is that of an earlier play's [Report]. A page that has come to that state need wait for no more files.
	Start string `json:"start,omitempty"`
	// Edits takes the place of [Setup.Lines], in a page that has had no frame yet.
	Edits *lines.Setup `json:"edits,omitempty"`
}

// Reply says that an order has been carried out.
type Reply struct {
	Changing []string  `json:"changing"`
	Report   *Report   `json:"report"`
	Controls *Controls `json:"controls"`
	Reload   *Reload   `json:"reload"`
}

// Report is what the script has gathered.
type Report struct {
	Own      []Column      `json:"own"`      // "at" in ms, and those of [ownSeries]
	Typed    []Column      `json:"typed"`    // the order's watches
	Reported []Column      `json:"reported"` // those that the game gives to ticklab.watch
	Pictures []Picture     `json:"pictures"`
	Kinds    []Kind        `json:"kinds"` // of marks: those that are new, in the order of their numbers
	Box      []float64     `json:"box"`   // the left, top, right and bottom of its canvases and controls
	News     News          `json:"news"`
	Lines    *lines.Report `json:"lines"`
	Start    string        `json:"start"` // describes the page when it had loaded, or is empty if that is not enough to know it by
}

// Column is a number after each of the latest frames.
type Column struct {
	Name   string `json:"name"`
	Values []byte `json:"values"` // little-endian float64s; -MaxFloat64 where there was no number
	Error  string `json:"error"`  // why there last was none
}

// Picture is what a game showed after a frame. Each thing that it drew is a mark: six numbers, which are its
// kind and a [mark]. A number that is left out is as the mark in that place of an earlier picture last had it.
type Picture struct {
	At      float64 `json:"at"`      // ms
	Changes []byte  `json:"changes"` // for each mark, a bit for each of its numbers that is given; the kind's is the lowest
	Numbers []byte  `json:"numbers"` // those, as little-endian float32s
}

// Kind is a kind of mark.
type Kind struct {
	Name   string `json:"name"`   // in a reader's words, such as "the image hero.png"
	Pixels bool   `json:"pixels"` // the first four numbers of such a mark are pixels
}

// Controls is what the script can tell of how a game is played.
type Controls struct {
	// It listens for these.
	Keys    bool `json:"keys"`
	Pointer bool `json:"pointer"`
	Touch   bool `json:"touch"`
	// ReadsInput is false if its own scripts never speak of input, so that only its engine listens.
	ReadsInput bool         `json:"readsInput"`
	Named      []string     `json:"named"`   // the keys that its scripts name: codes, letters or key codes
	Buttons    [][2]float64 `json:"buttons"` // the places that look like a way into play
}

// News is what has gone wrong in a game so far.
type News struct {
	Error      string   `json:"error"` // the first
	Errors     int      `json:"errors"`
	Halted     bool     `json:"halted"`     // an error ended its loop
	Left       string   `json:"left"`       // the address that it tried to go to, or "reload" if it did nothing else
	Missing    string   `json:"missing"`    // the first script or image that did not load
	Leans      []string `json:"leans"`      // what it uses that the clock does not govern
	Held       []string `json:"held"`       // what it was kept from sending, such as "POST /scores"
	SetupError string   `json:"setupError"` // what [Setup.Script] threw
}
