package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// twoGames is a PresentMon capture of a game that stalls every second, and another.
func twoGames() string {
	text := "\ufeffApplication,ProcessID,SwapChainAddress,MsBetweenPresents\r\n"
	for i := range 600 {
		ms := 16.667
		if i%60 == 59 {
			ms = 100
		}
		text += fmt.Sprintf("<b>game.exe,1,0x1,%v\r\n", ms)
		if i%2 == 0 {
			text += "other.exe,2,0x2,20\r\n"
		}
	}
	return text
}

func (b *tab) pickFile(content string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "capture.csv")
	b.must(os.WriteFile(path, []byte(content), 0o644))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#frames-file"), []string{path}))
}

func TestACaptureIsDiagnosedReplayedAndShared(t *testing.T) {
	b := open(t, "?a.loop=variable&b.loop=godot")
	b.press("Your frames")
	b.pickFile(twoGames())
	for _, text := range []string{"600 frames in 10.8 s", "<b>game.exe", "These frames show a spike at regular times.", "Phaser"} {
		b.untilText(text)
	}
	b.until(painted)

	b.pickFile("Dear diary, today the game stuttered.")
	b.untilText("That did not work")
	b.untilText("600 frames in 10.8 s")
	b.pickFrom("Stream", "1")
	b.untilText("300 frames in 6.0 s")
	b.pickFrom("Stream", "0")
	b.untilText("600 frames in 10.8 s")

	b.run(`for (const [id, value] of [["frames-From", 0.5], ["frames-To", 1.5]]) {
		const e = document.getElementById(id); e.value = value; e.dispatchEvent(new Event("input")) }`)
	b.press("Share this stretch")
	b.until(`document.getElementById("share-text")?.value.includes("#run=")`)
	other := newTab(t)
	other.visit(eval[string](b, `document.getElementById("share-text").value`))
	b.press("Close")
	for _, each := range []*tab{b, other} {
		each.until(`document.getElementById("play").ariaLabel === "Play" && ticklab.report().lanes[0].wallSeconds > 0.9`)
	}
	if mine, theirs := b.report().Lanes, other.report().Lanes; mine[0].Hash != theirs[0].Hash || mine[1].Hash != theirs[1].Hash || mine[0].Scene["tunnelled"] > 1 || mine[0].Frames != 56 {
		t.Errorf("here %+v\nthere %+v", mine, theirs)
	}
}

// pickFrom sets the control that has a label.
func (b *tab) pickFrom(label, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`{const e = [...document.querySelectorAll(".frames label.choice")].find((l) => l.firstChild.data === %q).control;
		e.value = %q; e.dispatchEvent(new Event("change"))}`, label, value))
}

func TestAChoiceInYourFramesKeepsTheOthers(t *testing.T) {
	b := open(t, "?a.loop=variable&b.loop=fixed&c.loop=unity")
	b.press("Your frames")
	b.pickFile(twoGames())
	b.untilText("600 frames in 10.8 s")
	b.pickFrom("Stream", "1")
	b.untilText("300 frames in 6.0 s")
	b.pickFrom("Unit", "s")
	b.untilText("300 frames in 6000.0 s")
	b.pickFrom("Column", "ProcessID")
	b.untilText("300 frames in 600.0 s")
	b.pickFrom("Column", "auto")
	b.untilText("300 frames in 6000.0 s")
	b.pickFrom("Unit", "auto")
	b.untilText("300 frames in 6.0 s")

	b.run(`for (const [id, value] of [["frames-From", 1], ["frames-To", 3]]) {
		const e = document.getElementById(id); e.value = value; e.dispatchEvent(new Event("input")) }`)
	b.pickFrom("Your game's steps a second", "25")
	b.untilText("Unity, rate=25")
	b.until(`document.getElementById("frames-From").value === "1" && document.getElementById("frames-To").value === "3"`)

	const atTheRate = `ticklab.report().lanes.map((l) => l.steps).join() === "100,50,50"`
	b.press("Replay in the lanes")
	b.until(atTheRate)
	b.press("Your frames")
	b.pickFrom("Your game's steps a second", "100")
	b.untilText("Unity, rate=100")
	b.press("Share this stretch")
	b.until(`document.getElementById("share-text")?.value.includes("#run=")`)
	other := newTab(t)
	other.visit(eval[string](b, `document.getElementById("share-text").value`))
	other.until(`ticklab.report().lanes.map((l) => l.steps).join() === "100,200,200"`)
}

func TestTheAdviceForAFileCanBeFollowedInThePage(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.pickFile(strings.Repeat("cpu 3.5 ms, gpu 20 ms\ncpu 3.1 ms, gpu 21 ms\n", 100))
	b.untilText(`with “Column”, choose one of "cpu"`)
	b.pickFrom("Column", "gpu")
	b.untilText("200 frames in 4.1 s")

	b.pickFile("timestamp\n" + strings.Repeat("16\n17\n", 50))
	b.untilText("set “Numbers are” to lengths")
	b.pickFrom("Numbers are", "lengths")
	b.untilText("100 frames in 1.6 s")

	b.pickFile("fps\n" + strings.Repeat("60\n59\n20\n", 50))
	b.untilText("150 samples")
	b.untilText("To find stutter, record every frame")
	b.until(`!document.querySelector(".frames table, .frames .stretch")`)
}

func TestYourFramesCanBeReadAndPressedOnAPhone(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.do(chromedp.EmulateViewport(360, 740))
	b.pickFile(twoGames())
	b.untilText("600 frames in 10.8 s")
	b.pickFile("a,b\n1,2\n")
	b.untilText("Try again with")
	b.run(`document.querySelector(".frames details").open = true`)
	if faults := eval[[]string](b, `[...document.querySelectorAll(".frames, .frames *")].flatMap((e) => {
		const box = e.getBoundingClientRect(), name = e.outerHTML.slice(0, 60);
		if (!box.width || e.matches(".unseen")) return [];
		if (parseFloat(getComputedStyle(e).fontSize) < 12) return ["small text: " + name];
		if (e.matches("button, select, input, textarea, summary, .picker") && Math.min(box.width, box.height) < 44) return ["small target: " + name];
		return box.right > innerWidth && !e.closest(".wide") ? ["too wide: " + name] : [];
	})`); len(faults) > 0 {
		t.Error(strings.Join(faults, "\n"))
	}
}

func TestPastingAndDroppingFrames(t *testing.T) {
	b := open(t, "?v=1")
	b.run(`{const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["16.7 16.6 16.7"], "few.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))}`)
	b.untilText(`3 frames in 0.1 s, from "few.txt"`)
	b.run(fmt.Sprintf(`{const clipboardData = new DataTransfer(); clipboardData.setData("text", %q);
		document.getElementById("frames-text").dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}))}`, strings.Repeat("16.6834\n", 4000)))
	b.untilText("59.94 Hz")
	b.press("Replay with the cure")
	b.untilText("Recorded frames")
	b.until(`ticklab.report().lanes.length === 2 && ticklab.report().lanes[1].frames > 5`)
}

func TestACureIsReplayedFromJustBeforeItsFault(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	steady := strings.Repeat("20\n", 30_000) // ten minutes
	b.pickFile(steady + "3000\n" + steady[:3000] + "90\n" + steady[:3000])
	b.untilText("No frame came for 3.00 s at 600.0 s.")
	b.untilText("A lone hitch takes 90 ms")
	b.run(`{const e = document.getElementById("frames-To"); e.value = 5; e.dispatchEvent(new Event("input"))}`) // short of the fault
	b.press("Replay with the cure")
	b.until(`ticklab.report().lanes[1].droppedSeconds > 2.8 && ticklab.report().lanes[0].droppedSeconds === 0`)
}

func TestRecordingThisBrowser(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.press("Record this browser for 10 s")
	b.until(`/\d+ frames in 1\d\.\d s, from this browser/.test(document.body.innerText)`)
}

func (b *tab) reopenFrames() {
	b.Helper()
	b.visit(eval[string](b, `location.href`))
	b.press("Your frames")
}

func TestYourFramesAreKeptUntilTheyAreForgotten(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.pickFile(twoGames())
	b.untilText("600 frames in 10.8 s")
	b.pickFrom("Your game's steps a second", "25")
	b.untilText("Unity, rate=25")
	b.press("See the example")
	b.until(`location.search.includes("spike=")`)
	b.reopenFrames()
	for _, text := range []string{`600 frames in 10.8 s, from "capture.csv"`, "a spike at regular times", "Unity, rate=25"} {
		b.untilText(text)
	}

	b.pickFrom("Stream", "1")
	b.untilText("300 frames in 6.0 s")
	b.pickFrom("Unit", "s")
	b.untilText("300 frames in 6000.0 s")
	b.pickFile("Dear diary, today the game stuttered.")
	b.untilText("That did not work")
	b.reopenFrames()
	b.untilText("300 frames in 6000.0 s")

	b.press("Forget this capture")
	b.untilText("has forgotten")
	b.run(`ticklabBridge.keptFile("frames").then((file) => { window.gone = file === undefined }); 0`)
	b.until(`window.gone && !document.querySelector(".frames table")`)
}

func TestTheTableOfLoopsShowsSkippedFrames(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.pickFile(strings.Repeat("8.3333\n", 600))
	for name, want := range map[string]string{"Quake": "300 of 600", "p5.js": "300 of 600", "Unity": "all"} {
		b.until(fmt.Sprintf(`[...document.querySelectorAll(".frames tr")].find((r) => r.innerText.includes(%q))?.cells[1].innerText.trim() === %q`, name, want))
	}
}
