package site

import (
	"errors"
	"strings"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/picture"
)

// The sizes of an example's pictures, in pixels.
const (
	// A still has the scale of the gallery's thumbnails, for which each example's Zoom and Pan were chosen.
	stillWidth, laneHeight = 320, 110
	// A scene of code shrinks to fit, but its text does not, so it needs more room.
	codeWidth, codeLaneHeight = 400, 140
	// Chat programs crop a preview to 1.91:1, and show a smaller one than this as a thumbnail.
	previewWidth, previewHeight = 600, 315
)

// exampleStill is what a page needs to show its still.
type exampleStill struct {
	Width, Height int
	Verdicts      string // of each lane, for those who cannot see it
	Key           []keyLine
}

// keyLine is what one mark of a still means. All the swatches of a key are in one file.
type keyLine struct {
	Words string
	Top   int // of its swatch in that file
}

// addPictures draws an example at its telling moment: a still for its page, and a preview for links to it.
func (f Files) addPictures(x example.Example, e link.Experiment) (exampleStill, error) {
	r := sim.New(e)
	if !r.Advance(x.At, sim.Budget) {
		return exampleStill{}, errors.New("its still is too much work")
	}
	draw := func(width, height int) *picture.Figure {
		var figure picture.Figure
		figure.Detail(r, width, height, max(x.Zoom*stillWidth/float64(width), 1), x.Pan)
		return &figure
	}
	s := exampleStill{Width: stillWidth, Height: laneHeight * r.Lanes()}
	if link.HasCode(x.Link) {
		s.Width, s.Height = codeWidth, codeLaneHeight*r.Lanes()
	}
	for _, readout := range r.Readouts(x.At) {
		s.Verdicts += "Lane " + strings.ToUpper(readout.Lane) + ": " + readout.Verdict() + ". "
	}
	name := "examples/" + x.Name
	f[name+".svg"] = []byte(draw(s.Width, s.Height).SVG())
	var key display.Key
	for i := range r.Lanes() {
		r.SceneKey(&key, i, max(x.Zoom*stillWidth, float64(s.Width)), laneHeight)
	}
	for i, mark := range key.Marks {
		s.Key = append(s.Key, keyLine{mark.Words, i * display.SwatchHeight})
	}
	if len(s.Key) > 0 {
		f[name+"-key.svg"] = []byte(picture.Swatches(e, key).SVG())
	}
	var err error
	f[name+".png"], err = encodePNG(draw(previewWidth, previewHeight))
	return s, err
}
