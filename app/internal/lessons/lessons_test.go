package lessons

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// reader takes lessons on a real page and player.
type reader struct {
	*pagetest.Reader
	*Guide
}

// browser stands in for storage and for a host page.
type browser struct {
	stored  map[string]string // nil if storage is refused
	touched bool
	told    []string
}

func (b *browser) outside() outside {
	return outside{
		recall: func(key string) string {
			b.touched = true
			return b.stored[key]
		},
		remember: func(key, value string) {
			b.touched = true
			if b.stored != nil {
				b.stored[key] = value
			}
		},
		finished: func(kind, name string) { b.told = append(b.told, kind+" "+name) },
	}
}

func (b *browser) arrive(t *testing.T, query string, test func(r *reader)) {
	t.Helper()
	var g *Guide
	pagetest.Visit(t, query, func(r *pagetest.Reader) { test(&reader{r, g}) }, func(p *page.Page) { g = newGuide(p, b.outside()) })
}

func arrive(t *testing.T, query string, test func(r *reader)) {
	t.Helper()
	new(browser).arrive(t, query, test)
}

// take picks the first choice of the lesson on screen, makes its change and waits for the verdict.
func (r *reader) take() {
	r.Helper()
	r.Press(r.attempt.choices[0])
	r.Press("#lesson-action")
	r.Wait(r.attempt.watch + time.Second)
	r.sees(judged)
}

func (r *reader) change() { r.page.Set(subject, r.attempt.setting, r.attempt.value) }

func (r *reader) sees(want phase, texts ...string) {
	r.Helper()
	if r.attempt != nil && r.attempt.phase != want {
		r.Fatalf("phase %d, want %d: %s", r.attempt.phase, want, r.First(".lesson"))
	}
	for _, text := range texts {
		if shown := r.First(".lesson").String(); !strings.Contains(shown, strings.Join(strings.Fields(text), " ")) {
			r.Errorf("no %q in %s", text, shown)
		}
	}
}

func TestThePathPlaysThroughWithEveryPrediction(t *testing.T) {
	for choice := range 3 {
		arrive(t, "lesson="+path[0].slug, func(r *reader) {
			for i := range path {
				l := &path[i]
				r.Wait(time.Second)
				r.sees(predicting, l.title, l.question)
				r.predict(choice)
				r.Wait(2 * l.watch)
				r.sees(changing, "Set it to ")
				r.change()
				r.Wait(l.watch / 2)
				r.sees(watching)
				r.Wait(l.watch)
				headline := "You said"
				if choice == l.explains {
					headline = "You were right"
					t.Log(r.attempt.headline(), r.attempt.verdict.facts)
				}
				r.sees(judged, headline, l.choice(l.explains), l.why)
				if !r.done(lessonKind, l.slug) || r.attempt.verdict.strays != nil {
					t.Errorf("%s: the ticks are %v, with other changes %v", l.slug, r.ticks, r.attempt.verdict.strays)
				}
				r.visit(&path[(i+1)%len(path)])
			}
		})
	}
}

func TestEveryLessonStartsBrokenAndNeedsItsChange(t *testing.T) {
	for _, l := range path {
		if e, notices, err := link.Parse(l.link); err != nil || notices != nil || e.Real() {
			t.Errorf("%s: %v %v", l.slug, notices, err)
		}
		arrive(t, "lesson="+l.slug, func(r *reader) {
			r.Wait(l.watch)
			if b := r.Player().State().Readouts[1]; b.Fault() == sim.NoFault {
				t.Errorf("%s does not start broken: %+v", l.slug, b)
			}
			if v := l.read(r.Player().Run(), r.Player().Wall()); v.outcome == l.explains {
				t.Errorf("%s passes without its change: %s", l.slug, v.facts)
			}
		})
	}
}

func TestNoTitleHasAWordThatOnlyTheRightChoiceHas(t *testing.T) {
	words := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	for _, l := range path {
		wrong := words(strings.Join(slices.Delete(slices.Clone(l.choices), l.explains, l.explains+1), " "))
		for _, word := range words(l.choices[l.explains]) {
			if len(word) > 3 && slices.Contains(words(l.title), word) && !slices.Contains(wrong, word) {
				t.Errorf("%q gives away %q", l.title, l.choices[l.explains])
			}
		}
	}
}

func TestALessonHasOneControlAndNeverSaysMissed(t *testing.T) {
	for _, l := range path {
		arrive(t, "lesson="+l.slug+"&embed=1", func(r *reader) {
			said := r.First(".lesson").String()
			if r.First(".lesson").Child("label") != nil {
				t.Errorf("%s has a control before the prediction", l.slug)
			}
			r.take()
			if control := r.First(".lesson").Child("label"); control == nil || control.Attrs["for"] != "lesson-b-"+l.setting {
				t.Errorf("%s lacks its control: %v", l.slug, control)
			}
			if controls := r.Find(".control"); len(controls) != 1 {
				t.Errorf("%s shows the controls %v", l.slug, controls)
			}
			said += r.First(".lesson").String()
			if strings.Contains(strings.ToLower(said), "miss") {
				t.Errorf("%s speaks of a miss: %s", l.slug, said)
			}
		})
	}
}

func TestAnotherChangeGetsTheVerdictOfItsOwnRun(t *testing.T) {
	arrive(t, "lesson=spiral", func(r *reader) {
		r.predict(1)
		r.change()
		r.Wait(5 * time.Second)
		r.page.Set(link.All, "stepload", "1")
		r.Wait(5 * time.Second)
		r.sees(watching)
		r.Wait(2 * time.Second)
		r.sees(judged, "You were right: steady frames, at full speed", "100% speed", "also changed stepload", "Reset and try again")
		r.reset()
		r.sees(predicting)
		if got := r.page.Experiment().Get(subject, "stepload"); got != "12" || r.ticks != nil {
			t.Errorf("after a reset, stepload is %s and the ticks are %v", got, r.ticks)
		}
	})
}

func TestPausingRewindingAndRestartingOnlyDelayTheVerdict(t *testing.T) {
	arrive(t, "lesson=faster&until=1&repeat=1", func(r *reader) {
		r.predict(0)
		r.change()
		r.Wait(3 * time.Second)
		r.page.Seek(sim.Moment{Wall: time.Second})
		r.Wait(time.Minute)
		r.sees(watching, "Play to find out")
		r.page.Do(play.Play)
		r.Wait(2 * time.Second)
		r.page.Do(play.Restart)
		r.Wait(3 * time.Second)
		r.sees(watching)
		for frames := 0; r.attempt.phase == watching && frames < 600; frames++ {
			r.Wait(time.Second / 60)
		}
		facts := fmt.Sprintf("B drew %d frames and ran at 50%% speed", r.Player().Report().Lanes[1].Frames)
		r.page.Seek(sim.Moment{})
		r.sees(judged, facts)
	})
}

func TestALessonWithoutItsSceneOrLanesOffersAReset(t *testing.T) {
	arrive(t, "lesson=swept&scene=jump", func(r *reader) { r.sees(lost, "Reset and try again") })
	arrive(t, "lesson=swept", func(r *reader) {
		r.predict(0)
		r.change()
		r.page.Change(r.page.Experiment().RemoveLane("a"))
		r.Wait(10 * time.Second)
		r.sees(lost)
	})
}

func TestLinks(t *testing.T) {
	arrive(t, "lesson=Spiral&embed=1&theme=dark&autoplay=0", func(r *reader) {
		for _, slug := range []string{"spiral", "interpolation"} {
			want, _, _ := link.Parse(path[find(slug)].link + "&embed=1&theme=dark&autoplay=0&lesson=" + slug)
			if s := r.page.State(); s.Experiment.String() != want.String() || !s.Paused {
				t.Errorf("got %s, paused %v; want %s, paused", s.Experiment, s.Paused, want)
			}
			r.visit(&path[find(slug)+1])
		}
	})
	arrive(t, "lesson=swept&"+path[find("swept")].link+"&speed=2000", func(r *reader) { r.sees(predicting, "Since changed: speed.") })
	arrive(t, "lesson=nope", func(r *reader) {
		r.sees(predicting, "no lesson called", "nope")
		r.Wait(time.Second)
		if r.page.State().Wall < time.Second/2 {
			t.Error("an unknown lesson stopped the page")
		}
		r.page.Set(link.All, link.Lesson.Name, "faster")
		r.take()
		r.page.Set(link.All, link.Lesson.Name, "swept")
		r.sees(predicting, "Lesson 8 of")
	})
}

func TestTheManualListsEveryLesson(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/lessons.md")
	for _, l := range path {
		if !strings.Contains(string(manual), "| `?lesson="+l.slug+"` | "+l.title+" |") {
			t.Errorf("%s is not listed (%v)", l.slug, err)
		}
	}
}
