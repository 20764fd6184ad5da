package rewrite

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"ticklab/sim/check/game/lines"
)

// sitesIn returns the sites of a script at /dist/main.js.
func sitesIn(t *testing.T, code string, load Load) []lines.Site {
	t.Helper()
	program, err := parse(code)
	if err != nil {
		t.Fatal(err)
	}
	w := newWalker(code, "site")
	w.statements(program.Body)
	return newOrigin(code, 0, len(code), "/dist/main.js", load).describe(w)
}

const typed = `interface Body { fall: number }
const GRAVITY = 15;

export class Player implements Body {
  fall = 0;
  step(dt: number): void {
    /* é😀 */ this.fall += GRAVITY;
  }
}
(window as any).player = new Player();
`

func TestASourceMapLeadsToTheOriginalLine(t *testing.T) {
	for _, minify := range []bool{false, true} {
		for _, kind := range []api.SourceMap{api.SourceMapInline, api.SourceMapExternal} {
			built := api.Transform(typed, api.TransformOptions{
				Loader: api.LoaderTS, Sourcefile: "../../src/player.ts", Sourcemap: kind, Format: api.FormatIIFE,
				MinifyIdentifiers: minify, MinifySyntax: minify, MinifyWhitespace: minify,
			})
			code := string(built.Code)
			if kind == api.SourceMapExternal {
				code += "//# sourceMappingURL=main.js.map\n"
			}
			sites := sitesIn(t, code, func(address string) []byte { return map[string][]byte{"/dist/main.js.map": built.Map}[address] })
			at := len(sites) - 1
			got := fmt.Sprintf("%s:%d:%d %s|%s", sites[at].File, sites[at].Line, sites[at].Column, sites[at].Code, sites[at].Fixes[lines.Scale])
			if want := "../src/player.ts:7:15     /* é😀 */ this.fall += GRAVITY;|    /* é😀 */ this.fall += GRAVITY * «frames»;"; got != want {
				t.Errorf("minified %v: got %q, want %q", minify, got, want)
			}
		}
	}
}

func TestAMinifiedLineIsGivenAsAnExcerpt(t *testing.T) {
	for _, sourceMap := range []string{"", "\n//# sourceMappingURL=missing.map", "\n//# sourceMappingURL=data:application/json;base64,e30"} {
		site := sitesIn(t, strings.Repeat("f();", 100)+"function u(){a.b+=2,g()}"+sourceMap, nil)[0]
		if site.File != "dist/main.js" || site.Column != 414 || site.Code != "a.b+=2" || !site.Excerpt {
			t.Errorf("got %+v", site)
		}
	}
}

func TestIgnoreCountsOnTheLineAndInACommentAbove(t *testing.T) {
	sites := sitesIn(t, "function f() {\r\n a++; // ticklab-ignore\r\n b++;\r\n // ticklab-ignore: a flicker\r\n c++;\r\n d++ }", nil)
	for i, want := range []bool{true, false, true, false} {
		if sites[i].Ignored != want {
			t.Errorf("got %+v", sites[i])
		}
	}
}

func TestWhatCannotBeRewrittenRunsAsItIsAndSaysWhy(t *testing.T) {
	const moves = "function f() { x += 2 }"
	for reason, code := range map[string]string{
		"it is over 10 MB":               moves + strings.Repeat(" ", LargestScript),
		"it could not be parsed (line 2": moves + "\n@decorated class A {} // the end",
	} {
		trailer, kept := strings.CutPrefix(string(Script([]byte(code), "/big.js", nil)), code)
		if !kept || !strings.Contains(trailer, `{"file":"big.js","reason":"`+reason) {
			t.Errorf("%s: got %.200q", reason, trailer)
		}
	}
}

func TestThePagesOwnScriptsAreRewrittenAndStillAllowed(t *testing.T) {
	const script = "\r\nfunction f() { x += 2 }"
	hash := func(code string) string {
		sum := sha256.Sum256([]byte(strings.ReplaceAll(code, "\r\n", "\n")))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	untouched := `<script type="x-shader">` + script + `</script><!-- <script>` + script + `</script> --><script src="//far/a.js" integrity="sha256-a"></script>`
	page := `<meta http-equiv="Content-Security-Policy" content="script-src ` + hash(script) + `">` + untouched +
		`<script src="a.js" integrity="sha256-a"></script><SCRIPT type=module>` + script + "</SCRIPT>\n"
	response := serve(t, "document", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		w.Header().Set("Content-Security-Policy", "script-src "+hash(script))
		fmt.Fprint(w, page)
	})
	got := response.Body.String()
	inline := regexp.MustCompile(`(?s)type=module>(.*)</SCRIPT>`).FindStringSubmatch(got)[1]
	for _, want := range []string{untouched, `src="a.js" data-integrity=`, hash(inline), `\"line\":4,`} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
	if response.Header().Get("Content-Security-Policy") != "script-src "+hash(inline) || strings.Count(got, "\n") != strings.Count(page, "\n") {
		t.Errorf("got %v and %s", response.Header(), got)
	}
}

func serve(t *testing.T, use string, game http.HandlerFunc) *httptest.ResponseRecorder {
	request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/file", nil), httptest.NewRecorder()
	request.Header.Set("Sec-Fetch-Dest", use)
	Handler(game).ServeHTTP(response, request)
	return response
}

func TestOnlyWhatRunsInTheLaneIsRewritten(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	fmt.Fprint(packer, "function f() { x += 2 }")
	packer.Close()
	for use, want := range map[string]bool{"script": true, "worker": false, "empty": false} {
		response := serve(t, use, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/javascript")
			w.Header().Set("Content-Encoding", "gzip")
			fmt.Fprint(w, packed.String())
		})
		if strings.Contains(response.Body.String(), runtime) != want || !want && response.Body.String() != packed.String() {
			t.Errorf("%s: got %q", use, response.Body)
		}
	}
}

var inserted = regexp.MustCompile(`(?s)` + regexp.QuoteMeta(openMark) + `.*?` + regexp.QuoteMeta(closeMark))

// Whatever parses is rewritten by insertions alone, keeps its lines, and is still valid to a second parser.
func FuzzScript(f *testing.F) {
	for _, body := range []string{
		"x += (a + b) * c; o.p[i++] *= (1, 2); y = (y + 1) % n; z = z * 0.9 + (w) * 0.1",
		"a++\n(b)\n--c\n[d]; return 1/++e, /x/.test(s--)",
		"if ((t += dt) > 1 && !(a.x < 0 || (a.x) > 9)) { t = (0); v.add((u)); this.s = k * dt }",
		"if (Math.random() < p) q.push(import('m')); for (x += 1; ;) break; w <= 0 && (w = 1)",
		"const d = Math.hypot(a?.x, b) /* ( */; if (( // (\n d) < 5) x -= x / 8; else x = lerp(x, y, 0.1)",
		"class A { #x; f = () => this.#x++; static async *g() { a += await (yield) } }; [a = a + 1] = b; with (o) p++",
	} {
		f.Add("function f() { " + body + " }")
	}
	f.Add("#!x\nimport a from 'a' with {type: 'json'}; export default () => a.b++ // end")
	isValid := func(code string) bool { return len(api.Transform(code, api.TransformOptions{}).Errors) == 0 }
	f.Fuzz(func(t *testing.T, code string) {
		got := string(Script([]byte(code), "/a.js", nil))
		if got != code && !strings.HasPrefix(got, code) && !strings.HasPrefix(inserted.ReplaceAllString(got, ""), code) {
			t.Fatalf("it did more than insert: %s", got)
		}
		if strings.Count(got, "\n") > strings.Count(code, "\n")+1 {
			t.Fatalf("it broke lines: %s", got)
		}
		if _, err := parse(code); err == nil && isValid(code) && (!isValid(got) || strings.Contains(got, "cannot rewrite") || strings.Contains(got, "be parsed")) {
			t.Fatalf("it failed: %s", got)
		}
	})
}

// BenchmarkRewritingABundle rewrites Phaser's minified build. The target is under 1 s for 1 MB.
func BenchmarkRewritingABundle(b *testing.B) {
	bundle, err := os.ReadFile("../../node_modules/phaser/dist/phaser.min.js")
	if err != nil {
		b.Skip(err)
	}
	for b.Loop() {
		if !bytes.Contains(Script(bundle, "/game.js", nil), []byte(openMark)) {
			b.Fatal("it was not rewritten")
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/(float64(len(bundle))/1e6), "s/MB")
}
