package browser

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/app/course"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/sim/share"
	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
)

const (
	codeEditor  = `document.querySelector("ticklab-editor")`
	codeFetches = `performance.getEntriesByType("resource").filter(r => /\.(engine|editor)\.js/.test(r.name)).length`
)

var withQuickJS = script.Catalog(native.Engine{})

// needCode skips a test of Your code if the site was built without npm.
func needCode(t testing.TB) {
	t.Helper()
	if chrome != nil && !strings.Contains(string(files["index.html"]), ".engine.js") {
		need(t, os.ErrNotExist, "Your code needs npm")
	}
}

// codeLink returns a query with some code under a key.
func codeLink(query, key, code string) string {
	q, _ := link.ParseQuery(query)
	lane, name := link.SplitKey(key)
	return "?" + append(q, link.Pair{Lane: lane, Name: name, Value: code}).String()
}

// typeCode replaces all of the editor's text, as pasting does.
func (b *tab) typeCode(text string) {
	b.Helper()
	b.until(codeEditor + `?.shadowRoot`)
	b.run(`{const e = ` + codeEditor + `.shadowRoot.querySelector(".cm-content"); e.focus();
		e.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: !/Mac/.test(navigator.platform), metaKey: /Mac/.test(navigator.platform)}))}`)
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.must(err)
	b.until(fmt.Sprintf("%s.value === %q", codeEditor, text))
}

func TestWritingALoopInThePage(t *testing.T) {
	needCode(t)
	b := open(t, "?v=1")
	b.untilWall(0.3)
	b.check(codeFetches + ` === 0`)
	b.press("Your code")
	b.typeCode(strings.Replace(script.StarterLoop, "1 / 60", "1 / 10", 1))
	b.until(`(l => l.wallSeconds > 1 && l.steps < 11 * l.wallSeconds)(ticklab.report().lanes[0])`)

	broken := "console.log('<img src=x onerror=window.bad=1>');\nmissing();\n"
	b.typeCode(broken)
	b.untilText("Line 2: ReferenceError")
	b.untilText("<img src=x")
	b.until(codeEditor + `.shadowRoot.querySelector(".error-line")?.textContent === "missing();"`)
	b.check(`!window.bad && ticklab.report().warnings.length === 0`)
	b.do(chromedp.KeyEvent(kb.Tab))
	b.check(`document.activeElement !== ` + codeEditor)

	// Back returns to the text, and a reload keeps even what was typed just before it.
	b.choose("#code-examples", "drag")
	b.untilText("The lanes part at")
	b.run(`window.stale = true; history.back()`)
	holds := func(text string) {
		b.Helper()
		b.untilReloaded(fmt.Sprintf("!window.stale && %s?.value === %q", codeEditor, text))
	}
	holds(broken)
	b.run(`window.stale = true; addEventListener("change", e => e.stopPropagation(), true)`) // the page never hears of it
	b.run(`(function reloadOnceTyped() { ` + codeEditor + `.value.startsWith("x") ? location.reload() : requestAnimationFrame(reloadOnceTyped) })()`)
	b.run(codeEditor + `.shadowRoot.querySelector(".cm-content").focus()`)
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: "x"})
	b.must(err)
	holds("x" + broken)
}

func TestThePageAndTheCommandAgreeOnCode(t *testing.T) {
	needCode(t)
	b := open(t, "?loop=code&autoplay=0")
	links := []string{
		codeLink("scene=code&jitter=9", "scenecode", `let x = 1;
function update(dt) {
  x = Math.sin(x + dt) + Math.exp(-x * dt) + Math.pow(1.1, x) / 3 + Math.random() + Math.atan2(x, 2) + Math.log(x * x + 1) / 9;
  watch("x", x); watch("date", new Date().getHours() + Date.now() + performance.now());
}`),
	}
	for _, x := range course.Examples() {
		links = append(links, x.Experiment(withQuickJS).String())
	}
	for _, address := range links {
		contents, err := share.Read(withQuickJS, address)
		b.must(err)
		report, err := contents.Simulate(sim.Seconds(2))
		b.must(err)
		text, err := json.Marshal(report)
		b.must(err)
		var want any
		b.must(json.Unmarshal(text, &want))
		if got := eval[any](b, fmt.Sprintf("ticklab.run(%q, {seconds: 2})", address)); !reflect.DeepEqual(got, want) || len(report.Warnings) > 0 {
			t.Errorf("the page has\n%v\nand the command\n%v", got, want)
		}
	}
}

func TestBadCodeStopsOnlyItsLaneInThePage(t *testing.T) {
	needCode(t)
	b := open(t, "?loop=code&autoplay=0")
	for code, want := range map[string]string{
		"let a;\nlet b = ;":                                                 "line 2: SyntaxError",
		"for (;;) try { for (;;); } catch {}":                               "does not return",
		"/(a+)+b/.test('a'.repeat(50))":                                     "does not return",
		"(async () => { for (;;) await 0; })()":                             "does not return",
		"let a;\nconst f = () => [1].map(f); f()":                           "line 2: its calls go too deep",
		"JSON.parse('['.repeat(500000))":                                    "too deep",
		"for (const a = []; ; ) a.push(new Float64Array(1e6))":              "more than 64 MB",
		"const a = []; setInterval(() => a.push(new Float64Array(1e5)), 9)": "more than 64 MB",
		"update(0 / 0)": "NaN",
		"throw [typeof fetch, typeof localStorage, typeof parent, typeof ticklab, typeof WebAssembly].join()": "undefined,undefined,undefined,undefined,undefined",
	} {
		report := eval[sim.Report](b, fmt.Sprintf("ticklab.run(%q, {seconds: 4})", codeLink("a.loop=code&b.loop=code", "a.loopcode", code)))
		if len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0], want) || report.Lanes[1].Steps != 240 {
			t.Errorf("%s\ngave %q, and lane b took %d steps; want %q", code, report.Warnings, report.Lanes[1].Steps, want)
		}
	}
}

func TestALinksCodeWaitsAndThenGoesOffline(t *testing.T) {
	needCode(t)
	b := open(t, codeLink("loop=code", "loopcode", "// </script><!--<script>\n"+script.StarterLoop))
	b.until(codeEditor + `?.value.includes("</script>")`)
	b.check(codeFetches + ` === 1 && ticklab.report().lanes[0].steps === 0`)
	b.press("Run this code")
	b.untilWall(0.3)

	b.run(`{const make = URL.createObjectURL; URL.createObjectURL = blob => make(window.savedPage = blob)}`)
	b.check(`await ticklabBridge.saveOffline(ticklab.report().link, "https://lab.example/") === ""`)
	path := filepath.Join(t.TempDir(), "ticklab.html")
	b.must(os.WriteFile(path, []byte(eval[string](b, `savedPage.text()`)), 0o600))
	b.visit("file://" + path)
	b.press("Run this code")
	b.untilWall(0.3)
	b.until(codeEditor + `?.value.includes("</script>")`)
}

func TestAPassedExerciseIsStillTickedAfterAReload(t *testing.T) {
	needCode(t)
	b := open(t, "?exercise=clamp")
	b.typeCode(script.StarterLoop)
	b.press("Check my code")
	b.untilText("Passed")
	b.visit(origin + "/?v=1")
	b.press("Lessons")
	b.until(`document.querySelector(".lessons li:has(.done)")?.innerText.includes("Add the clamp")`)
}

func TestAnEmbeddedExerciseTellsItsHost(t *testing.T) {
	needCode(t)
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="lab" src="?exercise=accumulator" sandbox="allow-scripts"></tick-lab>
		<script>lab.addEventListener("finished", e => window.done = e.detail)</script>`)
	b.eventually(`await wall(lab) > 0.3`)
	const check = `document.getElementById("code-check").click()`
	b.eventually(fmt.Sprintf("await inside(lab, %q)", `!!`+codeEditor))
	b.run(fmt.Sprintf("inside(lab, %q)", check))
	b.eventually(`await inside(lab, "document.body.innerText.includes('Not yet')")`)
	b.eventually(`await inside(lab, "document.documentElement.scrollHeight <= innerHeight")`)
	b.check(`!window.done`)

	b.run(fmt.Sprintf("lab.set({loopcode: %q})", script.StarterLoop))
	b.eventually(fmt.Sprintf("await inside(lab, %q)", codeEditor+`.value.includes("while")`))
	b.run(fmt.Sprintf("inside(lab, %q)", check))
	b.until(`window.done?.kind === "exercise" && done.name === "accumulator"`)
}

func TestASiteWithoutNpmSaysWhyYourCodeIsMissing(t *testing.T) {
	b := newTab(t)
	bare := maps.Clone(files)
	maps.DeleteFunc(bare, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".wasm.js") }) // slow to compress
	bare["index.html"] = regexp.MustCompile(`ticklab-\w+\.(engine|editor)\.js`).ReplaceAll(files["index.html"], nil)
	b.visit(listenOn(t, serve.Handler(bare)))
	b.press("Your code")
	b.untilText("Install Node.js with npm")
	b.until(`ticklab.report().lanes[1].steps > 10`)
}

func TestYourCodeIsAccessible(t *testing.T) {
	needCode(t)
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	need(t, err, "run npm ci in web/")
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 740))
	printing := strings.Replace(script.StarterScene, "x += 120 * dt;", "x += 2; console.log('x'.repeat(99));", 1)
	for _, theme := range []string{"light", "dark"} {
		inspect := func(view string) {
			b.run(string(axe) + ";0")
			all := fmt.Sprintf("(async () => { window.faults = []; await %s(%q); %s(%[2]q); return faults })()", axeCheck, theme+" "+view, widthCheck)
			for _, fault := range eval[[]string](b, all) {
				t.Error(fault)
			}
		}
		b.visit(origin + "/" + codeLink("scene=code&a.loop=code&b.loop=variable&b.hz=30&until=1&theme="+theme, "scenecode", printing+"// "+theme)) // code that was edited in one theme needs no consent in the next
		b.press("Run this code")
		b.untilText("The lanes part at")
		b.typeCode(printing + "console.log('text'); null.x; // a comment")
		b.press("Check my code")
		b.untilText("has found a fault")
		b.run(`document.querySelectorAll("details").forEach(d => d.open = true)`)
		inspect("a scene")
		b.visit(origin + "/?exercise=clamp&autoplay=0&theme=" + theme)
		b.press("Check my code")
		b.untilText("no-clamp")
		inspect("an exercise")
	}
}

// thirtyLines is a loop of the size that an exercise ends with.
const thirtyLines = `class Loop {
  constructor(rate) {
    this.step = 1 / rate;
    this.owed = 0;
    this.last = undefined;
    this.recent = [];
  }

  smooth(elapsed) {
    this.recent.push(elapsed);
    if (this.recent.length > 4) this.recent.shift();
    return this.recent.reduce((sum, each) => sum + each, 0) / this.recent.length;
  }

  frame(now) {
    this.last ??= now;
    const elapsed = Math.min((now - this.last) / 1000, 0.25);
    this.last = now;
    this.owed += elapsed;
    watch("mean frame", this.smooth(elapsed));
    while (this.owed >= this.step) {
      update(this.step);
      this.owed -= this.step;
    }
    draw(this.owed / this.step);
    requestAnimationFrame((next) => this.frame(next));
  }
}
const loop = new Loop(60);
requestAnimationFrame((now) => loop.frame(now));
`

// BenchmarkThreeLanesOfCode is all script in a frame, painting included. The goal is 2 ms.
func BenchmarkThreeLanesOfCode(t *testing.B) {
	needCode(t)
	for _, call := range []string{"Math.max", "watch"} { // the second adds a chart
		t.Run("chart="+strconv.FormatBool(call == "watch"), func(t *testing.B) {
			b := probed(t, "")
			b.visit(origin + "/" + codeLink("a.loop=code&b.loop=code&c.loop=code", "loopcode", strings.Replace(thirtyLines, "watch", call, 1)))
			b.press("Run this code")
			time.Sleep(10 * time.Second) // for the browser to optimise the modules
			ms := b.watch("ms", 5*time.Second)
			b.check(`ticklab.report().lanes.every(lane => lane.steps > 600)`)
			bench.Judge("Script time in a frame, three lanes of code, chart="+strconv.FormatBool(call == "watch"), bench.Median(ms), 2, " ms", "")
			report(t, map[string]float64{"median-ms": bench.Median(ms), "p99-ms": ms[len(ms)*99/100]})
		})
	}
}

// BenchmarkCheckOfALoop is from the click to the verdict, the first time, while the lane plays. The goal is 1 s.
func BenchmarkCheckOfALoop(t *testing.B) {
	needCode(t)
	b := open(t, codeLink("loop=code", "loopcode", thirtyLines))
	b.press("Run this code")
	b.untilWall(1)
	ms := eval[float64](b, `new Promise(done => {
		const start = performance.now();
		new MutationObserver(() => document.querySelector(".marking") && done(performance.now() - start))
			.observe(document.body, {childList: true, subtree: true});
		document.getElementById("code-check").click();
	})`)
	b.untilText("The check finds nothing wrong")
	bench.Judge("Checking a loop in the page", ms/1000, 1, " s", "")
	report(t, map[string]float64{"ms": ms})
}
