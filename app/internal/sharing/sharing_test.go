package sharing

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture/view"
	"ticklab/sim/share"
)

func visit(t *testing.T, address string, test func(*pagetest.Reader)) {
	t.Helper()
	pagetest.Visit(t, address, test, Add)
}

func previewOf(r *pagetest.Reader) string { return r.First(".share").Child("iframe").Attrs["src"] }

func TestShareBuildsAFigureFromTheViewOnScreen(t *testing.T) {
	visit(t, "?load=50&b.view=timeline", func(r *pagetest.Reader) {
		r.Press(Name)
		r.Press("Readouts")
		r.Press("Scrubber")
		r.Press("Display rate")
		r.Enter("Display rate from", "10")
		r.Enter("Display rate to", "60")
		r.Enter("#share-playback", "0.1")
		e, _, _ := link.Parse(previewOf(r))
		want, _, _ := link.Parse("embed=1&load=50&b.view=timeline&show=picture,strip,transport,scrubber&controls=hz:10..60&playback=0.1")
		if e.String() != want.String() {
			t.Errorf("the preview is %s, want %s", e, want)
		}
		r.Enter("Display rate to", "5")
		r.Sees("a range must go from less to more")
		r.Press("Copy embed")
		if !strings.Contains(r.Copied, "10..60") {
			t.Errorf("copied %s", r.Copied)
		}
	})
}

func TestAReopenedShareHasTheSweepOnScreen(t *testing.T) {
	visit(t, "?view=sweep&vary=hz=20,60", func(r *pagetest.Reader) {
		r.Press(Name)
		r.Press("Readouts")
		r.Press("Close")
		r.Page.Set(link.All, "vary", "speed=100,200")
		r.Press(Name)
		if e, _, _ := link.Parse(previewOf(r)); e.Get(link.All, "vary") != "speed=100,200" || e.Shows(link.Readouts) {
			t.Errorf("the preview is %s", e)
		}
	})
}

func TestAControlOfAnEarlierSceneCanBeUnpicked(t *testing.T) {
	visit(t, "?v=1", func(r *pagetest.Reader) {
		wall := r.Player().Experiment().Setting(link.All, "wall").Label
		r.Press(Name)
		r.Press(wall)
		r.Press("Close")
		r.Enter("#set-scene", "race")
		r.Press(Name)
		r.Press(wall)
		if strings.Contains(previewOf(r), "controls") {
			t.Errorf("the preview is %s", previewOf(r))
		}
	})
}

func TestTheExactRunStaysOn(t *testing.T) {
	visit(t, "?v=1", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		r.Press(Name)
		r.Press("#share-exact")
		r.Press("Close")
		r.Press(Name)
		r.Press("Copy link")
		if !share.HasRun(r.Copied) {
			t.Errorf("copied %s", r.Copied)
		}
	})
}

func TestAnEmptyFileIsNeverSaved(t *testing.T) {
	visit(t, "?clock=real&autoplay=0", func(r *pagetest.Reader) {
		r.Press(Name)
		r.Press("Frames as CSV")
		r.Sees("!Saved", "press Play first")
	})
	still, _ := link.Default().Set(link.All, "autoplay", "0")
	visit(t, "?"+share.Pack(sim.RecordOf(still, []time.Duration{0, 20e6, 40e6, 90e6})), func(r *pagetest.Reader) {
		played, err := (&dialog{page: r.Page}).played(func(float64) bool { return true })
		if err != nil || !strings.Contains(played.CSV(), "\na,3,90.000000,50.000000,") && !strings.Contains(played.CSV(), "\na,4,90.000000,50.000000,") {
			t.Errorf("a recording that has not been played gives %v:\n%s", err, played.CSV())
		}
	})
}

func TestALessonIsSharedWithoutItsAnswer(t *testing.T) {
	visit(t, "?lesson=tunnelling&guess=2", func(r *pagetest.Reader) {
		r.Press(Name)
		r.Press("Copy link")
		if strings.Contains(r.Copied+previewOf(r), "guess") {
			t.Errorf("copied %s", r.Copied)
		}
	})
}

func TestAFigureIsOnAModelOfTheAuthorsMachine(t *testing.T) {
	visit(t, "?clock=real&load=20&b.load=90&hz=30&a.loop=variable&b.loop=fixed", func(r *pagetest.Reader) {
		r.Press(Name)
		e, _, _ := link.Parse(previewOf(r))
		if want, _, _ := link.Parse("embed=1&load=20&a.loop=variable&b.loop=fixed"); e.String() != want.String() {
			t.Errorf("the preview is %s, want %s", e, want)
		}
	})
	onReal, _, _ := link.Parse("clock=real")
	for rate, want := range map[float64]string{143.2: "144", 59.9: "60", 20: "60", 0: "60"} {
		if got := modelled(onReal, rate).Get(link.All, "hz"); got != want {
			t.Errorf("frames at %g a second give hz=%s", rate, got)
		}
	}
}

func TestAStillIsOfTheMomentOnScreen(t *testing.T) {
	for _, clock := range []string{"real", "model"} {
		visit(t, "?loop=fixed&view=accumulator&clock="+clock, func(r *pagetest.Reader) {
			r.Wait(time.Second)
			r.Page.Set(link.All, "rate", "25")
			r.Wait(time.Second)
			d := &dialog{page: r.Page}
			d.open()
			expect := func(want string) {
				t.Helper()
				figure, _, err := d.still(func(float64) bool { return true })
				if err != nil {
					t.Fatal(err)
				}
				if !strings.Contains(figure.Title, want) || !strings.Contains(figure.Title, "Mine") {
					t.Errorf("on the %s clock, want %q in %q", clock, want, figure.Title)
				}
			}
			d.set(link.All, link.Caption.Name, "Mine")
			var onScreen view.Subject
			onScreen.Follow(r.Player().Run(), r.Player().Wall())
			expect(onScreen.AccumulatorWords())
			d.set(link.All, link.At.Name, "7")
			expect("Frame 420 ")
		})
	}
}
