package display

// Ink is a colour named for its job. The theme decides what it looks like.
type Ink int

// The inks.
const (
	Paper  Ink = iota // the ground of a picture
	Ground            // the page around it
	Rule              // hairlines and scenery
	Muted             // labels
	Solid             // walls and floors
	Text              // the strongest mark
	Alarm             // failures only, and always together with a shape
	LaneA
	LaneB
	LaneC
	LaneD
	Spark // flashes and gold; too pale for text, or to carry a meaning alone

	// Lane stands for the colour of the lane being drawn.
	Lane Ink = -1
)

// LaneInk returns the colour of the lane with a letter from "a" to "d".
func LaneInk(lane string) Ink { return LaneA + Ink(lane[0]-'a') }

// Swatch is an ink's name and its colour in each theme, as CSS hex.
type Swatch struct{ Name, Light, Dark string }

// Palette lists the inks, indexed by [Ink]. The page's style sheet is made from
// it. Every ink from Muted to LaneD has a contrast of at least 4.5:1 on Paper.
func Palette() []Swatch {
	return []Swatch{
		Paper:  {"paper", "#ffffff", "#191d24"},
		Ground: {"ground", "#f6f6f2", "#101318"},
		Rule:   {"rule", "#dcdcd5", "#343b47"},
		Muted:  {"muted", "#5b636e", "#9da7b5"},
		Solid:  {"solid", "#596270", "#8d97a6"},
		Text:   {"text", "#1b2027", "#e8ebf0"},
		Alarm:  {"alarm", "#cf2233", "#ff7373"},
		LaneA:  {"lane-a", "#1c62c7", "#6fb1ff"},
		LaneB:  {"lane-b", "#087660", "#4fd1ae"},
		LaneC:  {"lane-c", "#7a48c4", "#c2a4ff"},
		LaneD:  {"lane-d", "#8a5f00", "#e6b855"},
		Spark:  {"spark", "#f5a800", "#ffcd4d"},
	}
}
