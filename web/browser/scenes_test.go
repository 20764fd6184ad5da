package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/sim/example"
	"ticklab/sim/link"
)

func TestTheGalleryShowsAndOpensExamples(t *testing.T) {
	b, all := open(t, "?load=7"), example.All()
	b.press("Examples")
	b.until(fmt.Sprintf(`[...document.querySelectorAll(".card img")].filter(e => e.naturalWidth > 0).length === %d`, len(all)))
	last := all[len(all)-1]
	b.click("section:last-child .card:last-child")
	b.untilLink(last.Link)
	b.untilText(last.Text)
	b.untilWall(0.2)

	_, err := chromedp.RunResponse(b.ctx, chromedp.Evaluate[chromedp.Void]("history.back()"))
	b.must(err)
	b.untilReloaded(`window.ticklab?.report().link === "v=1&load=7"`)
}

func TestEverySceneRunsOnTheRealClock(t *testing.T) {
	b := open(t, "?clock=real")
	for _, kind := range (link.Catalog{}).Scenes() {
		b.choose("#set-scene", kind.Name)
		b.until(fmt.Sprintf(`location.search.includes("scene=%s") || %v`, kind.Name, kind.Name == "wall"))
		b.run(`document.querySelector(".consent .primary")?.click()`)
		b.untilWall(0.3)
		b.until(painted)
	}
}

func TestATimerLoopSleepsOnSetTimeout(t *testing.T) {
	b := open(t, "?clock=real&loop=timer&rate=100&a.sleep=deadline&b.sleep=delay&b.rate=10")
	b.untilWall(3)
	// Eighty frames a second is more than the display could have given. A busy machine
	// reaches that only now and then, so any one fifth of a second will do.
	b.run(`let before = ticklab.report().lanes[0];
		setInterval(() => {
			const now = ticklab.report().lanes[0];
			if (now.wallSeconds - before.wallSeconds < 0.2) return;
			window.outran ||= (now.frames - before.frames) / (now.wallSeconds - before.wallSeconds) >= 80;
			before = now;
		}, 110)`)
	b.until(`window.outran`)
	lanes := b.report().Lanes
	if deadline, delay := float64(lanes[0].Frames)/lanes[0].WallSeconds, float64(lanes[1].Frames)/lanes[1].WallSeconds; deadline > 101 || delay > 10.1 || delay < 4 {
		t.Errorf("%.1f and %.1f frames a second", deadline, delay)
	}
}

func TestKeysAndTouchSteerTheInputScene(t *testing.T) {
	b := open(t, "?scene=input&taps=0&loop=fixed&latch=on")
	b.run(`document.querySelector("button.picture").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.until(`ticklab.report().lanes[0].scene.pressed === 1`)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.do(chromedp.TapXY(b.point(".keys button:nth-of-type(3)", 0.5, 0.5)))
	b.until(`ticklab.report().lanes[0].scene.pressed === 2 && ticklab.report().lanes[0].scene.seen === 2`)
}

func TestTurboOffIsRealLoadThatEscapeClears(t *testing.T) {
	b := open(t, "?clock=real&scene=race")
	b.click("#set-turbo")
	b.untilText("real work")
	if fps := b.fps(); fps > 45 {
		t.Errorf("%.0f fps with turbo off", fps)
	}
	b.do(chromedp.KeyEvent(kb.Escape))
	b.untilLink("v=1&scene=race&clock=real")
}
