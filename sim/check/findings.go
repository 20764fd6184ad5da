package check

// The kinds of finding. Their names are public: reports and people's scripts hold them.
const (
	// Patterns in a watched value.
	PerFrame       = "per-frame"
	InverseRate    = "inverse-rate"
	ByFrameCount   = "by-frame-count"
	WholeNumbers   = "whole-numbers"
	ChancePerFrame = "chance-per-frame"
	FrameDependent = "frame-dependent"

	// Causes that an experiment on a scene has shown.
	ImpulseTimesDT = "impulse-times-dt"
	EulerStep      = "euler-step"
	Easing         = "easing"
	TwoClocks      = "two-clocks"
	NotAsExpected  = "not-as-expected"

	// Faults in keeping time.
	FrameLocked   = "frame-locked"
	OneStepAFrame = "one-step-a-frame"
	LostRemainder = "lost-remainder"
	GainsTime     = "gains-time"
	NoClamp       = "no-clamp"
	WrongUnit     = "wrong-unit"
	WrongBlend    = "wrong-blend"
	StaleDT       = "stale-dt"
	FirstFrame    = "first-frame"
	StartedTwice  = "started-twice"
	NeverResumes  = "never-resumes"
	Capped        = "capped"
	Tunnelling    = "tunnelling"

	// Code that cannot be played.
	NeverEnds = "never-ends"
	NoSteps   = "no-steps"
	Error     = "error"
)

// Words is what is said of a kind of finding, in the page and in the command.
type Words struct {
	Title   string // a few words, for a heading
	Mistake string // the mistake behind it, as a sentence
	Cure    string // one change, as a sentence, if one is known to help
	Example string // the name of the example that teaches it, if there is one
}

// WordsOf returns the words for a kind of finding. No kind at all counts as [FrameDependent].
func WordsOf(kind string) Words {
	if w, known := words[kind]; known {
		return w
	}
	return words[FrameDependent]
}

// NewFinding returns a finding with the cure of its kind.
func NewFinding(kind, evidence, link string) Finding {
	return Finding{Kind: kind, Evidence: evidence, Cure: WordsOf(kind).Cure, Link: link}
}

var words = map[string]Words{
	PerFrame: {
		Title:   "Changes by the frame",
		Mistake: "It changes by a set amount in each frame, so it is faster on a faster display.",
		Cure:    "Multiply that amount by dt.",
		Example: "fast-display",
	},
	InverseRate: {
		Title:   "Shrinks as the rate grows",
		Mistake: "It halves when the frame rate doubles: dt is there twice, or gravity or drag acts once a frame.",
		Cure:    "Multiply each rate of change by dt exactly once, and raise a drag factor to the power of dt.",
	},
	ByFrameCount: {
		Title:   "Follows the count of frames",
		Mistake: "It follows the count of frames, and not the time.",
		Cure:    "Scale the change by dt; for easing or drag, keep Math.exp(-rate * dt) in each step.",
		Example: "camera-lag",
	},
	WholeNumbers: {
		Title:   "Rounded in each frame",
		Mistake: "It is rounded to a whole number in each frame, and the rounding adds up.",
		Cure:    "Keep the fraction in the state, and round only to draw.",
		Example: "quake3-jump",
	},
	ChancePerFrame: {
		Title:   "A chance in each frame",
		Mistake: "It has a set chance in each frame, so it happens more often on a faster display.",
		Cure:    "Multiply the chance by dt.",
		Example: "fast-display",
	},
	FrameDependent: {
		Title:   "Differs",
		Mistake: "It depends on the length of a frame.",
		Example: "ledge",
	},
	ImpulseTimesDT: {
		Title:   "A kick times dt",
		Mistake: "A change that happens once, such as the kick of a jump, is multiplied by the length of that one step.",
		Cure:    "Take dt out of the kick: a speed that is set once is not a rate.",
	},
	EulerStep: {
		Title:   "An error in each step",
		Mistake: "Each step moves by the speed at one of its ends, so the error halves when the step does.",
		Cure:    "Move by the step's mean velocity: half the sum of the speeds before it and after it, times dt.",
		Example: "ledge",
	},
	Easing: {
		Title:   "Decays in straight steps",
		Mistake: "It slows along a curve, but each step is a straight line, so the error halves when the step does.",
		Cure:    "With kept = Math.exp(-rate * dt), multiply the gap or the speed by kept, and move by speed * (1 - kept) / rate.",
		Example: "camera-lag",
	},
	TwoClocks: {
		Title:   "Follows two clocks",
		Mistake: "It follows both dt and the wall clock, and those part whenever a loop drops time.",
		Cure:    "Use one clock for it: either add up dt in place of performance.now, Date and timers, or work it all out from the wall clock.",
	},
	NotAsExpected: {Title: "Not as expected"},
	FrameLocked: {
		Title:   "Frame-locked",
		Mistake: "The game takes one equal step in each frame, so its speed follows the display.",
		Cure:    "Measure the time since the last frame, and step by that or save it up for equal steps.",
		Example: "fast-display",
	},
	Capped: {
		Title:   "A limiter that never catches up",
		Mistake: "The game takes at most one step in a frame, so it is slow wherever frames do not fit its interval.",
		Cure:    "Save up the time that passes, and take one step for each interval in it, in a while loop.",
		Example: "frame-cap",
	},
	Tunnelling: {
		Title:   "Steps over a test",
		Mistake: "It is tested only where a step ends, so a long step passes right through.",
		Cure:    "Test the whole way from the last position to this one, or move in steps that are shorter than the width.",
		Example: "tunnelling",
	},
	OneStepAFrame: {
		Title: "One step a frame",
		Cure:  "Step in a while loop, not an if, so that a long frame takes as many steps as are due.",
	},
	LostRemainder: {
		Title:   "Loses leftover time",
		Mistake: "A timer is set back when it runs out, so each wait is rounded up to whole frames.",
		Cure:    "When the time is up, take only the interval off the timer, and keep the rest for the next frame.",
		Example: "fire-rate",
	},
	GainsTime: {
		Title: "Steps more time than has passed",
		Cure:  "Step only by time that has passed: do not round a short frame up.",
	},
	NoClamp: {
		Title: "No clamp",
		Cure:  "Limit the time that one frame may add, as in Math.min(elapsed, 0.25).",
	},
	WrongUnit: {
		Title: "Wrong unit",
		Cure:  "Divide the timestamp's ms by 1000 once, and keep everything else in seconds.",
	},
	WrongBlend: {
		Title: "Wrong blend",
		Cure:  "Draw with the time left over divided by the step, which runs from 0 to 1.",
	},
	StaleDT: {
		Title: "Steps by the frame before",
		Cure:  "Measure the frame's time first, and then step by it.",
	},
	FirstFrame: {
		Title: "A long first frame",
		Cure:  "Take the start from the first frame's own timestamp, as in last ??= now.",
	},
	StartedTwice: {
		Title:   "Started twice",
		Mistake: "The loop was started again while it was running, so two chains of frames now step the game.",
		Cure:    "Keep the handle that requestAnimationFrame returns, and cancel it before you start the loop again.",
	},
	NeverResumes: {
		Title:   "Never resumes",
		Mistake: "The game stops when its tab is hidden, and nothing starts it again.",
		Cure:    "Start the game again on visibilitychange, when document.hidden has become false.",
	},
	NeverEnds: {
		Title: "Never ends",
		Cure:  "Make each pass of a while loop bring its end nearer, as by taking the step off the time owed. If no loop is endless, do less in one frame.",
	},
	NoSteps: {
		Title: "Takes no steps",
		Cure:  "In each frame call update(dt), and then ask for the next frame with requestAnimationFrame.",
	},
	Error: {
		Title: "An error",
		Cure:  "Mend that, and the check can go on.",
	},
}
