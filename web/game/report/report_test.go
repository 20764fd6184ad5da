package report

import (
	"slices"
	"strings"
	"testing"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
)

func TestThePageShowsEverythingAsText(t *testing.T) {
	const markup = `</title></pre><script>"`
	outcome := game.Outcome{Result: check.NewResult(check.Differs), Parted: 0.4, Lanes: []*game.Lane{{Name: "a"}, {Name: "b"}}}
	outcome.Played.Seconds, outcome.Played.Machines = 5, []string{"30 Hz", "144 Hz"}
	outcome.Remarks = []string{markup}
	outcome.Watches = []check.Watch{{Name: markup, Values: map[string]float64{"a": 12}}}
	outcome.Findings = []check.Finding{{
		Kind: check.PerFrame, Evidence: markup, File: markup, Line: 41, Column: 5,
		Before: "  if (a < b) {", Code: "    fall += 15;", After: "  } " + markup, Fix: "    fall += 900 * dt;", Proof: "The lanes agree.",
	}}
	content, err := Report{outcome, markup, []Moment{{0.4, [][]byte{[]byte("one"), nil}}}, "input.json"}.HTML()
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(content), "&#43;", "+")
	for _, want := range []string{
		Mark, "It depends on the frame rate", "5 s on 30 Hz and 144 Hz", ":41:5", "<span><i>40</i>if (a &lt; b) {</span>",
		"<mark><i>✕ 41</i>  fall += 15;</mark><ins><i>Try</i>  fall += 900 * dt;</ins>", "The lanes agree.",
		"At 0.4 s, where they part", `src="data:image/png;base64,b25l"`, "No picture could be taken", "<svg", "30 Hz: 12", "144 Hz: no number",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("it lacks %s", want)
		}
	}
	if strings.Contains(page, "<script") || strings.Contains(page, "Cure") {
		t.Errorf("it has a script or a cure:\n%s", page)
	}
}

func TestPicturesAreTakenWithinThePlay(t *testing.T) {
	for parted, want := range map[float64][]float64{0: {2.5, 5}, 1: {1, 4}, 4: {4, 5}, 5: {2.5, 5}} {
		outcome := game.Outcome{Parted: parted}
		outcome.Played.Seconds = 5
		if got := Times(outcome); !slices.Equal(got, want) {
			t.Errorf("lanes that part at %v s are shown at %v", parted, got)
		}
	}
}
