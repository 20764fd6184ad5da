package sound

// Ahead fuses with state code that is inlined into it, which changes only a picture.
func Ahead(x, speed, dt float64) float64 { return x + stride(speed, dt) }
