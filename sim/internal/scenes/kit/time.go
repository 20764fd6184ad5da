package kit

import "time"

// GameTime is how far a scene has been stepped.
type GameTime struct {
	Now time.Duration
	DT  time.Duration // of the last step
}

// Pass counts one step.
func (g *GameTime) Pass(dt time.Duration) {
	g.Now += dt
	g.DT = dt
}

// ShownSeconds returns the game time that a picture with this blend stands for.
func (g *GameTime) ShownSeconds(blend float64) float64 {
	return g.Now.Seconds() + float64((blend-1)*g.DT.Seconds())
}
