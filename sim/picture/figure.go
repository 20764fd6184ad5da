// Package picture makes stills and animations of a run from the same display list
// that the page paints. It has no rasteriser of its own: the page lends its canvas,
// and package raster stands in for that elsewhere.
package picture

import (
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/number"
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
}

// Inks returns the colour of each ink as CSS hex. An automatic theme gives light.
func (f *Figure) Inks() (colours []string) {
	for _, s := range display.Palette() {
		if f.Theme == "dark" {
			s.Light = s.Dark
		}
		colours = append(colours, s.Light)
	}
	return colours
}

// Compose draws a run as it stands at a wall time: each lane under its name and
// readouts, and then the caption. It reuses the figure's memory.
func (f *Figure) Compose(r *sim.Run, now time.Duration, width int) {
	e, w := r.Experiment(), float64(width)
	head := 30.0
	if width < 640 {
		head += lineHeight // the readouts get a line of their own
	}
	f.begin(r, width, laneHeight, head)
	caption := wrap(e.Get(link.All, link.Caption.Name), w-2*margin)
	foot := float64(f.Height)
	if len(caption) > 0 {
		f.Height += len(caption)*lineHeight + margin
	}
	l := f.overlay()

	f.Title = ""
	for i, readout := range r.Readouts(now) {
		top := f.Boxes[i].Y - head
		l.Pen(display.Rule, 1)
		l.Rect(0, top, w, 1)
		name := strings.ToUpper(readout.Lane) + "  " + e.Loop(readout.Lane).Label
		note := e.Get(readout.Lane, link.Label.Name)
		if note == "" {
			note = e.LaneNote(readout.Lane)
		}
		right, summary := drawReadouts(l, readout, w-margin, top+head-10)
		if head > 30 {
			right = w
		}
		l.Pen(display.LaneInk(readout.Lane), 1)
		l.Rect(0, top, 4, head)
		l.Text(margin, top+20, display.Left).Say(name)
		left := margin + textWidth(name) + 10
		l.Pen(display.Muted, 1)
		l.Text(left, top+20, display.Left).Say(shorten(note, right-left-8))
		f.Title += name + " (" + plain(note) + "): " + summary + ". "
	}
	l.Pen(display.Rule, 1)
	l.Rect(0, min(foot, float64(f.Height-1)), w, 1)
	l.Pen(display.Text, 1)
	for i, line := range caption {
		l.Text(margin, foot+3+float64(i+1)*lineHeight, display.Left).Say(line)
	}
	f.Title = strings.TrimSpace(f.Title + plain(e.Get(link.All, link.Caption.Name)))
}

// Thumbnail draws a run's scenes alone, one above the other, with no readouts.
func (f *Figure) Thumbnail(r *sim.Run, width, height int) {
	each := float64(height / r.Lanes())
	f.begin(r, width, each+sim.StripHeight, -sim.StripHeight)
	f.Height = height
	for i := range f.Boxes {
		f.Boxes[i].Y, f.Boxes[i].Height = float64(i)*each, each // which clips the frame times off
	}
	l := f.overlay()
	l.Pen(display.Rule, 1)
	for i := 1; i < r.Lanes(); i++ {
		l.Rect(0, float64(i)*each, float64(width), 1)
	}
}

func (f *Figure) begin(r *sim.Run, width int, each, gap float64) {
	f.Width, f.Height, f.Boxes = width, r.Lanes()*int(each+gap), f.Boxes[:0]
	f.Theme, f.Title = r.Experiment().Get(link.All, link.Theme.Name), r.Experiment().Scene().Help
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

// drawReadouts works leftward in columns of fixed width, so that an animation keeps
// still. It returns where they begin, and what they say.
func drawReadouts(l *display.List, r sim.Readout, right, y float64) (left float64, summary string) {
	for _, c := range []struct {
		text   string
		width  float64
		failed bool
	}{
		{r.Status.Value + " " + r.Status.Label, 140, r.Status.Failed},
		{number.Percent(r.Speed) + " speed", 100, r.OffSpeed},
		{number.Figure(r.FPS) + " fps", 56, false},
	} {
		l.Pen(display.Text, 1)
		if c.failed {
			l.Pen(display.Alarm, 1)
			c.text = "× " + c.text
		}
		l.Text(right, y, display.Right).Say(c.text)
		right, summary = right-max(c.width, textWidth(c.text)+16), ", "+c.text+summary
	}
	return right, summary[2:]
}
