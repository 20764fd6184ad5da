// Package webgame tries a whole web game on several machines, and judges whether it plays
// the same on all of them.
//
// A [Trial] has a [Lane] for each machine. Its owner runs one copy of the game for each lane,
// in a frame of the page or a tab of a headless browser. It passes each [Order] to the script
// in that copy, and hands back the [Reply]. Nothing here touches a browser.
package webgame

// The size of a game's window, in CSS pixels. It is the same everywhere, so that a
// recorded pointer lands on the same things.
const (
	Width  = 960
	Height = 640
)

// Setup is what the script must know before the game starts.
type Setup struct {
	Seed int64 `json:"seed"`
}

// Frame is one frame of a lane. Its times are in ms.
type Frame struct {
	At      float64 `json:"at"`
	Free    float64 `json:"free,omitempty"` // when the work of the frame before ended
	Skew    float64 `json:"skew,omitempty"` // how wrong the timer is
	Picture bool    `json:"picture,omitempty"`
}

// Order tells the script to play some frames.
type Order struct {
	Frames  []Frame  `json:"frames,omitempty"`
	Inputs  []Input  `json:"inputs,omitempty"`
	Grain   float64  `json:"grain,omitempty"` // of the timer, in ms
	Watches []string `json:"watches,omitempty"`
	Sound   bool     `json:"sound,omitempty"`
	Scout   bool     `json:"scout,omitempty"`  // list the globals that have changed
	Report  bool     `json:"report,omitempty"` // send what has been gathered since the last report
}

// Reply says that an order has been carried out.
type Reply struct {
	Changing []string `json:"changing"`
	Report   *Report  `json:"report"`
}

// Report is what the script has gathered.
type Report struct {
	Own      []Column  `json:"own"`      // "at" in ms, "frame", and "draws" of random numbers
	Typed    []Column  `json:"typed"`    // the order's watches
	Reported []Column  `json:"reported"` // those that the game gives to ticklab.watch
	Pictures []Picture `json:"pictures"`
	Box      []float64 `json:"box"` // the left, top, right and bottom of its canvases and controls
	News     News      `json:"news"`
}

// Column is a number after each of the latest frames.
type Column struct {
	Name   string `json:"name"`
	Values []byte `json:"values"` // little-endian float64s; -MaxFloat64 where there was no number
	Error  string `json:"error"`  // why there last was none
}

// Picture is what a game showed after a frame.
type Picture struct {
	At     float64 `json:"at"` // ms
	Frame  int     `json:"frame"`
	Cells  []byte  `json:"cells"`  // the red, green and blue of a thumbnail of its canvases
	Markup uint32  `json:"markup"` // a hash, for a page with no canvas
}

// News is what has gone wrong in a game so far.
type News struct {
	Error   string   `json:"error"` // the first
	Errors  int      `json:"errors"`
	Halted  bool     `json:"halted"`  // an error ended its loop
	Left    string   `json:"left"`    // "reload", or the address that it tried to go to
	Missing string   `json:"missing"` // the first script or image that did not load
	Leans   []string `json:"leans"`   // what it uses that the clock does not govern
}
