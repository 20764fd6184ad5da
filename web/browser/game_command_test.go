package browser

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/sim/check"
)

// chaser follows the pointer by a set share in each frame, and has one spark that is only for show.
const chaser = `<!doctype html><canvas width="600" height="200"></canvas><script>
const g = document.querySelector("canvas").getContext("2d"), cat = {x: 0, aim: 0};
onpointermove = event => cat.aim = event.clientX;
requestAnimationFrame(function frame() {
  cat.x += (cat.aim - cat.x) * 0.02;
  g.clearRect(0, 0, 600, 200);
  g.fillRect(cat.x, 50, 40, 40);
  g.strokeRect(Math.random() * 600, 150, 2, 2);
  window.ticklab?.watch("x", cat.x);
  requestAnimationFrame(frame);
});
</script>`

func TestThePagesCommandGivesThePagesResult(t *testing.T) {
	b := newTab(t)
	dir := t.TempDir()
	game, capture := filepath.Join(dir, "path", "to", "game"), filepath.Join(dir, "slow.csv")
	b.must(os.MkdirAll(game, 0o755))
	b.must(os.WriteFile(filepath.Join(game, "index.html"), []byte(chaser), 0o644))
	b.must(os.WriteFile(capture, []byte("frametime_ms\n"+strings.Repeat("20.5\n19.25\n", 20)), 0o644))
	b.visit(playground(t, game))
	b.press("Machines")
	b.until(`document.querySelector("#game-capture-b")`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#game-capture-b"), []string{capture}))
	b.until(`document.querySelector(".game-lane.lane-b b").textContent === "slow.csv"`)
	b.press("Restart")
	b.press("Cancel")
	b.press("Check in CI")
	x, y := b.point(".game-lane.lane-a .game-screen", 0.8, 0.5)
	b.until(`document.querySelector(".game-slot iframe")?.dispatchEvent(new PointerEvent("pointermove", {bubbles: true, isPrimary: true,
		clientX: ` + strconv.Itoa(int(x)) + `, clientY: ` + strconv.Itoa(int(y)) + `})), document.body.innerText.includes("Save input")`)
	b.untilGameWall(eval[float64](b, gameWall) + 2)

	b.run(catchFiles)
	for _, file := range [][2]string{{"Save input", "ticklab-input.json"}, {"Save lane B's frames", "ticklab-frames-b.csv"}} {
		b.must(os.WriteFile(filepath.Join(dir, file[1]), b.download(file[0], file[1]), 0o644))
	}
	b.untilChecked("It depends on the frame rate")
	shown := eval[string](b, `document.querySelector(".game-findings").textContent`)

	if out, err := exec.Command("go", "build", "-o", dir, "ticklab/sim/cmd/ticklab").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	command := exec.Command("sh", "-c", "./"+eval[string](b, `document.querySelector(".game-ci input").value`)+" --json")
	command.Dir = dir
	out, _ := command.Output() // its status is 3
	var result check.Result
	b.must(json.Unmarshal(out, &result))
	want := append([]string{result.Played.String(), "a capture", "The input was pointer"}, result.Remarks...)
	for _, f := range result.Findings {
		want = append(want, f.Place(), f.Evidence, f.Proof)
	}
	for _, text := range want {
		if !strings.Contains(shown, text) {
			t.Errorf("the command says %q, and the page %q", text, shown)
		}
	}
	if count := eval[int](b, `document.querySelectorAll(".game-finding").length`); result.Verdict != check.Differs || len(result.Findings) != count {
		t.Errorf("the page has %d findings, and %v gives %s", count, command.Args, out)
	}
}
