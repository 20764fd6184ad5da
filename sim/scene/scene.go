// Package scene lists the small games that the loops run.
//
// A scene is never told which loop or clock it has, so whatever goes wrong in it comes
// from honest arithmetic. Its state follows from its settings, the length of each step
// and the player's [Input]. A [Poller] also reads the wall time once a frame, as a real
// game reads its keys or its network, and so its state may depend on the frames. A
// [Watcher] is told what each frame showed, and pictures and readouts are given the
// lane's [Pace], but neither may affect the hash.
//
// The types are declared and documented in package [ticklab/sim/scene/game], which the
// games can import, as they cannot import their own list. To write a scene, implement
// [game.Scene] and describe it in a [game.Kind].
//
// Each of our scenes is a folder in internal/ and a line in [Kinds]. The folder holds:
//
//	kind.go      what the scene is called, and the numbers that it gives
//	settings.go  its settings
//	state.go     the game: its state and its step
//	words.go     its readout
//	draw.go      its picture, which may go on in files named *_draw.go
//
// Two folders there are shared: kit has parts for state, and art for pictures.
package scene

import (
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/diablo"
	"ticklab/sim/scene/internal/follow"
	"ticklab/sim/scene/internal/gun"
	"ticklab/sim/scene/internal/input"
	"ticklab/sim/scene/internal/jump"
	"ticklab/sim/scene/internal/race"
	"ticklab/sim/scene/internal/scroll"
	"ticklab/sim/scene/internal/spring"
	"ticklab/sim/scene/internal/stack"
	"ticklab/sim/scene/internal/tower"
	"ticklab/sim/scene/internal/wall"
	"ticklab/sim/scene/internal/wallhug"
	"ticklab/sim/scene/internal/zone"
)

// Kinds lists every scene, in menu order. The order of settings in a canonical link
// follows it, so a new scene goes at the end.
func Kinds() []game.Kind {
	return []game.Kind{
		wall.Kind,
		race.Kind,
		tower.Kind,
		diablo.Kind,
		wallhug.Kind,
		jump.Kind,
		zone.Kind,
		gun.Kind,
		follow.Kind,
		scroll.Kind,
		input.Kind,
		spring.Kind,
		stack.Kind,
	}
}
