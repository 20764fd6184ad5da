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
	peer     scene.Peer
}

// Peer returns the scene if it can be compared with another lane's, and otherwise nil.
func (a *abilities) Peer() scene.Peer { return a.peer }

func abilitiesOf(l loop.Loop, s scene.Scene) (a abilities) {
	a.sleeper, _ = l.(loop.Sleeper)
	a.poller, _ = s.(scene.Poller)
	a.watcher, _ = s.(scene.Watcher)
	a.coster, _ = s.(scene.Coster)
	a.crowd, _ = s.(scene.Crowd)
	a.peer, _ = s.(scene.Peer)
	for _, part := range []any{l, s} {
		if p, ok := part.(program); ok {
			a.programs = append(a.programs, p)
		}
	}
	return a
}
