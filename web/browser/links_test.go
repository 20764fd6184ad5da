package browser

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ticklab/sim"
)

func TestTheBrowserAndNativeCodeGiveTheSameReport(t *testing.T) {
	b := open(t, "?clock=real&load=1") // paused, so that it leaves the CPU alone
	for _, link := range []string{
		"", "load=50", "hz=59.94&jitter=40&spike=300&timer=1&seed=99&speed=1234.5&shots=77.7",
		"a.loop=semi&b.loop=fixed&rate=100&stepload=12&b.maxsteps=5&timescale=0.37&vsync=off&collide=swept", "hz=no&v=3",
	} {
		for options, length := range map[string]sim.Length{"undefined": {}, "{seconds: 60.5}": sim.Seconds(60.5), "{steps: 777}": sim.Steps(777)} {
			want, err := sim.Simulate(link, length)
			b.must(err)
			if got := eval[sim.Report](b, fmt.Sprintf("ticklab.run(%q, %s)", link, options)); !reflect.DeepEqual(got, want) {
				t.Errorf("%q %s:\nbrowser %+v\nnative  %+v", link, options, got, want)
			}
		}
	}
}

func TestTheRunOnScreenIsTheHeadlessRun(t *testing.T) {
	b := open(t, "?load=20&jitter=50")
	b.untilWall(1.5)
	shown := b.report().Lanes[0]
	want, err := sim.Simulate("load=20&jitter=50", sim.Seconds(shown.WallSeconds))
	if err != nil || !reflect.DeepEqual(shown, want.Lanes[0]) {
		t.Errorf("on screen %+v\nheadless %+v (%v)", shown, want.Lanes, err)
	}
}

func TestBadCallsThrowAndThePageGoesOn(t *testing.T) {
	b := open(t, "?v=1")
	for _, args := range []string{"", "5n", `"", 3`, `"", {seconds: -1}`, `"", {seconds: "1"}`, `"", {steps: 1.5}`, `"", {steps: 1, seconds: 1}`, `"", {seconds: 1e30}`} {
		if got := eval[string](b, "try { ticklab.run("+args+").link } catch (e) { e.message }"); !strings.HasPrefix(got, "ticklab: ") {
			t.Errorf("run(%s) gave %q", args, got)
		}
	}
	b.untilWall(b.report().Lanes[0].WallSeconds + 0.2)
}

func TestAnyLinkGivesARunningPage(t *testing.T) {
	b := newTab(t)
	for query, notice := range map[string]string{
		"?load=9e9&hz=x":                       "using 1000 ms",
		"?v=7":                                 "newer ticklab",
		"?%&%zz=%&=#100%":                      "is not a setting",
		"?loop=<img src=x onerror=alert(1)>":   "<img src=x",
		"?clock=real&hz=144":                   "Not applied: hz",
		"?load=5&" + strings.Repeat("x", 9000): "longer than 8 KB",
		"?loop=fixed&rate=1000&timescale=100&speed=1&shots=20000&hz=1": "playback is slowed",
	} {
		b.visit(origin + "/" + query)
		b.untilText(notice)
		b.until(`ticklab.report().lanes[0].frames > 0 && !document.querySelector("img") && ` + painted)
	}
}
