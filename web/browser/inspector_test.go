package browser

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) untilLane(field string, want int64) {
	b.Helper()
	b.until(fmt.Sprintf("ticklab.report().lanes[1].%s === %d", field, want))
}

func TestRewindingTheRealClockShowsWhatHappened(t *testing.T) {
	b := open(t, "?clock=real")
	fire := func() { b.do(chromedp.MouseClickXY(b.point(".lane-a .picture", 0.2, 0.4))) } // far from any cross, which would open Last miss
	b.untilWall(0.5)
	fire()
	b.click("#set-load")
	b.untilWall(b.report().Lanes[0].WallSeconds + 1)
	b.press("Pause")
	then := b.report()
	b.press("Play")
	fire()
	b.do(chromedp.KeyEvent(kb.Escape))
	b.untilWall(then.Lanes[0].WallSeconds + 1)

	b.press("Look closer")
	b.press("Lane B")
	b.run(fmt.Sprintf(`{const e = document.getElementById("scrub"); e.value = %.0f; e.dispatchEvent(new Event("input"))}`, then.Lanes[0].WallSeconds*1000+1))
	b.untilLane("frames", then.Lanes[1].Frames)
	if got := b.report(); !reflect.DeepEqual(got.Lanes, then.Lanes) {
		t.Errorf("rewound to %+v\nbut it was %+v", got, then)
	}

	b.press("Back one step")
	b.untilLane("steps", then.Lanes[1].Steps-1)
	b.press("Forward one step")
	b.untilLane("steps", then.Lanes[1].Steps)
	b.press("Back one frame")
	b.untilLane("frames", then.Lanes[1].Frames-1)
	b.run(`document.querySelector(".timeline-plot").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.untilText(fmt.Sprintf("Frame %d at", then.Lanes[1].Frames))

	// Playing goes through the past, and on into new frames.
	b.press("Play")
	b.untilWall(then.Lanes[0].WallSeconds + 3)
}

func TestTheTimelineNamesTheHiccupAndTheFrameUnderThePointer(t *testing.T) {
	b := open(t, "?loop=fixed&hz=59.94&at=20&autoplay=0")
	b.press("Look closer")
	b.untilText("1 with several (up to 2)")
	b.until(painted)
	x, y := b.point(".timeline-plot", 0.5, 0.5)
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
	b.until(`/^Frame 7\d\d at 12\./.test(document.getElementById("timeline-numbers").innerText)`)
}

// clickAMiss clicks the leftmost red mark in a lane's scenery, which is a cross behind the wall.
func (b *tab) clickAMiss(lane string) {
	b.Helper()
	find := fmt.Sprintf(`(() => {
		const {canvas, scenery} = document.querySelector("#lane-%s ticklab-canvas"), box = canvas.getBoundingClientRect();
		const {data, width, height} = scenery.getImageData(0, 0, canvas.width, canvas.height), scale = box.width / width;
		for (let x = 0; x < width; x++)
			for (let y = 0, i = 4 * x; y < height; y++, i += 4 * width)
				if (data[i] > 180 && data[i + 1] < 80 && data[i + 2] < 80 && data[i + 3] > 150) return [box.x + x * scale + 4, box.y + y * scale];
	})()`, lane)
	b.until(find)
	spot := eval[[]float64](b, find)
	b.do(chromedp.MouseClickXY(spot[0], spot[1]))
}

// untilSeen waits until the whole of an element is on the screen.
func (b *tab) untilSeen(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`(box => box?.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1)(document.querySelector(%q)?.getBoundingClientRect())`, selector))
}

func TestOnAPhoneAMissAndItsCureAreSeen(t *testing.T) {
	b := phone(t)
	b.visit(origin + "/?load=50&at=8&autoplay=0")
	b.clickAMiss("a")
	b.untilText("3× the steps")
	b.untilSeen("#miss-why")
	b.run("scrollTo(0, 1e4)")
	b.press("swept collision")
	b.untilSeen("#lane-a")
	b.until(`ticklab.report().link.includes("collide=swept")`)
}

func TestOnAPhoneAViewIsSeenWhenItOpens(t *testing.T) {
	b := phone(t)
	b.visit(origin + "/?loop=fixed&at=1&autoplay=0&view=accumulator")
	b.untilSeen(".diagram-plot")
	b.press("All lanes")
	b.press("Look closer")
	b.untilSeen(".timeline-plot")
	b.press("Sweep")
	b.press("Run sweep")
	b.untilSeen(".sweep .plot")
	b.visit(origin + "/?view=sweep&vary=hz=20,60&against=collide&autoplay=0")
	b.untilSeen(".sweep .plot")
}

func TestABareViewFillsItsFrame(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(400, 312))
	for _, view := range []string{"timeline", "accumulator", "blend", "miss", "sweep"} {
		b.visit(origin + "/?embed=1&show=picture&load=50&at=3&autoplay=0&vary=hz=20,60&view=" + view)
		b.untilSeen(".figure-view .plot")
		b.until(`(box => box.width >= 380 && box.height >= 240)(document.querySelector(".figure-view .plot").getBoundingClientRect())`)
	}
}

func TestAMissIsExplainedLinkedAndCured(t *testing.T) {
	b := open(t, "?load=50&a.loop=fixed&b.loop=variable&at=8&autoplay=0")
	b.permit("clipboard-read", browser.PermissionSettingGranted)
	b.permit("clipboard-write", browser.PermissionSettingGranted)
	b.clickAMiss("b")
	b.untilText("900 px/s × 50 ms = 45 px; wall and projectile are 20")
	b.untilText("3× the steps")
	moment := b.report().Lanes[1]
	if moment.WallSeconds >= 8 {
		t.Errorf("the run is still at %v s", moment.WallSeconds)
	}

	b.press("Copy a link to this moment")
	b.untilText("Copied")
	other := newTab(t)
	other.visit(eval[string](b, "navigator.clipboard.readText()"))
	other.untilText("= 45 px")
	if got := other.report().Lanes[1]; got.Hash != moment.Hash {
		t.Errorf("the link opens at %+v, not %+v", got, moment)
	}

	other.press("swept collision")
	other.untilWall(moment.WallSeconds)
	if got := other.report().Lanes[1]; got.Scene["tunnelled"] != 0 || got.Scene["blocked"] < moment.Scene["blocked"]+moment.Scene["tunnelled"] {
		t.Errorf("with the cure: %v", got.Scene)
	}
	other.press("Go on live with this cure")
	other.until(`location.search.includes("b.collide=swept") && document.getElementById("set-load").value === "50"`)
}

func TestTheMissTabFollowsTheLaneAndTheRun(t *testing.T) {
	b := open(t, "?load=50&a.loop=fixed&b.loop=variable&at=5&autoplay=0")
	b.press("Look closer")
	b.press("Last miss")
	b.untilText("No shot has gone through in lane A")
	b.press("Lane B")
	b.untilText("= 45 px")
	b.press("swept collision")
	b.press("Restart")
	b.untilText("Go on live with this cure")
	b.choose("#set-scene", "jump")
	b.untilText("no wall for a shot")
}
