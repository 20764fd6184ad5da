package lessons

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

// shownAfter has a pattern for the verdicts of lanes A and B, once a lesson's change is made.
var shownAfter = map[string]string{
	"faster":        `✓ keeps up ✕ slow motion: 50%`,
	"variable-dt":   `✕ slow motion: 50% ✓ keeps up`,
	"tunnelling":    `✕ .* went through ✕ .* went through`,
	"determinism":   `✕ .* got past ✕ .* got past`,
	"accumulator":   `✕ .* went through ✓ all blocked`,
	"spiral":        `✕ spiral of death ✕ slow motion`,
	"interpolation": `✕ judders.* ✓ smooth`,
	"swept":         `✕ .* went through ✓ all blocked`,
	"integrator":    `✕ (gains energy|exploded) ✓ keeps its energy`,
	"stack":         `✕ .* ✓ stands still`,

	"prediction":       `✕ answers \d+ ms late ✕ snaps back`,
	"lag-compensation": `✕ .* shots missed ✓ hits behind cover`,
	"rollback":         `✕ both slowed.* ✓ answers in`,
}

func TestTheLanesSoonShowWhatEachLessonExplains(t *testing.T) {
	for _, l := range path {
		want, listed := shownAfter[l.slug]
		if !listed {
			want = "(nothing says what it shows)"
		}
		arrive(t, "lesson="+l.slug, func(r *reader) {
			r.Wait(2 * time.Second)
			r.Press(l.choices[0])
			r.Press("#lesson-action")
			r.Wait(2 * time.Second)
			for after := 3 * time.Second; after <= l.watch+time.Second; after += time.Second {
				r.Wait(time.Second)
				var words []string
				for _, lane := range r.Find(".verdict") {
					mark := "✓"
					if strings.Contains(lane.Attrs["class"], "failed") {
						mark = "✕"
					}
					words = append(words, mark, lane.String())
				}
				if got := strings.Join(words, " "); !regexp.MustCompile("^" + want).MatchString(got) {
					t.Errorf("%s, %v after its change: %s", l.slug, after, got)
				}
			}
		})
	}
}

func TestReconcilingSoonCuresThePredictionLesson(t *testing.T) {
	arrive(t, "lesson=prediction", func(r *reader) {
		r.take()
		r.Enter("#lesson-b-netcode", "reconcile")
		r.Wait(3 * time.Second)
		if b := r.Find(".verdict")[1]; strings.Contains(b.Attrs["class"], "failed") {
			t.Errorf("B says %q", b)
		}
	})
}
