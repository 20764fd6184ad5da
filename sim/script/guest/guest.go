// Package guest holds the scripts that run inside QuickJS beside a reader's code. Both
// engines, the page's and the command's, start from the same text.
package guest

import (
	_ "embed"
	"strings"

	"ticklab/sim/virtual"
)

var (
	//go:embed runtime.js
	runtime string
	//go:embed canvas.js
	canvas string
	//go:embed colours.js
	colours string
)

// Source returns a script whose value is the function that answers requests. runtime.js
// describes them.
func Source() string {
	var b strings.Builder
	b.WriteString(`(() => { "use strict";`)
	for line := range strings.Lines(virtual.Script() + colours + canvas + runtime) {
		if !strings.HasPrefix(line, "import ") {
			b.WriteString(strings.TrimPrefix(line, "export "))
		}
	}
	b.WriteString("return createRuntime(globalThis); })()")
	return b.String()
}
