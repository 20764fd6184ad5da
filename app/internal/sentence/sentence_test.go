package sentence_test

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/sentence"
	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

func explain(query string, hz time.Duration) string {
	e, _, _ := link.Parse(query)
	p := play.New(e)
	for frame := range 8 * hz {
		p.Frame(frame * time.Second / hz)
	}
	return sentence.Explain(p.State()).Text
}

func TestTheSentenceUsesTheRunsOwnNumbers(t *testing.T) {
	for _, c := range []struct {
		query string
		hz    time.Duration
		want  []string
	}{
		{"clock=real", 60, []string{"At 60 fps, every lane moves 15 px a step", "every shot is blocked"}},
		{"load=50", 60, []string{"At 20 fps, A moves 45 px a step", "are 20 px", "B keeps up by taking 3 steps a frame", "33% speed"}},
		{"load=100&speed=500&wall=30", 60, []string{"At 10 fps, A moves 50 px a step", "are 34 px"}},
		{"load=50&loop=variable&collide=swept", 60, []string{"tests the whole path"}},
		{"clock=real", 144, []string{"At 144 fps", "C takes one step a frame", "240% speed"}},
		{"loop=fixed&rate=100&stepload=12", 60, []string{"A is spiralling"}},
		{"loop=fixed&rate=100&stepload=12&maxsteps=5", 60, []string{"A drops the time", "84% speed"}},
		{"loop=fixed&spike=60000", 60, []string{"busy with one frame for 6 s"}},
		{"loop=fixed&timescale=0.5", 60, []string{"every shot is blocked"}},
		{"clock=real&loop=variable&cap=30", 60, []string{"At 30 fps"}},
		{"scene=input&loop=fixed&a.hz=240&b.hz=30", 60, []string{"no step to see them", "seen by more than one step"}},
		{"loop=variable&a.load=50&b.load=60", 60, []string{"A moves 45 px", "likewise B (", " of 20 went through)."}},
		{"load=50&a.loop=variable&b.loop=variable", 60, []string{"likewise B."}},
		{"loop=quake&hz=50&framerate=0.01", 60, []string{"A steps by host_framerate", "50% speed"}},
		{"loop=timer&rate=100&sleep=delay&load=10", 60, []string{"A sleeps a whole period", "50% speed"}},
		{"clock=real&load=50", 60, []string{"waits for you to press Play"}},
	} {
		got := explain(c.query, c.hz)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s at %d Hz: %q lacks %q", c.query, c.hz, got, want)
			}
		}
	}
}

func TestTheBriefSentenceSkipsNoLaneThatFails(t *testing.T) {
	e, _, _ := link.Parse("scene=scroll&load=20&vsync=off")
	p := play.New(e)
	for frame := range time.Duration(120) {
		p.Frame(frame * time.Second / 60)
	}
	if got := sentence.Brief(p.State()).Text; !strings.HasSuffix(got, "B has another fault. C fails too.") {
		t.Errorf("got %q", got)
	}
}

func TestALongStepAmongShortOnesIsNotToldAsTheRule(t *testing.T) {
	e, _, _ := link.Parse("loop=variable&load=25") // steps of 15 and 30 px in turn
	p := play.New(e)
	for frame := range time.Duration(600) {
		p.Frame(frame * time.Second / 60)
		if got := sentence.Explain(p.State()).Text; frame > 590 && !strings.Contains(got, "At 40 fps, A has moved as far as 30 px") {
			t.Errorf("frame %d: %s", frame, got)
		}
	}
}

func TestTheBriefSentenceIsBriefForEveryExample(t *testing.T) {
	for _, x := range example.All() {
		e, _, _ := script.Catalog(native.Engine{}).Parse(x.Link)
		p := play.New(e)
		p.Seek(sim.Moment{Wall: x.At})
		for p.State().Seeking {
			p.Frame(0)
		}
		if text := sentence.Brief(p.State()).Text; len(strings.Fields(text)) > 26 || !strings.HasSuffix(text, ".") {
			t.Errorf("%s: %q", x.Name, text)
		}
	}
}

func TestADrainingBacklogIsNamed(t *testing.T) {
	e, _, _ := link.Parse("loop=fixed&rate=100&stepload=12")
	p := play.New(e)
	for frame := range time.Duration(60 * 12) {
		if frame == 60*6 {
			cheaper, _ := e.Set(link.All, "stepload", "9.5")
			p.Change(cheaper)
		}
		p.Frame(frame * time.Second / 60)
	}
	if got := sentence.Brief(p.State()).Text; !strings.Contains(got, "draining its backlog") {
		t.Error(got)
	}
}

func TestOnlyTheSameFailureIsToldAsFailingToo(t *testing.T) {
	for query, want := range map[string]bool{"scene=diablo&load=60": false, "load=50&a.loop=variable&b.loop=variable": true} {
		e, _, _ := link.Parse(query)
		r, at := sim.New(e), 6*time.Second
		r.Advance(at, sim.Budget)
		if got := sentence.Brief(play.State{Experiment: e, Readouts: r.Readouts(at)}).Text; strings.Contains(got, "fails too") != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}
