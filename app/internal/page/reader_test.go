package page_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
)

func TestOneButtonTellsTheWholeStory(t *testing.T) {
	pagetest.Visit(t, "", func(r *pagetest.Reader) {
		r.Wait(3 * time.Second)
		r.Sees("Which one breaks on a slow machine?", "all blocked", "!went through")
		r.Press("Slow this machine down")
		r.Wait(2 * time.Second)
		for i, want := range []string{"went through", "all blocked", "slow motion"} {
			if got := r.Find(".verdict")[i].String(); !strings.Contains(got, want) {
				t.Errorf("lane %d says %q", i, got)
			}
		}
		if sentence := r.First(".sentence").String(); !strings.HasPrefix(sentence, "A ") || len(strings.Fields(sentence)) > 24 {
			t.Errorf("the sentence is %q", sentence)
		}
		r.Press("Why?")
		r.Sees("B keeps up by taking 3 steps a frame", "steps/s")
		r.Press("Back to full speed")
		r.Wait(3 * time.Second)
		r.Sees("Slow this machine down", "!slow motion")
	})
}

func TestTheSentenceHoldsStillLongEnoughToBeRead(t *testing.T) {
	pagetest.Visit(t, "?jitter=60", func(r *pagetest.Reader) {
		r.Wait(2 * time.Second)
		changes, last := 0, ""
		for range 48 {
			r.Wait(250 * time.Millisecond)
			if now := r.First(".sentence").String(); now != last {
				changes, last = changes+1, now
			}
		}
		if changes < 2 || changes > 5 {
			t.Errorf("it changed %d times in 12 s", changes)
		}
	})
}

func TestASceneKeepsItsSettingsToItself(t *testing.T) {
	pagetest.Visit(t, "?scene=race&speed=310&load=50", func(r *pagetest.Reader) {
		r.Enter("#set-scene", "wall")
		if r.Address != "v=1&load=50" {
			t.Errorf("at the wall the address is %s", r.Address)
		}
		r.Enter("#set-scene", "race")
		if !strings.Contains(r.Address, "speed=310") {
			t.Errorf("back at the race the address is %s", r.Address)
		}
	})
}

func TestAnEditedRecordingKeepsItsChangesAndItsAddress(t *testing.T) {
	pagetest.Visit(t, pagetest.ExactRun(t, "speed", "3000"), func(r *pagetest.Reader) {
		r.Enter("#set-wall", "30")
		r.Sees("!replaced")
		rec := share.ReadAddress(link.Catalog{}, "?"+r.Address).Record
		if rec == nil || len(rec.Events) != 1 || rec.Start.Get(link.All, "wall") != "30" {
			t.Fatalf("the address is %s", r.Address)
		}
		r.Enter("#set-speed", "500")
		r.Sees("yours has replaced them")
	})
}

func TestAnExactRunOnTheModelClockTakesAnotherLoad(t *testing.T) {
	for _, view := range []string{"", "&embed=1&controls=load"} {
		pagetest.Visit(t, strings.Replace(pagetest.ExactRun(t, "wall", "12"), "#", view+"#", 1), func(r *pagetest.Reader) {
			r.Sees("!cannot be changed", "!in them already")
			r.Wait(5 * time.Second)
			r.Enter("#set-load", "50")
			r.Sees("20 fps", "went through")
		})
	}
}

func TestAControlThatCanDoNothingSaysWhy(t *testing.T) {
	loadFigure, _, _ := link.Parse("embed=1&controls=load")
	for address, reason := range map[string]string{
		"?loop=fixed&a.load=5":                                                                       "Each lane has a CPU load of its own",
		"?embed=1&controls=rate&loop=fixed&a.rate=5":                                                 "Every lane has a value of its own",
		"?embed=1&controls=rate&loop=variable":                                                       "The loop does not use it",
		"?embed=1&controls=wall&scene=race":                                                          "This scene does not use it",
		"?embed=1&controls=hz&clock=real":                                                            "It needs the model clock",
		"?embed=1&controls=at&clock=real":                                                            "Real frames cannot be skipped",
		"?" + share.Pack(sim.RecordOf(loadFigure, []time.Duration{time.Second})):                     "A recording's frames cannot be changed",
		strings.Replace(pagetest.ExactRun(t, "speed", "3000"), "#", "&embed=1&controls=at&at=9#", 1): "The recording ends at 4",
	} {
		pagetest.Visit(t, address, func(r *pagetest.Reader) { r.Sees(reason) })
	}
	pagetest.Visit(t, "?embed=1&controls=load,speed,b.rate", func(r *pagetest.Reader) {
		if reasons := r.Find(".inert"); reasons != nil {
			t.Errorf("controls that work say %v", reasons)
		}
	})
	pagetest.Visit(t, "?load=50", func(r *pagetest.Reader) {
		r.Page.Escape()
		r.Sees("This load is simulated")
	})
	pagetest.Visit(t, pagetest.ExactRun(t, "speed", "3000"), func(r *pagetest.Reader) {
		r.Press(".picture")
		r.Sees("takes no taps")
	})
}

func TestADefaultIsNotSetByTheLink(t *testing.T) {
	pagetest.Visit(t, "?hz=60&rate=60", func(r *pagetest.Reader) { r.Sees("!Set by this link") })
}

func TestKeysHoldWhatTheyShould(t *testing.T) {
	type key struct {
		on, code string
		down     bool
	}
	press := func(on, code string) []key { return []key{{on, code, true}, {on, code, false}} }
	for name, c := range map[string]struct {
		keys  []key
		moves int // the sign
		jumps float64
	}{
		"Enter on Left":  {press("Left", "Enter"), -1, 0},
		"Space on Right": {press("Right", "Space"), 1, 0},
		"Enter on Jump":  {press("Jump", "Enter"), 0, 1},
		"D with Shift":   {[]key{{".picture", "KeyD", true}, {".picture", "ShiftLeft", true}, {".picture", "KeyD", false}}, 1, 0},
	} {
		pagetest.Visit(t, "?scene=input&loop=variable&taps=0", func(r *pagetest.Reader) {
			total := func(name string) float64 { return r.Player().Report().Lanes[0].Scene[name] }
			start := total("position")
			for _, k := range c.keys {
				r.Raise(k.on, map[bool]string{true: "keydown", false: "keyup"}[k.down], map[string]any{"code": k.code})
				r.Wait(100 * time.Millisecond)
			}
			stop := total("position")
			r.Wait(time.Second)
			if cmp.Compare(stop, start) != c.moves || total("position") != stop || total("seen") != c.jumps {
				t.Errorf("%s: went from %v to %v, and then %v", name, start, stop, r.Player().Report().Lanes[0].Scene)
			}
		})
	}
}

func TestUnderReducedMotionNothingStartsByItself(t *testing.T) {
	pagetest.VisitWith(t, "", page.Start{Still: true}, func(r *pagetest.Reader) {
		r.Sees("waits for Play")
		r.Press("#play")
		r.Sees("!waits for Play")
		r.Page.Open(link.Default())
		r.Wait(time.Second)
		r.Sees("waits for Play")
		if frames := r.Player().Report().Lanes[0].Frames; frames > 1 {
			t.Errorf("the example played %d frames", frames)
		}
	})
}

func TestALongRunAheadWaitsForAClick(t *testing.T) {
	pagetest.Visit(t, "?embed=1&autoplay=0&at=3600&shots=20000&speed=100", func(r *pagetest.Reader) {
		r.Sees("Run ahead (uses your CPU)", "!0 fps")
		r.Player().Do(play.Play)
		r.Refresh()
		r.Sees("Running ahead", "Stop here")
	})
}

func TestAFigureHasThePartsThatItsLinkNames(t *testing.T) {
	classes := []string{".picture", ".lane-head", ".sentence", ".buttons", ".scrubber"}
	for show, want := range map[string]string{
		"":                        ".picture .lane-head .buttons",
		"&show=picture":           ".picture",
		"&show=readouts,sentence": ".lane-head .sentence",
		"&show=picture,scrubber":  ".picture .buttons .scrubber",
	} {
		pagetest.Visit(t, "?embed=1"+show, func(r *pagetest.Reader) {
			got := slices.DeleteFunc(slices.Clone(classes), func(class string) bool { return r.Find(class) == nil })
			if strings.Join(got, " ") != want {
				t.Errorf("%q gives %v", show, got)
			}
			r.First("#play") // motion can always be stopped
		})
	}
}

func TestATagOverAPictureSaysOnlyWhatSetsItsLaneApart(t *testing.T) {
	pagetest.Visit(t, "?embed=1&show=picture&a.loop=variable&b.loop=fixed&b.rate=20", func(r *pagetest.Reader) {
		r.Sees("Variable dt", "Fixed dt, ", "20 Hz")
		if strings.Contains(r.Text(), "Variable dt, ") {
			t.Errorf("the tag describes the loop: %s", r.Text())
		}
	})
}

func TestAnAuthorsRangeHoldsForTypedValuesToo(t *testing.T) {
	pagetest.Visit(t, "?embed=1&controls=hz:10..60", func(r *pagetest.Reader) {
		r.Enter("#set-hz", "500")
		if slider := r.First("#set-hz"); slider.Attrs["max"] != "60" || slider.Value() != "60" || r.Find(".notice") == nil {
			t.Errorf("the slider is %v", slider.Attrs)
		}
	})
}

func TestALessonHidesThePagesOwnControls(t *testing.T) {
	pagetest.Visit(t, "?lesson=tunnelling", func(r *pagetest.Reader) { r.Sees("!Slow this machine down", "!Settings", "!Engines") })
}
