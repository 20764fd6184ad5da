package game

import (
	"slices"
	"strings"

	"ticklab/sim/check"
)

// leanings says what it means that a game uses something which the clock does not govern.
// The names are those of leanOn in the script.
var leanings = []struct{ name, remark string }{
	{"worker", "The game starts a worker. Workers run in real time, so what one times or computes is not simulated."},
	{"audio", "The game reads the time of an audio or video element, which plays in real time and is not simulated."},
	{"css", "The game uses CSS animation. It is moved along with each lane's frames, but how a browser would draw it is not simulated."},
	{"network", "The game keeps a connection open, or waited long for the network, which runs in real time and is not simulated."},
	{"gpu", "The game waits for the GPU or times it. The GPU's time is not simulated."},
	{"iframe", "The page holds a frame, which keeps the real clock. If the game is in there, give that page instead."},
	{"phaser", "Phaser holds dt to 1/60 s for its first 120 frames, which is slow motion below 60 fps. The lanes start as if those were over."},
}

// addRemarks says what else is worth knowing. lack has been said already, unless there are findings.
func (c *checker) addRemarks(lack string) {
	if c.drawing.remark != "" && c.drawing.remark != lack && c.result.Verdict != check.Differs {
		c.remark(c.drawing.remark)
	}
	for _, j := range c.watches {
		if !j.Moved && len(j.Values) > 0 && c.result.Verdict != check.Differs {
			c.remark(j.Name + " never changed, so the verdict does not cover it.")
		}
	}
	if l := first(c.lanes, func(l *Lane) bool { return l.News.Errors > 0 }); l != nil {
		c.remark("The game threw in lane " + l.Name + ", and went on: " + l.News.Error)
	}
	if l := first(c.lanes, func(l *Lane) bool { return l.News.Missing != "" }); l != nil {
		c.remark("The game could not load " + l.News.Missing + ".")
	}
	if held := HeldBack(append([]*Lane{c.idle}, c.lanes...)); held != "" {
		c.remark(held)
	}
	for _, leaning := range leanings {
		if slices.ContainsFunc(c.lanes, func(l *Lane) bool { return l.leansOn(leaning.name) }) {
			c.remark(leaning.remark)
		}
	}
}

// HeldBack says what some lanes were kept from sending, or returns "".
func HeldBack(lanes []*Lane) string {
	const most = 8
	var held []string
	for _, l := range lanes {
		held = append(held, l.News.Held...)
	}
	if len(held) == 0 {
		return ""
	}
	slices.Sort(held)
	if held = slices.Compact(held); len(held) > most {
		held = append(held[:most], "and more")
	}
	return "Only reads leave a lane, so these went nowhere, as if offline: " + strings.Join(held, ", ") +
		". To let every lane send them, allow the network (--network)."
}
