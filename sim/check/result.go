package check

import (
	"maps"
	"slices"
)

// Verdict says whether the lanes played the same game.
type Verdict string

// The verdicts.
const (
	Same    Verdict = "same"
	Differs Verdict = "differs"
	Unknown Verdict = "unknown"
)

// Result is the outcome of one check. Its JSON form is what "ticklab check --json" prints.
type Result struct {
	File     string    `json:"file,omitempty"`
	Verdict  Verdict   `json:"verdict"`
	Watches  []Watch   `json:"watches"`
	Findings []Finding `json:"findings"`
	// Remarks are worth knowing, and are no faults.
	Remarks []string `json:"remarks"`
	Played  Played   `json:"played"`
	// Found holds numbers among a game's globals that the lanes disagree on, the worst first.
	// They are no findings, since a count of frames is rightly among them.
	Found []Watch `json:"found,omitempty"`
}

// NewResult returns a result whose lists are empty, and so are not null in JSON.
func NewResult(verdict Verdict) Result {
	return Result{
		Verdict: verdict, Watches: []Watch{}, Findings: []Finding{}, Remarks: []string{},
		Played: Played{Machines: []string{}, Input: NoInput, Pressed: []string{}, Changed: []string{}, Troubles: []string{}},
	}
}

// Failed reports whether there are findings or the lanes differ.
func (r Result) Failed() bool { return len(r.Findings) > 0 || r.Verdict == Differs }

// Has reports whether there is a finding of a kind.
func (r Result) Has(kind string) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Kind == kind })
}

// Finding is one fault.
type Finding struct {
	Kind     string `json:"kind"`
	Evidence string `json:"evidence"`       // what was seen, in numbers
	Cure     string `json:"cure"`           // one sentence
	Link     string `json:"link,omitempty"` // shows the fault; it has no "?"

	// Where the fault is, in the original source. Lines and columns count from 1.
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Code   string `json:"code,omitempty"` // the text there
	// Excerpt says that the line is minified, and that Code is only the piece of it that starts at Column.
	Excerpt bool `json:"excerpt,omitempty"`
	// Before and After are the two lines on each side of a line of the game's own code.
	Before  string `json:"before,omitempty"`
	After   string `json:"after,omitempty"`
	Subject string `json:"subject,omitempty"` // what the line changes, as in "this.fall"
	// Fix is that text as it could be. Proved says that the lanes agreed in a run with it.
	Fix    string `json:"fix,omitempty"`
	Proved bool   `json:"proved,omitempty"`
	Proof  string `json:"proof,omitempty"` // how that run went, as a sentence
}

// Watch is one value, compared between lanes.
type Watch struct {
	Name   string             `json:"name"`
	Values map[string]float64 `json:"values"` // at the end, by lane; one that is not finite is left out
	Agrees bool               `json:"agrees"`
	Cause  string             `json:"cause"` // a proven pattern, such as [PerFrame], or empty
	// PartedSeconds is the wall time at which the lanes first disagreed.
	PartedSeconds float64 `json:"partedSeconds,omitempty"`
	// Gap is the widest disagreement, as a share of the range that the value covered.
	Gap float64 `json:"-"`
	// Moved says that the value changed in some lane.
	Moved bool `json:"-"`
}

// MetAgain reports whether lanes that disagreed have ended on one value, to a thousandth.
func (w Watch) MetAgain() bool {
	low, high := extent(slices.Collect(maps.Values(w.Values)))
	return !w.Agrees && len(w.Values) > 1 && high-low <= 0.001*max(high, -low)
}
