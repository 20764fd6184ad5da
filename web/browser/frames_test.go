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
	for _, text := range []string{"600 frames in 10.8 s", "<b>game.exe", "periodic-spike", "Phaser"} {
		b.untilText(text)
	}
	b.until(painted)

	b.pickFile("Dear diary, today the game stuttered.")
	b.untilText("That did not work")
	b.untilText("600 frames in 10.8 s")
	b.choose(".choice select", "1")
	b.untilText("300 frames in 6.0 s")
	b.choose(".choice select", "0")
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
	b.press("Replay with the cure")
	b.until(`ticklab.report().lanes[1].droppedSeconds > 2.8 && ticklab.report().lanes[0].droppedSeconds === 0`)
}

func TestRecordingThisBrowser(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Your frames")
	b.press("Record this browser for 10 s")
	b.until(`/\d+ frames in 1\d\.\d s, from this browser/.test(document.body.innerText)`)
}
