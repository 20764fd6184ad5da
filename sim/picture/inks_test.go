package picture_test

import (
	"strings"
	"testing"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
)

func TestAPictureWearsItsLinksColours(t *testing.T) {
	const backing = `<rect width="100%"`
	for colors, wants := range map[string][]string{
		"a:e11":                 {`lane-a" color="#ee1111"`, "!.ticklab-lane-a{", ".ticklab-lane-b{", backing},
		"ground:000,ink:c8c8c8": {`paper" color="#000000"`, `muted" color="#949494"`, `lane-a" color="#6fb1ff"`, "!prefers-color-scheme"},
		"ground:clear":          {"!" + backing, "prefers-color-scheme"},
	} {
		e, _, _ := link.Parse("colors=" + colors)
		var f picture.Figure
		f.Compose(sim.New(e), 0, picture.Width)
		for _, want := range wants {
			if text, absent := strings.CutPrefix(want, "!"); strings.Contains(f.SVG(), text) == absent {
				t.Errorf("with %s, want %s in the SVG", colors, want)
			}
		}
	}
}
