// Package picture makes stills and animations of a run from the same display list
// that the page paints. It has no rasteriser of its own: the page lends its canvas,
// and package raster stands in for that elsewhere.
package picture

import (
	"math"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
)

// The layout, in pixels.
const (
	// Width is the usual width of a figure.
	Width = 720
	// MinWidth is the narrowest figure that is legible.
	MinWidth = 320
	// MaxWidth bounds the memory and time that a figure takes.
	MaxWidth = 2000

	margin, lineHeight, laneHeight = 12, 17, 140
	// letterWidth is a generous mean for 12 px text in whichever font is at hand.
	letterWidth = 6.8
)

// Box is where a surface of the display list lies in a figure. It clips.
type Box struct{ X, Y, Width, Height float64 }

// Figure is one finished picture.
type Figure struct {
	List          display.List
	Width, Height int
	Boxes         []Box  // by surface index
	Theme         string // auto, light or dark
	Title         string // a text equivalent

	own         map[display.Ink]string // the link's colours, in place of the theme's
	clearGround bool
}

// Compose draws a run as it stands at a wall time, with the parts that its link shows:
// each lane under its name and verdict, then the sentence and the caption. It reuses the
// figure's memory.
func (f *Figure) Compose(r *sim.Run, now time.Duration, width int) {
	e, w, readouts := r.Experiment(), float64(width), r.Readouts(now)
	head, each := 0.0, 0.0
	if e.Shows(link.Readouts) {
		head = 30
		if width < 640 {
			head += lineHeight + 4 // the verdict gets a line of its own
		}
	}
	if e.Shows(link.Picture) {
		each = laneHeight - sim.StripHeight
		if canvas := e.Scene().Canvas; canvas.Width > 0 {
			each = canvas.PictureHeight(w)
		}
	}
	if e.Shows(link.Strip) {
		each += sim.StripHeight
	}
	f.begin(r, width, each, head)
	foot, lines := float64(f.Height), wrap(e.Get(link.All, link.Caption.Name), w-2*margin)
	if e.Shows(link.Sentence) {
		// It always gets the same room, so that an animation keeps its size.
		room := make([]string, 1+800/width)
		copy(room, wrap(sentenceOf(readouts), w-2*margin))
		lines = append(room, lines...)
	}
	if len(lines) > 0 || f.Height == 0 {
		f.Height += len(lines)*lineHeight + margin
	}
	l := f.overlay()

	f.Title = ""
	for i, readout := range readouts {
		if head > 0 {
			drawHead(l, e, readout, Box{0, f.Boxes[i].Y - head, w, head})
		}
		f.Title += summary(e, readout)
	}
	l.Pen(display.Rule, 1)
	l.Rect(0, min(foot, float64(f.Height-1)), w, 1)
	l.Pen(display.Text, 1)
	for i, line := range lines {
		l.Text(margin, foot+3+float64(i+1)*lineHeight, display.Left).Say(line)
	}
	f.Title = strings.TrimSpace(f.Title + e.Get(link.All, link.Caption.Name))
}

// Detail draws a run's scenes, one above the other, each under its verdict. It shows a part of
// scenes that are zoom times as wide as the picture: their left end if pan is 0, and their
// right end if it is 1.
func (f *Figure) Detail(r *sim.Run, width, height int, zoom, pan float64) {
	const head = 24.0
	w, each := float64(width), float64(height/r.Lanes())-head
	whole, strip := math.Round(zoom*w), each-r.SceneHeight(each)
	f.begin(r, int(whole), each+strip, 0)
	f.Width, f.Height = width, height
	var now time.Duration
	for i := range f.Boxes {
		f.Boxes[i] = Box{math.Round(pan * (w - whole)), float64(i)*(each+head) + head, whole, each} // which clips the strip off
		now = max(now, r.Place(i).At)
	}
	l := f.overlay()
	for i, readout := range r.Readouts(now) {
		y := f.Boxes[i].Y - 8
		left := drawLetter(l, readout.Lane, 6, y)
		drawVerdict(l, readout, left, y, w-left-6)
	}
}

func (f *Figure) begin(r *sim.Run, width int, each, gap float64) {
	f.Width, f.Height, f.Boxes = width, r.Lanes()*int(each+gap), f.Boxes[:0]
	f.dress(r.Experiment())
	f.Title = r.Experiment().Scene().Help
	r.Draw(&f.List, float64(width), each)
	for i := range r.Lanes() {
		f.Boxes = append(f.Boxes, Box{0, float64(i)*(each+gap) + gap, float64(width), each})
	}
}

// overlay begins a surface that covers the whole figure.
func (f *Figure) overlay() *display.List {
	f.List.Surface(len(f.Boxes), display.Text)
	f.Boxes = append(f.Boxes, Box{0, 0, float64(f.Width), float64(f.Height)})
	return &f.List
}
