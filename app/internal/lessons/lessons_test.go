package lessons

import (
	"fmt"
	"html"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

// reader takes lessons on a real page and player, and stands in for the browser.
type reader struct {
	*testing.T
	*guide
	player   *play.Player
	watchers []func()
	now      time.Duration
}

func (r *reader) Player() *play.Player                                { return r.player }
func (r *reader) Watch(changed func())                                { r.watchers = append(r.watchers, changed) }
func (*reader) Plot(int, bool, func(*display.List, float64, float64)) {}
func (*reader) Link(query string) string                              { return "?" + query }
func (*reader) ShowLink(string)                                       {}
func (*reader) Copy(string, func(bool))                               {}
func (r *reader) Refresh() {
	for _, changed := range r.watchers {
		changed()
	}
}

func arrive(t *testing.T, query string, before ...play.Command) *reader {
	e, _, _ := link.ParseAddress(query)
	r := &reader{T: t, player: play.New(e)}
	for _, c := range before {
		r.player.Do(c)
	}
	r.guide = newGuide(page.New(r, r, page.Start{}))
	return r
}

func (r *reader) wait(d time.Duration) {
	for end := r.now + d; r.now < end; r.now += time.Second / 4 {
		r.player.Frame(r.now)
		r.Refresh()
	}
}

func (r *reader) change() { r.page.Set(subject, r.attempt.setting, r.attempt.value) }

func (r *reader) sees(want phase, texts ...string) {
	r.Helper()
	shown := html.UnescapeString(app.HTMLString(r.banner()))
	if r.attempt != nil && r.attempt.phase != want {
		r.Fatalf("phase %d, want %d: %s", r.attempt.phase, want, shown)
	}
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			r.Errorf("no %q in %s", text, shown)
		}
	}
}

func TestThePathPlaysThroughWithEveryPrediction(t *testing.T) {
	for choice := range 3 {
		r := arrive(t, "lesson="+path[0].slug)
		for i := range path {
			l := &path[i]
			r.wait(time.Second)
			r.sees(predicting, l.title, l.question)
			r.predict(choice)
			r.wait(2 * l.watch)
			r.sees(changing, "Set it to ")
			r.change()
			r.wait(l.watch / 2)
			r.sees(watching)
			r.wait(l.watch)
			headline := "You said"
			if choice == l.explains {
				headline = "You were right"
				t.Log(r.attempt.headline(), r.attempt.verdict.facts)
			}
			r.sees(judged, headline, l.choice(l.explains), l.why)
			if !r.done[l.slug] || r.attempt.verdict.strays != nil {
				t.Errorf("%s: done is %v, with other changes %v", l.slug, r.done[l.slug], r.attempt.verdict.strays)
			}
			r.visit(&path[(i+1)%len(path)])
		}
	}
}

func TestEveryLessonStartsBrokenAndNeedsItsChange(t *testing.T) {
	for _, l := range path {
		if e, notices, err := link.Parse(l.link); err != nil || notices != nil || e.Real() {
			t.Errorf("%s: %v %v", l.slug, notices, err)
		}
		r := arrive(t, "lesson="+l.slug)
		r.wait(l.watch)
		if b := r.player.State().Readouts[1]; !b.Status.Failed && !b.OffSpeed && !b.Spiralling {
			t.Errorf("%s does not start broken: %+v", l.slug, b)
		}
		if v := l.read(r.player); v.outcome == l.explains {
			t.Errorf("%s passes without its change: %s", l.slug, v.facts)
		}
	}
}

func TestAnotherChangeGetsTheVerdictOfItsOwnRun(t *testing.T) {
	r := arrive(t, "lesson=spiral")
	r.predict(1)
	r.change()
	r.wait(5 * time.Second)
	r.page.Set(link.All, "stepload", "1")
	r.wait(5 * time.Second)
	r.sees(watching)
	r.wait(2 * time.Second)
	r.sees(judged, "You were right: steady frames, at full speed", "100% speed", "also changed stepload", "Reset and try again")
	r.reset()
	r.sees(predicting)
	if got := r.page.Experiment().Get(subject, "stepload"); got != "12" || r.done["spiral"] {
		t.Errorf("after a reset, stepload is %s and done is %v", got, r.done)
	}
}

func TestPausingRewindingAndRestartingOnlyDelayTheVerdict(t *testing.T) {
	r := arrive(t, "lesson=faster&until=1&repeat=1")
	r.predict(0)
	r.change()
	r.wait(3 * time.Second)
	r.player.Seek(sim.Moment{Wall: time.Second})
	r.wait(time.Minute)
	r.sees(watching, "Play to find out")
	r.page.Do(play.Play)
	r.wait(2 * time.Second)
	r.page.Do(play.Restart)
	r.wait(3 * time.Second)
	for r.sees(watching); r.attempt.phase == watching && r.now < time.Hour; {
		r.wait(time.Second / 4)
	}
	facts := fmt.Sprintf("B drew %d frames and ran at 50%% speed", r.player.Report().Lanes[1].Frames)
	r.player.Seek(sim.Moment{})
	r.Refresh()
	r.sees(judged, facts)
}

func TestALessonWithoutItsSceneOrLanesOffersAReset(t *testing.T) {
	arrive(t, "lesson=swept&scene=jump").sees(lost, "Reset and try again")
	r := arrive(t, "lesson=swept")
	r.predict(0)
	r.change()
	r.page.Change(r.page.Experiment().RemoveLane("a"))
	r.wait(10 * time.Second)
	r.sees(lost)
}

func TestLinks(t *testing.T) {
	r := arrive(t, "lesson=Spiral&embed=1&theme=dark", play.Pause)
	for _, slug := range []string{"spiral", "interpolation"} {
		want, _, _ := link.Parse(path[find(slug)].link + "&embed=1&theme=dark&lesson=" + slug)
		if s := r.page.State(); s.Experiment.String() != want.String() || !s.Paused {
			t.Errorf("got %s, paused %v; want %s, paused", s.Experiment, s.Paused, want)
		}
		r.visit(&path[find(slug)+1])
	}
	arrive(t, "lesson=swept&"+path[find("swept")].link+"&speed=2000").sees(predicting, "Since changed: speed.")

	r = arrive(t, "lesson=nope")
	r.sees(predicting, "no lesson called", "nope")
	if r.wait(time.Second); r.page.State().Wall < time.Second/2 {
		t.Error("an unknown lesson stopped the page")
	}
	r.page.Set(link.All, link.Lesson.Name, "faster")
	r.page.Set(link.All, link.Lesson.Name, "swept")
	r.sees(predicting, "Lesson 8 of 8")
}

func TestTheManualListsEveryLesson(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/lessons.md")
	for _, l := range path {
		if !strings.Contains(string(manual), "| `?lesson="+l.slug+"` | "+l.title+" |") {
			t.Errorf("%s is not listed (%v)", l.slug, err)
		}
	}
}
