package extending_test

import (
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/share"
	"ticklab/sim/sweep"
)

func experiment(t *testing.T) link.Experiment {
	e, notices, err := catalog().Parse("scene=fall&pull=20&hz=10&loop=substep&parts=4&controls=parts")
	if err != nil || notices != nil {
		t.Fatal(notices, err)
	}
	return e
}

func TestOurOwnCatalogIsLeftAlone(t *testing.T) {
	e, notices, _ := link.Parse(experiment(t).String())
	if e.Scene().Name != "wall" || len(notices) != 5 {
		t.Errorf("%s, with notices %q", e, notices)
	}
}

func TestTheyRewindAndReplayFromALink(t *testing.T) {
	r := sim.New(experiment(t))
	r.KeepPast()
	r.Advance(5*time.Second, sim.Budget)
	middle := r.Report().Lanes
	finer, _ := r.Experiment().Set(link.All, "parts", "8")
	r.Change(finer)
	r.Advance(10*time.Second, sim.Budget)
	end := r.Report()
	if steps := end.Lanes[0].Steps; steps != 50*4+50*8 {
		t.Errorf("%d steps", steps)
	}

	rec, _ := r.Record()
	contents, _ := share.Read(catalog(), share.Pack(rec))
	if replayed, err := contents.Simulate(sim.Length{}); err != nil || !reflect.DeepEqual(replayed, end) {
		t.Errorf("the link gave %+v (%v), want %+v", replayed, err, end)
	}
	r.Seek(sim.Moment{Wall: 5 * time.Second}, sim.Budget)
	if got := r.Report().Lanes; !reflect.DeepEqual(got, middle) {
		t.Errorf("rewinding gave %+v, want %+v", got, middle)
	}
}

func TestTheyCanBeSwept(t *testing.T) {
	s, err := sweep.New(experiment(t), "a", 1, "loop=variable,substep", "parts=2,10")
	for err == nil && !s.Done() {
		err = s.Advance()
	}
	if err != nil {
		t.Fatal(err)
	}
	// After n steps in one second, the stone has fallen pull/2 × (1 + 1/n).
	for i, want := range []float64{11, 10.5, 11, 10.1} {
		if p := s.Points[i]; math.Abs(p.Numbers["depth"]-want) > 1e-9 {
			t.Errorf("%v: %v, want %v", p.Values, p.Numbers["depth"], want)
		}
	}
	if first := s.Measures()[0]; first.Name != "depth" {
		t.Errorf("the first measure is %+v", first)
	}
}

func TestTheyAreDrawn(t *testing.T) {
	e, _ := experiment(t).Set(link.All, "at", "1")
	figure, err := picture.Still(sim.New(e), 0, picture.Width, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Substeps", "10.2 m", `cy="10.25" r="7"`} {
		if !strings.Contains(figure.SVG(), want) {
			t.Errorf("the picture lacks %s:\n%s", want, figure.SVG())
		}
	}
}
