package script_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	figure "ticklab/sim/picture"
	"ticklab/sim/picture/raster"
)

// still draws a canvas of 400 by 200 at one and a half times its size.
func still(t *testing.T, drawing string) *figure.Figure {
	t.Helper()
	r := sim.New(experiment(t, "scene=code&loop=variable&show=picture", "scenecode", "size(400, 200); function update() {} function draw(g) {"+drawing+"}"))
	f, err := figure.StillAt(r, sim.Moment{Wall: time.Second / 10}, 600, nil)
	if err != nil || len(r.Warnings()) > 0 || f.Height != 300 {
		t.Fatal(err, r.Warnings(), f.Height)
	}
	return f
}

func TestCurvesFollowTheirEquations(t *testing.T) {
	for _, c := range []struct {
		path string
		off  func(x, y float64) float64
		end  [2]float64
	}{
		{"g.moveTo(0, 0); g.quadraticCurveTo(50, 0, 100, 100)", func(x, y float64) float64 { return y - x*x/100 }, [2]float64{100, 100}},
		{"g.moveTo(0, 0); g.bezierCurveTo(30, 0, 60, 0, 90, 90)", func(x, y float64) float64 { return y - x*x*x/8100 }, [2]float64{90, 90}},
		{"g.translate(10, 0); g.moveTo(40, 0); g.arcTo(90, 0, 90, 200, 50)", func(x, y float64) float64 { return math.Hypot(x-50, y-50) - 50 }, [2]float64{100, 50}},
		{"g.moveTo(50, 0); g.arcTo(0, 0, 0, 200, 50)", func(x, y float64) float64 { return math.Hypot(x-50, y-50) - 50 }, [2]float64{0, 50}},
		{"g.roundRect(0, 0, 100, 100, 999)", func(x, y float64) float64 { return math.Hypot(x-50, y-50) - 50 }, [2]float64{0, 50}},
		{"g.ellipse(100, 50, 100, 50, 0, 0, Math.PI)", func(x, y float64) float64 { return math.Hypot((x-100)/2, y-50) - 50 }, [2]float64{0, 50}},
	} {
		var points []float32
		for op, n := range still(t, c.path+"; g.stroke()").List.Records() {
			if op == display.OpLine {
				points = n
			}
		}
		at := func(i int) float64 { return float64(points[i]) / 1.5 }
		if last := len(points) - 2; last < 8 || math.Hypot(at(last)-c.end[0], at(last+1)-c.end[1]) > 0.1 {
			t.Fatalf("%s goes through %v", c.path, points)
		}
		for i := 0; i+3 < len(points); i += 2 {
			if off := c.off((at(i)+at(i+2))/2, (at(i+1)+at(i+3))/2); math.Abs(off) > 0.25 {
				t.Errorf("%s: piece %d is %v px off", c.path, i/2, off)
			}
		}
	}
}

func TestTextHasItsFontsSizeInSVGAndInPixels(t *testing.T) {
	painter, _ := raster.New()
	f := still(t, `g.font = "bold 40px serif"; g.save(); g.font = "9px serif"; g.restore(); g.textBaseline = "middle"; g.fillText("H<", 100, 100)`)
	if svg := f.SVG(); !strings.Contains(svg, `font-size="60"`) || !strings.Contains(svg, ">H&lt;<") {
		t.Errorf("the SVG is %s", svg)
	}
	var rows []int // that the stem of the H covers
	for image, y := painter.Paint(f), 10; y < 290; y++ {
		if image.RGBAAt(157, y).R < 128 {
			rows = append(rows, y)
		}
	}
	if len(rows) < 40 || len(rows) > 46 || math.Abs(float64(slices.Min(rows)+slices.Max(rows))/2-150) > 3 {
		t.Errorf("the H covers rows %v", rows)
	}
}
