package browser

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ticklab/sim/check/game"
	"ticklab/sim/number"
	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
)

// smallGame is sound. It reports what it has seen, and runs the code in its address's fragment in each frame.
const smallGame = `<canvas width="300" height="200"></canvas><script>
	const g = document.querySelector("canvas").getContext("2d"), extra = Function("now", decodeURIComponent(location.hash.slice(1)));
	const seen = {edition: 1, keyAt: 0, click: 0, luck: Math.random(), saved: Number(localStorage.best ?? 0), stranger: 0, width: innerWidth};
	try { seen.stranger = Number(!parent.document) } catch { seen.stranger = 1 }
	localStorage.best = seen.saved + 1;
	if (origin !== "null") indexedDB.open("saves").onupgradeneeded = () => seen.newDatabase = 1;
	const speaker = new AudioContext(), volume = new GainNode(speaker).connect(speaker.destination).gain;
	onkeydown = e => seen.keyAt = e.timeStamp;
	g.canvas.onclick = e => seen.click = Math.round(e.offsetX / 30);
	requestAnimationFrame(function frame(now) {
		extra(now);
		g.reset();
		g.fillRect(now / 30 % 300, 50, 40, 40);
		for (const name in seen) window.ticklab?.watch(name, seen[name]);
		requestAnimationFrame(frame);
	});
</script>`

// playground serves the site and a game as "ticklab serve GAME" does, and returns its address.
func playground(t testing.TB, game string) string {
	ctx, stop := context.WithCancel(context.Background())
	t.Cleanup(stop)
	said, out := io.Pipe()
	defer said.Close()
	go func() {
		out.CloseWithError(serve.Playground(ctx, "0", game, out, func() (map[string][]byte, error) { return files, nil }))
	}()
	address, err := bufio.NewReader(said).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(address)
}

// gameServer serves one page, with some headers, as a site other than ticklab's.
func gameServer(t testing.TB, page string, headers ...string) string {
	address := listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		if r.URL.Path != "/" {
			http.NotFound(w, r)
			return
		}
		_, _ = io.WriteString(w, "<!doctype html>"+page)
	}))
	return strings.Replace(address, "127.0.0.1", "localhost", 1)
}

func gameTag() string { return `<script src="` + origin + `/game.js"></script>` }

const gameWall = `parseFloat(document.querySelector(".game-clock b")?.textContent)`

func (b *tab) untilGameWall(seconds float64) {
	b.Helper()
	b.until(fmt.Sprintf("%s >= %v", gameWall, seconds))
}

// watched is a script for a watch's values in all lanes, with spaces between them.
func watched(name string) string {
	return fmt.Sprintf(`[...[...document.querySelectorAll(".game-watches li")].find(e => e.querySelector("code").textContent === %q)
		?.querySelectorAll(".game-values > *") ?? []].map(e => e.lastChild.textContent).join(" ")`, name)
}

// sameInAllLanes waits for a watch to have one value, which is not zero, in all three lanes.
func (b *tab) sameInAllLanes(name string) string {
	b.Helper()
	b.until(`/^(?!0 )(\S+) \1 \1$/.test(` + watched(name) + `)`)
	return strings.Fields(eval[string](b, watched(name)))[0]
}

func (b *tab) submit(selector, text string) {
	b.Helper()
	b.click(selector)
	b.run(fmt.Sprintf(`document.activeElement.value = %q; document.activeElement.form.requestSubmit()`, text))
}

func (b *tab) enterYourGame() {
	b.Helper()
	b.press("Your own")
	b.press("Your game")
}

// untilChecked waits for a verdict. A check is many plays, so it has longer than other waits.
func (b *tab) untilChecked(verdict string) {
	b.Helper()
	const busy = `/Loading|Checking/.test(document.querySelector(".game-verdict")?.textContent ?? "Loading")`
	for end := time.Now().Add(8 * patience); eval[bool](b, busy) && time.Now().Before(end); {
		time.Sleep(250 * time.Millisecond)
	}
	b.untilText(verdict)
}

func TestTheSampleGameShowsItsFaults(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	need(t, err, `run "npm ci" in web`)
	b := open(t, "?autoplay=0&load=20")
	b.enterYourGame()
	b.press("Try the sample game")
	b.press("Pause")
	b.untilChecked("It depends on the frame rate")
	b.untilText("holds three faults. The check found 3")
	b.check(`document.querySelector(".game-source mark").textContent.endsWith("game.distance += 3;")`)
	b.press("Overlay")
	b.press("Try the fix")
	b.untilText("the three lanes agree. Your files are not changed.")
	b.until(`(d => d[0] > 50 && Math.abs(d[2] - d[0]) < 9)(` + watched("distance") + `.split(" "))`)
	b.press("Pause")
	b.submit("#game-watch", "game.shipY")
	b.until(`location.hash === "#game=sample&watch=game.shipY"`)

	b.press("Cancel")
	b.until(`!document.querySelector(".game-unseen")`)
	b.press("Machines")
	b.press("Options")
	b.press("Check in CI")
	b.run(string(axe) + "; window.faults = []")
	for _, theme := range []string{"light", "dark"} {
		b.prefer("prefers-color-scheme", theme)
		b.run(`Promise.allSettled(document.getAnimations().map(a => a.finished)).then(() => ` + axeCheck + `("` + theme + `"))`)
	}
	b.do(chromedp.EmulateViewport(360, 740))
	b.run(widthCheck + `("phone")`)
	for _, fault := range eval[[]string](b, "faults") {
		t.Error(fault)
	}

	b.press("Back to the lanes")
	b.until(`!document.querySelector("iframe") && !location.hash && location.search.includes("load=20")`)
}

func TestAServedFolderIsPlayedOnceAndReplayedAfterAnEdit(t *testing.T) {
	b := newTab(t)
	page := filepath.Join(t.TempDir(), "index.html")
	b.must(os.WriteFile(page, []byte(smallGame), 0o644))
	b.visit(playground(t, page))
	b.untilGameWall(0.5)
	b.do(chromedp.MouseClickXY(b.point(".game-lane.lane-c .game-screen", 0.7, 0.5)), chromedp.KeyEvent("x"))
	keyAt, luck := b.sameInAllLanes("keyAt"), b.sameInAllLanes("luck")
	if click := b.sameInAllLanes("click"); click != "7" {
		t.Errorf("a click at seven tenths of a lane came at %s tenths of the game", click)
	}
	b.press("Check my play")
	b.untilChecked("The same on every machine")
	for name, want := range map[string]string{"saved": "0 0 0", "newDatabase": "1 1 1", "stranger": "1 1 1", "width": "960 960 960"} {
		b.until(watched(name) + ` === "` + want + `"`)
	}

	b.must(os.WriteFile(page, []byte(strings.Replace(smallGame, "edition: 1", "edition: 2", 1)), 0o644))
	b.press("Replay")
	b.until(watched("edition") + ` === "2 2 2"`)
	if b.sameInAllLanes("keyAt") != keyAt || b.sameInAllLanes("luck") != luck || eval[string](b, watched("saved")) != "0 0 0" {
		t.Errorf("the replay differs from the play, whose key came at %s ms: %s", keyAt, eval[string](b, "document.body.innerText"))
	}

	b.press("Pause")
	b.run(catchFiles)
	b.press("Check in CI")
	recording, err := game.ReadRecording(b.download("Save input", "ticklab-input.json"))
	b.must(err)
	saved := false
	for _, in := range recording.Inputs {
		saved = saved || in.Type == "keydown" && in.Code == "KeyX" && in.KeyCode == 88 && number.Amount(1000*in.At) == keyAt
	}
	if !saved {
		t.Errorf("the key at %s ms is not in %+v", keyAt, recording)
	}

	b.submit("#game-watch", "nobody.x")
	b.untilText("ReferenceError: nobody is not defined")

	b.submit("#game-watch", "volume.value")
	b.press("Play")
	b.until(watched("volume.value") + ` === "0 1 0"`)
	b.press("Mute")
	b.until(watched("volume.value") + ` === "0 0 0"`)
}

func TestALaneCanPlayACapturesFrames(t *testing.T) {
	b := newTab(t)
	b.visit(playground(t, gameServer(t, smallGame, "X-Frame-Options", "DENY")+"#seen.frame=now-seen.last;seen.last=now"))
	b.untilGameWall(0.2)
	capture := filepath.Join(t.TempDir(), "slow.csv")
	b.must(os.WriteFile(capture, []byte("frametime_ms\n"+strings.Repeat("125\n", 40)), 0o644))
	b.press("Machines")
	b.until(`document.querySelector("#game-capture-b")`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#game-capture-b"), []string{capture}))
	b.until(watched("frame") + ` === "33.33 125 6.94"`)
	b.untilText("slow.csv")
}

func TestALinkToAGameWaitsAndLeavesItsSavesAlone(t *testing.T) {
	b := newTab(t)
	game := gameServer(t, gameTag()+smallGame)
	b.do(chromedp.Navigate(game))
	b.check(`!window.ticklab && String(requestAnimationFrame).includes("native code") && localStorage.best === "1"`)

	b.visit(origin + "/#game=" + url.QueryEscape(game) + "&watch=seen.edition*21")
	b.until(`location.hash.includes("game=")`)
	b.do(chromedp.Reload())
	b.untilText("seen.edition*21")
	b.untilRedrawn()
	b.check(`!document.querySelector("iframe")`)
	b.press("Run it")
	b.until(watched("seen.edition*21") + ` === "21 21 21" && ` + watched("saved") + ` === "0 0 0"`)

	b.do(chromedp.Navigate(game))
	b.check(`seen.saved === 1`)
}

func TestAGameOnOurOwnOriginGetsNone(t *testing.T) {
	b := newTab(t)
	withGame := maps.Clone(files)
	withGame["mine.html"] = []byte(`<script src="game.js"></script>` + smallGame)
	home := listenOn(t, serve.Handler(withGame))
	b.visit(home + "#game=" + url.QueryEscape(home+"mine.html"))
	b.press("Run it")
	b.until(watched("stranger") + ` === "1 1 1"`)
}

func TestTheScriptObeysOnlyItsOwnSite(t *testing.T) {
	b := newTab(t)
	const says = `<script>requestAnimationFrame(() => parent.postMessage({type: "frame", clocked: "ticklab" in window}, "*"));
		onmessage = () => parent.postMessage({type: "heard"}, "*")</script>`
	game := strings.Replace(gameServer(t, gameTag()+says), "localhost", "127.0.0.1", 1)
	b.host(origin+"/", `<iframe name='ticklab:{"lane": "0", "seed": 1}' src="`+game+`"></iframe>`)
	b.until(`count("frame")`)
	b.run(`frames[0].postMessage({ticklabOrder: '{"watches": ["1"], "report": true}'}, "*")`)
	b.until(`count("heard")`) // a lane would have kept the order from the game
	b.check(`heard.length === 2 && !heard[0].clocked`)
}

func TestAGameThatCannotBePlayedGetsItsCauseNamed(t *testing.T) {
	b := open(t, "?autoplay=0")
	b.mayCrash = true // the games throw
	b.enterYourGame()
	const cors = "Access-Control-Allow-Origin"
	tagged := gameServer(t, gameTag()+smallGame, cors, "*")
	gone := httptest.NewServer(nil)
	gone.Close()
	b.submit("#game-address", "C:\\game\\index.html")
	b.untilText("is not an address")
	for _, c := range []struct{ address, want string }{
		{gone.URL, "Nothing answers at"},
		{tagged + "none.html", "The server answers 404"},
		{gameServer(t, smallGame, cors, "*"), "has no script tag"},
		{gameServer(t, smallGame), "Either it lacks the script tag"},
		{gameServer(t, gameTag()+smallGame, cors, "*", "X-Frame-Options", "DENY"), "has the script tag, but it refuses"},
		{gameServer(t, `<script src="engine.js"></script>`+gameTag()+smallGame), "is not the game's first"},
		{gameServer(t, gameTag()+"<canvas></canvas>"), "never draws"},
		{tagged + "#nobody.x", "and stopped: ReferenceError"},
		{tagged + "#location.reload()", "repeatedly reloaded its page"},
		{tagged + "#now>900&&location.assign(1)", "Restart or Replay loads it again"},
		{tagged + "#while(now>300);", "The game hangs"}, // last, since its process is then lost to other games
	} {
		b.submit("#game-address", c.address)
		b.untilText(c.want)
		b.press("Another game")
	}
}

// BenchmarkTheClockInALane is the time that the script in the sample game spends outside the game's own callbacks,
// with its watches and replies.
func BenchmarkTheClockInALane(t *testing.B) {
	const framesASecond = 30 + 60 + 144
	b := open(t, "#game=sample")
	b.run(`window.spent = new Map();
		addEventListener("message", ({source, data}) => data.ticklabReply && [...document.querySelectorAll(".game-slot iframe")].some(f => f.contentWindow === source) && spent.set(source, JSON.parse(data.ticklabReply).ownMs))`)
	b.press("Run it")
	for !eval[bool](b, gameWall+" >= 20") {
		time.Sleep(time.Second)
	}
	perSecond := eval[float64](b, `[...spent.values()].reduce((a, b) => a + b) / `+gameWall)
	bench.Judge("Our time in a frame of your game", perSecond/framesASecond, 0.3, " ms", "")
	report(t, map[string]float64{"ms/frame": perSecond / framesASecond})
}
