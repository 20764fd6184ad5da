package scene

import "ticklab/sim/display"

// Explainer is a scene whose picture has a key.
type Explainer interface {
	// Key adds each mark that the picture can show under the scene's settings and the
	// lane's conditions, whether or not it shows it now. It changes no state.
	Key(k *display.Key, c Conditions)
}

// Conditions is what decides, besides a scene's own settings, which marks its picture can have.
type Conditions struct {
	View
	OffSpeed bool // the lane may run in slow motion, or too fast
	Scaled   bool // it has a time scale
	Blends   bool // its frames may be drawn between two steps, or beyond them
	Compared bool // there is another lane
}
