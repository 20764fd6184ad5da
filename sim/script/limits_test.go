package script_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/script/scripttest"
)

func TestLimitsAreReachedAtTheirStatedSize(t *testing.T) {
	for _, c := range scripttest.Limits() {
		if c.Endless {
			continue // it would keep a core busy for the rest of the tests
		}
		report := simulate(t, experiment(t, "loop=code", "loopcode", c.Code), sim.Seconds(0.1))
		if got := strings.Join(report.Warnings, "\n"); !c.Matches(got) {
			t.Errorf("%s gave %q; want %q", c.Name, got, c.Fault)
		}
	}
}

func TestScenesAreStoppedOnlyForLastingWork(t *testing.T) {
	for _, c := range scripttest.Scenes() {
		t.Run(c.Name, func(t *testing.T) {
			report := simulate(t, experiment(t, "scene=code&loop=fixed", "scenecode", c.Code), sim.Seconds(1))
			if got := strings.Join(report.Warnings, "\n"); !c.Matches(got) {
				t.Errorf("got %q; want %q", got, c.Fault)
			}
		})
	}
}

func TestTheMachinesTimeZoneIsIgnored(t *testing.T) {
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=TestScenesAreStoppedOnlyForLastingWork/UTC")
	again.Env = append(os.Environ(), "TZ=JST-9")
	if output, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestMuchWorkInTheCodesOwnStatementsIsNoStrain(t *testing.T) {
	const passes = "function update() { for (let i = 0; i < 3e4; i++); } function draw() { update(); }"
	engine := costly{fuel: script.MaxFuel / 5, calls: new(int)}
	for code, stopped := range map[string]bool{passes: false, "function update() {}": true} {
		report := simulate(t, experiment(t, "scene=code&loop=fixed", "scenecode", code).In(script.Catalog(engine)), sim.Seconds(1))
		if (len(report.Warnings) > 0) != stopped {
			t.Errorf("%s gave %q", code, report.Warnings)
		}
	}
}

// costly is an engine that counts its calls, and says that each uses some fuel.
type costly struct {
	script.VM
	fuel   int64
	checks int
	calls  *int
}

func (c costly) Start() (script.VM, error) {
	var err error
	c.VM, err = native.Engine{}.Start()
	return c, err
}

func (c costly) Call(request string, allowed script.Work) (string, script.Work, error) {
	*c.calls++
	answer, used, err := c.VM.Call(request, allowed)
	used.Checks += c.checks
	used.Fuel = c.fuel
	return answer, used, err
}

func TestARunMakesOneHeavyCallEachTimeItIsMoved(t *testing.T) {
	const effort = 500_000
	calls := 0
	e := experiment(t, "scene=code&a.loop=code&b.loop=code&c.loop=code&d.loop=variable", "scenecode", walker)
	light := sim.New(e)
	light.Advance(time.Second/10, sim.Budget)

	r := sim.New(e.In(script.Catalog(costly{fuel: script.MaxFuel / 2, calls: &calls})))
	defer script.Release(r)
	for done := false; !done; done = r.Advance(time.Second/10, effort) {
		if calls > 1 {
			t.Fatalf("it made %d at once", calls)
		}
		calls = 0
	}
	for i, lane := range r.Report().Lanes {
		if want := light.Report().Lanes[i]; lane.Hash != want.Hash || lane.Steps != 6 {
			t.Errorf("got %+v, want %+v", lane, want)
		}
	}
}

func TestTheReplayAfterARewindComesInPieces(t *testing.T) {
	for name, change := range map[string]func(*sim.Run){
		"a key":     func(r *sim.Run) { r.Input(scene.Input{Action: scene.Right}) },
		"a setting": func(r *sim.Run) { r.Change(must(r.Experiment().Set(link.All, "load", "30"))) },
	} {
		calls := 0
		r := sim.New(experiment(t, "scene=code&loop=code", "scenecode", walker).In(script.Catalog(costly{calls: &calls})))
		r.KeepPast()
		r.Advance(10*time.Second, sim.Budget)
		r.Seek(sim.Moment{Wall: 9 * time.Second}, sim.Budget)
		change(r)
		calls = 0
		most, total := 0, 0
		for done := false; !done; calls = 0 {
			done = r.Advance(10*time.Second, 100_000)
			most, total = max(most, calls), total+calls
		}
		if warnings := r.Report().Warnings; most > 70 || total < 1500 || len(warnings) > 0 {
			t.Errorf("after %s it made %d of %d calls at once; %q", name, most, total, warnings)
		}
		script.Release(r)
	}
}

func TestAChangeCallsForARestartWhereCodeCannotGoBack(t *testing.T) {
	// Each request is counted as 50 checks, which makes the run too long after half a second.
	engine := costly{checks: 50, calls: new(0)}
	e := experiment(t, "scene=code&loop=variable", "scenecode", runner).In(script.Catalog(engine))
	slower := must(e.Set(link.All, "param.topspeed", "10"))
	for at, want := range map[time.Duration]bool{time.Second / 10: true, time.Second: false, 2 * time.Second: true} {
		r := sim.New(e)
		r.KeepPast()
		r.Advance(2*time.Second, sim.Budget)
		r.Seek(sim.Moment{Wall: at}, sim.Budget)
		themed, got := r.Change(must(e.Set(link.All, "theme", "dark"))), r.Change(slower)
		r.Advance(at+time.Second/10, sim.Budget)
		if warnings := r.Report().Warnings; !themed || got != want || len(warnings) > 0 {
			t.Errorf("at %v it goes on with a theme: %v, and with a param: %v; %q", at, themed, got, warnings)
		}
		script.Release(r)
	}
}

func TestOtherCodeCanRunInAPause(t *testing.T) {
	other := sim.New(experiment(t, "loop=code"))
	pauses := time.Duration(0)
	engine := script.Pausing{Engine: native.Engine{}, Pause: func() {
		pauses++
		other.Advance(pauses*time.Second/60, sim.Budget)
	}}
	simulate(t, experiment(t, "loop=code").In(script.Catalog(engine)), sim.Steps(10))
	if steps := other.Report().Lanes[0].Steps; steps < 10 {
		t.Errorf("it took %d steps in %d pauses", steps, pauses)
	}
}
