package browser

import (
	"fmt"
	"testing"
)

// These tests cause a panic from outside: an exception in a function that Go has called
// becomes a panic in its caller.
const (
	pullThePlug  = `() => { throw new Error("pulled the plug") }`
	breakPainter = `window.clearRect ??= CanvasRenderingContext2D.prototype.clearRect; CanvasRenderingContext2D.prototype.clearRect = ` + pullThePlug + `; 0`
	mendPainter  = `CanvasRenderingContext2D.prototype.clearRect = clearRect; 0`
)

func TestACrashSaysWhy(t *testing.T) {
	b := open(t, "?v=1")
	b.mayCrash = true
	b.run(`document.querySelectorAll = ` + pullThePlug + `; document.getElementById("play").click()`)
	b.untilText("ticklab has crashed")
	b.untilText("pulled the plug")
}

func TestAPanicInAFrameStopsOnlyTheRun(t *testing.T) {
	const (
		stopped = `document.getElementById("stopped").checkVisibility() && document.getElementById("play").ariaLabel === "Play"`
		cleared = `!document.getElementById("stopped").checkVisibility()`
	)
	b := open(t, "?load=50")
	b.untilWall(0.3)
	b.check(cleared)
	b.run(breakPainter)
	b.until(stopped)
	b.untilText("pulled the plug")

	// Play paints again, which panics again, and must not move the stopped run.
	before := b.report().Lanes[0]
	b.run(`document.getElementById("play").click()`)
	b.run(chanceToPlay)
	b.untilRedrawn()
	b.check(stopped)
	if after := b.report().Lanes[0]; after.Frames != before.Frames {
		t.Errorf("the run went on from frame %d to frame %d", before.Frames, after.Frames)
	}

	b.press("Restart the run") // into the same fault
	b.check(stopped + ` && ticklab.report().lanes[0].wallSeconds < 0.3`)
	b.run(mendPainter)
	b.press("Restart the run")
	b.untilWall(0.3)
	b.check(cleared + ` && ticklab.report().link.includes("load=50")`)

	b.run(breakPainter)
	b.until(stopped)
	b.run(mendPainter)
	b.choose("#set-scene", "jump")
	b.until(cleared)
	b.press("Play")
	b.untilWall(0.3)
	b.check(`document.getElementById("failure").hidden`)
}

func TestAnEmbedStoppedByAPanicStillObeysItsParent(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="lab" src="?load=50"></tick-lab>`)
	b.eventually(`await wall(lab) > 0.3`)
	b.run(fmt.Sprintf("inside(lab, %q)", breakPainter))
	b.until(`heard.some(m => m.type === "changed" && m.paused)`)
	b.run(fmt.Sprintf("inside(lab, %q)", mendPainter))
	b.run(`wall(lab).then(seconds => { window.stoppedAt = seconds }).then(() => lab.play())`)
	b.run(fmt.Sprintf("inside(lab, %q)", chanceToPlay))
	b.check(`await wall(lab) === stoppedAt`)
	b.run(`lab.restart().then(() => lab.play())`)
	b.eventually(`await wall(lab) > stoppedAt && count("failed") === 0`)
}

func TestAPanicInAHandlerStopsOnlyTheRun(t *testing.T) {
	b := open(t, "?load=50")
	b.untilWall(0.3)
	b.run(`{const keep = ticklabBridge.keepAddress; ticklabBridge.keepAddress = () => { ticklabBridge.keepAddress = keep; (` + pullThePlug + `)() }}`)
	b.press("Lessons")
	b.click(".lessons a")
	b.until(`document.getElementById("stopped").checkVisibility()`)
	b.press("Restart the run")
	b.untilWall(0.3)
	b.check(`document.getElementById("failure").hidden && !document.getElementById("stopped").checkVisibility()`)
}

func TestAnEventThatIsRaisedDuringAFrameWaitsForIt(t *testing.T) {
	b := open(t, "?v=1")
	b.run(`{
		const clear = CanvasRenderingContext2D.prototype.clearRect;
		const request = requestAnimationFrame;
		const raise = function (...box) {
			CanvasRenderingContext2D.prototype.clearRect = clear;
			document.getElementById("play").click();
			clear.apply(this, box);
		};
		window.requestAnimationFrame = frame => request(now => {
			window.requestAnimationFrame = request;
			CanvasRenderingContext2D.prototype.clearRect = raise;
			frame(now);
		});
	}`)
	b.until(`document.getElementById("play").ariaLabel === "Play"`)
	b.press("Play")
	b.untilWall(b.report().Lanes[0].WallSeconds + 0.3)
	b.check(`document.getElementById("failure").hidden && !document.getElementById("stopped").checkVisibility()`)
}
