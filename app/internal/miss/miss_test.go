package miss

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

// score writes the picked lane's totals as the table does.
func score(r *pagetest.Reader) string {
	totals := r.Player().Report().Lanes[r.Page.Picked()].Scene
	return fmt.Sprintf("%.0f of %.0f", totals["tunnelled"], totals["tunnelled"]+totals["blocked"])
}

func noChangeIsTheLane(r *pagetest.Reader) {
	r.Helper()
	want := score(r)
	if heading := r.Player().State().Readouts[r.Page.Picked()].Status.Value; heading != want {
		want += " " + strings.Replace(heading, " of ", " of the last ", 1)
	}
	r.Sees(fmt.Sprintf("no change %s %d steps", want, r.Player().Report().Lanes[r.Page.Picked()].Steps))
}

func TestNoChangeEqualsTheLaneWhereverItStands(t *testing.T) {
	for _, query := range []string{
		"load=50&a.step=26", "load=50&at=5&view=miss", "loop=fixed&rate=10&load=400&shots=40&at=6&view=miss",
		"load=50&cap=15&at=300&view=miss", "load=90&b.rate=12&b.view=miss&at=4",
	} {
		pagetest.Visit(t, query, func(r *pagetest.Reader) {
			noChangeIsTheLane(r)
			for _, move := range []string{"Forward one step", "Forward one frame", "Forward one step", "Play to the next one"} {
				r.Press(move)
				r.Wait(3 * time.Second)
				noChangeIsTheLane(r)
			}
			row := score(r)
			r.Press("no change")
			r.Wait(3 * time.Second)
			if score(r) != row {
				r.Errorf("%s: the replay ends on %s, and the lane had %s", query, score(r), row)
			}
		}, Add)
	}
}

func TestTheCuresKeepTheChangesOnTheWay(t *testing.T) {
	for _, clock := range []string{"real", "model"} {
		pagetest.Visit(t, "clock="+clock, func(r *pagetest.Reader) {
			r.Wait(10 * time.Second)
			r.Page.Set(link.All, "speed", "3000")
			r.Wait(5 * time.Second)
			r.Press("Look closer")
			noChangeIsTheLane(r)
			r.Sees("3000 px/s", "swept collision 0 of", "fixed dt at 151 Hz 0 of")
			r.Press("fixed dt at 151 Hz")
			r.Wait(3 * time.Second)
			r.Sees("fixed dt at 151 Hz " + score(r))
			r.Press("Go on live with this cure")
			if e := r.Player().Experiment(); e.Get("a", "speed") != "3000" || e.Get("a", "rate") != "151" || r.Player().State().Recorded {
				r.Errorf("it went on with %s", e)
			}
		}, Add)
	}
}

func TestALinkToAMissGivesTheSameTable(t *testing.T) {
	var table, address string
	pagetest.Visit(t, "shots=20", func(r *pagetest.Reader) {
		r.Wait(2 * time.Second)
		r.Page.Do(play.Spike)
		r.Wait(time.Second)
		r.Press("Look closer")
		noChangeIsTheLane(r)
		r.Press("Copy a link to this moment")
		table, address = r.First(".miss-cures").Child("table").String(), r.Copied
	}, Add)
	pagetest.Visit(t, address, func(r *pagetest.Reader) { r.Sees(table, "!no change 0 of") }, Add)
}

func TestACureThatSpiralsSaysSo(t *testing.T) {
	for _, clock := range []string{"real", "model"} {
		pagetest.Visit(t, "loop=variable&stepload=40&clock="+clock, func(r *pagetest.Reader) {
			r.Page.Do(play.Play)
			r.Wait(5 * time.Second)
			r.Press("Look closer")
			if got := r.Find(".spirals"); len(got) != 2 {
				r.Errorf("%s: both loops at 60 Hz should spiral in %s", clock, r.First(".miss-cures"))
			}
		}, Add)
	}
}

func TestAChangeOfSettingsFindsANewMiss(t *testing.T) {
	for _, query := range []string{"load=50&at=5&view=miss", "load=50&a.step=26"} {
		pagetest.Visit(t, query, func(r *pagetest.Reader) {
			r.Sees("900 px/s")
			r.Page.Set(link.All, "speed", "2000")
			r.Sees("!900 px/s", "!swept collision", "No shot has gone through since the settings changed.")
			r.Wait(3 * time.Second)
			r.Sees("2000 px/s × 50 ms = 100 px")
			noChangeIsTheLane(r)
			r.Press("swept collision")
			r.Wait(3 * time.Second)
			if got := r.Player().Experiment().Get("a", "speed"); got != "2000" {
				r.Errorf("the cure set the speed to %s", got)
			}
		}, Add)
	}
}

func TestOpeningTheTabKeepsLaterSettings(t *testing.T) {
	pagetest.Visit(t, "load=50", func(r *pagetest.Reader) {
		r.Wait(5 * time.Second)
		r.Page.Set(link.All, "load", "0")
		r.Wait(2 * time.Second)
		r.Press("Look closer")
		r.Sees("50 ms = 45 px", "under earlier settings")
		noChangeIsTheLane(r)
		if got := r.Player().Experiment().Get(link.All, "load"); got != "0" {
			r.Errorf("the load went back to %s", got)
		}
	}, Add)
}

func TestAFigureHoldsStillAndFollowsItsControls(t *testing.T) {
	for _, start := range []string{"&at=5", ""} {
		pagetest.Visit(t, "embed=1&view=miss&load=50&controls=speed"+start, func(r *pagetest.Reader) {
			for _, speed := range []string{"900", "2000", "100", "1200"} {
				r.Enter("#set-speed", speed)
				if start == "" {
					r.Wait(5 * time.Second)
				}
				if speed == "100" {
					r.Sees("No shot has gone through", "!px/s ×")
				} else if r.Sees(speed+" px/s × 50 ms", "!swept"); !r.Player().State().Paused {
					r.Error("it plays on")
				}
			}
		}, Add)
	}
}

func TestEveryCureCures(t *testing.T) {
	for _, query := range []string{"load=50", "load=20&jitter=70&speed=2000&wall=7", "loop=fixed&rate=20&stepload=9&draw=interpolate"} {
		for _, forgetful := range []bool{false, true} {
			e, _, _ := link.Parse(query)
			r := sim.New(e)
			r.KeepPast()
			r.Input(scene.Input{Action: scene.Tap})
			for n := 0; forgetful && n < 5000; n++ {
				r.Stall(0)
				r.Advance(time.Duration(n)*30*time.Millisecond, sim.Budget)
			}
			r.Advance(155*time.Second, sim.Budget)
			misses, _ := r.Misses(0)
			s := newStudy(r, 0, misses[0])
			err := s.try(func(float64) bool { return true })
			if err != nil || len(s.trials) < 4 || s.trials[0].through == 0 || s.afresh != forgetful {
				t.Fatalf("%s: %v, %+v", query, err, s.trials)
			}
			if i := slices.IndexFunc(s.trials[1:], func(c trial) bool { return c.through > 0 || c.finished == 0 }); i >= 0 {
				t.Errorf("%s: %+v", query, s.trials[1+i])
			}
			if cost := s.trials[2].cost(s.trials[0]); !strings.Contains(cost, "× the steps") {
				t.Errorf("%s: a shorter step costs %q", query, cost)
			}
		}
	}
}

func TestACureIsNotScoredBeforeAnyShotArrives(t *testing.T) {
	pagetest.Visit(t, "load=50&a.step=26", func(r *pagetest.Reader) {
		r.Sees("no change 2 of 4 26 steps", "dt clamped at 22 ms none there yet runs at 45%")
	}, Add)
}

func TestTheTableHasTheCountThatHeadsTheLane(t *testing.T) {
	pagetest.Visit(t, "loop=variable&stepload=40&a.step=117", func(r *pagetest.Reader) {
		r.Sees("6 of 20 went through", "no change 7 of 21 6 of the last 20 117 steps")
	}, Add)
}

func TestAMissHasALinkAfterItsLoadIsUndone(t *testing.T) {
	for _, clock := range []string{"real", "model"} {
		var sum, address string
		pagetest.Visit(t, "clock="+clock, func(r *pagetest.Reader) {
			r.Press("Slow this machine down")
			r.Wait(4 * time.Second)
			r.Press("Back to full speed")
			r.Wait(time.Second)
			r.Press("Look closer")
			r.Press("Copy a link to this moment")
			sum, address = r.First(".earlier-sum").String(), r.Copied
		}, Add)
		pagetest.Visit(t, address, func(r *pagetest.Reader) { r.Sees(sum, "swept collision") }, Add)
	}
}
