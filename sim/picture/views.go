package picture

import (
	"errors"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/chart"
	"ticklab/sim/picture/view"
	"ticklab/sim/sweep"
)

// errCode is returned for the one view that is not a picture.
var errCode = errors.New("the code view is text, and cannot be drawn: choose another view")

// viewer draws the view that a run's link names, at one moment after another.
type viewer struct {
	name     string
	timeline view.Timeline // whose subject also serves the other views
	packets  view.Packets
	chart    *chart.Chart // if the view is a sweep
}

// newViewer prepares a run that has not begun. It does all the runs of a sweep.
func newViewer(c *camera) (*viewer, error) {
	e := c.run.Experiment()
	name, _ := e.View()
	v := &viewer{name: name}
	switch name {
	case "code":
		return nil, errCode
	case "timeline":
		c.run.KeepPast()
	case "sweep":
		s, err := sweep.Of(e)
		for err == nil && !s.Done() {
			c.done = s.Progress()
			err = errors.Join(s.Advance(), c.report())
		}
		if err != nil {
			return nil, err
		}
		v.chart = chart.New(s)
		return v, v.chart.ShowAs(e)
	}
	return v, nil
}

// compose is [Figure.Compose] for any view.
func (v *viewer) compose(f *Figure, r *sim.Run, now time.Duration, width int) {
	e, s := r.Experiment(), &v.timeline.Subject
	s.Follow(r, now)
	switch v.name {
	case "timeline":
		_, lane := e.View()
		v.timeline.Refresh = r.Readouts(now)[slices.Index(e.Lanes(), lane)].Refresh
		f.composePlot(e, width, 290, v.timeline.Words(), v.timeline.Draw)
	case "accumulator":
		f.composePlot(e, width, 270, s.AccumulatorWords(), s.DrawAccumulator)
	case "blend":
		f.composePlot(e, width, 270, s.BlendWords(), s.DrawBlend)
	case "packets":
		v.packets.Subject = s
		f.composePlot(e, width, 280, v.packets.Words(), v.packets.Draw)
	case "miss":
		f.composePlot(e, width, 220, s.LastMissWords(), s.DrawLastMiss)
	case "sweep":
		f.composePlot(e, width, 360, v.chart.Summary(), v.chart.Draw)
	default:
		f.Compose(r, now, width)
	}
}

// composePlot draws one plot, whose text equivalent is given, and the caption under it.
func (f *Figure) composePlot(e link.Experiment, width, height int, words string, draw func(l *display.List, width, height float64)) {
	w, h, caption := float64(width), float64(height), e.Get(link.All, link.Caption.Name)
	lines := wrap(caption, w-2*margin)
	f.Width, f.Height, f.Boxes = width, height, append(f.Boxes[:0], Box{margin, margin / 2, w - 2*margin, h - margin})
	f.dress(e)
	f.Title = strings.TrimSpace(words + " " + caption)
	f.List.Reset()
	f.List.Surface(0, display.Text)
	draw(&f.List, f.Boxes[0].Width, f.Boxes[0].Height)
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
