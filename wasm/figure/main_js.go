// Command figure is the browser module for a figure of lanes.
package main

import (
	"ticklab/app/figure"
	"ticklab/wasm/internal/launch"
)

func main() {
	run := launch.StartWithin(figure.Suffices)
	figure.Show(run.Lab, run.Browser, run.Notices, run.Ready)
}
