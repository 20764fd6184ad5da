package chart

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/sweep"
)

// shown returns the chart of a finished sweep, whose runs last two seconds.
func shown(t *testing.T, query string, axes ...string) *Chart {
	t.Helper()
	e, _, err := link.Parse(query)
	must(t, err)
	s, err := sweep.New(e, "a", 2, axes...)
	must(t, err)
	for !s.Done() {
		must(t, s.Advance())
	}
	c := New(s)
	must(t, c.ShowAs(e))
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blank() *display.List {
	l := &display.List{}
	l.Surface(0, display.LaneA)
	return l
}

// records returns the numbers of each record of one op.
func records(l *display.List, wanted display.Op) (all [][]float32) {
	for op, numbers := range l.Records() {
		if op == wanted {
			all = append(all, numbers)
		}
	}
	return all
}

func texts(l *display.List) (all []string) {
	for _, numbers := range records(l, display.OpText) {
		var text []rune
		for _, letter := range numbers[3:] {
			text = append(text, rune(letter))
		}
		all = append(all, string(text))
	}
	return all
}

func draw(c *Chart) *display.List {
	l := blank()
	c.Draw(l, 400, 300)
	return l
}

func TestLinesPutBothAxesToScale(t *testing.T) {
	c := shown(t, "loop=variable&plot=frames", "hz=10,20,50")
	marks := records(draw(c), display.OpDisc)[1:] // the first is in the legend
	if len(marks) != 3 {
		t.Fatalf("the marks are %v", marks)
	}
	across := (marks[1][0] - marks[0][0]) / (marks[2][0] - marks[0][0])
	up := (marks[1][1] - marks[0][1]) / (marks[2][1] - marks[0][1])
	if math.Abs(float64(across)-0.25)+math.Abs(float64(up)-0.25) > 1e-4 || marks[2][1] >= marks[0][1] {
		t.Errorf("20 Hz should lie a quarter of the way up from 10 to 50: %v", marks)
	}
	for i, mark := range marks {
		if got := c.Nearest(float64(mark[0])+5, float64(mark[1])-5); got != i {
			t.Errorf("a pointer beside mark %d means %d", i, got)
		}
	}
	if got := c.Nearest(390, 260); got != None {
		t.Errorf("a pointer far from any mark means %d", got)
	}
}

func TestAHeatMapHasItsFirstRunAtTheBottomLeft(t *testing.T) {
	c := shown(t, "loop=fixed&plot=steps&chart=heat", "hz=30,60", "rate=10,20")
	draw(c)
	for at, want := range map[[2]float64]int{{100, 230}: 0, {300, 230}: 1, {100, 70}: 2, {300, 70}: 3, {5, 150}: None, {200, 295}: None} {
		if got := c.Nearest(at[0], at[1]); got != want {
			t.Errorf("a pointer at %v means %d, want %d", at, got, want)
		}
	}
}

func TestItIsAHeatMapOnRequestOrWhenLinesWouldBeTooMany(t *testing.T) {
	for _, c := range []struct {
		query string
		axes  []string
		heat  bool
	}{
		{"chart=heat", []string{"hz=30,60"}, false},
		{"chart=heat", []string{"hz=30,60", "load=0,9"}, true},
		{"", []string{"hz=30,60", "load=0:50:6"}, false},
		{"", []string{"hz=30,60", "load=0:60:7"}, true},
	} {
		if got := shown(t, c.query, c.axes...).Heat; got != c.heat {
			t.Errorf("%+v: heat is %v", c, got)
		}
	}
}

func TestAnUnknownNumberGivesTheMainOneAndListsTheOthers(t *testing.T) {
	c := shown(t, "loop=variable&plot=FRAMES", "hz=10,50")
	if c.Measure.Name != "frames" || c.HasFormula() {
		t.Errorf("it plots %+v", c.Measure)
	}
	e, _, _ := link.Parse("plot=fun")
	if err := c.ShowAs(e); err == nil || !strings.Contains(err.Error(), "gameSeconds") || c.Measure.Name != sweep.Share {
		t.Errorf("it plots %+v, with the error %v", c.Measure, err)
	}
}

func TestRunsArePutIntoWords(t *testing.T) {
	c := shown(t, "loop=variable&plot=frames", "hz=10,20,50")
	if got := c.Summary(); !strings.HasSuffix(got, "Least at 10 Hz: 20. Most at 50 Hz: 100.") {
		t.Errorf("the summary is %q", got)
	}
	c.Hovered = 1
	if got := texts(draw(c)); !slices.Contains(got, "20 Hz: 40") || c.Reading(1) != "40" {
		t.Errorf("the hovered run reads %q, among %q", c.Reading(1), got)
	}
	c.Sweep.Points = c.Sweep.Points[:1]
	if got := c.Reading(1); got != "none" {
		t.Errorf("a run that has not finished reads %q", got)
	}
}

func TestNumbersGetTheDecimalsThatTheirSizeCallsFor(t *testing.T) {
	for x, want := range map[float64]string{1234.56: "1235", 12.345: "12.3", 1.2345: "1.23", 0.012345: "0.0123", -2.5: "−2.5", -1e-9: "0"} {
		if got := short(x); got != want {
			t.Errorf("%v is written %q, want %q", x, got, want)
		}
	}
}

func TestASweepCanBeDrawnAtEveryStage(t *testing.T) {
	for _, c := range []*Chart{
		shown(t, "loop=fixed", "rate=5,20,60"),
		shown(t, "loop=fixed&plot=droppedSeconds", "rate=60"), // one run, and a scale of no height
		shown(t, "", "loop=fixed,variable", "load=0,50"),
		shown(t, "loop=fixed&chart=heat", "rate=5,20,60", "speed=300,900,3000"),
	} {
		points := c.Sweep.Points
		c.Opened, c.Hovered = 0, len(points)-1
		for done := range len(points) + 1 {
			c.Sweep.Points = points[:done]
			l := draw(c)
			if slices.ContainsFunc(l.Data(), func(x float32) bool { return !(math.Abs(float64(x)) < 1e5) }) {
				t.Errorf("%s After %d runs, it draws at no real place", c.Summary(), done)
			}
			if !slices.Contains(texts(l), AxisTitle(c.Sweep.Axes[0])) {
				t.Errorf("%s After %d runs, it says only %q", c.Summary(), done, texts(l))
			}
		}
	}
}
