package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestDraggingTheLoadSlowsTheBrowserAndBreaksOnlyTheRightLanes(t *testing.T) {
	b := open(t, "")
	b.untilWall(1)
	idle, history := b.fps(), eval[int](b, "history.length")

	fromX, y := b.point("#set-load", 0.03, 0.5)
	toX, _ := b.point("#set-load", 0.5, 0.5)
	before := b.report().Lanes
	b.do(chromedp.DragAndDropXY(fromX, y, toX, y))
	b.until(`location.search === "?v=1&clock=real&load=50&b.draw=interpolate"`)
	if loaded := b.fps(); loaded > 23 || loaded > 0.8*idle {
		t.Errorf("the browser drew %.0f fps before the load and %.0f fps with it", idle, loaded)
	}
	b.untilWall(before[0].WallSeconds + 7)

	after := b.report().Lanes
	if missed := after[0].Scene["tunnelled"] - before[0].Scene["tunnelled"]; missed < 5 || after[1].Scene["tunnelled"] > 0 || after[1].Scene["blocked"] < 20 {
		t.Errorf("variable: %v; fixed: %v", after[0].Scene, after[1].Scene)
	}
	if speed := (after[2].GameSeconds - before[2].GameSeconds) / (after[2].WallSeconds - before[2].WallSeconds); speed > 0.6 {
		t.Errorf("the frame-locked lane ran at %.2f of full speed", speed)
	}
	if got := eval[int](b, "history.length"); got != history {
		t.Errorf("the history grew from %d to %d", history, got)
	}
	b.untilText("went through")

	// The copied address opens the same experiment, but asks before using the CPU.
	other := open(t, eval[string](b, "location.search"))
	other.run(chanceToPlay)
	if got := other.report(); got.Link != b.report().Link || got.Lanes[0].Frames != 0 {
		t.Errorf("the copied address gave %+v", got)
	}
}

func TestRealLoadIsLimitedAndEscapeClearsIt(t *testing.T) {
	b := open(t, "?clock=real&load=1000&b.stepload=1000")
	b.press("Play (uses your CPU)")
	b.untilText("safety limit")
	b.press("Lessons")
	b.until(`document.getElementById("dialog").open`)
	b.do(chromedp.KeyEvent(kb.Escape)) // this one only closes the dialog
	b.until(`document.getElementById("play").ariaLabel === "Pause" && ticklab.report().link.includes("load=1000")`)
	if fps := b.fps(); fps < 1.5 || fps > 5 {
		t.Errorf("%.1f fps, when 250 ms of work a frame should give 4", fps)
	}
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`location.search === "?v=1&clock=real" && !document.body.innerText.includes("safety limit")`)
	b.until(`document.getElementById("set-load").value === "0"`)
}

func TestSpikeMakesOneLongFrame(t *testing.T) {
	b := open(t, "?clock=real&loop=fixed")
	b.untilWall(0.5)
	b.run(`window.longest = 0; {
		let last = performance.now();
		const watch = now => { longest = Math.max(longest, now - last); last = now; requestAnimationFrame(watch) };
		requestAnimationFrame(watch) }`)
	b.press("Spike")
	b.until(`longest > 150 && Object.keys(ticklab.report().lanes[0].stepsPerFrame).some(steps => steps >= 10)`)
}

func TestPausingAndHidingCauseNoJump(t *testing.T) {
	b := open(t, "?clock=real")
	b.untilWall(0.5)
	// The first frames after a break must follow on from the last ones before it.
	// The break is under the 2 s after which any gap counts as one.
	const gap = 1500 * time.Millisecond
	b.run(`window.jump = 0; {
		let last = ticklab.report().lanes[0].wallSeconds;
		const watch = () => { const now = ticklab.report().lanes[0].wallSeconds; jump = Math.max(jump, now - last); last = now; requestAnimationFrame(watch) };
		watch() }
		window.hid = false;
		document.addEventListener("visibilitychange", () => hid ||= document.hidden)`)

	b.press("Pause")
	paused := b.report().Lanes[0].Frames
	takeABreak(gap)
	b.press("Single frame")
	b.until(fmt.Sprint("ticklab.report().lanes[0].frames > ", paused))
	b.run(chanceToPlay)
	if frames := b.report().Lanes[0].Frames; frames != paused+1 {
		t.Errorf("paused at frame %d, and one frame later it is %d", paused, frames)
	}
	b.press("Play")
	b.until(fmt.Sprint("ticklab.report().lanes[0].frames > ", paused+1))

	front, closeFront := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(false))
	b.must(chromedp.Do(front))
	b.until("hid")
	takeABreak(gap)
	closeFront()
	_, err := chromedp.Call(b.ctx, page.BringToFront, struct{}{})
	b.must(err)
	b.untilWall(b.report().Lanes[0].WallSeconds + 0.3)
	if jump := eval[float64](b, "jump"); jump > 1.2 {
		t.Errorf("wall time jumped by %.2f s", jump)
	}
}

func TestASteadyFrameMakesFewCallsWhateverItShows(t *testing.T) {
	const most = 2 // one to paint, and one to ask for the next frame
	// Frames are stamped as at 60 Hz. If they were slow, most would also refresh the readouts.
	const steady = `{ let now = 0; const request = requestAnimationFrame; window.requestAnimationFrame = call => request(() => call(now += 1000 / 60)) }`
	for _, query := range []string{"", "?clock=real&shots=20000"} {
		b := probed(t, steady+"window.countCalls = true")
		b.visit(origin + "/" + query)
		b.until("probe.frames.length > 60")
		calls := eval[[]float64](b, "probe.frames.map(frame => frame.calls).sort((a, b) => a - b)")
		usual := steadyCalls(calls)
		if usual < 1 || usual > most {
			t.Errorf("%q: %v calls into JavaScript in a frame", query, usual)
		}
		b.do(chromedp.Navigate("about:blank"))
	}
}
