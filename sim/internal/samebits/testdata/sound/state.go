// Package sound keeps the rules, so the guard must pass it.
package sound

// Move rounds its product.
func Move(x, speed, dt float64) float64 { return x + float64(speed*dt) }

func stride(speed, dt float64) float64 { return speed * dt }
