package sim

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/lane"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// StripHeight is how much of a lane's surface, in CSS pixels, the frame times take.
const StripHeight = 30.0

// The parts of that strip, in CSS pixels.
const (
	stripLabel = 152.0
	stripInset = 12.0
	barPitch   = 6.0
	barWidth   = 4.0
)

// Draw replaces the list with one surface for each lane, of the given size in CSS
// pixels: the scene, above a strip of recent frame times.
func (r *Run) Draw(list *display.List, width, height float64) {
	list.Reset()
	sceneHeight := r.SceneHeight(height)
	for i, t := range r.tracks {
		list.Surface(i, display.LaneInk(t.Name))
		blend := t.Loop.Blend()
		if t.MidFrame {
			blend = 1 // in mid-frame there is no picture yet, only the latest step
		}
		t.Scene.Draw(list, scene.View{Width: width, Height: sceneHeight, Blend: blend, Pace: r.pace(i, t.Recent.Last)})
		if sceneHeight < height {
			list.Place(0, sceneHeight, 1)
			drawStrip(list, &t.Recent, width)
		}
	}
}

// SceneHeight returns how much of a surface's height [Run.Draw] gives to the scene:
// all of it, if the figure has no strip.
func (r *Run) SceneHeight(height float64) float64 {
	if r.current.Shows(link.Strip) {
		return height - StripHeight
	}
	return height
}

// drawStrip gives each frame a bar as tall as it was long, newest on the right, and cuts
// the bar into one piece for each step. A frame with no step is pale.
func drawStrip(l *display.List, h *lane.History, width float64) {
	const floor, tallest = StripHeight - 4, StripHeight - 8
	l.Pen(display.Paper, 1)
	l.Rect(0, 0, width, StripHeight)
	l.Pen(display.Rule, 1)
	l.Rect(0, 0, width, 1)
	if h.Len() == 0 {
		return
	}
	newest := h.Back(0)
	l.Pen(display.Muted, 1)
	label := l.Text(stripInset, StripHeight/2+5, display.Left).Say("frame ")
	if newest.Took < time.Second {
		label.Number(newest.Took.Seconds()*1000, 0).Say(" ms, ")
	} else {
		label.Number(newest.Took.Seconds(), 1).Say(" s, ")
	}
	label.Count(newest.Steps, "step")

	bars := min(h.Len(), int((width-stripLabel-2*stripInset)/barPitch))
	longest := 50 * time.Millisecond // so that a healthy frame is always a short bar
	for age := range bars {
		longest = max(longest, h.Back(age).Took)
	}
	idle := newest.Steps != 0 // so that the first bar sets the pen
	for age := range bars {
		f := h.Back(age)
		if idle != (f.Steps == 0) {
			idle = !idle
			if idle {
				l.Pen(display.Muted, 0.35)
			} else {
				l.Pen(display.Lane, 0.6)
			}
		}
		x := width - stripInset - barWidth - float64(age)*barPitch
		height := max(float64(int(tallest*float64(f.Took)/float64(longest)+0.5)), 2)
		pieces := float64(max(f.Steps, 1))
		if pieces*2 > height {
			pieces = 1 // too many steps to tell apart
		}
		for p := range int(pieces) {
			l.Rect(x, floor-float64(p+1)*height/pieces, barWidth, height/pieces-1)
		}
	}
}
