package page_test

import (
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/number"
	"ticklab/sim/play"
)

func TestTheSentenceNeverBlamesTheDisplayForClearedLoad(t *testing.T) {
	pagetest.Visit(t, "?clock=real", func(r *pagetest.Reader) {
		r.Press("Slow this machine down")
		r.Press("Why?")
		r.Wait(4 * time.Second)
		r.Sees("At 20 fps", "!This link")
		r.Player().Do(play.ClearLoad) // as Escape does
		for range 20 {
			r.Wait(250 * time.Millisecond)
			r.Sees("!display gives", "!no load", "!This link")
		}
		r.Sees("At 60 fps", "!20 fps", "!slow motion")
	})
}

func TestASlowDiabloGivesItsStepRateOnce(t *testing.T) {
	pagetest.Visit(t, "?embed=1&scene=diablo&a.loop=fixed&rate=25&maxsteps=1&hz=16", func(r *pagetest.Reader) {
		r.Wait(4 * time.Second)
		if head := r.First(".readouts").String(); strings.Count(head, "16 steps/s") != 1 {
			t.Errorf("the lane reads %q", head)
		}
	})
}

func TestLanesGiveNoFiguresWhileRunningAhead(t *testing.T) {
	pagetest.Visit(t, "?embed=1&autoplay=0&at=3600&shots=20000&speed=100", func(r *pagetest.Reader) {
		r.Player().Do(play.Play)
		r.Refresh()
		r.Sees("Running ahead", "! fps", "!% speed")
	})
}

func TestTheSentenceSoonStopsContradictingTheVerdicts(t *testing.T) {
	// Each stall changes the speed while a sentence is being held.
	pagetest.Visit(t, "?scene=race&loop=locked&load=30&spike=900&every=2", func(r *pagetest.Reader) {
		percent := regexp.MustCompile(`(\d+)%`)
		quoted := func(name string) float64 {
			if found := percent.FindStringSubmatch(r.First(name).String()); found != nil {
				return number.Value(found[1])
			}
			return math.NaN()
		}
		r.Wait(1500 * time.Millisecond)
		apart, seen := 0, map[float64]bool{}
		for range 60 {
			r.Wait(250 * time.Millisecond)
			said, shown := quoted(".sentence"), quoted(".verdict")
			seen[said] = true
			if apart++; math.Abs(said-shown) <= 0.1*said {
				apart = 0
			}
			if apart > 2 {
				t.Fatalf("%q stands beside %q", r.First(".sentence"), r.First(".verdict"))
			}
		}
		if len(seen) < 2 {
			t.Errorf("the speed never changed: %v", seen)
		}
	})
}

// spoken returns what the page has for a screen reader under the lanes.
func spoken(r *pagetest.Reader) string { return r.First(".story").Find(".unseen")[0].String() }

func TestAScreenReadersSentenceKeepsUpWithTheVerdict(t *testing.T) {
	hears := func(r *pagetest.Reader, want string) {
		r.Helper()
		if got := spoken(r); !regexp.MustCompile(want).MatchString(got) {
			r.Errorf("it hears %q beside %q, want %q", got, r.First(".verdict"), want)
		}
	}
	pagetest.Visit(t, "?scene=race&loop=locked&load=50", func(r *pagetest.Reader) {
		r.Wait(2 * time.Second)
		hears(r, "3[34]%")
		r.Enter("#set-load", "100") // the same story, with another figure
		hears(r, "^$")
		r.Wait(1500 * time.Millisecond)
		hears(r, "17%")
		r.Press("Back to full speed")
		for tries := 0; tries < 20 && r.First(".verdict").String() != "keeps up"; tries++ {
			r.Wait(250 * time.Millisecond)
		}
		r.Wait(750 * time.Millisecond)
		hears(r, "At 60 fps")
		r.Page.Seek(sim.Moment{Wall: 2 * time.Second})
		hears(r, "3[34]%")
	})
	for _, staging := range []string{"at=3&autoplay=0", "until=1", "at=3&playback=0.05"} {
		pagetest.Visit(t, "?embed=1&scene=race&loop=locked&load=50&"+staging, func(r *pagetest.Reader) {
			r.Wait(2 * time.Second)
			hears(r, "3[34]%")
		})
	}
}
