// Package game says what a scene is. A game implements [Scene], and any of the
// optional abilities such as [Listener], and is described by a [Kind]. Package
// [ticklab/sim/scene] lists our own games, and has an alias for each name here.
//
// State must be bit-identical on every processor. Code that changes it wraps each
// product that feeds a sum in float64(), which stops the compiler from fusing the two,
// and does without math.Exp, Sin and their like. Drawing code is free of both rules, so
// it changes no state, and state never calls it.
package game
