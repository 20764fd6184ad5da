package script

import (
	"cmp"
	"unicode"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/picture/chart"
	"ticklab/sim/scene"
)

// perPixel is how many of the guest's whole numbers make a pixel.
const perPixel = 16

// painter turns the guest's records into those of a display list.
type painter struct {
	list  *display.List
	scale float64
	drop  float64 // from the y of a text down to its baseline, in the canvas's px
}

// Draw repeats what the code drew in the last frame, as large as fits.
func (s *codeScene) Draw(l *display.List, v scene.View) {
	if !s.painted {
		s.drawWatches(l, v)
		return
	}
	left, top, scale := cmp.Or(s.canvas, usualCanvas).Fit(v.Width, v.Height)
	l.Place(left, top, scale)
	in, p := words(s.picture), painter{list: l, scale: scale}
	for in != "" {
		op, count := display.Op(in.whole()), in.whole()
		p.draw(op, count, &in)
	}
	// A display list cannot clip, so this covers whatever lies outside the canvas.
	l.Place(0, 0, 1)
	l.Pen(display.Ground, 1)
	// A painter would make an empty rectangle a pixel wide.
	if left >= 1 {
		l.Rect(0, 0, left, v.Height)
		l.Rect(v.Width-left, 0, left, v.Height)
	}
	if top >= 1 {
		l.Rect(0, 0, v.Width, top)
		l.Rect(0, v.Height-top, v.Width, top)
	}
}

func (w *words) length() float64 { return float64(w.whole()) / perPixel }

// setPen reads a line's width, a dash, a text size, an ink, an opacity in percent, and how far
// below its y a text's baseline lies, in percent of its size.
func (p *painter) setPen(in *words) {
	width, dash, textSize := in.length()*p.scale, in.length()*p.scale, in.length()*p.scale
	ink := min(max(display.Ink(in.whole()), display.Lane), display.LaneD)
	opacity := min(max(float64(in.whole())/100, 0), 1)
	if dash > 0 {
		dash = max(dash, 2) // finer dashes on a long line would take seconds to paint
	}
	p.list.Stroke(ink, opacity, min(max(width, 0.5), 100), max(dash, 0))
	if textSize > 0 {
		textSize = min(max(textSize, 2), 200)
		p.list.SizeText(textSize)
	} else {
		textSize = display.TextSize // the code has set no font
	}
	p.drop = float64(in.whole()) / 100 * textSize / p.scale
}

// draw draws one record of the guest's, and reads past it whatever it holds.
func (p *painter) draw(op display.Op, count int, in *words) {
	l := p.list
	switch {
	case op == display.OpPen && count == 6:
		p.setPen(in)
	case op == display.OpRect && count == 4:
		l.Rect(in.length(), in.length(), in.length(), in.length())
	case op == display.OpDisc && count == 3:
		l.Disc(in.length(), in.length(), max(in.length(), 0))
	case op == display.OpRing && count == 3:
		l.Ring(in.length(), in.length(), max(in.length(), 0))
	case op == display.OpLine && count >= 4:
		l.Line(in.length(), in.length(), in.length(), in.length())
		drawPoints(l, count-4, in)
	case op == display.OpShape && count >= 6:
		l.Shape(in.length(), in.length(), in.length(), in.length(), in.length(), in.length())
		drawPoints(l, count-6, in)
	case op == display.OpText && count >= 3:
		phrase := l.Text(in.length(), in.length()+p.drop, min(max(display.Align(in.whole()), display.Left), display.Right))
		for ; count > 3 && *in != ""; count-- {
			if letter := rune(in.whole()); !unicode.IsControl(letter) {
				phrase.Say(string(letter))
			}
		}
	default:
		for ; count > 0 && *in != ""; count-- {
			in.next()
		}
	}
}

func drawPoints(l *display.List, count int, in *words) {
	for ; count > 0 && *in != ""; count -= 2 {
		l.To(in.length(), in.length())
	}
}

// drawWatches is the picture of a scene that has no draw: each watch, with its recent course.
func (s *codeScene) drawWatches(l *display.List, v scene.View) {
	const margin, labelWidth, seconds = 10.0, 140.0, 5.0
	if len(s.Watches) == 0 && s.Fault == nil {
		hint := "Define draw(g), or call watch(name, value)."
		if s.steps == 0 {
			hint = "Nothing is drawn until it plays."
		}
		l.Pen(display.Muted, 1)
		l.Text(v.Width/2, v.Height/2, display.Centre).Say(hint)
	}
	shown := s.Watches[:min(len(s.Watches), max(int(v.Height/20), 1))]
	for i, w := range shown {
		row := (v.Height - margin) / float64(len(shown))
		top := margin + row*float64(i)
		l.Pen(display.Text, 1)
		l.Text(margin, top+(row-margin)/2+4, display.Left).Say(w.Name).Say(" = ").Say(number.Amount(w.Last))
		now := float64(s.now) / 1e9
		plot := chart.Watch{Left: labelWidth, Top: top, Right: v.Width - margin, Bottom: top + row - margin, From: max(now-seconds, 0), To: max(now, seconds)}
		plot.Fit(w.Times, w.Values)
		l.Stroke(display.Lane, 1, 2, 0)
		plot.Draw(l, w.Times, w.Values)
	}
}

// Centres returns how far from the left edge the middle of each rectangle and circle is, in px.
func (p Picture) Centres() (across []float64) {
	for in := words(p); in != ""; {
		op, count := display.Op(in.whole()), in.whole()
		var lengths []float64
		for ; count > 0 && in != ""; count-- {
			lengths = append(lengths, in.length())
		}
		switch {
		case op == display.OpRect && len(lengths) == 4:
			across = append(across, lengths[0]+lengths[2]/2)
		case (op == display.OpDisc || op == display.OpRing) && len(lengths) == 3:
			across = append(across, lengths[0])
		}
	}
	return across
}
