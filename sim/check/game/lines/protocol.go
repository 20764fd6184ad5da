// Package lines finds the lines of a game's code that make it depend on the frame rate.
//
// web/game/rewrite marks each place in a script that could: a [Site]. In a lane, every site keeps a
// [Tally] of what it does. A site whose tallies differ between lanes in a known way is a suspect. [Search]
// then plays again with an [Edit] to each suspect: first a nudge, to learn whether the player can see it,
// and then a fix, to learn whether the lanes come to agree.
package lines

// Form is what a site does.
type Form string

// The forms of site.
const (
	Change Form = "change" // gives a value a new one that is made from the old: x += 2
	Set    Form = "set"    // sets a value to a multiple of dt: speed = 200 * dt
	Call   Form = "call"   // has a helper change a value: position.add(speed)
	Timer  Form = "timer"  // sets back a value that a comparison has found due: wait = 0.1
	Chance Form = "chance" // changes something by luck: if (Math.random() < 0.01)
	Range  Form = "range"  // tests for a range or a box: x > left && x < right
	Near   Form = "near"   // tests a distance: Math.hypot(dx, dy) < 20
	Loop   Form = "loop"   // asks for a frame
)

// Law says how a site's amount must grow, for one run to do the work of n.
type Law string

// The laws, each with what becomes of an amount k.
const (
	Times   Law = "times"   // x += k: k * n
	Power   Law = "power"   // x *= k: k ** n
	Share   Law = "share"   // x += (aim - x) * k: 1 - (1 - k) ** n
	Divisor Law = "divisor" // x += (aim - x) / k: as a share of 1 / k
	Mix     Law = "mix"     // x = x * k + pull: k ** n, and the pull of n runs
	Rest    Law = "rest"    // Math.random() > k: 1 - (1 - k) * n
)

// Site is a place in a script that reports what it does.
type Site struct {
	Form   Form   `json:"form"`
	Law    Law    `json:"law,omitempty"`
	Target string `json:"target,omitempty"` // what it changes, as the code spells it

	// Where it is, in the original source if there is a source map.
	File    string   `json:"file"`
	Line    int      `json:"line"`
	Column  int      `json:"column"`
	Code    string   `json:"code"`              // the line
	Excerpt bool     `json:"excerpt,omitempty"` // the line is too long to read, and Code is a piece of it
	Before  []string `json:"before,omitempty"`  // the lines above
	After   []string `json:"after,omitempty"`
	Library bool     `json:"library,omitempty"`
	Ignored bool     `json:"ignored,omitempty"` // it is marked "ticklab-ignore"

	// Fixes holds Code as each kind of edit would change it, with the placeholders [Frames], [Sixtieth] and [Frame].
	Fixes   map[Action]string `json:"fixes,omitempty"`
	Literal float64           `json:"literal,omitempty"` // a number in the code that [Frames] has taken in
	Reads   string            `json:"reads,omitempty"`   // the variable like dt that it multiplies by
	Sees    string            `json:"sees,omitempty"`    // the nearest such variable in scope
	Paces   bool              `json:"paces,omitempty"`   // it takes a step off a timer that is due
	Carries bool              `json:"carries,omitempty"` // it is a timer that keeps its remainder
	Steady  bool              `json:"steady,omitempty"`  // it is a chance whose odds are plain numbers
	Counts  bool              `json:"counts,omitempty"`  // its value is tested for equality, so it must stay whole

	// What only the lane's script needs.
	Name     string  `json:"name,omitempty"`     // the last part of Target, under which values are followed
	Operator string  `json:"operator,omitempty"` // that joins the old value and the amount, if the old is not read
	Postfix  bool    `json:"postfix,omitempty"`  // x++, whose result is the old value
	Sign     int     `json:"sign,omitempty"`     // of a timer: 1 if it runs out by growing, or else -1
	Sides    float64 `json:"sides,omitempty"`    // of a chance: what Math.random() is multiplied by
	Inverted bool    `json:"inverted,omitempty"` // the test holds outside the range, or above the odds
	Squared  bool    `json:"squared,omitempty"`  // it compares the square of a distance
}

// The placeholders in a fix. They are filled in once the unit of the game's dt has been measured.
const (
	Frames   = "«frames»"   // the frame's length in 60ths of a second, times the site's Literal if it has one
	Sixtieth = "«sixtieth»" // what the variable that the site reads is at 60 Hz
	Frame    = "«frame»"    // the frame's length in a timer's unit
)

// Action is a kind of edit.
type Action string

// The actions.
const (
	Nudge     Action = "nudge"      // do noticeably more, at any rate
	Scale     Action = "scale"      // do in each second what was done in a second at 60 Hz
	Unscale   Action = "unscale"    // take dt out of the amount once
	Unround   Action = "unround"    // leave the amount its fraction
	Carry     Action = "carry"      // keep the time by which a timer was overdue
	CarryLate Action = "carry-late" // keep at most a frame of it, for a timer that can stand idle
	Sweep     Action = "sweep"      // test the whole step, and not only its end
)

// Edit changes what a site does in one play. The game's files are never changed.
type Edit struct {
	Action Action  `json:"action"`
	After  int     `json:"after,omitempty"` // how many frames the site runs in before a nudge begins
	Held   bool    `json:"held,omitempty"`  // a limiter holds the site back, so its dt is the time since it last ran
	Unit   float64 `json:"unit,omitempty"`  // for CarryLate: how far the timer moves in a second
}

// Setup is what the sites must know before a game starts.
type Setup struct {
	Edits map[string]Edit `json:"edits,omitempty"` // by the ID of a tally
	// Follow has tests of ranges and distances look for things that step over them.
	// It reads their operands a second time, which a getter could notice.
	Follow bool `json:"follow,omitempty"`
	// EvenLuck makes a chance that is scaled by dt come up at the same times in every lane. It keeps its odds.
	EvenLuck bool `json:"evenLuck,omitempty"`
}

// Report is what the sites of one lane have done so far.
type Report struct {
	Frames  int       `json:"frames"`
	Seconds float64   `json:"seconds"`
	Tallies []Tally   `json:"tallies"` // in the order of their first runs
	Skipped []Skipped `json:"skipped"`
}

// Skipped is a script that runs as it is.
type Skipped struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// Tally is what one site has done. Only a site's first few runs in a frame are looked into: its samples.
type Tally struct {
	ID   string `json:"id"` // the same in every lane
	Site Site   `json:"site"`

	Runs   int `json:"runs"`
	Frames int `json:"frames"` // in which it ran

	// A streak is a series of frames, close together, in which it ran. Rates are measured within
	// streaks, since a game that is faster in one lane also ends sooner there.
	StreakSeconds float64 `json:"streakSeconds"`
	StreakFrames  int     `json:"streakFrames"`
	StreakRuns    int     `json:"streakRuns"`

	// These count frames in which a sample changed a value.
	Changed int `json:"changed"`
	Carried int `json:"carried"` // the value came from an earlier frame, and had moved on
	Undone  int `json:"undone"`  // it was put back in the same frame
	Flips   int `json:"flips"`   // it went the other way than in the frame before

	// Amount is the mean size of a run: what it adds, the logarithm of the share that it keeps, or its chance.
	Amount float64 `json:"amount"`
	Rises  bool    `json:"rises"` // more often than it falls
	Last   float64 `json:"last"`  // the latest value
	Resets int     `json:"resets"`
	Peak   float64 `json:"peak"` // the mean value at which a count was set back
	Kept   float64 `json:"kept"` // the share of its amounts that is left after rounding, if it rounds them
	Unit   float64 `json:"unit"` // the variable that it reads, over the frame's length in seconds

	// Order is 0 if a frame's work does not follow the frame's length, 1 if it is in proportion, and 2 for the
	// square. It is the mean over Pairs of neighbouring frames of unlike lengths.
	Order float64 `json:"order"`
	Pairs int     `json:"pairs"`

	Hits  int     `json:"hits"`  // how often a chance came up, or a thing came within a test
	Skips int     `json:"skips"` // how often a thing stepped over a test
	Step  float64 `json:"step"`  // the length of such a step
	Width float64 `json:"width"` // of what it stepped over

	Waits   []Wait  `json:"waits"`
	Overdue float64 `json:"overdue"` // the most by which a timer was
}

// Wait is the time from when a timer was set to when it was set again.
type Wait struct {
	Seconds float64 `json:"seconds"`
	Period  float64 `json:"period"`  // that it was set to, in its own unit
	Overdue float64 `json:"overdue"` // at the end, in its own unit
}
