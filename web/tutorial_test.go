package web_test

import (
	"html"
	"maps"
	"math"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/check/loop"
	"ticklab/sim/link"
	"ticklab/sim/script/native"
)

// article is an article's figures, and the phrases that change each.
type article struct {
	t       *testing.T
	text    string
	figures map[string]string            // id: query
	phrases map[string]map[string]string // id: words: query
	untried map[string]bool
}

func readArticle(t *testing.T, name string) *article {
	source, err := os.ReadFile("static/tutorial/" + name)
	if err != nil {
		t.Fatal(err)
	}
	a := &article{t, string(source), map[string]string{}, map[string]map[string]string{}, map[string]bool{}}
	for _, m := range regexp.MustCompile(`<tick-lab id="(\w+)"[^>]*src="\?([^"]*)"`).FindAllStringSubmatch(a.text, -1) {
		if m[1] != "yours" { // the exercise, which a browser test solves
			a.figures[m[1]], a.phrases[m[1]], a.untried[m[1]] = html.UnescapeString(m[2]), map[string]string{}, true
		}
	}
	for _, m := range regexp.MustCompile(`<button data-figure="(\w+)" data-set="([^"]*)"[^>]*>([^<]*)`).FindAllStringSubmatch(a.text, -1) {
		words := strings.Join(strings.Fields(m[3]), " ")
		a.phrases[m[1]][words], a.untried[m[1]+": "+words] = html.UnescapeString(m[2]), true
	}
	return a
}

// after plays a figure for some seconds, once the phrase, if there is one, has been pressed.
func (a *article) after(seconds float64, figure, phrase string) []sim.LaneReport {
	a.t.Helper()
	query := a.figures[figure]
	if phrase != "" {
		if a.phrases[figure][phrase] == "" {
			a.t.Fatalf("figure %s has no phrase %q", figure, phrase)
		}
		query += "&" + a.phrases[figure][phrase]
	}
	delete(a.untried, figure)
	delete(a.untried, figure+": "+phrase)
	report, err := sim.Simulate(query, sim.Seconds(seconds))
	if err != nil {
		a.t.Fatal(err)
	}
	return report.Lanes
}

func through(l sim.LaneReport) float64 {
	return l.Scene["tunnelled"] / (l.Scene["tunnelled"] + l.Scene["blocked"])
}

func speed(l sim.LaneReport) float64 { return math.Round(100 * l.GameSeconds / l.WallSeconds) }

func TestTheTutorialsClaimsHold(t *testing.T) {
	a := readArticle(t, "tutorial.html")
	top := func(figure, phrase string) sim.LaneReport { return a.after(10, figure, phrase)[0] }
	lower := func(figure, phrase string) sim.LaneReport { return a.after(10, figure, phrase)[1] }
	longestFrame := func(seconds float64, figure, phrase string) int64 {
		return slices.Max(slices.Collect(maps.Keys(a.after(seconds, figure, phrase)[0].StepsPerFrame)))
	}
	energy := func(seconds float64, figure, phrase string, lane int) float64 {
		return a.after(seconds, figure, phrase)[lane].Scene["energy"]
	}
	fast, slow := a.after(10, "three", "a fast machine"), a.after(10, "three", "slow the machine down")
	even, uneven, alike := a.after(5.5, "apart", "perfectly even frames"), a.after(5.5, "apart", "arrive unevenly"), a.after(5.5, "alike", "")
	few, many := top("pour", "24 frames a second"), top("pour", "144")
	smooth, swept := a.after(10, "smooth", "fifteen steps a second"), a.after(10, "swept", "at any speed")

	for claim, holds := range map[string]bool{
		"a step and a frame take turns":  maps.Equal(top("first", "full speed").StepsPerFrame, map[int64]int64{1: 600}),
		"the wall protects the king":     through(top("first", "slow it down ten times")) == 0,
		"slowed to 20 frames a second":   slow[0].Frames == 200,
		"a fast machine hides the loop":  through(fast[0])+through(fast[1])+through(fast[2]) == 0 && speed(fast[2]) == 100,
		"one leaks, and one crawls":      through(slow[0]) > 0.3 && speed(slow[2]) < 40,
		"one is the same game":           through(slow[1]) == 0 && speed(slow[1]) == 100,
		"240% speed":                     speed(lower("locked", "a 144 Hz monitor")) == 240,
		"half speed":                     speed(lower("locked", "a phone that is saving power")) == 50,
		"the game that you made":         speed(lower("locked", "a display like yours")) == 100,
		"the race is level":              speed(lower("variable", "at 144 Hz")) == 100 && speed(lower("variable", "at 20")) == 100,
		"one step always ends in it":     through(top("tunnel", "60 frames a second")) == 0,
		"more than half tunnel":          through(top("tunnel", "20 frames a second")) > 0.5,
		"a short stall does no harm":     energy(7, "explode", "A stall of 10 ms", 0) < 1.2,
		"a long one multiplies energy":   energy(3, "explode", "one of 300 ms", 0) > 10,
		"even frames, one pile":          even[0].Hash == even[1].Hash && even[0].Scene["down"] > 0,
		"uneven frames, two piles":       uneven[0].Scene["partedSeconds"] > 0 && uneven[0].Hash != uneven[1].Hash,
		"two steps, then three":          maps.Equal(few.StepsPerFrame, map[int64]int64{2: 120, 3: 120}),
		"most frames take none":          many.StepsPerFrame[0] > many.Frames/2,
		"sixty steps either way":         few.Steps == 600 && many.Steps == 600,
		"piles agree to the last bit":    alike[0].Hash == alike[1].Hash && alike[0].Frames != alike[1].Frames && alike[0].Scene["down"] > 0,
		"a cheap step is no trouble":     longestFrame(4, "spiral", "costs 10") == 1,
		"frames grow":                    longestFrame(4, "spiral", "costs 20") > 2*longestFrame(1, "spiral", "costs 20"),
		"a clamp stops them":             longestFrame(4, "clamped", "a clamp of 100 ms") == 6 && longestFrame(4, "clamped", "Take the clamp away") > 20,
		"at five sixths of the speed":    math.Abs(speed(top("clamped", "a clamp of 100 ms"))-500.0/6) < 2,
		"sixty steps fit":                top("judder", "sixty steps a second").Scene["repeated"] == 0,
		"one frame in six repeats":       math.Abs(top("judder", "fifty").Scene["repeated"]-600/6) <= 1,
		"the latest position repeats":    top("blend", "the latest position").Scene["repeated"] > 400,
		"a blend and a guess are smooth": top("blend", "a blend of the last two").Scene["uneven"] <= 6 && top("blend", "guess ahead").Scene["uneven"] <= 6,
		"the same steps":                 smooth[0].Hash == smooth[1].Hash,
		"only the lower is smooth":       smooth[0].Scene["uneven"] > 400 && smooth[1].Scene["uneven"] <= 4,
		"Euler nearly doubles":           math.Abs(energy(1, "order", "sixty steps a second", 0)-1.9) < 0.1,
		"more steps put it off":          energy(10, "order", "Four times as many steps", 0) > 4,
		"the second swings on":           math.Abs(energy(600, "order", "sixty steps a second", 1)-1) < 0.06,
		"a stiff spring explodes":        energy(0.6, "stiff", "60 steps a second", 0) > 1000,
		"and holds":                      energy(60, "stiff", "240", 0) < 1.5,
		"a faster gun leaks":             through(top("fast", "a faster gun")) > 0.3,
		"half the step holds":            through(top("fast", "halve the step")) == 0,
		"until the next gun":             through(top("fast", "the next gun")) > 0.3,
		"sweeping holds":                 through(swept[0]) > 0.3 && through(swept[1]) == 0,
	} {
		if !holds {
			t.Errorf("untrue: %s", claim)
		}
	}
	if len(a.untried) > 0 {
		t.Errorf("no claim tries %v", slices.Sorted(maps.Keys(a.untried)))
	}
}

// A phrase must be true whatever the reader pressed or dragged before it.
func TestEachPhraseSetsAllThatAReaderCanChange(t *testing.T) {
	checkPhrases(t, readArticle(t, "tutorial.html"))
	checkPhrases(t, readArticle(t, "network.html"))
}

func checkPhrases(t *testing.T, a *article) {
	for figure, query := range a.figures {
		if strings.Count(a.text, ` id="`+figure+`"`) > 1 {
			t.Errorf("the phrases of %s would find something else with its id", figure)
		}
		e, notices, err := link.Parse(query)
		if err != nil || len(notices) > 0 || len(e.Controls()) > 2 {
			t.Errorf("%s has %d controls, the notices %v and the error %v", figure, len(e.Controls()), notices, err)
		}
		changeable := map[string]bool{}
		for _, c := range e.Controls() {
			changeable[link.Key(c.Lane, c.Name)] = true
		}
		settings := map[string]url.Values{}
		for words, set := range a.phrases[figure] {
			settings[words], _ = url.ParseQuery(set)
			for key := range settings[words] {
				changeable[key] = true
			}
		}
		for words, set := range settings {
			if len(set) != len(changeable) {
				t.Errorf("%s: %q sets %v, of %v", figure, words, set, changeable)
			}
		}
	}
}

func TestEachFigureOpensInThePlaygroundAndEachSectionIsListed(t *testing.T) {
	figure := regexp.MustCompile(`(?s)<tick-lab id="(\w+)"[^>]*src="\?([^"]*)".*?</tick-lab>\s*(?:<figcaption>[^<]*<a href="\./\?([^"]*)">Open in ticklab)?`)
	staging := regexp.MustCompile(`&amp;(show|controls)=[^&]*`)
	for _, name := range []string{"tutorial.html", "network.html"} {
		text := readArticle(t, name).text
		for _, m := range figure.FindAllStringSubmatch(text, -1) {
			if want := staging.ReplaceAllString(m[2], ""); m[3] != want {
				t.Errorf("%s: the link under %s opens %q, not %q", name, m[1], m[3], want)
			}
		}
		for _, m := range regexp.MustCompile(`<h2 id="([\w-]+)">([^<]*)`).FindAllStringSubmatch(text, -1) {
			if !strings.Contains(text, `<li><a href="#`+m[1]+`">`+m[2]+"</a>") {
				t.Errorf("%s: the contents lack %q", name, m[2])
			}
		}
	}
}

// Readers copy these loops, so each has exactly the faults that the text goes on to repair.
func TestTheTutorialsLoopsHaveOnlyTheFaultsThatItNames(t *testing.T) {
	text := readArticle(t, "tutorial.html").text
	listing := func(id string) string {
		marked := regexp.MustCompile(`(?s)<pre id="` + id + `-code".*?</pre>`).FindString(text)
		return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(marked, ""))
	}
	clamped := regexp.MustCompile(`owed \+= .*`).ReplaceAllLiteralString(listing("fixed"), listing("clamp"))
	for _, c := range []struct {
		code   string
		faults []string
		blends bool
	}{
		{listing("locked"), []string{check.FrameLocked}, false},
		{listing("variable"), []string{check.NoClamp}, false},
		{listing("fixed"), []string{check.NoClamp}, false},
		{clamped, nil, false},
		{listing("whole"), nil, true},
	} {
		result, err := loop.Check(native.Engine{}, c.code, check.Options{})
		var found []string
		for _, finding := range result.Findings {
			found = append(found, finding.Kind)
		}
		if err != nil || !slices.Equal(found, c.faults) || result.Blends != c.blends {
			t.Errorf("found %v, blends %v, error %v in\n%s", found, result.Blends, err, c.code)
		}
	}
}
