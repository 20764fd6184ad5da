package script

import (
	"ticklab/sim/display"
	"ticklab/sim/scene"
)

var _ scene.Explainer = (*codeScene)(nil)

// Key explains the marks that are ticklab's own. What the code draws is its author's to explain.
func (s *codeScene) Key(k *display.Key, _ scene.Conditions) {
	if !s.painted {
		l := k.Add("The recent course of a value that the code watches, against wall time")
		l.Stroke(display.Lane, 1, 2, 0)
		l.Line(6, 24, 26, 12, 58, 8)
		return
	}
	l := k.Add("The canvas, on which the scene’s own code draws. Any grey margin lies outside it")
	l.Pen(display.Ground, 1)
	l.Rect(0, 0, 10, display.SwatchHeight)
	l.Rect(display.SwatchWidth-10, 0, 10, display.SwatchHeight)
}
