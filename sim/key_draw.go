package sim

import (
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

// SceneKey adds the marks that the scene of the lane at an index can show, on a surface of some size.
func (r *Run) SceneKey(k *display.Key, index int, width, height float64) {
	t := r.tracks[index]
	kind, v := r.current.Loop(t.Name), r.current.Values(t.Name)
	k.Lane = display.LaneInk(t.Name)
	if explainer, ok := t.Scene.(scene.Explainer); ok {
		explainer.Key(k, scene.Conditions{
			View:     scene.View{Width: width, Height: r.SceneHeight(height), Blend: 1, Pace: r.pace(index, t.Recent.Last)},
			OffSpeed: !kind.KeepsTime(v),
			Scaled:   v.Float(loop.TimeScale) != 1,
			Blends:   t.Loop.Blend() != 1 || kind.Reads(loop.Draw) && v.Text(loop.Draw) != loop.Draw.Default,
			Compared: len(r.tracks) > 1,
		})
	}
	coster, ok := t.Scene.(scene.Coster)
	costs := ok && coster.StepCost() > 0
	catchesUp := kind.Rule == loop.Accumulated || kind.Rule == loop.Split
	if catchesUp && (costs || v.Float(clock.StepLoad) > 0) {
		l := k.Add("A backlog: a pile of steps for each frame. Growing piles are a loop that cannot catch up")
		for age := range int64(4) {
			l.Pen(display.Alarm, 1-0.15*float64(age))
			drawPile(l, 46-14*float64(age), display.SwatchHeight, 14, 0.7, 40-10*age, 10)
		}
	}
}

// StripKey adds the marks of the strip of frame times under the lane at an index, at some width.
func (r *Run) StripKey(k *display.Key, index int, width float64) {
	const took = 28 * time.Millisecond
	t := r.tracks[index]
	kind, v := r.current.Loop(t.Name), r.current.Values(t.Name)
	k.Lane = display.LaneInk(t.Name)
	axis := timeAxis{end: 2 * took, span: 2 * took, left: 4, right: 4 + 2*28}
	frames := func(words string, steps int64, stepped time.Duration) {
		l := k.Add(words)
		for _, at := range [...]time.Duration{0, took, 2 * took} {
			l.Pen(display.Muted, 1)
			drawTick(l, axis.x(at))
			if at > 0 {
				l.Pen(display.Lane, stepOpacity)
				frame := Frame{Took: took, Steps: steps, Stepped: stepped, LastStep: stepped / time.Duration(max(steps, 1))}
				drawSteps(l, axis, &frame, axis.x(at-took)+1, axis.x(at)-1)
			}
		}
	}
	frames("In the strip, each tick ends a frame: one drawn picture. The newest is on the right", 0, 0)
	frames("Each block is a step: one update of the game, as long as the time that it played", 3, took)
	if kind.Rule == loop.Accumulated || !kind.KeepsTime(v) {
		frames("A gap: that frame played less time than had passed, or took no step at all", 1, took/2)
	}
	pace, shown := r.pace(index, t.Recent.Last), r.timeAxis(width)
	refresh := time.Duration(1e9 / max(pace.Refresh, 1))
	if pace.Tears || t.Sleeps() || shown.x(refresh)-shown.x(0) < 2*leastPiece {
		l := k.Add("An unbroken band: frames too short to tell apart")
		l.Pen(display.Lane, stepOpacity)
		drawBlock(l, axis, axis.left, axis.right)
	}
}
