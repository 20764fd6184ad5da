package browser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
	"ticklab/sim/script"
	"ticklab/sim/script/scripttest"
	"ticklab/web/browser/internal/bench"
)

func TestThePageHasTheCommandsLimitsOnCode(t *testing.T) {
	needCode(t)
	b := open(t, "?loop=code&autoplay=0")
	for _, c := range scripttest.Limits() {
		report := eval[sim.Report](b, fmt.Sprintf("ticklab.run(%q, {seconds: 0.1})", codeLink("a.loop=code&b.loop=code", "a.loopcode", c.Code)))
		if got := strings.Join(report.Warnings, "\n"); !c.Matches(got) || report.Lanes[1].Steps != 6 {
			t.Errorf("%s gave %q, and lane b took %d steps; want %q", c.Name, got, report.Lanes[1].Steps, c.Fault)
		}
	}
}

func TestThePageTreatsScenesAsTheCommandDoesInAnyTimeZone(t *testing.T) {
	needCode(t)
	b := newTab(t)
	if _, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"}); err != nil {
		t.Fatal(err)
	}
	b.visit(origin + "/?loop=code&autoplay=0")
	b.until(codeEditor)
	for _, c := range scripttest.Scenes() {
		report := eval[sim.Report](b, fmt.Sprintf("ticklab.run(%q, {seconds: 1})", codeLink("scene=code&loop=fixed", "scenecode", c.Code)))
		if got := strings.Join(report.Warnings, "\n"); !c.Matches(got) {
			t.Errorf("%s gave %q; want %q", c.Name, got, c.Fault)
		}
	}
}

func TestAFigureStopsAnEndlessBuiltIn(t *testing.T) {
	needCode(t)
	b := newTab(t)
	address := codeLink("a.loop=code&b.loop=fixed", "loopcode", "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1)")
	b.host(probedSite(t), `<tick-lab id="lab" src="`+address+`" sandbox="allow-scripts"></tick-lab>`)
	b.eventually(`await wall(lab) >= 0`)
	b.eventually(`await inside(lab, "document.body.innerText.includes('does too much') && ticklab.report().lanes[1].steps > 10")`)
}

// BenchmarkLongestTaskOfCode is the longest that hostile code in four lanes holds the page, from
// the click that lets it run. The goal is 200 ms.
func BenchmarkLongestTaskOfCode(t *testing.B) {
	needCode(t)
	const lanes = "a.loop=code&b.loop=code&c.loop=code&d.loop=code"
	for name, address := range map[string]string{
		"endless": codeLink(lanes, "loopcode", "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1)"),
		"passes":  codeLink(lanes, "loopcode", "setInterval(() => { for (let i = 0; i < 9e5; i++); update(0.016); }, 16)"),
		"sorts":   codeLink(lanes+"&scene=code", "scenecode", "const a = new Float64Array(1e5).map(Math.random); function update() { a.slice().sort(); }"),
	} {
		t.Run(name, func(t *testing.B) {
			b := open(t, address)
			b.until(codeEditor)
			b.run(`window.longest = 0; new PerformanceObserver(list => {
				for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
			}).observe({type: "longtask"})`)
			b.press("Run this code")
			time.Sleep(5 * time.Second)
			ms := eval[float64](b, "longest")
			bench.Judge("Longest task of code, "+name, ms, 200, " ms", "")
			report(t, map[string]float64{"ms": ms})
		})
	}
}

func TestOnAPhoneTheChecksResultAndTheNextTaskAreSeen(t *testing.T) {
	needCode(t)
	b := phone(t)
	b.visit(origin + "/?exercise=clamp&autoplay=0")
	b.typeCode(script.StarterLoop)
	b.run(`document.body.dispatchEvent(new Event("pointerdown")); scrollTo(0, 0)`)
	b.run(`document.getElementById("code-check").click()`)
	b.untilText("Passed")
	b.untilSeen(".marking")
	b.press("Next exercise")
	b.untilText("Exercise 4 of 5")
	b.untilSeen(".banner.exercise")
}
