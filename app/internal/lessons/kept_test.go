package lessons

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/link"
)

func TestAReloadKeepsEveryStageOfEveryLesson(t *testing.T) {
	type stage struct {
		address, banner string
		phase           phase
	}
	for _, l := range path {
		var stages []stage
		arrive(t, "lesson="+l.slug, func(r *reader) {
			note := func() { stages = append(stages, stage{r.Address, r.First(".lesson").String(), r.attempt.phase}) }
			note()
			r.Press(l.choices[2])
			note()
			r.Press("#lesson-action")
			note()
			r.Wait(l.watch + time.Second)
			note()
			// The verdict stands while the reader plays on with the control.
			if start := l.start(link.Default()); start.Setting(subject, l.setting).IsSwitch() {
				r.Press("#lesson-b-" + l.setting)
			} else {
				r.Enter("#lesson-b-"+l.setting, start.Get(subject, l.setting))
			}
			r.sees(judged)
			note()
			r.Press("Reset the lesson")
			r.sees(predicting)
			note()
		})
		for _, want := range stages {
			var b browser
			b.arrive(t, want.address, func(r *reader) {
				r.sees(want.phase, want.banner)
				if r.Address != want.address || b.told != nil {
					t.Errorf("%s became %s, and the host was told %v", want.address, r.Address, b.told)
				}
			})
		}
	}
}

func TestAReloadKeepsTheVerdictAfterAnotherSettingHasChanged(t *testing.T) {
	for _, before := range []string{"60", "20"} { // the lesson's own step rate, and a stray one
		var address, verdict string
		arrive(t, "lesson=accumulator", func(r *reader) {
			r.page.Set(link.All, "rate", before)
			r.Press(r.attempt.choices[1])
			r.Press("#lesson-action")
			r.Wait(5 * time.Second)
			r.page.Set(link.All, "rate", "120")
			address, verdict = r.Address, r.First(".lesson-verdict").String()
		})
		if strings.Contains(verdict, "You were right") != (before == "60") {
			t.Errorf("at %s Hz: %s", before, verdict)
		}
		arrive(t, address, func(r *reader) {
			r.sees(judged, verdict)
			if r.Address != address {
				t.Errorf("%s became %s", address, r.Address)
			}
		})
	}
}

func TestARunThatATapSpoiltIsWatchedAgainAfterAReloadAndTicked(t *testing.T) {
	var address string
	b := browser{stored: map[string]string{}}
	b.arrive(t, "lesson=stack", func(r *reader) {
		r.Press("Come to rest")
		r.Press("#lesson-action")
		r.Wait(7 * time.Second)
		r.Press(".picture")
		r.Wait(2 * time.Second)
		r.sees(judged, "disturbed this run")
		address = r.Address
	})
	b.arrive(t, address, func(r *reader) {
		r.sees(watching, "come to rest")
		r.Wait(9 * time.Second)
		r.sees(judged, "You were right")
		r.countsTicks(1)
	})
}

func TestALessonOpensAndResetsWithBothLanes(t *testing.T) {
	arrive(t, "b.view=timeline", func(r *reader) {
		for _, presses := range [][]string{{"Lessons", path[0].title}, {"Reset the lesson"}} {
			for _, name := range presses {
				r.Press(name)
			}
			if view, _ := r.page.Experiment().View(); view != link.View.Default {
				t.Errorf("after %q the view is %s", presses, view)
			}
			r.page.Inspect("timeline", subject)
		}
	})
}

func TestALinkCannotClaimAVerdictThatNoRunGave(t *testing.T) {
	changed := "lesson=swept&" + path[find("swept")].link + "&b.collide=swept"
	for query, want := range map[string]phase{
		"lesson=swept&guess=1&judged=9":            changing,
		changed + "&judged=9":                      predicting,
		changed + "&guess=1&judged=0.1":            watching,
		changed + "&guess=1&judged=9&scene=jump":   lost,
		changed + "&guess=1&judged=60&shots=20000": watching, // too much work to replay
	} {
		arrive(t, query, func(r *reader) {
			r.sees(want)
			if strings.Contains(r.Address, "judged") {
				t.Errorf("%s became %s", query, r.Address)
			}
		})
	}
}

func TestLeavingALessonTakesItsStageOutOfTheAddress(t *testing.T) {
	for _, button := range []string{"Next lesson", "Leave the lesson"} {
		arrive(t, "lesson=faster", func(r *reader) {
			r.take()
			r.Press(button)
			if strings.Contains(r.Address, "guess") || strings.Contains(r.Address, "judged") {
				t.Errorf("after %q the address is %s", button, r.Address)
			}
		})
	}
}

func (r *reader) countsTicks(want int) {
	r.Helper()
	r.Press("Lessons")
	if got := len(r.Find(".done")); got != want {
		r.Errorf("%d ticks, want %d, in %s", got, want, r.First(".lessons"))
	}
}

func TestTicksOutlastAReloadAndJoinThoseOfAnotherTab(t *testing.T) {
	b := browser{stored: map[string]string{}}
	b.arrive(t, "lesson=faster", func(r *reader) {
		b.stored[ticksKey] = "lesson:swept lesson:of-a-later-release"
		r.take()
	})
	b.arrive(t, "v=1", func(r *reader) { r.countsTicks(2) })
	if got, want := b.stored[ticksKey], "lesson:faster lesson:of-a-later-release lesson:swept"; got != want {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func TestWithoutStorageTicksLastAsLongAsThePage(t *testing.T) {
	arrive(t, "lesson=faster", func(r *reader) {
		r.take()
		r.countsTicks(1)
	})
}

func TestAnEmbedTellsItsHostOnceAndLeavesStorageAlone(t *testing.T) {
	b := browser{stored: map[string]string{}}
	b.arrive(t, "lesson=faster&embed=1", func(r *reader) {
		r.take()
		r.Wait(time.Second)
		r.FinishExercise("clamp")
	})
	if want := []string{"lesson faster", "exercise clamp"}; b.touched || !slices.Equal(b.told, want) {
		t.Errorf("storage touched: %v; the host was told %q, want %q", b.touched, b.told, want)
	}
}

func TestAnExerciseIsListedOpenedAndTicked(t *testing.T) {
	arrive(t, "v=1", func(r *reader) {
		opened := false
		r.AddExercise(Exercise{Slug: "faster", Title: "Mend this loop", Link: "?exercise=faster", Open: func() { opened = true }})
		r.countsTicks(0)
		r.Press("Mend this loop")
		if !opened || r.Find(".lessons") != nil {
			t.Errorf("opened: %v; the dialog shows %v", opened, r.Find(".lessons"))
		}
		r.FinishExercise("faster") // and not the lesson of that name
		r.countsTicks(1)
	})
}

func TestADoubleClickPressesOneButton(t *testing.T) {
	tap := func(count int, at, y float64) map[string]any {
		return map[string]any{"detail": count, "timeStamp": at, "clientX": 100.0, "clientY": y}
	}
	for name, c := range map[string]struct {
		second map[string]any
		want   phase
	}{
		"a mouse":              {tap(2, 1450, 300), predicting},
		"a finger":             {tap(1, 1200, 310), predicting},
		"a later click":        {tap(1, 2000, 300), changing},
		"a click elsewhere":    {tap(1, 1200, 360), changing},
		"a key, however quick": {tap(0, 1100, 300), changing},
	} {
		t.Run(name, func(t *testing.T) {
			arrive(t, "lesson=faster", func(r *reader) {
				r.take()
				r.Raise("Next lesson", "click", tap(1, 1000, 300))
				r.Raise(path[1].choices[2], "click", c.second)
				r.sees(c.want, path[1].title)
			})
		})
	}
}
