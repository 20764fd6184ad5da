package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestOneKeyOrTouchPlaysEveryLaneOfTheDuel(t *testing.T) {
	b := open(t, "?scene=duel&a.loop=fixed&b.loop=fixed&a.netcode=wait&b.netcode=rollback&autoplay=0")
	b.run(`document.querySelector("button.picture").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowLeft)) // which takes over before the first automatic shot
	b.press("Play")
	b.untilWall(0.6)
	b.run(`document.querySelector("button.picture").focus()`)
	b.do(chromedp.KeyEvent("x"))
	b.until(`ticklab.report().lanes.every(lane => lane.scene.shots === 1)`)

	b.untilWall(b.report().Lanes[0].WallSeconds + 0.5) // to reload
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.do(chromedp.TapXY(b.point(".keys button:nth-of-type(4)", 0.5, 0.5)))
	b.until(`ticklab.report().lanes.every(lane => lane.scene.shots === 2)`)
}

func TestTheDuelsKeysAreInReachOnAPhone(t *testing.T) {
	b := open(t, "?scene=duel&autoplay=0")
	const inReach = `[...document.querySelectorAll(".keys button")].every(key => {
		const box = key.getBoundingClientRect();
		return [box.top + 2, box.bottom - 2].every(y => document.elementFromPoint(box.x + box.width / 2, y)?.closest("button") === key) })`
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(inReach)
	b.until(`document.querySelector(".lanes").getBoundingClientRect().bottom <= document.querySelector(".keys").getBoundingClientRect().top`)
	b.do(chromedp.EmulateViewport(360, 600, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(`innerHeight === 600 && ` + inReach)
}

func TestALessonsSwitchKeepsItsShapeOnAPhone(t *testing.T) {
	b := open(t, "?lesson=lag-compensation&autoplay=0")
	b.do(chromedp.EmulateViewport(360, 740))
	b.press("Still go wide")
	b.until(`(s => s && s.offsetWidth > 1.5 * s.offsetHeight)(document.querySelector(".lesson .switch"))`)
}
