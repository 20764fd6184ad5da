package stack

import (
	"math"
	"testing"
)

func turned(b body, degrees float64) *body {
	b.axis.y, b.axis.x = math.Sincos(degrees * math.Pi / 180)
	return &b
}

func TestWhereBodiesTouch(t *testing.T) {
	crate := func(x, y, degrees float64) *body { return turned(newBox(vector{x, y}, 1, 1, 1), degrees) }
	ball := func(x, y float64) *body { return turned(newBall(vector{x, y}, 0.5, 1), 0) }
	up := level.left()
	for name, c := range map[string]struct {
		a, b   *body
		count  int
		normal vector
		depth  float64
	}{
		"stacked":           {crate(0, 0, 0), crate(0.4, 0.9, 0), 2, up, 0.1},
		"turned a quarter":  {crate(0, 0, 90), crate(0.4, 0.9, 180), 2, up, 0.1},
		"on a corner":       {crate(0, 0, 0), crate(0, 0.4+math.Sqrt2/2, 45), 1, up, 0.1},
		"under a corner":    {crate(0, 0.4+math.Sqrt2/2, 45), crate(0, 0, 0), 1, up.times(-1), 0.1},
		"past a corner":     {crate(0, 0, 0), crate(1, 1, 45), 0, vector{}, 0},
		"a ball on a side":  {crate(0, 0, 0), ball(-0.9, 0.2), 1, level.times(-1), 0.1},
		"a ball on an edge": {crate(0, 0, 0), ball(0.74, 0.82), 1, vector{0.6, 0.8}, 0.1},
		"a ball inside":     {crate(0, 0, 0), ball(0, 0.4), 1, up, 0.6},
		"two balls":         {ball(0, 0), ball(0, 0.9), 1, up, 0.1},
	} {
		got := collide(c.a, c.b)
		if got.count != c.count || c.count > 0 && (got.normal.minus(c.normal).length() > 1e-9 || math.Abs(got.depths[0]-c.depth) > 1e-9) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestTheFloorBearsTheWeightOfTheCastle(t *testing.T) {
	s := start(nil).run(5, frame)
	var weight, borne float64
	for i := firstCrate; i < firstBall; i++ {
		weight += gravity / s.bodies[i].invMass
	}
	for _, g := range s.cache[:s.cached] {
		if g.a == 0 {
			borne += g.normalImpulse / frame.Seconds()
		}
	}
	if math.Abs(borne/weight-1) > 0.001 {
		t.Errorf("it bears %v of %v", borne, weight)
	}
}

func TestACrateSlidesAsFarAsFrictionAllows(t *testing.T) {
	w := world{iterations: 16, warm: "on"}
	w.bodies[0], w.bodies[1] = castle(0)[0], newBox(vector{0, 0.5}, 1, 1, 1)
	w.bodies[1].velocity.x = 6
	for range 1000 {
		w.step(0.001)
	}
	if got, want := w.bodies[1].at.x, 6*6/(2*friction*gravity); math.Abs(got/want-1) > 0.01 {
		t.Errorf("it slid %v, want %v", got, want)
	}
}
