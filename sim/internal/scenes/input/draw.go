package input

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (w *walker) Draw(l *display.List, v scene.View) {
	floor := v.Height - art.TurfDepth(v)
	scale := min((floor-art.HeadHeight)/50, 2)
	headroom := floor - art.HeadHeight - art.HeroHeight*scale
	art.Outdoors(l, v, floor)
	art.Forest(l, v, floor, 0.7*scale, 40, 0.3)
	w.drawPresses(l, v)
	w.drawDelayBar(l, v)
	l.Keep()

	x := art.Across(v, 0.03+0.94*art.Clamp(art.Mix(w.was.X, w.at.X, v.Blend), 0, 1))
	y := func(height float64) float64 { return floor - headroom*art.Clamp(height, 0, 1) }
	if w.manual && w.goal != w.at.X {
		drawGoal(art.SpriteAt(l, art.Across(v, 0.03+0.94*w.goal), floor, 1))
	}

	// The ghost hops at the very moment of each press.
	if t := (v.Wall - w.button.lastPress).Seconds(); w.button.pressed > 0 && t >= 0 && t < 2*hopSpeed/hopGravity {
		drawGhost(art.SpriteAt(l, x, y(t*(hopSpeed-hopGravity*t/2)), scale))
	}
	stride := 0.0
	if w.at.X != w.was.X {
		stride = math.Sin(14 * w.ShownSeconds(v.Blend))
	}
	art.SpriteAt(l, x, y(art.Mix(w.was.Y, w.at.Y, v.Blend)), scale).Facing(w.facing).Hero(display.Lane, stride)

	// A sign beside the player says what became of each press.
	if since := (v.Wall - w.button.lastPress).Seconds(); w.button.pressed > 0 && since >= 0 && since < 0.4 {
		w.drawShout(l, v, x, floor-16*scale, scale)
	}
}

func (w *walker) drawShout(l *display.List, v scene.View, x, y, scale float64) {
	words, failed := "jump!", false
	if b := &w.button; b.count == 0 && b.outcomes.Len() > 0 {
		switch seen := b.outcomes.Back(0); {
		case seen == 0:
			words, failed = "lost!", true
		case seen > 1:
			words, failed = "twice!", true
		}
	}
	x += math.Copysign(14*scale+28, v.Width/2-x)
	drawSign(l, x, y, words, failed)
}

func drawSign(l *display.List, x, y float64, words string, failed bool) {
	art.Panel(l, x-25, y-11, 50, 22, art.InkOf(failed))
	l.Text(x, y+4, display.Centre).Say(words)
}

// drawPresses gives each a dot if it was seen once, a cross if never, and two dots if more.
func (w *walker) drawPresses(l *display.List, v scene.View) {
	art.Heading(l).Say("presses")
	pitch, outcomes := pressPitch(v), &w.button.outcomes
	shown := min(outcomes.Len(), recentPresses)
	for i := range shown {
		drawPress(l, art.Inset+60+float64(i)*pitch, art.Headline-4, outcomes.Back(shown-1-i))
	}
	if v.Width >= 600 && w.button.waits.Len() > 0 {
		art.Aside(l, v).Say("press to picture ").Number(w.delay(), 0).Say(" ms")
	}
}

// drawDelayBar gives the delay a length, so that lanes can be compared at a glance.
func (w *walker) drawDelayBar(l *display.List, v scene.View) {
	const (
		longest = 100.0 // ms that fill the track
		left, y = art.Inset + 57, art.HeadHeight + 9
	)
	if w.button.waits.Len() == 0 {
		return
	}
	track := recentPresses * pressPitch(v)
	l.Pen(display.Muted, 1)
	l.Text(art.Inset, y+4, display.Left).Say("delay")
	drawBar(l, left, y, track, w.delay()/longest)
}

// drawBar fills a share of a track. An arrowhead says that it is more than all.
func drawBar(l *display.List, left, y, track, share float64) {
	l.Pen(display.Lane, 0.15)
	l.Rect(left, y-3, track, 6)
	l.Pen(display.Lane, 1)
	l.Rect(left, y-3, track*min(share, 1), 6)
	if share > 1 {
		l.Shape(left+track, y-6, left+track+8, y, left+track, y+6)
	}
}

func pressPitch(v scene.View) float64 { return min(v.Width/30, 16) }

func drawGoal(s art.Sprite) {
	s.List.Pen(display.Lane, 0.6)
	s.Fill(0, 0, -4, 7, 4, 7)
}

func drawGhost(s art.Sprite) {
	art.GhostPen(s.List)
	s.Line(-9, 0, -9, 27, 9, 27, 9, 0, -9, 0)
}

// drawPress marks a press that so many steps saw.
func drawPress(l *display.List, x, y, seen float64) {
	switch seen {
	case 0:
		art.Failure(l, x, y)
	case 1:
		l.Pen(display.Lane, 1)
		l.Disc(x, y, 3)
	default:
		l.Pen(display.Alarm, 1)
		l.Disc(x, y-3.5, 2.75)
		l.Disc(x, y+3.5, 2.75)
	}
}
