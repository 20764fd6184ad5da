package picture

import (
	"errors"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/view"
)

// errCode is returned for the one view that is not a picture.
var errCode = errors.New("the code view is text, and cannot be drawn: choose another view")

// viewer draws the view that a run's link names, at one moment after another.
type viewer struct {
	name    string
	subject view.Subject
}

func newViewer(r *sim.Run) (*viewer, error) {
	name, _ := r.Experiment().View()
	if name == "code" {
		return nil, errCode
	}
	return &viewer{name: name}, nil
}

// compose is [Figure.Compose] for any view.
func (v *viewer) compose(f *Figure, r *sim.Run, now time.Duration, width int) {
	s := &v.subject
	s.Follow(r, now)
	switch v.name {
	case "accumulator":
		f.composePlot(r.Experiment(), width, 260, s.AccumulatorWords(), s.DrawAccumulator)
	case "blend":
		f.composePlot(r.Experiment(), width, 260, s.BlendWords(), s.DrawBlend)
	default:
		f.Compose(r, now, width)
	}
}

// composePlot draws one plot, whose text equivalent is given, and the caption under it.
func (f *Figure) composePlot(e link.Experiment, width, height int, words string, draw func(l *display.List, width, height float64)) {
	w, h, caption := float64(width), float64(height), e.Get(link.All, link.Caption.Name)
	lines := wrap(caption, w-2*margin)
	f.Width, f.Height, f.Boxes = width, height, append(f.Boxes[:0], Box{0, 0, w, h})
	f.Theme, f.Title = e.Get(link.All, link.Theme.Name), strings.TrimSpace(words+" "+plain(caption))
	f.List.Reset()
	f.List.Surface(0, display.Text)
	draw(&f.List, w, h)
	if len(lines) == 0 {
		return
	}
	f.Height += len(lines)*lineHeight + margin
	l := f.overlay()
	l.Pen(display.Rule, 1)
	l.Rect(0, h, w, 1)
	l.Pen(display.Text, 1)
	for i, line := range lines {
		l.Text(margin, h+3+float64(i+1)*lineHeight, display.Left).Say(line)
	}
}
