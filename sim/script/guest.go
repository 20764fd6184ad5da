package script

import (
	_ "embed"
	"strings"

	"ticklab/sim/virtual"
)

var (
	//go:embed guest/runtime.js
	runtimeJS string
	//go:embed guest/canvas.js
	canvasJS string
	//go:embed guest/curves.js
	curvesJS string
	//go:embed guest/declare.js
	declareJS string
	//go:embed guest/colours.js
	coloursJS string
	//go:embed guest/page.js
	pageJS string
	//go:embed guest/elements.js
	elementsJS string
	//go:embed guest/source.js
	sourceJS string
)

// Guest returns the script that an [Engine] runs beside a reader's code. Its value is the
// function that answers requests, which guest/runtime.js describes.
func Guest() string {
	var b strings.Builder
	b.WriteString(`(() => { "use strict";`)
	for line := range strings.Lines(virtual.Script() + coloursJS + curvesJS + canvasJS + declareJS + pageJS + elementsJS + sourceJS + runtimeJS) {
		if !strings.HasPrefix(line, "import ") {
			b.WriteString(strings.TrimPrefix(line, "export "))
		}
	}
	b.WriteString("return createRuntime(globalThis); })()")
	return b.String()
}
