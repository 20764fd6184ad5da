package example_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// promises has, for each example, changes that its text suggests, and then a pattern for
// what the lanes must read soon after each, and from then on.
var promises = map[string][]string{
	"tunnelling":   {"load=16", `A ✓ last 20 blocked`},
	"slow-motion":  {"load=100", `A ✕ slow motion: 17%.*B ✓.* 100%`},
	"fast-display": {"hz=120", `A ✕ too fast: 200%.*B ✓`, "hz=60", `A ✓.*B ✓`},
	"coarse-step":  {"a.rate=45", `A ✓`, "a.rate=35", `A ✕`, "a.rate=45&speed=1100", `A ✕.*B ✓`},
	"swept":        {"load=200&speed=5000", `A ✕.*B ✓ all blocked`},
	"spiral":       {"stepload=5", `A ✓ all blocked, 100%, 60 fps`},

	"hiccup":           {"hz=59", `A ✕.*B ✓.*C ✓`},
	"judder":           {"rate=20", `A ✕ judders: 100 of 120.*B ✓ smooth`},
	"double-step":      {"timer=0", `A ✓ smooth`},
	"low-power":        {"hz=60", `A ✓ keeps up.*B ✓ keeps up`},
	"frame-cap":        {"hz=75", `A ✕[^|]* 3[78] fps.*B ✓`},
	"tab-return":       {}, // tested below
	"freeze":           {"b.maxdt=100", `B ✕ slow motion: 8\d%, 8\d%, 8.[34] fps`},
	"ledge":            {"ledge=38", `A ✓ clears`, "ledge=45", `A ✕ falls short.*B ✓ clears.*C ✕`},
	"camera-lag":       {"hz=144", `A ✕ runs ahead.*B ✓`},
	"camera-overshoot": {"stiffness=21", `A ✕ overshoots by \d{4} px.*B ✓`},
	"fire-rate":        {"hz=30", `A ✓ 10 shots`, "hz=40", `A ✓ 10 shots`},
	"lost-presses":     {}, // it asks only for a press
	"doubled-presses":  {"hz=120", `A ✕ \d+ of \d+ presses lost.*B ✓`},
	"input-delay":      {"rate=120", `A ✓ answers in \d\d?(\.\d)? ms.*B ✓ answers in \d(\.\d)? ms.*C ✓ answers in \d(\.\d)? ms`},
	"teleport":         {"rate=5", `A ✕ the saucer streaks[^|]* 11 astray.*B ✓`},
	"missile":          {"missile=25", `A ✓`},
	"lerp-smoothing":   {"param.slowest=15", `A ✕ half-life 42 to 400 ms.*B ✓ half-life always 100 ms`},
	"frame-queue":      {"hz=120", `A ✓ 30 ms late.*B ✓ 22 ms late.*C ✓ 13 ms late`},

	"spring-explodes": {"spike=20&tap", `A ✓.*B ✓`},
	"spring-energy":   {"rate=5", `C ✕`},
	"stiff-spring":    {"frequency=3", `A ✓.*B ✓`},
	"stack-topples":   {"iterations=50", `A ✓.*B ✓`},
	"stack-jitters":   {"jitter=0", `A ✓`},
	"stack-sinks":     {"load=10", `A ✓.*B ✓`},
	"two-piles":       {"jitter=0", `A ✓.*B ✓.*C ✓.*D ✓`},

	"gryphon":          {"turbo=on", `A ✓ keeps up.*B ✓ keeps up`, "b.timescale=0.5", `B ✓ 50% speed, on purpose`},
	"tower-defence":    {"noise=2", `A ✕.*B ✓ none got past`},
	"desync":           {"c.load=40", `A ✕.*B ✕.*C ✓.*D ✓`},
	"diablo-fast":      {"a.hz=144", `A ✓ 119 repeats a second, 100%`},
	"diablo-single":    {"firewalls=20", `B ✕ slow motion`},
	"diablo-multi":     {"firewalls=10", `A ✓.*B ✓`},
	"quake-listen":     {"a.angle=60&b.angle=52.9", `A ✓ runs 400.*B ✓ runs 483`},
	"quake-zigzag":     {"server=dedicated", `B ✓ runs ([123]\d\d|4[0-8]\d)`},
	"quake-dedicated":  {"hz=40", `A ✓ runs 377.*B ✓ runs 323`, "b.ticrate=0.05", `B ✓ runs 377`},
	"quake-overloaded": {"a.serverload=200", `A ✕ slow motion: 50%, 50%`},
	"quakeworld":       {"a.hz=72", `A ✓ runs 4[23]\d.*B ✓ runs 4[23]\d`},
	"quake-framerate":  {"load=40", `A ✕ slow motion: 25%.*B ✓[^|]*100%`},
	"quake-drift":      {"a.framerate=0.02", `A ✓`, "a.framerate=0.02&load=40", `A ✕.*B ✓`},
	"quake-lag":        {"lag=150", `A ✕ answers 1[5-8]\d ms late.*B ✓`},
	"quake-correction": {"a.lag=500", `A ✕ snapped back`},
	"quake3-jump":      {"a.hz=333", `A ✕ jumps too high[^|]* 54\.\d units`, "a.hz=143", `A ✓ falls short[^|]* 42\.\d units`},
	"ragnarok-rate":    {"a.rate=50", `A ✓ 50 hits`},
	"ragnarok-siege":   {"a.crowd=300", `A ✓ 50 hits`, "a.crowd=450", `A ✕ too fast`, "a.crowd=520", `A ✕ overloaded`},
	"ragnarok-timers":  {"a.timer=1", `A [^|]* 42 hits`},
}

// soon is how long a reader waits for a verdict.
const soon = 3 * time.Second

// slower lists the examples whose pictures themselves take longer to change.
var slower = map[string]time.Duration{
	"tunnelling":     4500 * time.Millisecond, // the verdict counts the marks of the last 20 shots
	"coarse-step":    4500 * time.Millisecond,
	"spiral":         5 * time.Second,  // the backlog has to drain
	"ragnarok-siege": 10 * time.Second, // the server makes up its lost time
	"stack-topples":  6 * time.Second,  // a fallen tower lies until it is rebuilt
	"stack-sinks":    6 * time.Second,
	"two-piles":      6 * time.Second,
}

// passing lists those whose verdict comes and goes with an event in the picture.
var passing = []string{"quake-correction"}

// follow plays an example to its telling moment, and changes it as the page would.
func follow(t *testing.T, x example.Example, change string) (r *sim.Run, now time.Duration) {
	t.Helper()
	e, _, _ := catalog.Parse(x.Link)
	r = sim.New(e)
	r.Advance(x.At, sim.Budget)
	change, tap := strings.CutSuffix(change, "&tap")
	for pair := range strings.SplitSeq(change, "&") {
		name, value, _ := strings.Cut(pair, "=")
		lane, name := link.SplitKey(name)
		if tries := strings.Fields(x.Tries); !slices.Contains(tries, name) && !slices.Contains(tries, link.Key(lane, name)) {
			t.Errorf("%s is not among the settings to try", name)
		}
		e, _ = e.Set(lane, name, value)
	}
	if !r.Change(e) {
		return sim.New(e), 0
	}
	if tap {
		r.Input(scene.Input{Action: scene.Tap})
	}
	return r, x.At
}

func reading(r *sim.Run, at time.Duration) string {
	r.Advance(at, sim.Budget)
	var lanes []string
	for _, out := range r.Readouts(at) {
		mark := "✓"
		if out.Fault() != sim.NoFault {
			mark = "✕"
		}
		lanes = append(lanes, fmt.Sprintf("%s %s %s, %s, %s fps, %s %s", strings.ToUpper(out.Lane), mark, out.Verdict(),
			number.Percent(out.Speed), number.Figure(out.FPS), out.Status.Value, out.Status.Label))
	}
	return strings.Join(lanes, " | ")
}

func TestEverySuggestionDoesWhatItPromises(t *testing.T) {
	for _, x := range example.All() {
		t.Run(x.Name, func(t *testing.T) {
			promised, listed := promises[x.Name]
			if !listed {
				t.Fatalf("nothing tests %q", x.Suggestion())
			}
			patience, looks := max(soon, slower[x.Name]), 8
			if slices.Contains(passing, x.Name) || link.HasCode(x.Link) { // code is slow to run
				looks = 1
			}
			for pair := range slices.Chunk(promised, 2) {
				r, now := follow(t, x, pair[0])
				want := regexp.MustCompile(pair[1])
				for look := range time.Duration(looks) {
					after := patience + look*time.Second
					if got := reading(r, now+after); !want.MatchString(got) {
						t.Errorf("%q\n%v after %s: %s\nwant %s", x.Suggestion(), after, pair[0], got, want)
						break
					}
				}
			}
		})
	}
}

func named(name string) example.Example {
	all := example.All()
	return all[slices.IndexFunc(all, func(x example.Example) bool { return x.Name == name })]
}

func TestHalfAMinuteAwayIsThreeHundredShots(t *testing.T) {
	r, now := follow(t, named("tab-return"), "spike=30000&every=40")
	r.Advance(now+100*time.Second, sim.Budget)
	if lanes := r.Report().Lanes; lanes[0].Scene["burst"] != 300 || lanes[1].Scene["burst"] != 1 {
		t.Errorf("bursts of %v and %v", lanes[0].Scene["burst"], lanes[1].Scene["burst"])
	}
}

func TestTheJitterSeedChangesOnlyTheVariableScore(t *testing.T) {
	scores := [2]map[float64]bool{{}, {}}
	for seed := range 4 {
		r, _ := follow(t, named("tower-defence"), fmt.Sprint("noise=", seed+2))
		r.Advance(length, sim.Budget)
		for i, lane := range r.Report().Lanes {
			scores[i][lane.Scene["killed"]] = true
		}
	}
	if len(scores[0]) < 2 || len(scores[1]) != 1 {
		t.Errorf("the scores are %v", scores)
	}
}
