// Package games tests the check of a whole web game in a real browser: on small games that use
// real engines, on games that misbehave, and through the built command. It has no code of its own.
package games
