package browser

import (
	"strings"
	"testing"
)

func TestTheCodeTabFollowsItsLaneAndCanBeCopiedByHand(t *testing.T) {
	b := open(t, "?a.loop=fixed&b.loop=godot&rate=100&load=50")
	b.press("Look closer")
	b.press("Code")
	b.untilText("const dt = 1 / 100;")
	b.untilText("elapsed = 50.00 ms")
	b.press("Go")
	b.untilText("const dt = 1.0 / 100")

	b.run(`navigator.clipboard.writeText = () => Promise.reject(new Error("denied")); document.execCommand = () => false`)
	b.press("Copy code")
	b.until(`document.activeElement.id === "code-text"`)
	if text := eval[string](b, `document.activeElement.value`); !strings.Contains(text, "func newLoop") || strings.Contains(text, " ms") {
		t.Errorf("want the code without its values, got:\n%s", text)
	}

	b.press("Lane B")
	b.untilText("no listing for the Godot loop")
}

func TestACodeFigureKeepsItsValuesInSight(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="lab" style="width:700px" src="?loop=fixed&round=nearest&draw=interpolate&view=code&at=1&autoplay=0"></tick-lab>`)
	b.eventually(`count("ready") && await inside(lab, "document.body.innerText.includes('blend = 0.50')")`)
	b.check(`await inside(lab, "[...document.querySelectorAll('.listing')].every(l => l.scrollWidth === l.clientWidth)")`)
}
