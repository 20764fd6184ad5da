package picture

import (
	"fmt"
	"math"

	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/internal/mark"
)

// inkNames has the name in [link.Colors] that sets each ink.
var inkNames = map[display.Ink]string{
	display.LaneA: "a", display.LaneB: "b", display.LaneC: "c", display.LaneD: "d",
	display.Paper: "ground", display.Ground: "ground", display.Text: "ink", display.Alarm: "alarm",
}

// greys says how far some inks lie from the paper towards the text, as web/static/js/colors.js does.
var greys = map[display.Ink]float64{display.Rule: 0.17, display.Solid: 0.68, display.Muted: 0.74}

// dress gives the figure the theme and colours of an experiment.
func (f *Figure) dress(e link.Experiment) {
	f.Theme, f.clearGround = e.SuitedTheme(), e.ClearGround()
	f.own = map[display.Ink]string{}
	for ink, name := range inkNames {
		if color := e.Color(name); color != "" && color != "clear" {
			f.own[ink] = "#" + color
		}
	}
	if f.own[display.Paper] == "" && f.own[display.Text] == "" {
		return
	}
	inks := f.Inks()
	paper, text := mark.Colour(inks[display.Paper]), mark.Colour(inks[display.Text])
	for ink, part := range greys {
		mix := func(from, to uint8) int { return int(from) + int(math.Round(part*(float64(to)-float64(from)))) }
		f.own[ink] = fmt.Sprintf("#%02x%02x%02x", mix(paper.R, text.R), mix(paper.G, text.G), mix(paper.B, text.B))
	}
}

// Inks returns the colour of each ink as CSS hex. An automatic theme gives light.
func (f *Figure) Inks() (colours []string) {
	for ink, s := range display.Palette() {
		switch own := f.own[display.Ink(ink)]; {
		case own != "":
			colours = append(colours, own)
		case f.Theme == "dark":
			colours = append(colours, s.Dark)
		default:
			colours = append(colours, s.Light)
		}
	}
	return colours
}
