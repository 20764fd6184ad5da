package sweep

import (
	"maps"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Measure is a number that runs give.
type Measure struct{ Name, Label, Unit string }

// The names of the wall's two derived numbers, both in percent.
const (
	// Share is the share of finished shots that tunnelled.
	Share = "tunnelledPercent"
	// Formula is the share that max(0, 1 − (wall + size) / (speed × dt)) predicts,
	// with the run's mean step as dt. It is 0 under swept collision.
	Formula = "formulaPercent"
)

var reportMeasures = []Measure{
	{"frames", "Frames", ""}, {"steps", "Steps", ""}, {"meanStepMs", "Mean step", "ms"},
	{"wallSeconds", "Wall time", "s"}, {"gameSeconds", "Game time", "s"},
	{"owedSeconds", "Time owed", "s"}, {"droppedSeconds", "Time dropped", "s"},
}

// units holds the units of the scenes' numbers that are not counts.
var units = map[string]string{
	"race.distance": "px", "race.behind": "px", "scroll.distance": "px", "input.position": "px",
	"follow.camera": "px", "follow.lag": "px", "follow.lead": "px", "follow.overshoot": "px",
	"jump.apex": "units", "jump.ideal": "units", "gun.perSecond": "/s", "input.delay": "ms", "input.drawDelay": "ms",
	"wallhug.speed": "units/s", "wallhug.distance": "units", "wallhug.delay": "ms", "wallhug.drift": "s",
	"zone.cpu": "of 1", "zone.late": "ms", "zone.shortestGap": "ms", "zone.longestGap": "ms",
}

// telling names the number that best shows each scene's fault.
var telling = map[string]string{
	"race": "behind", "tower": "leaked", "diablo": "skippedTiles", "wallhug": "speed", "jump": "apex",
	"zone": "hits", "gun": "perSecond", "follow": "lag", "scroll": "repeated", "input": "lost",
}

// Measures lists the numbers that the runs so far have given, the most telling first.
func (s *Sweep) Measures() (all []Measure) {
	kind := s.Base.Scene()
	names := map[string]float64{}
	for _, p := range s.Points {
		maps.Copy(names, p.Numbers)
	}
	maps.Copy(names, kind.New(s.Base.Values(s.Base.Lanes()[0])).Totals())
	for _, m := range reportMeasures {
		delete(names, m.Name)
	}
	if kind.Name == "wall" {
		all = []Measure{{Share, "Shots that tunnel", "%"}, {Formula, "Formula", "%"}}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		switch m := (Measure{name, label(name), units[kind.Name+"."+name]}); name {
		case Share, Formula:
		case telling[kind.Name]:
			all = slices.Insert(all, 0, m)
		default:
			all = append(all, m)
		}
	}
	return append(all, reportMeasures...)
}

// label turns "skippedTiles" into "Skipped tiles".
func label(name string) string {
	var b strings.Builder
	for _, r := range name[1:] {
		if r >= 'A' && r <= 'Z' {
			b.WriteByte(' ')
		}
		b.WriteRune(r)
	}
	return strings.ToUpper(name[:1]) + strings.ToLower(b.String())
}

func numbers(e link.Experiment, l sim.LaneReport) map[string]float64 {
	n := l.Scene
	n["frames"], n["steps"], n["wallSeconds"] = float64(l.Frames), float64(l.Steps), l.WallSeconds
	n["gameSeconds"], n["owedSeconds"], n["droppedSeconds"] = l.GameSeconds, l.OwedSeconds, l.DroppedSeconds
	if l.Steps == 0 {
		return n
	}
	dt := l.GameSeconds / float64(l.Steps)
	n["meanStepMs"] = 1000 * dt
	if e.Scene().Name != "wall" {
		return n
	}
	if finished := n["blocked"] + n["tunnelled"]; finished > 0 {
		n[Share] = 100 * n["tunnelled"] / finished
	}
	n[Formula] = 0
	if get := func(name string) float64 { return number(e.Get(l.Name, name)) }; e.Get(l.Name, "collide") != "swept" {
		n[Formula] = 100 * max(0, 1-(get("wall")+get("size"))/(get("speed")*dt))
	}
	return n
}
