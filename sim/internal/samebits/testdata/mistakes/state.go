// Package mistakes has each mistake that the guard must be able to see.
package mistakes

import "ticklab/sim/display"

// Plain fuses on arm64.
func Plain(x, speed, dt float64) float64 { return x + speed*dt }

// Inlined fuses too, but the instruction names the drawing file.
func Inlined(from, to, share float64) float64 { return mix(from, to, share) }

// Called has no fused instruction of its own.
func Called(x float64) float64 { return ease(x) }

// Wavy gets a sine by way of drawing code.
func Wavy(x float64) float64 { return sway(x) }

// Stored reads what drawing code worked out.
func Stored() float64 { return tilt }

// Foreign calls drawing code in another package.
func Foreign(l *display.List) float32 { return l.Data()[0] }
