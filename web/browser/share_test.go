package browser

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/gif"
	"math"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
)

// catchFiles keeps what the page would download.
const catchFiles = `window.saved = {};
	HTMLAnchorElement.prototype.click = async function () { saved[this.download] = await (await fetch(this.href)).blob() }; 0`

func (b *tab) download(button, name string) []byte {
	b.Helper()
	b.press(button)
	b.eventually(fmt.Sprintf("saved[%q]", name))
	content, err := base64.StdEncoding.DecodeString(eval[string](b, fmt.Sprintf(`new Promise(done =>
		Object.assign(new FileReader(), {onload: e => done(e.target.result.split(",")[1])}).readAsDataURL(saved[%q]))`, name)))
	b.must(err)
	return content
}

func TestShareGivesSnippetsAndFiles(t *testing.T) {
	b := open(t, "?load=50&loop=variable&until=0.4&caption="+url.QueryEscape(hostile))
	b.untilWall(0.2)
	b.check(`!performance.getEntriesByType("resource").some(e => e.name.includes("NOTICES"))`)
	b.run(catchFiles)
	b.press("Share")
	b.untilText("Readers cannot reach this address")
	b.check(`document.querySelector(".share iframe").getBoundingClientRect().top < 400`)
	b.check(`(s => s.color !== s.backgroundColor)(getComputedStyle(document.querySelector(".share .offered button")))`)
	b.run(`document.querySelector(".share .offered button").click()`)
	b.until(`document.querySelector(".share iframe").src.includes("controls=")`)
	b.run(`navigator.clipboard.writeText = () => Promise.reject(new Error("denied")); 0`)
	b.press("Copy link")
	b.until(`(e => e.id === "share-text" && e.selectionEnd - e.selectionStart === e.value.length)(document.activeElement)`)

	if svg := string(b.download("SVG still", "ticklab.svg")); strings.Contains(svg, "<script") || !strings.Contains(html.UnescapeString(svg), hostile) {
		t.Errorf("the caption is not text in %.300s", svg)
	}
	if csv := b.download("Frames as CSV", "ticklab.csv"); !bytes.Contains(csv, []byte("\na,2,")) {
		t.Errorf("no frames in %s", csv)
	}
	film, err := gif.DecodeAll(bytes.NewReader(b.download("Animated GIF", "ticklab.gif")))
	if err != nil || len(film.Image) < 3 {
		t.Errorf("the GIF does not move: %v", err)
	}
	file := filepath.Join(t.TempDir(), "ticklab.html")
	b.must(os.WriteFile(file, b.download("Offline page", "ticklab.html"), 0o600))
	b.visit("file://" + file)
	b.check(`!document.querySelector("nav.reading").checkVisibility()`)
	b.untilWall(0.2)
	b.check(fmt.Sprintf(`document.querySelector(".caption").textContent === %q && !window.bad && ticklab.report().link.includes("load=50")`, hostile))
	b.check(`!performance.getEntriesByType("resource").some(e => e.name.startsWith("http"))`)
	if got := eval[string](b, `document.getElementById("notices").content.textContent`); got == "" || got != string(files["NOTICES.txt"]) {
		t.Errorf("the offline page has these notices: %.200q", got)
	}
}

func TestShareKeepsItsStagingForOneExperiment(t *testing.T) {
	const text = `document.getElementById("share-text").value`
	b := open(t, "")
	b.press("Share")
	b.until(`!` + text + `.includes("clock=")`)
	b.choose("#share-clock", "real")
	b.choose("#share-caption", "Mine")
	for range 2 {
		b.until(text + `.includes("caption=Mine") && ` + text + `.includes("clock=real")`)
		b.check(`ticklab.report().link.includes("clock=real")`)
		b.press("Close")
		b.press("Share")
	}
	b.press("Close")
	b.press("Examples")
	b.click("dialog :is(li, section) :is(a, button)")
	b.press("Share")
	b.until(`document.getElementById("share-text")`)
	b.check(`!` + text + `.includes("Mine")`)
}

func TestShareRefusesAGIFWithALetterThatNoFontHas(t *testing.T) {
	b := open(t, "?until=0.1&caption="+url.QueryEscape("é\U0010fff0"))
	b.run(catchFiles)
	b.press("Share")
	b.press("Animated GIF")
	b.untilText("save an SVG")
	b.check(`!saved["ticklab.gif"] && !document.querySelector(".job").innerText.includes("é")`)
}

func TestShareCancelsAGIF(t *testing.T) {
	b := open(t, "?until=60")
	b.run(catchFiles)
	b.press("Share")
	b.press("Animated GIF")
	b.until(`document.querySelector(".job progress")?.value > 0`)
	b.press("Cancel")
	b.until(`!document.querySelector(".job progress")`)
	b.check(`!saved["ticklab.gif"]`)
}

func TestShareAnExactRun(t *testing.T) {
	b := open(t, "?clock=real")
	b.untilWall(0.5)
	b.press("Spike")
	b.untilWall(2)
	b.press("Share")
	b.click("#share-exact")
	b.until(`document.getElementById("share-text").value.includes("#run=")`)
	address, want := eval[string](b, `document.getElementById("share-text").value`), b.report()

	b = newTab(t)
	b.visit(address)
	b.untilWall(want.Lanes[0].WallSeconds)
	for i, lane := range b.report().Lanes {
		if lane.Hash != want.Lanes[i].Hash {
			t.Errorf("got %+v, want %+v", lane, want.Lanes[i])
		}
	}
	b = newTab(t)
	b.visit(address[:len(address)-9])
	b.untilText("cut off or damaged")
}

func TestShareOffersAFileForALongRun(t *testing.T) {
	times, random := []time.Duration{0}, rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		times = append(times, times[i]+time.Duration(random.Int64N(30_000_000)))
	}
	b := open(t, "?"+share.Pack(sim.RecordOf(link.Default(), times)))
	b.run(catchFiles)
	b.press("Share")
	b.untilText("too long for a link")
	file := filepath.Join(t.TempDir(), "ticklab.html")
	b.must(os.WriteFile(file, b.download("Offline page", "ticklab.html"), 0o600))
	b.visit("file://" + file)
	b.untilWall(0.2)
	if lane := b.report().Lanes[0]; !slices.Contains(times, time.Duration(math.Round(lane.WallSeconds*1e9))) {
		t.Errorf("the file plays other frames: %+v", lane)
	}
}

func TestSnippetsSurviveTheirCompilers(t *testing.T) {
	const home = "https://example.org/lab/"
	query := "load=50&caption=" + url.QueryEscape(hostile)
	compiled := func(t *testing.T, command *exec.Cmd) string {
		var complaints strings.Builder
		command.Stderr = &complaints
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%v: %s%s", err, out, &complaints)
		}
		return string(out)
	}
	t.Run("MDX", func(t *testing.T) {
		_, err := os.Stat("../node_modules/@mdx-js/mdx")
		need(t, err, `run "npm ci" in web`)
		got := compiled(t, exec.Command("node", "--input-type=module", "-e", `
			import {evaluate} from "@mdx-js/mdx";
			const jsx = (type, props) => ({type, ...props});
			const frame = (await evaluate(process.argv[1], {jsx, jsxs: jsx, Fragment: "div"})).default({});
			console.log(frame.type, frame.title, new URL(frame.src).searchParams.get("caption"))`, snippetOf(home, query, "mdx")))
		if got != "iframe "+hostile+" "+hostile+"\n" {
			t.Errorf("got %s", got)
		}
	})
	t.Run("Hugo", func(t *testing.T) {
		_, err := exec.LookPath("hugo")
		need(t, err, "install hugo")
		dir := t.TempDir()
		for name, content := range map[string]string{
			"hugo.toml":          "[security]\nenableInlineShortcodes = true\n",
			"layouts/index.html": "{{ .Content }}",
			"content/_index.md":  "---\ntitle: x\n---\n" + snippetOf(home, query, "hugo"),
		} {
			name = filepath.Join(dir, name)
			_ = os.MkdirAll(filepath.Dir(name), 0o700) // a failure shows in the next line
			if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		compiled(t, exec.Command("hugo", "--source", dir))
		got, err := os.ReadFile(filepath.Join(dir, "public", "index.html"))
		if !strings.Contains(string(got), snippetOf(home, query, "iframe")) {
			t.Errorf("got %s, %v", got, err)
		}
	})
}
