package sim

import (
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// SceneKey adds the marks that the scene of the lane at an index can show, on a surface of some size.
func (r *Run) SceneKey(k *display.Key, index int, width, height float64) {
	t := r.tracks[index]
	kind, v := r.current.Loop(t.Name), r.current.Values(t.Name)
	k.Lane = display.LaneInk(t.Name)
	if explainer, ok := t.Scene.(scene.Explainer); ok {
		explainer.Key(k, scene.Conditions{
			View:     scene.View{Width: width, Height: r.SceneHeight(height), Blend: 1, Pace: r.pace(index, t.Recent.Last)},
			OffSpeed: !keepsTime(kind, v),
			Scaled:   v.Float(loop.TimeScale) != 1,
			Blends:   t.Loop.Blend() != 1 || kind.Reads(loop.Draw) && v.Text(loop.Draw) != loop.Draw.Default,
			Compared: len(r.tracks) > 1,
		})
	}
	_, costs := t.Scene.(scene.Coster)
	catchesUp := kind.Rule == loop.Accumulated || kind.Rule == loop.Split
	if catchesUp && (costs || v.Float(clock.StepLoad) > 0) {
		l := k.Add("A backlog: a pile of steps for each frame. Growing piles are a loop that cannot catch up")
		for age := range int64(4) {
			l.Pen(display.Alarm, 1-0.15*float64(age))
			drawPile(l, 46-14*float64(age), display.SwatchHeight, 14, 0.7, 40-10*age, 10)
		}
	}
}

// keepsTime reports whether a loop is sure to play every second of wall time as one of game time.
func keepsTime(kind loop.Kind, v setting.Values) bool {
	adjusted := slices.ContainsFunc(kind.Settings, func(s *setting.Setting) bool {
		return s != loop.Rate && s != loop.Draw && v.Text(s) != s.Default
	})
	return kind.Family == loop.Basic && kind.Rule != loop.FrameLocked && !adjusted
}

// StripKey adds the marks of the strip of frame times, in the colour of the first lane.
func (r *Run) StripKey(k *display.Key) {
	const took = 28 * time.Millisecond
	k.Lane = display.LaneInk(r.tracks[0].Name)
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
	frames("A gap after the blocks: that frame played less time than had passed", 1, took/2)
}
