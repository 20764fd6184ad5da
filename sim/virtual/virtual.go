// Package virtual holds the virtual clock: a script that gives other JavaScript the
// animation frames, timers, time and random numbers of a lane's machine. clock.js says
// how to drive it.
package virtual

import (
	_ "embed"
	"strings"
)

//go:embed clock.js
var module string

// Script returns the clock as a classic script, which declares the function createClock.
// A bundle imports clock.js itself.
func Script() string { return strings.Replace(module, "export function", "function", 1) }
