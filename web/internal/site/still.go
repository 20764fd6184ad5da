package site

import (
	"fmt"
	"strings"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture"
)

// stillSizes are those of a lane's picture on a phone, in an article and on a desk, each with
// the width of lane from which it is the best fit.
var stillSizes = []struct{ from, width, height int }{{0, 340, 130}, {480, 720, 140}, {960, 1230, 136}}

// addStills draws each scene, to stand in every lane until the module has loaded. It returns
// the style rules that show them. A page fetches only the one that it shows.
func (f Files) addStills() ([]byte, error) {
	var css strings.Builder
	for _, size := range stillSizes {
		fmt.Fprintf(&css, "@container (width>=%dpx){", size.from)
		for _, kind := range (link.Catalog{}).Scenes() {
			svg, err := still(kind.Name, size.width, size.height)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&css, "[data-still=%s] .loading .picture{background-image:url(%s)}", kind.Name, f.add(".svg", []byte(svg)))
		}
		css.WriteString("}\n")
	}
	return []byte(css.String()), nil
}

// still draws a scene as it begins. It is grey, since it is no lane's picture, and has no frames to show.
func still(name string, width, height int) (string, error) {
	e, _, err := link.Parse("loop=fixed&scene=" + name)
	if err != nil {
		return "", err
	}
	figure := picture.Figure{
		Width: width, Height: height, Theme: "auto", Title: e.Scene().Label,
		Boxes: []picture.Box{{Width: float64(width), Height: float64(height)}},
	}
	sim.New(e).Draw(&figure.List, float64(width), float64(height))
	for op, numbers := range figure.List.Records() {
		if op == display.OpPen && display.Ink(numbers[0]) == display.LaneInk("a") {
			numbers[0] = float32(display.Muted)
		}
	}
	return figure.SVG(), nil
}
