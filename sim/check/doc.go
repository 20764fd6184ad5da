// Package check judges whether code plays the same on every machine. It has the parts that
// all checks share: the [Result], the kinds of finding with their words, the comparison of
// a watched value between lanes ([Judge]), and its [Chart].
//
// The packages beneath it play something and gather what it did: loop plays a game loop,
// scene plays a scene, and game plays a whole web game.
//
// To add a kind of finding, give it a name and its words in findings.go. If it is a pattern
// in a watched value, recognise it in cause.go. Then plant it in package specimen, which measures the verdicts.
package check
