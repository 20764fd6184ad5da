package games

import (
	"bytes"
	"encoding/base64"
	"html"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The tests' findings are not those of whichever pull request runs them.
func init() { _ = os.Unsetenv("GITHUB_ACTIONS") }

func TestTheReportShowsTheLineAndWhatEachLaneDrew(t *testing.T) {
	const page = `<!doctype html><canvas width="900" height="20"></canvas><script>
const g = document.querySelector("canvas").getContext("2d"), bar = {width: 0};
requestAnimationFrame(function frame() {
  bar.width += 2;
  g.fillStyle = "red";
  g.fillRect(0, 0, bar.width, 20);
  requestAnimationFrame(frame);
});
</script>`
	game, out := filepath.Join(t.TempDir(), "index.html"), filepath.Join(t.TempDir(), "new", "report")
	if err := os.WriteFile(game, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, errs, status := ticklab(t, "check", "--seconds", "2", "--watch", "bar.width", "--report", out, game); status != 3 {
		t.Fatalf("status %d: %s", status, errs)
	}
	content, _ := os.ReadFile(filepath.Join(out, "index.html"))
	report := html.UnescapeString(string(content))
	if _, err := os.Stat(filepath.Join(out, "ticklab-input.json")); err != nil || !strings.Contains(report, "bar.width += 2;</mark>") || !strings.Contains(report, "<polyline") {
		t.Fatalf("%v, or the line or the chart is missing:\n%.6000s", err, report)
	}
	pictures := regexp.MustCompile(`base64,([^"]+)"`).FindAllStringSubmatch(report, -1)
	if len(pictures) != 6 {
		t.Fatalf("there are %d pictures", len(pictures))
	}
	for i, want := range []int{120, 240, 576} { // at the end
		file, _ := base64.StdEncoding.DecodeString(pictures[3+i][1])
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		red := 0
		for x := range picture.Bounds().Dx() {
			if _, green, _, _ := picture.At(x, 10).RGBA(); green == 0 {
				red++
			}
		}
		if red < want || red > want+2 {
			t.Errorf("the bar in lane %d is %d px long, not %d", i+1, red, want)
		}
	}
}
