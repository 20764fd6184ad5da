package loop

import "ticklab/sim/setting"

// Kind describes one loop. Anyone can make one, and add it to a catalog of package
// link. One of ours is a file in this package and a line in [Kinds].
type Kind struct {
	Name    string // as written in a link
	Label   string // as shown in a menu
	Help    string // the rule in a few words, with no figure that a setting can change
	Family  Family
	Rule    Rule
	Version string // for an engine's loop, what is modelled, such as "Phaser 3.90"
	Checked string // for an engine's loop, one line on how far the model was checked

	// Settings lists every setting that the loop reads. A link accepts no others.
	Settings []*setting.Setting
	// Make returns a loop at time zero. Configure is called before its first frame.
	Make func() Loop

	// Words, if set, gives the rule as Help does, with the figures of some settings. It
	// is called by [Kind.Describe].
	Words func(v setting.Values) string
	// Drift, if set, says why the loop does not follow wall time under some settings,
	// or returns "" if it does. It continues a sentence whose subject is the lane.
	Drift func(v setting.Values) string
	// Listing names the code that package listing shows for the loop, if there is any.
	Listing string
}

// Family is a section of the menu of loops.
type Family int

// The families.
const (
	Technique Family = iota // a way to write a loop, beyond the basics
	Basic                   // one of the three that every article compares
	Engine                  // a model of a real engine's or library's loop
)

// Rule is the way in which a loop chooses its steps.
type Rule int

// The rules.
const (
	FrameLength Rule = iota // one step a frame, about as long as the frame
	Split                   // each frame's time, cut into steps of at most 1/[Rate]
	Accumulated             // steps of 1/[Rate], as many as are due
	FrameLocked             // one step of 1/[Rate] in each frame, whatever the time
	Timed                   // one step of 1/[Rate], then a sleep; the loop is a [Sleeper]
)

// The degrees of [Kind.Checked] that several engines share.
const (
	fromSource     = "Written from its source; not run against the engine."
	againstPackage = "Takes the same steps as the npm package under a fake clock."
)

// Kinds lists our loops, in menu order.
func Kinds() []Kind {
	return []Kind{
		variableKind,
		fixedKind,
		lockedKind,
		semiKind,
		timerKind,
		quakeKind,
		unityKind,
		bevyKind,
		godotKind,
		phaserKind,
		arcadeKind,
		matterKind,
		mainLoopKind,
		p5Kind,
		ebitenKind,
		glaielKind,
	}
}

// New returns a loop of this kind, at time zero.
func (k Kind) New(v setting.Values) Loop {
	l := k.Make()
	l.Configure(v.WithDefaults(k.Settings))
	return l
}

// Reads reports whether a setting affects this kind of loop.
func (k Kind) Reads(s *setting.Setting) bool { return setting.Find(k.Settings, s.Name) != nil }

// SettingsOf lists the settings that loops share, and then any others that the kinds
// read, in link order.
func SettingsOf(kinds []Kind) []*setting.Setting {
	all := []*setting.Setting{Rate, MaxDT, MaxSteps, TimeScale, Draw, Round, Cap, CapBy, Snap, Smooth}
	for _, k := range kinds {
		for _, s := range k.Settings {
			if setting.Find(all, s.Name) == nil {
				all = append(all, s)
			}
		}
	}
	return all
}
