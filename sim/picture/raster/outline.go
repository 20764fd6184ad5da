package raster

import "math"

type point struct{ x, y float32 }

func points(n []float32) (all []point) {
	for i := 0; i+1 < len(n); i += 2 {
		all = append(all, point{n[i], n[i+1]})
	}
	return all
}

// circle returns a closed polygon that is round to within a fraction of a pixel.
func circle(centre point, radius float32) (polygon []point) {
	radius = max(radius, 0)
	corners := int(min(10+2*radius, 120))
	for i := range corners + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		polygon = append(polygon, point{centre.x + radius*float32(cos), centre.y + radius*float32(sin)})
	}
	return polygon
}

// stroke returns polygons that cover a line with round ends and joins.
func stroke(line []point, width, dash float32) (polygons [][]point) {
	const longest = 1e4 // px of a segment; the rest is off the picture
	period, phase := 2*dash+width, float32(0)
	for i := 1; i < len(line); i++ {
		from := line[i-1]
		dx, dy := line[i].x-from.x, line[i].y-from.y
		length := float32(math.Hypot(float64(dx), float64(dy)))
		if length == 0 {
			continue
		}
		dx, dy = dx/length, dy/length
		piece := func(start, end float32) {
			a, b := point{from.x + dx*start, from.y + dy*start}, point{from.x + dx*end, from.y + dy*end}
			nx, ny := -dy*width/2, dx*width/2
			polygons = append(polygons, circle(a, width/2), circle(b, width/2),
				[]point{{a.x - nx, a.y - ny}, {b.x - nx, b.y - ny}, {b.x + nx, b.y + ny}, {a.x + nx, a.y + ny}})
		}
		if dash <= 0 {
			piece(0, length)
			continue
		}
		for start := -phase; start < min(length, longest); start += period {
			if start+dash > 0 {
				piece(max(start, 0), min(start+dash, length))
			}
		}
		phase = float32(math.Mod(float64(phase+length), float64(period)))
	}
	return polygons
}
