// Package game judges whether a whole web game plays the same on every machine.
//
// A [Lane] is one copy of the game on one machine. Its owner runs that copy, in a frame of the
// page or a tab of a headless browser, passes each [Order] to the script in it, and hands back the
// [Reply]. Nothing here touches a browser.
//
// [Check] plays as many lanes as it needs, and settles each doubt by another play. The page and
// the command both call it, so the same play gets the same result. [Live] is the lanes that a
// person plays in, which are not judged.
package game
