package display

// Between calls draw, and cuts the rectangles and shapes that it adds to a band of the
// surface, from one y down to another. Its other marks stay whole.
func (l *List) Between(top, bottom float64, draw func()) {
	start := len(l.data)
	draw()
	drawn := List{data: l.data[start:]}
	end := len(l.data)
	// The cut records are added after the whole ones, and then take their place.
	top, bottom = l.y(top), l.y(bottom)
	for op, n := range drawn.Records() {
		switch op {
		case OpRect:
			from, to := max(float64(n[1]), top), min(float64(n[1]+n[3]), bottom)
			if from < to {
				l.record(op, float64(n[0]), from, float64(n[2]), to-from)
			}
		case OpShape:
			l.cutShape(n, top, bottom)
		default:
			l.data = append(l.data, float32(op), float32(len(n)))
			l.data = append(l.data, n...)
		}
	}
	l.data = append(l.data[:start], l.data[end:]...)
}

// cutShape adds the part of a polygon that is in a band. Each side is cut where it crosses an
// edge of the band, and a corner outside is moved on to that edge, where it covers nothing.
func (l *List) cutShape(corners []float32, top, bottom float64) {
	l.record(OpShape)
	for i := 0; i < len(corners); i += 2 {
		next := (i + 2) % len(corners)
		x, y := float64(corners[i]), float64(corners[i+1])
		nextX, nextY := float64(corners[next]), float64(corners[next+1])
		l.corner(x, min(max(y, top), bottom))
		edges := [2]float64{top, bottom} // in the order in which this side meets them
		if nextY < y {
			edges = [2]float64{bottom, top}
		}
		for _, edge := range edges {
			if min(y, nextY) < edge && edge < max(y, nextY) {
				l.corner(x+(nextX-x)*(edge-y)/(nextY-y), edge)
			}
		}
	}
}
