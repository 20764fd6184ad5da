package snippet

import (
	"strings"
	"unicode"

	"ticklab/sim/link"
)

// FrameHeight returns a height in CSS pixels at which the compact view fits a frame
// as narrow as 320 px. In a wider frame the pictures grow to fill it.
func FrameHeight(e link.Experiment) int {
	const (
		margins, lane           = 76, 62 + 116 // a lane is its head and its picture
		control, notice, lesson = 68, 150, 350
		line, lettersInLine     = 20, 32 // of a caption
	)
	height := margins + lane*len(e.Lanes())
	if controls := e.Get(link.All, link.Controls.Name); controls != "" {
		height += control * (strings.Count(controls, ",") + 1)
	}
	if len(e.Scene().Keys) > 0 {
		height += control
	}
	if len(e.Ignored()) > 0 {
		height += notice
	}
	if e.Get(link.All, link.Lesson.Name) != "" {
		height += lesson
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
