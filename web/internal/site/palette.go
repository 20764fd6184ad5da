package site

import (
	"fmt"
	"strings"

	"ticklab/sim/display"
)

// paletteCSS declares the inks as custom properties, so that the page and its
// pictures share one set of colours.
func paletteCSS() string {
	var light, dark strings.Builder
	for _, s := range display.Palette() {
		fmt.Fprintf(&light, "--%s:%s;", s.Name, s.Light)
		fmt.Fprintf(&dark, "--%s:%s;", s.Name, s.Dark)
	}
	return fmt.Sprintf(`:root{color-scheme:light;%s}
:root[data-theme="dark"]{color-scheme:dark;%[2]s}
@media (prefers-color-scheme:dark){:root:not([data-theme="light"]){color-scheme:dark;%[2]s}}
`, light.String(), dark.String())
}
