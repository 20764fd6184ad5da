package display_test

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"ticklab/sim/display"
)

func ExampleList() {
	var l display.List
	l.Surface(0, display.LaneB)
	l.Place(10, 0, 2)
	l.Rect(1, 2, 3, 4)
	l.Text(0, 5, display.Left).Number(7, 0).Say("!")
	for op, numbers := range l.Records() {
		fmt.Println(op, numbers)
	}
	// Output:
	// 0 [0]
	// 2 [12 4 6 8]
	// 7 [10 10 0 55 33]
}

func luminance(hex string) (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		n, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
		sum += weight * math.Pow((float64(n)/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestInksCanBeReadInBothThemes(t *testing.T) {
	palette := display.Palette()
	for _, ground := range palette[:display.Rule] {
		for _, ink := range palette[display.Muted:display.Spark] {
			light := (luminance(ground.Light) + 0.05) / (luminance(ink.Light) + 0.05)
			dark := (luminance(ink.Dark) + 0.05) / (luminance(ground.Dark) + 0.05)
			if min(light, dark) < 4.5 {
				t.Errorf("%s on %s: contrast is %.1f in light and %.1f in dark", ink.Name, ground.Name, light, dark)
			}
		}
	}
}
