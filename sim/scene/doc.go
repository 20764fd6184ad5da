// Package scene says what a scene is: one of the small games that the loops run. To write
// one, implement [Scene] and any of the optional abilities such as [Listener], and describe
// it in a [Kind]. ticklab's own scenes are in sim/internal/scenes.
//
// A scene is never told which loop or clock it has, so whatever goes wrong in it comes
// from honest arithmetic. Its state follows from its settings, the length of each step
// and the player's [Input]. A [Poller] also reads the wall time once a frame, as a real
// game reads its keys or its network, and so its state may depend on the frames. A
// [Watcher] is told what each frame showed, and pictures and readouts are given the
// lane's [Pace], but neither may affect the hash.
//
// State must be bit-identical on every processor. Code that changes it wraps each
// product that feeds a sum in float64(), which stops the compiler from fusing the two,
// and does without math.Exp, Sin and their like. Drawing code is free of both rules, so
// it changes no state, and state never calls it.
package scene
