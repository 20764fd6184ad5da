package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/share"
)

// unwalked names the controls that need a real browser, or that start long work.
var unwalked = []string{"Your frames", "Your code", "Your game", "Offline page", "Animated GIF", "Run sweep", "Edit this loop"}

// TestARandomWalk presses, picks and types at random, and checks after every action that
// the page agrees with its run. WALKS=100 takes more walks.
func TestARandomWalk(t *testing.T) {
	starts := []string{"", "?load=50&at=3", "?scene=race&b.hz=144&view=timeline", pagetest.ExactRun(t, "load", "50"), "?lesson=tunnelling", "?embed=1&controls=load:0..60,scene,b.loop&show=picture,readouts,scrubber"}
	walks, _ := strconv.Atoi(os.Getenv("WALKS"))
	for seed := range cmp.Or(walks, len(starts)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			pagetest.Visit(t, starts[seed%len(starts)], func(r *pagetest.Reader) { walk(r, uint64(seed)) }, parts...)
		})
	}
}

func walk(r *pagetest.Reader, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	var done []string
	screen := r.Root()
	for range 60 {
		done = append(done, act(r, screen, random))
		screen = r.Root()
		addressAgrees(r)
		for _, agree := range []func(*pagetest.Reader, *pagetest.Element){controlsAgree, headingsAgree, panelsAgree} {
			agree(r, screen)
		}
		if r.Failed() {
			r.Fatalf("at %s, after:\n%s", r.Player().Experiment(), strings.Join(done, "\n"))
		}
	}
}

func act(r *pagetest.Reader, screen *pagetest.Element, random *rand.Rand) (what string) {
	if random.IntN(5) == 0 {
		r.Wait(700 * time.Millisecond)
		return "wait"
	}
	controls := slices.DeleteFunc(screen.Controls(), func(e *pagetest.Element) bool { return slices.Contains(unwalked, e.String()) })
	control := controls[random.IntN(len(controls))]
	values := control.Options()
	switch {
	case control.Attrs["type"] == "range":
		least, most := number.Value(control.Attrs["min"]), number.Value(control.Attrs["max"])
		values = []string{control.Attrs["min"], number.Fixed(least+(most-least)/4, 0)}
	case values == nil:
		values = []string{"0", "3", "12,5", "40", "lots", "", "-1"}
	}
	values = slices.DeleteFunc(values, func(v string) bool { return v == "code" }) // its engine is a script
	value := values[random.IntN(len(values))]
	r.Use(control, value)
	return fmt.Sprintf("%s %.40q with %q", control.Tag, cmp.Or(control.Attrs["id"], control.Attrs["aria-label"], control.String()), value)
}

// addressAgrees checks that a reload would give the same run.
func addressAgrees(r *pagetest.Reader) {
	if r.Page.Compact() {
		return
	}
	address := r.Address
	if address != "" {
		address = "?" + strings.TrimPrefix(address, "?")
	}
	reloaded, state := share.ReadAddress(link.Catalog{}, address), r.Player().State()
	got, want := reloaded.Experiment.String(), state.Experiment.String()
	if reloaded.Record != nil {
		got = share.Pack(*reloaded.Record)
	}
	if state.Recorded {
		want = share.Pack(*state.Recording)
	}
	if got != want {
		r.Errorf("the address gives %s, and the run is %s", got, want)
	}
}

func controlsAgree(r *pagetest.Reader, screen *pagetest.Element) {
	e := r.Player().Experiment()
	if screen.Find(".dialog-head") != nil {
		return // a dialog's controls are of its own draft
	}
	for _, control := range screen.Controls() {
		key := control.Attrs["name"]
		if lane, name := link.SplitKey(key); key != "" && e.Setting(lane, name) != nil && control.Value() != e.Get(lane, name) {
			r.Errorf("the control of %s shows %q, and the run has %q", key, control.Value(), e.Get(lane, name))
		}
	}
	for _, button := range screen.Find("#slow") {
		if button.String() == "Slow this machine down" && e.Get(link.All, "load") != "0" {
			r.Error("the button offers to slow a machine that has been slowed")
		}
	}
	if paused := screen.Find("#play")[0].Attrs["aria-label"] != "Pause"; paused != r.Player().State().Paused {
		r.Errorf("the play button says %q", screen.Find("#play")[0].Attrs["aria-label"])
	}
}

func headingsAgree(r *pagetest.Reader, screen *pagetest.Element) {
	state := r.Player().State()
	e := state.Experiment
	view, picked := e.View()
	heads := screen.Find(".lane-head")
	readouts := slices.DeleteFunc(state.Readouts, func(readout sim.Readout) bool { return view != "lanes" && readout.Lane != picked })
	if len(heads) != len(readouts) {
		r.Errorf("%d lanes are shown, of %d", len(heads), len(readouts))
		return
	}
	for i, readout := range readouts {
		wanted := []string{e.Loop(readout.Lane).Label, cmp.Or(e.Get(readout.Lane, "label"), e.LaneNote(readout.Lane))}
		if readout.FPS > 0 && !state.Parked {
			wanted = append(wanted, readout.Verdict(), number.Figure(readout.FPS)+" fps")
		}
		for _, text := range wanted {
			if !strings.Contains(heads[i].String(), text) {
				r.Errorf("lane %s is headed %q, without %q", readout.Lane, heads[i], text)
			}
		}
	}
}

// panelsAgree compares what is open with the same run on a page that has just been made,
// and so can have kept no stale copy.
func panelsAgree(r *pagetest.Reader, screen *pagetest.Element) {
	view, _ := r.Player().Experiment().View()
	if open := len(screen.Find(".inspector"))+len(screen.Find(".figure-view")) > 0; open != (view != "lanes") {
		r.Errorf("the view is %s, and the inspector's being open is %v", view, open)
	}
	if r.Player().Experiment().Get(link.All, "guess") != "" {
		return // a fresh page would restart the run, to watch the lesson's change from the start
	}
	fresh := r.Afresh(page.Start{Parts: parts}).Root()
	for _, class := range []string{".sum", ".question", ".load", ".rewind", ".caption"} {
		if got, want := fmt.Sprint(screen.Find(class)), fmt.Sprint(fresh.Find(class)); got != want && want != "[]" {
			r.Errorf("%s says %s, and on a fresh page %s", class, got, want)
		}
	}
}
