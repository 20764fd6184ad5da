package lane

import (
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

// abilities is what a lane's loop and scene can do besides the basics. Each is nil
// if they cannot. They are looked up once, and not in every step.
type abilities struct {
	sleeper  loop.Sleeper
	programs []program
	poller   scene.Poller
	watcher  scene.Watcher
	coster   scene.Coster
	crowd    scene.Crowd
}

func abilitiesOf(l loop.Loop, s scene.Scene) (a abilities) {
	a.sleeper, _ = l.(loop.Sleeper)
	a.poller, _ = s.(scene.Poller)
	a.watcher, _ = s.(scene.Watcher)
	a.coster, _ = s.(scene.Coster)
	a.crowd, _ = s.(scene.Crowd)
	for _, part := range []any{l, s} {
		if p, ok := part.(program); ok {
			a.programs = append(a.programs, p)
		}
	}
	return a
}
