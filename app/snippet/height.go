package snippet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ticklab/sim/link"
	"ticklab/sim/script"
)

// FrameHeight returns a height in CSS pixels at which the compact view fits a frame
// as narrow as 320 px. In a wider frame the pictures grow to fill it.
func FrameHeight(e link.Experiment) int {
	const (
		control, notice, lesson = 92, 150, 400
		task                    = 150 // of an exercise
		editor, watches         = 500, 240
		line, lettersInLine     = 20, 32 // of a caption
	)
	height := partsHeight(e) + control*len(e.Controls())
	if len(e.Scene().Keys) > 0 {
		height += control
	}
	if len(e.Ignored()) > 0 {
		height += notice
	}
	if e.Get(link.All, link.Lesson.Name) != "" {
		height += lesson
	}
	isExercise := e.Get(link.All, link.Exercise.Name) != ""
	if isExercise {
		height += task
	}
	if script.Uses(e) && (isExercise || e.Shows(link.Editor)) {
		height += editor
	}
	if script.Uses(e) && e.Shows(link.Watches) && mayWatch(e) {
		height += watches
	}
	letters := 0
	for _, r := range e.Get(link.All, link.Caption.Name) {
		letters++
		if r >= 0x1100 || unicode.IsUpper(r) || r == 'm' || r == 'w' { // up to twice as wide, as are East Asian scripts and emoji
			letters++
		}
	}
	if letters > 0 {
		height += line*(letters/lettersInLine+1) + 8
	}
	return height
}

// mayWatch reports whether any of an experiment's code has a call of watch.
func mayWatch(e link.Experiment) bool {
	var code []string
	if e.Scene().Name == link.CodeKind {
		code = append(code, cmp.Or(e.Get(link.All, link.SceneCode.Name), script.StarterScene))
	}
	for _, lane := range e.Lanes() {
		code = append(code, e.Get(lane, link.LoopCode.Name))
	}
	return slices.ContainsFunc(code, func(each string) bool { return strings.Contains(each, "watch(") })
}

// usualWidth is that of an article's text, in CSS pixels.
const usualWidth = 640

// partsHeight is the height of the parts that [link.Show] picks.
func partsHeight(e link.Experiment) (height int) {
	const margins, head, picture, strip, otherView, buttons = 18, 62, 116, 30, 300, 58
	tall := func(part string, px int) int {
		if e.Shows(part) {
			return px
		}
		return 0
	}
	lane := tall(link.Readouts, head) + max(tall(link.Picture, picture), tall(link.Strip, strip))
	canvas := e.Scene().Canvas
	if canvas.Width > 0 {
		// A frame cannot grow, so this suits a wide one. In a narrow one there is room to spare.
		lane = tall(link.Readouts, head) + tall(link.Picture, int(canvas.PictureHeight(usualWidth))) + tall(link.Strip, strip)
	}
	height = lane * len(e.Lanes())
	if view, _ := e.View(); view != link.View.Default {
		height = tall(link.Readouts, head) + otherView
	} else if len(e.Lanes()) == 1 && e.Get(link.All, link.Show.Name) != "" && canvas.Width == 0 {
		height += tall(link.Picture, picture) // a lone picture is the figure
	}
	return margins + height + buttons + tall(link.Sentence, 84) + tall(link.Scrubber, 116)
}
