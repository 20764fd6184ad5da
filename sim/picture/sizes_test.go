package picture_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/chart"
	"ticklab/sim/picture/view"
	"ticklab/sim/sweep"
)

type drawing func(l *display.List, width, height float64)

// everyView returns each picture that the page can put on a canvas, by name.
func everyView(t *testing.T) map[string]drawing {
	views := map[string]drawing{}
	played := func(query string, to time.Duration) *sim.Run {
		r := start(query)
		r.KeepPast()
		r.Advance(to, sim.Budget)
		return r
	}
	for _, to := range []time.Duration{0, 3 * time.Second} {
		for _, scene := range link.Scene.Options {
			for _, more := range []string{"load=50", "vsync=off&load=20&show=picture"} {
				query := "a.loop=variable&b.loop=fixed&b.draw=interpolate&scene=" + scene.Name + "&" + more
				views[fmt.Sprint(query, " at ", to)] = played(query, to).Draw
			}
		}
		for _, netcode := range []string{"wait", "rollback"} {
			r, packets := played("scene=duel&loss=20&jitter=40&netcode="+netcode, to), &view.Packets{Subject: &view.Subject{}}
			packets.Follow(r, to)
			views[fmt.Sprint("packets of ", netcode, " at ", to)] = packets.Draw
			views[fmt.Sprint("lanes of ", netcode, " at ", to)] = r.Draw
		}
		for _, query := range []string{"loop=variable&load=50", "loop=fixed&draw=interpolate&hz=45", "loop=fixed&stepload=20", "loop=semi&load=40"} {
			r, timeline := played(query, to), &view.Timeline{}
			timeline.Follow(r, to)
			for name, draw := range map[string]drawing{
				"lanes": r.Draw, "timeline": timeline.Draw, "accumulator": timeline.DrawAccumulator, "blend": timeline.DrawBlend, "miss": timeline.DrawLastMiss,
			} {
				views[fmt.Sprint(name, " of ", query, " at ", to)] = draw
			}
		}
	}
	for _, query := range []string{"vary=hz=20", "vary=hz=10,30,60&against=speed=500,2000", "vary=hz=10,30,60&against=speed=500,2000&chart=heat"} {
		e := start("sweeptime=1&loop=variable&" + query).Experiment()
		s := must(sweep.Of(e))
		for !s.Done() {
			if err := s.Advance(); err != nil {
				t.Fatal(err)
			}
		}
		c := chart.New(s)
		if err := c.ShowAs(e); err != nil {
			t.Fatal(err)
		}
		c.Hovered = 0
		views[query] = c.Draw
	}
	for name, values := range map[string][]float64{
		"none": nil, "one": {3}, "still": {7, 7, 7}, "moving": {-1, 0, 250}, "tiny": {0, 5e-324, 0},
		"huge": {-math.MaxFloat64, 0, math.MaxFloat64}, "huge and still": {1e300, 1e300}, "broken": {1, math.NaN(), math.Inf(1)},
	} {
		lanes := []check.Series{{Lane: "a", Times: []float64{0, 1, 2}[:len(values)], Values: values}}
		views["a watch that is "+name] = check.Chart{Lanes: lanes, To: float64(max(len(values)-1, 0)), Parted: 1}.Draw
	}
	return views
}

// A canvas can have any size while the page is being laid out.
func TestEveryViewDrawsAtEverySize(t *testing.T) {
	views := everyView(t)
	var l display.List
	drawAll := func(t rapid.TB, width, height float64) {
		for name, draw := range views {
			l.Reset()
			l.Surface(0, display.Text)
			draw(&l, width, height)
			outOfReach := slices.ContainsFunc(l.Data(), func(x float32) bool { return !(math.Abs(float64(x)) < 1e9) })
			if outOfReach || len(l.Data()) > 200_000 {
				t.Fatalf("%s, at %g by %g px: %d numbers, and one out of reach is %v", name, width, height, len(l.Data()), outOfReach)
			}
		}
	}
	// A size at which margins leave exactly nothing divides by zero, and chance would miss it.
	for side := range 130 {
		drawAll(t, float64(side), 200)
		drawAll(t, 700, float64(side))
	}
	side := rapid.OneOf(rapid.Float64Range(0, 130), rapid.Float64Range(0, 4000))
	rapid.Check(t, func(t *rapid.T) {
		drawAll(t, math.Round(4*side.Draw(t, "width"))/4, math.Round(4*side.Draw(t, "height"))/4)
	})
}
