package view

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
)

func played(t *testing.T, query string, to time.Duration) *Subject {
	t.Helper()
	e, notices, err := link.Parse(query)
	if err != nil || len(notices) > 0 {
		t.Fatal(query, notices, err)
	}
	r := sim.New(e)
	r.KeepPast()
	s := &Subject{}
	s.Follow(r, 0)
	s.playTo(to)
	return s
}

func (s *Subject) playTo(to time.Duration) {
	s.run.Advance(to, sim.Budget)
	s.Follow(s.run, to)
}

func paint(draw func(*display.List, float64, float64), width, height float64) *display.List {
	l := &display.List{}
	l.Surface(0, display.Text)
	draw(l, width, height)
	return l
}

// texts returns the words in a picture, with a bar after each piece.
func texts(l *display.List) string {
	var b strings.Builder
	for op, n := range l.Records() {
		if op == display.OpText {
			for _, c := range n[3:] {
				b.WriteRune(rune(c))
			}
			b.WriteByte('|')
		}
	}
	return b.String()
}

func wild(l *display.List) bool {
	return len(l.Data()) > 100_000 || slices.ContainsFunc(l.Data(), func(x float32) bool { return !(math.Abs(float64(x)) < 1e5) })
}

func TestTheAccumulatorShowsTheLanesAccount(t *testing.T) {
	for query, want := range map[string]string{
		"loop=fixed&hz=25":                "Frame 2: 6.7 ms carried + 40.0 ms new = 2 steps + 13.3 ms left over|",
		"loop=fixed&hz=25&maxdt=30":       "Frame 2: 13.3 ms carried + 40.0 ms new = 2 steps + 10.0 ms left over + 10.0 ms dropped|",
		"loop=fixed&hz=25&maxsteps=1":     "= 1 step + 13.3 ms left over + 16.7 ms dropped|",
		"loop=fixed&hz=25&round=nearest":  "= 3 steps − 3.3 ms borrowed|",
		"loop=fixed&hz=25&timescale=0.5":  "3.3 ms carried + 20.0 ms new = 1 step + 6.7 ms left over|",
		"loop=locked&hz=25":               "= 1 step + 0.0 ms left over + 23.3 ms ignored|",
		"loop=locked&hz=100":              "− 6.7 ms made up|",
		"hz=25&b.view=accumulator":        "= 2 steps + 13.3 ms left over|",
		"loop=fixed&hz=25&rate=5":         "new|10.0 ms|left over|80.0 ms|one step|200 ms|",
		"loop=fixed&hz=25&maxdt=4&rate=5": "new|4.0 ms|left over|8.0 ms|one step|200 ms|dropped|78.0 ms|",
	} {
		if got := texts(paint(played(t, query, 90*time.Millisecond).DrawAccumulator, 720, 260)); !strings.Contains(got, want) {
			t.Errorf("%s: want %q in %q", query, want, got)
		}
	}
}

func TestTheBlendShowsEachWayOfDrawing(t *testing.T) {
	for draw, want := range map[string]string{
		"latest":      "a blend of 1.00, which is 60.0 ms late.",
		"interpolate": "a blend of 0.60, which is 100 ms late.",
		"extrapolate": "a blend of 1.60, which is on time.",
	} {
		s := played(t, "loop=fixed&rate=10&hz=25&draw="+draw, 1170*time.Millisecond)
		if got := s.BlendWords(); !strings.HasSuffix(got, want) || !strings.Contains(got, "1.000 s of game time, and the current one at 1.100 s") {
			t.Errorf("%s: %q", draw, got)
		}
	}
}

func TestTheStepsOfASemiFixedFrameKeepTheirLengths(t *testing.T) {
	s := played(t, "loop=semi&rate=40&hz=25", 80*time.Millisecond)
	want := []time.Duration{80e6, 65e6, 40e6, 25e6, 0}
	if got := slices.Collect(s.stepsBack); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// The frame's instant is where an animation could jump, so the scale is compared across it.
func TestTheTankKeepsItsScaleAcrossAFrame(t *testing.T) {
	for _, query := range []string{"loop=fixed&jitter=40&vsync=off", "loop=fixed&rate=100&stepload=12", "loop=fixed&spike=300&maxdt=100"} {
		s := played(t, query, 0)
		scale := func(at time.Duration) float64 {
			s.playTo(at)
			a := accumulator{Subject: s, floor: 200, columns: 8}
			a.timeHandover()
			a.fit()
			return a.perSecond
		}
		for s.now < 3*time.Second {
			next := s.place.Next
			if before, after := scale(next-time.Microsecond), scale(next); math.Abs(after/before-1) > 0.01 {
				t.Fatalf("%s at %v: from %v px/s to %v", query, next, before, after)
			}
		}
	}
}

func TestDiagramsAreFiniteAndSmallForEveryLoop(t *testing.T) {
	for _, kind := range loop.Kinds() {
		for _, machine := range []string{"", "hz=1000&rate=1", "hz=1&rate=1000", "spike=60000", "rate=100&stepload=12", "timescale=100", "timescale=0.01&timer=50&jitter=9"} {
			e, _, _ := link.Parse(machine + "&loop=" + kind.Name)
			s := played(t, e.String(), 0)
			for _, now := range []time.Duration{0, 20 * time.Millisecond, 3 * time.Second, 70 * time.Second} {
				s.playTo(now)
				for _, size := range [][2]float64{{720, 260}, {300, 130}, {40, 20}} {
					if wild(paint(s.DrawAccumulator, size[0], size[1])) || wild(paint(s.DrawBlend, size[0], size[1])) {
						t.Errorf("%s at %v, %v px", e, now, size)
					}
				}
			}
		}
	}
}

func TestDrawingADiagramAllocatesNothing(t *testing.T) {
	s, l := played(t, "loop=fixed&jitter=60&maxdt=50&draw=interpolate", 2*time.Second), &display.List{}
	if n := testing.AllocsPerRun(10, func() {
		l.Reset()
		s.Follow(s.run, s.now)
		s.DrawAccumulator(l, 720, 260)
		s.DrawBlend(l, 720, 260)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
