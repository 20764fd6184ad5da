package web_test

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

// shownAfter has a pattern for the lanes' verdicts, for each phrase of a figure that shows them.
var shownAfter = map[string]string{
	"three: a fast machine":                `✓ .* blocked ✓ all blocked ✓ all blocked`,
	"three: slow the machine down":         `✕ .* went through ✓ all blocked ✕ slow motion`,
	"locked: a 144 Hz monitor":             `✓ keeps up ✕ too fast: 240%`,
	"locked: a phone that is saving power": `✓ keeps up ✕ slow motion: 50%`,
	"locked: a display like yours":         `✓ keeps up ✓ keeps up`,
	"variable: at 144 Hz":                  `✓ keeps up ✓ keeps up`,
	"variable: at 20":                      `✓ keeps up ✓ keeps up`,
	"tunnel: 60 frames a second":           `✓ all blocked`,
	"tunnel: 20 frames a second":           `✕ .* went through`,
	"explode: A stall of 10 ms":            `✓ keeps its energy`,
	"explode: one of 300 ms":               `✕ exploded`,
	"apart: perfectly even frames":         `✓ \d+ knocked down ✓ \d+ knocked down`,
	"apart: arrive unevenly":               `✕ pile differs from B ✕ pile differs from A`,
	"judder: sixty steps a second":         `✓ smooth`,
	"judder: fifty":                        `✕ judders`,
	"smooth: fifteen steps a second":       `✕ judders.* ✓ smooth`,
	"order: sixty steps a second":          `✕ (gains energy|exploded) ✓ keeps its energy`,
	"order: Four times as many steps":      `✕ gains energy ✓ keeps its energy`,
	"stiff: 60 steps a second":             `✕ exploded`,
	"stiff: 240":                           `✓ holds`,
	"fast: a faster gun":                   `✕ .* went through`,
	"fast: halve the step":                 `✓ all blocked`,
	"fast: the next gun":                   `✕ .* went through`,
	"swept: at any speed":                  `✕ .* went through ✓ all blocked`,
}

func verdicts(r *sim.Run, at time.Duration) string {
	r.Advance(at, sim.Budget)
	var words []string
	for _, lane := range r.Readouts(at) {
		mark := "✓"
		if lane.Fault() != sim.NoFault {
			mark = "✕"
		}
		words = append(words, mark, lane.Verdict())
	}
	return strings.Join(words, " ")
}

func TestEachPhraseSoonShowsTheVerdictThatItsTextPromises(t *testing.T) {
	checkVerdicts(t, readArticle(t, "tutorial.html"), shownAfter)
	checkVerdicts(t, readArticle(t, "network.html"), networkVerdicts)
}

func checkVerdicts(t *testing.T, a *article, shownAfter map[string]string) {
	for figure, phrases := range a.phrases {
		for phrase, set := range phrases {
			e, _, _ := link.Parse(a.figures[figure] + "&" + set)
			if !e.Shows(link.Readouts) {
				continue
			}
			name := figure + ": " + phrase
			if shownAfter[name] == "" {
				t.Errorf("nothing says what %q shows", name)
			}
			// A phrase that does not restart its figure may follow any other.
			restarts := strings.Contains(a.text, `"`+figure+`" data-set="`+html.EscapeString(set)+`" data-restart`)
			for earlier, earlierSet := range phrases {
				r, pressed, wait := sim.New(e), time.Duration(0), 3*time.Second
				if !restarts {
					before, _, _ := link.Parse(a.figures[figure] + "&" + earlierSet)
					r, pressed = sim.New(before), 5*time.Second
					r.Advance(pressed, sim.Budget)
					r.Change(e)
				}
				// A figure in slow motion is watched for as long, which is less of its own time.
				wait = time.Duration(float64(wait) * e.Values(link.All).Float(link.Playback))
				for _, after := range []time.Duration{wait, wait * 4 / 3, wait * 5 / 3} {
					if got := verdicts(r, pressed+after); !regexp.MustCompile("^" + shownAfter[name]).MatchString(got) {
						t.Errorf("%v after %q, which followed %q: %s", after, name, earlier, got)
					}
				}
			}
		}
	}
}
