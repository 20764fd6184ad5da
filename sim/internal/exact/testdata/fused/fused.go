// Package fused is the mistake that the guard in "make lint" must be able to see.
package fused

// Move fuses on arm64.
func Move(x, speed, dt float64) float64 { return x + speed*dt }
