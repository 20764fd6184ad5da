package sim

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/lane"
	"ticklab/sim/scene"
)

// Draw replaces the list with one surface for each lane, of the given size in CSS
// pixels: the scene, above a strip of recent frame times.
func (r *Run) Draw(list *display.List, width, height float64) {
	list.Reset()
	sceneHeight, axis := r.SceneHeight(height), r.timeAxis(width)
	realClock := r.isReal
	for i, t := range r.tracks {
		list.Surface(i, display.LaneInk(t.Name))
		blend := t.Loop.Blend()
		if t.MidFrame {
			blend = 1 // in mid-frame there is no picture yet, only the latest step
		}
		if sceneHeight > 0 {
			t.Scene.Draw(list, scene.View{Width: width, Height: sceneHeight, Blend: blend, Pace: r.pace(i, t.Recent.Last)})
			drawBacklog(list, &t.Recent, width, sceneHeight)
		}
		if sceneHeight < height {
			list.Place(0, sceneHeight, 1)
			list.Footer(0)
			drawOrRepeatStrip(list, t, axis, width, sceneHeight, realClock)
		}
	}
}

// SceneHeight returns how much of a surface's height [Run.Draw] gives to the scene:
// all of it, if the figure has no strip.
func (r *Run) SceneHeight(height float64) float64 {
	if r.hasStrip {
		return height - StripHeight
	}
	return height
}

// drawBacklog buries a scene that has a backlog under the steps of its newest frames: one
// pile for each frame, in crates of ten steps or more.
func drawBacklog(l *display.List, h *lane.History, width, height float64) {
	shrinking := draining(h)
	if !shrinking && !h.Spiralling() {
		return
	}
	l.Place(0, 0, 1)
	l.Pen(display.Paper, 0.78)
	l.Rect(0, 0, width, height)

	piles, most := min(h.Len(), int(min(width/24, 20))), int64(1)
	for age := range piles {
		most = max(most, h.Back(age).Steps)
	}
	crate := int64(10)
	for most > 10*crate {
		crate *= 2
	}
	pitch, perStep := (width-2*stripInset)/float64(piles), (height-6)/float64(max(most, 6*crate))
	x := func(age int) float64 { return width - stripInset - float64(age+1)*pitch }
	for age := range piles {
		l.Pen(display.Alarm, 1-0.6*float64(age)/float64(piles))
		drawPile(l, x(age), height, pitch, perStep, h.Back(age).Steps, crate)
	}

	// The words stand over the low end of the piles.
	const plate = 150.0
	left, words := stripInset, "and growing"
	if shrinking {
		left, words = width-stripInset-plate, "and shrinking"
	}
	l.Pen(display.Paper, 1)
	l.Rect(left, 22, plate, 36)
	l.Pen(display.Alarm, 1)
	l.Text(left+plate/2, 37, display.Centre).Say("backlog: ").Count(h.Back(0).Steps, "step")
	l.Text(left+plate/2, 52, display.Centre).Say(words)
}

// drawPile stacks a frame's steps on a floor, in crates of so many.
func drawPile(l *display.List, left, floor, pitch, perStep float64, steps, crate int64) {
	for done := int64(0); done < steps; done += crate {
		top := min(done+crate, steps)
		l.Rect(left, floor-float64(top)*perStep, pitch-3, max(float64(top-done)*perStep-1.5, 1))
	}
}
