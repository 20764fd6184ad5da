package page_test

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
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
