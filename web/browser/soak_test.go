package browser

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/sim/link"
)

// footprint is what the page holds.
type footprint struct {
	Busy, Renderer float64 // MB in the whole renderer, before and after garbage is collected
	Wasm, Heap     float64 // MB of the latter, in Go's memory and in JavaScript's
	Canvases       float64 // MB of pixels

	Values, Callbacks, Listeners, Nodes float64
}

func (f footprint) String() string {
	return fmt.Sprintf("renderer %.0f MB, or %.0f once collected: wasm %.0f, scripts and DOM %.0f, canvases %.0f; %.0f values, %.0f callbacks, %.0f listeners, %.0f nodes",
		f.Busy, f.Renderer, f.Wasm, f.Heap, f.Canvases, f.Values, f.Callbacks, f.Listeners, f.Nodes)
}

// returnTo closes what is open, and shows a scene with the fixed loop in every lane.
func (b *tab) returnTo(scene string) {
	b.untilRedrawn()
	// The inspector goes first, since it hides the other lanes and their open settings.
	for _, open := range []string{`.extras [aria-expanded="true"]`, `.lane-head [aria-expanded="true"]`} {
		b.run(fmt.Sprintf("document.querySelectorAll(%q).forEach(e => e.click())", open))
		b.until(fmt.Sprintf("!document.querySelector(%q)", open))
	}
	b.choose("#set-scene", scene)
	for _, lane := range []string{"a", "b", "c"} {
		b.until(`document.getElementById("set-` + lane + `-loop")`)
		b.choose("#set-"+lane+"-loop", "fixed")
	}
}

// settle brings the page back to one state, and measures what it holds there.
func (b *tab) settle() footprint {
	busy := b.rendererBytes() / 1e6
	b.returnTo("wall")
	// Go lets go of the page's objects only when it collects its own garbage.
	b.run(`(async () => { for (let i = 0; i < 30; i++) { ticklab.run("shots=20000", {steps: 30}); await redrawn() } })()`)
	_, err := chromedp.Call(b.ctx, heapprofiler.CollectGarbage, struct{}{})
	b.must(err)
	counters, err := chromedp.Call(b.ctx, memory.GetDOMCounters, struct{}{})
	b.must(err)
	f := eval[footprint](b, `({Wasm: probe.memory.buffer.byteLength / 1e6,
		Canvases: probe.canvases.map(ref => ref.deref()).reduce((sum, e) => sum + (e ? 4e-6 * e.width * e.height : 0), 0),
		Values: probe.go._ids.size,
		Callbacks: [...probe.go._ids.keys()].filter(value => typeof value === "function").length})`)
	heap, err := chromedp.Call(b.ctx, runtime.GetHeapUsage, struct{}{})
	b.must(err)
	f.Heap, f.Busy, f.Renderer = (heap.UsedSize+heap.EmbedderHeapUsedSize)/1e6, busy, b.rendererBytes()/1e6
	f.Listeners, f.Nodes = float64(counters.JsEventListeners), float64(counters.Nodes)
	return f
}

// stir changes scenes, loops, settings and views at random for a while.
func (b *tab) stir(random *rand.Rand, d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		pick := func(selector, action string) {
			b.run(fmt.Sprintf(`{const all = document.querySelectorAll(%q), e = all[%d %% all.length]; if (e) { %s }}`, selector, random.IntN(1000), action))
		}
		switch random.IntN(8) {
		case 0:
			b.choose("#set-scene", link.Scene.Options[random.IntN(len(link.Scene.Options))].Name)
		case 1:
			pick("select.lane-title", fmt.Sprintf(`e.selectedIndex = %d %% e.length; e.dispatchEvent(new Event("change"))`, random.IntN(100)))
		case 2:
			pick(`.extras [aria-expanded], .inspector-bar button, .lane-head [aria-expanded]`, "e.click()")
		case 3:
			pick(`.rewind button, button.picture`, "e.click()")
		default:
			pick(".panel input[type=range]", fmt.Sprintf(`e.value = +e.min + (e.max - e.min) * %f; e.dispatchEvent(new Event("input"))`, random.Float64()*random.Float64()))
		}
		b.untilRedrawn()
		b.run(`document.querySelector('#play[aria-label="Play"]')?.click()`)
		b.run(chanceToPlay)
	}
}

// fightDuel plays the duel for a while with random keys, under a netcode that is not the default.
func (b *tab) fightDuel(netcode string, random *rand.Rand, d time.Duration) {
	b.returnTo("duel")
	b.until(`document.getElementById("set-netcode")`)
	b.choose("#set-netcode", netcode)
	b.until(fmt.Sprintf("location.search.includes(%q)", "netcode="+netcode))
	b.run(`document.querySelector('#play[aria-label="Play"]')?.click()`)
	keys := []string{kb.ArrowLeft, kb.ArrowRight, kb.ArrowUp, kb.ArrowDown, "x"}
	for end := time.Now().Add(d); time.Now().Before(end); {
		b.run(`document.querySelector("button.picture").focus()`)
		b.do(chromedp.KeyEvent(keys[random.IntN(len(keys))]))
		b.run(chanceToPlay)
	}
	b.until(`ticklab.report().lanes.some(lane => lane.scene.shots > 0)`)
}

// checkSampleGame has the page check the sample game, plays its fix, and goes back to the lanes.
func (b *tab) checkSampleGame() {
	b.enterYourGame()
	b.press("Try the sample game")
	b.untilChecked("It depends on the frame rate")
	b.press("Try the fix")
	b.untilText("the three lanes agree")
	b.untilGameWall(2)
	b.press("Another game")
	b.press("Back to the lanes")
	b.until(`!document.querySelector("iframe")`)
}

// soak uses the page for about so long, in rounds of a minute. A round of a few seconds has no time to check a game.
func (b *tab) soak(random *rand.Rand, d time.Duration) (gamesChecked int) {
	round := min(d, time.Minute)
	netcodes := []string{"rollback", "predict", "lockstep", "wait"}
	for end, rounds := time.Now().Add(d), 0; time.Until(end) > round/2; rounds++ {
		b.stir(random, round*2/3)
		b.fightDuel(netcodes[rounds%len(netcodes)], random, round/6)
		if round >= 20*time.Second {
			b.checkSampleGame()
			gamesChecked++
		}
	}
	return gamesChecked
}

// "make soak" runs this for thirty minutes, by setting SOAK.
func TestNothingLeaksAsScenesAndSettingsChange(t *testing.T) {
	length, err := time.ParseDuration(cmp.Or(os.Getenv("SOAK"), "24s"))
	if err != nil {
		t.Fatal(err)
	}
	tabLife += length
	b, random := probed(t, ""), rand.New(rand.NewPCG(1, 2))
	b.visit(origin + "/?v=1")
	t.Logf("the renderer starts at %.0f MB", b.rendererBytes()/1e6)
	var seen []footprint
	for range 3 {
		games := b.soak(random, length/3)
		seen = append(seen, b.settle())
		t.Logf("after %d more checks of a game: %v", games, seen[len(seen)-1])
	}
	first, last := seen[0], seen[2]
	// Which controls are showing varies a little, and the heap grows in steps.
	heavier := last.Wasm > 1.5*first.Wasm+16 || last.Heap > 1.5*first.Heap+8 || last.Canvases > first.Canvases+8 || last.Renderer > 1.5*first.Renderer+64
	if heavier || last.Callbacks > first.Callbacks+40 || last.Listeners > first.Listeners+40 || last.Nodes > 2*first.Nodes {
		t.Errorf("the page grew from %v to %v", first, last)
	}
	if eval[bool](b, `!document.getElementById("failure").hidden`) {
		t.Error("the page crashed")
	}
}

func TestResizingAndAChangeOfPixelRatio(t *testing.T) {
	b := open(t, "?load=50&at=5&autoplay=0")
	for _, screen := range [][3]int64{{360, 740, 3}, {1900, 1000, 1}, {950, 500, 2}, {640, 400, 2}, {40, 40, 1}, {1280, 800, 1}} {
		b.do(chromedp.EmulateViewport(screen[0], screen[1], chromedp.EmulateScale(float64(screen[2]))))
		b.until(fmt.Sprintf("devicePixelRatio === %d && %s", screen[2], painted))
	}
	b.press("Play")
	b.do(chromedp.EmulateViewport(1280, 800, chromedp.EmulateScale(2)))
	b.until("devicePixelRatio === 2 && " + painted)
}
