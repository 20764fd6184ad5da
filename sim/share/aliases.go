package share

import (
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/snippet"
)

// Snippet is [snippet.Snippet].
type Snippet = snippet.Snippet

// PictureName is [snippet.PictureName].
const PictureName = snippet.PictureName

// Snippets is [snippet.All].
func Snippets(site string, e link.Experiment, fragment string) []Snippet {
	return snippet.All(site, e, fragment)
}

// FrameHeight is [snippet.FrameHeight].
func FrameHeight(e link.Experiment) int { return snippet.FrameHeight(e) }

// Standalone is [link.Experiment.Standalone].
func Standalone(e link.Experiment) link.Experiment { return e.Standalone() }

// CSV is [sim.Run.CSV].
func CSV(r *sim.Run) string { return r.CSV() }
