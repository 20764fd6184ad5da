package scene

import "ticklab/sim/setting"

// Kind describes one scene, so that no other package has to know it by name. Only
// Name, Label and Make are required.
type Kind struct {
	Name     string   // as written in a link
	Label    string   // as shown in a menu
	Help     string   // what happens in it
	Question string   // what to watch for when lanes are compared, as a headline
	Tap      string   // what a tap on the picture does, if anything
	Keys     []Action // the keys that it takes
	Settings []*setting.Setting
	// Tall says that the picture cannot be read in the lowest of lanes, so the page should rather scroll.
	Tall bool
	// Ignores, if set, reports whether one of Settings has no effect under the values of the others.
	Ignores func(v setting.Values, s *setting.Setting) bool
	// Aim, if set, turns a tap on a picture of this size into the one that is recorded. A
	// scene needs it if a share of the picture is not the same place at every size.
	Aim func(tap Input, width, height float64) Input
	// Idle holds the values of Settings at which a [Coster] costs nothing.
	Idle setting.Values

	// Numbers describes the scene's totals, and the numbers that a sweep derives from
	// them. A total that is not listed is still reported and swept, with no unit.
	Numbers []Number
	// MainNumber names the number that best shows the scene's fault. A sweep offers it first.
	MainNumber string
	// Sweep says which sweep to suggest to a reader.
	Sweep SweepHint

	// Declare is for a scene that runs code. It returns the kind that a text is, whose Settings,
	// Canvas and ReadAtLoad are what the text declares.
	Declare func(code string) Kind
	// Undeclared says why those are not known: the code has yet to run, or has stopped.
	Undeclared string
	// Canvas, unless it is zero, is the picture's own size, which a figure makes room for.
	Canvas Canvas
	// ReadAtLoad names the live settings whose change restarts a run all the same.
	ReadAtLoad []string

	// Make returns a scene at game time zero. The values include the defaults of Settings.
	Make func(v setting.Values) Scene
}

// New returns a scene of this kind, at game time zero.
func (k Kind) New(v setting.Values) Scene { return k.Make(v.WithDefaults(k.Settings)) }

// Number describes a number that a scene gives.
type Number struct {
	Name  string // its key in the totals, such as "skippedTiles"
	Label string // if empty, the name in words: "Skipped tiles"
	Unit  string // empty for a count
	// Optional says that the totals have it only under some settings.
	Optional bool
	// Derive, if set, says that the number is not a total, and so is not in a report. A
	// sweep works it out after each run that took a step; ok is false if it has no value.
	Derive func(r Result) (x float64, ok bool)
}

// Result is a finished run of one lane, from which a [Number] is derived.
type Result struct {
	Totals   map[string]float64
	Settings setting.Values
	MeanStep float64 // game seconds
}

// SweepHint says which sweep shows a scene's fault. A suggested sweep's first axis is
// the rate of the display or of the loop. The zero value adds no second axis.
type SweepHint struct {
	Setting string // the name of the second axis's setting
	Values  string // and its values, as an axis writes them: "200:4000:20" or "1,2,4"
	// StepOnly says that the fault depends on the length of a step alone, and not on how
	// often steps come. So under a loop that takes one equal step a frame, the first axis
	// is the loop's rate: the display's would change nothing.
	StepOnly bool
}
