// Package listing writes a lane's loop as code to paste into a game.
//
// A listing holds what the lane's settings switch on, and a clamp if they have none. It calls
// two functions of the game's own: update, with a step's length in seconds, and draw.
package listing

import (
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Language is what a listing is written in.
type Language int

// The languages.
const (
	JavaScript Language = iota
	Go
	CPlusPlus
	CSharp
	GDScript
)

// dialects says how each language is spelled. Each is in a file named in_*.go.
var dialects = [...]*dialect{JavaScript: &javaScript, Go: &golang, CPlusPlus: &cpp, CSharp: &cSharp, GDScript: &gdScript}

// Languages lists the languages in menu order.
func Languages() []Language { return []Language{JavaScript, CSharp, CPlusPlus, GDScript, Go} }

// String returns the language's usual name, such as "C#".
func (l Language) String() string { return dialects[l].name }

// Listing is the code of one loop.
type Listing struct {
	lines []line
	// Fault says what would go wrong in a game that used the code, where no added line could
	// prevent it because it is the loop's own rule. The code begins with it, in a comment. It is
	// empty for a sound loop.
	Fault string
}

type line struct {
	code, comment string
	watch         func(moment) string // nil if the line has no live value
}

// writers holds the listings, by the name that a [loop.Kind] gives as its Listing.
var writers = map[string]func(*writer){
	"variable": variable, "fixed": fixed, "locked": locked, "semi": semi, "timer": timer, "quake": quake,
	"mainloop": mainLoop, "p5": p5, "phaser": phaser, "matter": matter,
	"unity": unity, "arcade": arcade, "ebiten": ebiten, "glaiel": glaiel,
}

// New writes the loop of a lane. It returns false if that kind of loop has no listing.
func New(e link.Experiment, lane string, in Language) (Listing, bool) {
	kind := e.Loop(lane)
	write := writers[kind.Listing]
	if write == nil {
		return Listing{}, false
	}
	w := &writer{in: dialects[in], kind: kind, values: e.Values(lane).WithDefaults(kind.Settings)}
	write(w)
	w.addWarning()
	w.addImports()
	return Listing{lines: w.lines, Fault: w.fault()}, true
}

// String returns the code.
func (l Listing) String() string {
	var b strings.Builder
	for _, each := range l.lines {
		b.WriteString(each.code + each.comment + "\n")
	}
	return b.String()
}

// Line is a line of code, with what it has just computed.
type Line struct {
	Code    string // with its indentation
	Comment string // what follows the code, with the mark that begins it
	Value   string // such as "owed = 3.33 ms", or empty
}

// Lines returns the code with the values of the frame at which a run's lane stands.
func (l Listing) Lines(r *sim.Run, index int) []Line {
	m := momentOf(r, index)
	lines := make([]Line, len(l.lines))
	for i, each := range l.lines {
		lines[i] = Line{Code: each.code, Comment: each.comment}
		if each.watch != nil && m.Number > 0 {
			lines[i].Value = each.watch(m)
		}
	}
	return lines
}
