package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestALessonPlaysThroughFromTheList(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Lessons")
	// A contained card has a counter of its own, so every lesson would be number 1.
	b.until(`document.querySelector(".lessons li")`)
	b.check(`[...document.querySelectorAll(".lessons li")].every(e => (s => s.contentVisibility === "visible" && s.contain === "none")(getComputedStyle(e)))`)
	b.click(`.lessons a[href="?lesson=faster"]`)
	b.until(`document.activeElement.id === "lesson-title"`)
	b.press("Still run too fast")
	b.until(`document.activeElement.id === "lesson-text"`)
	b.press("Set it to 30 Hz")
	b.untilText("but the run says “run at half speed”")
	b.untilText("ran at 50% speed")
	b.until(`document.activeElement.id === "lesson-action"`)
	if bottom := eval[float64](b, `document.querySelector(".transport").getBoundingClientRect().bottom + scrollY`); bottom > 800 {
		t.Errorf("the transport ends at %v px, below the window", bottom)
	}
	b.press("Next lesson")
	b.until(`location.search.includes("lesson=variable-dt")`)
}

func TestAnEmbeddedLessonPlaysThroughAndStaysAGuest(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(320, 800))
	b.visit(origin + "/?lesson=accumulator&embed=1")
	entries := eval[int](b, "history.length")
	b.untilText("Lesson 5 of")
	if !eval[bool](b, "document.activeElement === document.body") {
		t.Error("the lesson took the focus unprompted")
	}
	b.press("Three short steps, at full speed")
	b.choose("#lesson-b-loop", "fixed")
	b.untilText("You were right")
	b.untilText("In B, 0 of")
	b.press("Next lesson")
	b.untilText("The spiral of death")
	b.until(`document.querySelector(".compact") && document.documentElement.scrollWidth <= 320`)
	if got := eval[int](b, "history.length"); got != entries {
		t.Errorf("the history grew from %d to %d entries", entries, got)
	}
}

func TestALessonFitsAPhoneAndOutlastsAReload(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 740))
	fits := func() {
		t.Helper()
		b.until(`[...document.querySelectorAll(".picture")].at(1)?.getBoundingClientRect().bottom + scrollY <= 740`)
		b.until(`[...document.querySelectorAll(".lesson :is(button, select, input)")].every(e => e.offsetHeight >= 44)`)
	}
	reload := func() { b.visit(eval[string](b, "location.href")) }
	b.visit(origin + "/?lesson=integrator")
	fits()
	b.press("Slow down and stop")
	b.press("Set it to Semi-implicit")
	b.until(`location.search.includes("judged=")`)
	reload()
	b.untilText("You said “slow down and stop”")
	fits()
	b.press("Lessons")
	b.until(`document.querySelector('.card:has([href="?lesson=integrator"]) .done')`)
}

func TestADoubleTapLeavesTheSliderAloneHoweverLateItIsHeard(t *testing.T) {
	b := phone(t)
	b.visit(origin + "/?lesson=tunnelling&autoplay=0")
	x, y := b.point(".lesson-task button", 0.8, 0.5)
	first := time.Now()
	tap := func(after time.Duration) {
		at := input.TimeSinceEpoch(first.Add(after).UnixMilli()) / 1000
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}, Timestamp: at},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}, Timestamp: at},
		} {
			if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch); err != nil {
				t.Fatal(err)
			}
		}
	}
	tap(0)
	b.until(fmt.Sprintf(`document.elementFromPoint(%v, %v).matches("[type=range]")`, x, y))
	takeABreak(500 * time.Millisecond) // longer than a double tap
	tap(200 * time.Millisecond)
	b.untilRedrawn()
	b.check(`document.querySelector("#lesson-b-load").ariaValueText === "30 ms"`)
	tap(time.Since(first))
	b.until(`document.querySelector("#lesson-b-load").ariaValueText !== "30 ms"`)
}

func TestADoubleClickOnAnAnswerLeavesTheSliderAlone(t *testing.T) {
	b := open(t, "?lesson=faster&autoplay=0")
	x, y := b.point(".lesson-task button", 0.8, 0.5)
	b.do(chromedp.MouseClickXY(x, y))
	b.until(fmt.Sprintf(`document.elementFromPoint(%v, %v).matches("[type=range]")`, x, y))
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.untilRedrawn()
	b.check(`document.querySelector("#lesson-b-hz").ariaValueText === "144 Hz"`)
	b.do(chromedp.MouseClickXY(x, y))
	b.until(`document.querySelector("#lesson-b-hz").ariaValueText !== "144 Hz"`)
}
