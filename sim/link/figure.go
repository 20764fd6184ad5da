package link

import (
	"slices"
	"strings"
)

// The parts of a figure, which [Show] picks from.
const (
	Picture   = "picture"   // the scene, or the plot of another view
	Readouts  = "readouts"  // each lane's name, verdict and rates
	Strip     = "strip"     // recent frame times, under the scene
	Sentence  = "sentence"  // what is happening, in words
	Transport = "transport" // play and restart
	Scrubber  = "scrubber"  // a slider through time, and buttons that move by a frame or a step
	Editor    = "editor"    // the reader's own code, with its check
	Watches   = "watches"   // the chart of what that code watches
)

// Shows reports whether the figure has a part. It allocates nothing.
func (e Experiment) Shows(part string) bool {
	parts := e.given[All].Text(Show)
	if parts == "" {
		return part != Sentence && part != Scrubber && part != Editor
	}
	// An iterator would allocate in a module, which is built without inlining, and each frame asks.
	for each := ""; parts != ""; {
		if each, parts, _ = strings.Cut(parts, ","); each == part {
			return true
		}
	}
	return false
}

// View returns the value of [View], and the lane that it is of.
func (e Experiment) View() (view, lane string) {
	lanes := e.Lanes()
	i := slices.IndexFunc(lanes, func(lane string) bool { return e.Owns(lane, View.Name) && e.Get(lane, View.Name) != View.Default })
	if i < 0 {
		return e.Get(All, View.Name), lanes[0]
	}
	return e.Get(lanes[i], View.Name), lanes[i]
}

// WithView returns the experiment with another view. If there is no such lane, the
// view is of the first.
func (e Experiment) WithView(view, lane string) Experiment {
	lanes := e.Lanes()
	for _, each := range append(lanes, All) {
		e = e.Unset(each, View.Name)
	}
	if slices.Index(lanes, lane) <= 0 {
		lane = All
	}
	if view != View.Default {
		e, _ = e.Set(lane, View.Name, view)
	}
	return e
}
