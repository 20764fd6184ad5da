package example_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

func ExampleAll() {
	first := example.All()[0]
	report, _ := sim.Simulate(first.Link, sim.Seconds(10))
	fmt.Println(first.Title)
	for _, lane := range report.Lanes {
		fmt.Println(lane.Loop, lane.Scene["tunnelled"])
	}
	// Output:
	// Shots pass through the wall
	// variable 21
	// fixed 0
}

// claim is the range in which one of a lane's figures lies after 20 s.
type claim struct {
	lane, figure string
	low, high    float64
}

func is(lane, figure string, want float64) claim {
	return claim{lane, figure, want - 0.005*math.Abs(want), want + 0.005*math.Abs(want)}
}
func over(lane, figure string, low float64) claim   { return claim{lane, figure, low, math.Inf(1)} }
func under(lane, figure string, high float64) claim { return claim{lane, figure, math.Inf(-1), high} }

// story is what an example says will happen.
type story struct {
	alarmed string // the lanes whose readout shows a failure in the thumbnail; the rest never do
	claims  []claim
}

func tells(alarmed string, claims ...claim) story { return story{alarmed, claims} }

var stories = map[string]story{
	"tunnelling":   tells("a", over("a", "tunnelled", 40), is("b", "tunnelled", 0)),
	"slow-motion":  tells("", is("a", "pace", 1.0/3), is("b", "pace", 1)),
	"fast-display": tells("", is("a", "pace", 2.4), is("b", "pace", 1)),
	"coarse-step":  tells("a", over("a", "tunnelled", 40), is("b", "tunnelled", 0)),
	"swept":        tells("a", over("a", "tunnelled", 40), is("b", "tunnelled", 0)),
	"spiral":       tells("", over("a", "mostSteps", 200), is("b", "mostSteps", 5)),

	"gryphon":          tells("a", is("a", "distance", 2400), is("b", "distance", 7200), is("b", "fps", 40)),
	"tower-defence":    tells("a", over("a", "leaked", 5), is("b", "leaked", 0), is("b", "killed", 60)),
	"desync":           tells("ab", is("a", "parted", 1), is("b", "parted", 1), is("c", "parted", 0), is("d", "parted", 0)),
	"diablo-fast":      tells("", is("a", "repeated", 1200), is("a", "swings", 31), is("b", "repeated", 0), is("b", "swings", 31)),
	"diablo-single":    tells("a", under("a", "pace", 0.7), is("a", "skippedDraws", 0), is("b", "pace", 1)),
	"diablo-multi":     tells("a", under("a", "pace", 0.7), is("b", "pace", 1), over("b", "skippedDraws", 200)),
	"quake-listen":     tells("", is("a", "speed", 377.1), is("b", "speed", 428.7)),
	"quake-zigzag":     tells("", is("a", "speed", 454.8), is("b", "speed", 492.5)),
	"quake-dedicated":  tells("", is("a", "speed", 377.1), is("b", "speed", 323.2), is("b", "commands", 1440)),
	"quake-overloaded": tells("a", under("a", "speed", 340), is("a", "serverTicks", 222), is("b", "speed", 377.1)),
	"quakeworld":       tells("", is("a", "speed", 377.1), over("b", "speed", 425)),
	"quake-framerate":  tells("", is("a", "pace", 0.5), is("b", "pace", 1), is("c", "pace", 2)),
	"quake-drift":      tells("a", over("a", "drops", 2), is("b", "drops", 0), is("b", "drift", 0)),
	"quake-lag":        tells("a", over("a", "delay", 300), is("b", "delay", 0), is("b", "corrections", 0)),
	"quake-correction": tells("a", is("a", "corrections", 9), is("b", "corrections", 0)),
	"quake3-jump":      tells("a", is("a", "apex", 48.53), over("a", "cleared", 10), is("b", "apex", 44.58), is("b", "cleared", 0)),
	"ragnarok-rate":    tells("a", is("a", "hits", 200), is("a", "cpu", 0.04), is("b", "hits", 1000), is("b", "cpu", 0.2)),
	"ragnarok-siege":   tells("a", is("a", "cpu", 1), under("a", "pace", 0.6), over("a", "late", 20), is("b", "pace", 1), under("b", "late", 20)),
	"ragnarok-timers": tells("a", is("a", "hits", 640), is("b", "hits", 1000), is("b", "shortestGap", 15.625), is("b", "longestGap", 31.25),
		is("c", "longestGap", 20)),

	"hiccup":           tells("a", is("a", "jumped", 1), is("b", "jumped", 0), is("c", "jumped", 0)),
	"judder":           tells("a", is("a", "repeated", 400), is("b", "repeated", 0)),
	"double-step":      tells("a", is("a", "jumped", 400), is("b", "mostSteps", 1), is("c", "mostSteps", 1)),
	"low-power":        tells("a", is("a", "distance", 3600), is("b", "distance", 7200)),
	"frame-cap":        tells("a", is("a", "fps", 48), is("b", "fps", 60)),
	"tab-return":       tells("a", is("a", "burst", 30), is("b", "burst", 1)),
	"freeze":           tells("b", over("a", "mostSteps", 100), is("b", "mostSteps", 15)), // B is slow, and says so
	"ledge":            tells("a", is("a", "cleared", 0), over("b", "cleared", 10), over("c", "cleared", 10), over("d", "cleared", 10)),
	"camera-lag":       tells("a", over("a", "lag", 100), under("b", "lag", 1e-6)),
	"camera-overshoot": tells("a", is("a", "overshoot", 160), is("b", "overshoot", 0)),
	"fire-rate":        tells("a", is("a", "perSecond", 8.25), is("b", "perSecond", 10)),
	"lost-presses":     tells("a", is("a", "pressed", 40), under("a", "seen", 12), is("b", "seen", 40)),
	"doubled-presses":  tells("a", is("a", "pressed", 40), is("a", "seen", 80), is("b", "seen", 40)),
	"input-delay":      tells("", over("a", "drawDelay", 30), is("b", "drawDelay", 0), under("c", "drawDelay", -20)),
	"teleport":         tells("a", over("a", "streaks", 40), is("b", "streaks", 0)),
	"missile":          tells("a", is("a", "skippedTiles", 50), is("b", "skippedTiles", 0)),
	"lerp-smoothing":   tells("a", is("a", "slowHalfLife", 200), is("a", "fastHalfLife", 100*60.0/144), is("b", "slowHalfLife", 100), is("b", "fastHalfLife", 100)),
	"frame-queue":      tells("a", is("a", "delay", 3500.0/60), is("b", "delay", 2500.0/60), is("c", "delay", 1500.0/60)),
}

var catalog = script.Catalog(native.Engine{})

const length = 20 * time.Second

// watch plays an example, and calls look ten times a second and at its thumbnail's time.
func watch(t *testing.T, e example.Example, look func(r *sim.Run, at time.Duration)) sim.Report {
	experiment, notices, err := catalog.Parse(e.Link)
	if err != nil || len(notices) > 0 || experiment.String() != e.Link || experiment.Real() {
		t.Fatalf("want a canonical link on the model clock, such as %s (error %v, notices %q)", experiment, err, notices)
	}
	if e.At <= 0 || e.At > length {
		t.Fatalf("the thumbnail is at %v", e.At)
	}
	r := sim.New(experiment)
	const interval = 100 * time.Millisecond
	end := length
	if link.HasCode(e.Link) {
		end = e.At + time.Second // code is slow to run, and these repeat themselves
	}
	for at := interval; at <= end; at += interval {
		if e.At > at-interval && e.At < at {
			r.Advance(e.At, sim.Budget)
			look(r, e.At)
		}
		r.Advance(at, sim.Budget)
		look(r, at)
	}
	return r.Report()
}

// figures adds what can be worked out from a lane's report to its scene's totals.
func figures(l sim.LaneReport) map[string]float64 {
	all := l.Scene
	if _, own := all["pace"]; !own {
		all["pace"] = l.GameSeconds / l.WallSeconds
	}
	all["fps"] = float64(l.Frames) / l.WallSeconds
	all["parted"] = min(math.Ceil(all["partedSeconds"]), 1)
	for steps := range l.StepsPerFrame {
		all["mostSteps"] = max(all["mostSteps"], float64(steps))
	}
	return all
}

func TestEveryExampleShowsItsFailureAndItsCure(t *testing.T) {
	if len(stories) != len(example.All()) {
		t.Errorf("there are %d stories for %d examples", len(stories), len(example.All()))
	}
	for _, e := range example.All() {
		t.Run(e.Name, func(t *testing.T) {
			story := stories[e.Name]
			if len(story.claims) == 0 || e.Title == "" || e.Text == "" || !slices.Contains(example.Groups(), e.Group) {
				t.Fatal("an example needs a claim, a title, a text and a group")
			}
			report := watch(t, e, func(r *sim.Run, at time.Duration) {
				for _, out := range r.Readouts(at) {
					if want := strings.Contains(story.alarmed, out.Lane); out.Status.Failed != want && (!want || at == e.At) {
						t.Fatalf("at %v lane %s reads %+v", at, out.Lane, out.Status)
					}
				}
			})
			for _, c := range story.claims {
				l := report.Lanes[c.lane[0]-'a']
				if got, ok := figures(l)[c.figure]; !ok || got < c.low || got > c.high {
					t.Errorf("lane %s: want %s from %v to %v, but got %v", c.lane, c.figure, c.low, c.high, l.Scene)
				}
			}
		})
	}
}

// box is the room that a text takes.
type box struct {
	text              string
	left, right, base float64
}

func boxOf(record []float32) box {
	const perLetter = 6.5 // CSS px
	b := box{base: float64(record[1])}
	for _, letter := range record[3:] {
		b.text += string(rune(letter))
	}
	width := perLetter * float64(len(record)-3)
	b.left = float64(record[0]) - width*float64(record[2])/2
	b.right = b.left + width
	return b
}

func checkTexts(t *testing.T, l *display.List, width, height float64) {
	var boxes []box
	for op, record := range l.Records() {
		if op == display.OpSurface {
			boxes = boxes[:0]
		}
		if op != display.OpText || float64(record[1]) > height+sim.StripHeight/2 {
			continue
		}
		b := boxOf(record)
		if b.left < 0 || b.right > width || b.base < display.TextSize-2 || b.base > height-2 {
			t.Fatalf("%v×%v: %+v is clipped", width, height, b)
		}
		for _, o := range boxes {
			if b.left < o.right && o.left < b.right && math.Abs(b.base-o.base) < display.TextSize {
				t.Fatalf("%v×%v: %+v overlaps %+v", width, height, b, o)
			}
		}
		boxes = append(boxes, b)
	}
}

func TestWordsFitTheirRoom(t *testing.T) {
	for _, e := range example.All() {
		if !strings.Contains(e.Link, "scene=") {
			continue // the wall's ruler is laid out by the length of a step
		}
		t.Run(e.Name, func(t *testing.T) {
			var l display.List
			watch(t, e, func(r *sim.Run, at time.Duration) {
				if at%(700*time.Millisecond) != 0 && at != e.At {
					return
				}
				for _, size := range [][2]float64{{338, 84}, {420, 100}, {600, 102}, {800, 100}, {936, 133}, {936, 250}} {
					if canvas := r.Experiment().Scene().Canvas; canvas.Width > 0 {
						size[1] = canvas.PictureHeight(size[0])
					}
					r.Draw(&l, size[0], size[1]+sim.StripHeight)
					checkTexts(t, &l, size[0], size[1])
				}
				for _, out := range r.Readouts(at) {
					if s := out.Status; utf8.RuneCountInString(s.Value+s.Label) > 16 && !link.HasCode(e.Link) || len(s.Why) > 130 || s.Why == "" || strings.HasSuffix(s.Why, ".") {
						t.Fatalf("at %v: %+v", at, s)
					}
				}
			})
		})
	}
}
