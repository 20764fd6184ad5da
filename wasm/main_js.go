// Command wasm is the full page's browser module. The command in figure/ is a smaller one.
package main

import (
	"ticklab/app"
	"ticklab/wasm/internal/launch"
)

func main() {
	run := launch.Start(app.Catalog(), app.Expand)
	app.Show(run.Lab, run.Browser, run.Notices, run.Ready)
}
