package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ticklab/sim/check"
)

// The tests' findings are not those of whichever pull request runs them.
func init() { _ = os.Unsetenv("GITHUB_ACTIONS") }

func gravity() check.Result {
	result := check.NewResult(check.Differs)
	result.Findings = []check.Finding{{
		Kind: check.PerFrame, Subject: "this.fall", File: "src/player.ts", Line: 41, Column: 5, Code: "    this.fall += 15;",
		Evidence: "It adds 100%.", Fix: "    this.fall += 900 * dt;", Proved: true, Proof: "With that change, the three lanes agree.",
	}}
	return result
}

func shown(t *testing.T, result check.Result, folder string, asJSON bool) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if err := showResults(&out, &errs, []check.Result{result}, folder, asJSON); err != nil {
		t.Fatal(err)
	}
	return out.String(), errs.String()
}

func TestAFindingReadsLikeACompilersError(t *testing.T) {
	const want = `verdict: differs

src/player.ts:41:5: this.fall depends on the frame rate (per-frame)
   41 |     this.fall += 15;
It adds 100%.
Try:        this.fall += 900 * dt;
With that change, the three lanes agree.
`
	if got, _ := shown(t, gravity(), "", false); got != want {
		t.Errorf("it printed\n%s", got)
	}
}

func TestGitHubGetsFindingsOnTheRepositorysLines(t *testing.T) {
	top := t.TempDir()
	source := filepath.Join(top, "a,b", "src", "player.ts")
	if err := os.MkdirAll(filepath.Dir(source), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(source, []byte("this.fall += 15;"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(top, "a,b"))
	t.Setenv("GITHUB_ACTIONS", "true")
	t.Setenv("GITHUB_WORKSPACE", top)
	const want = "::error file=a%2Cb/src/player.ts,line=41,col=5,title=this.fall depends on the frame rate (per-frame)::" +
		"It adds 100%25.%0ATry: this.fall += 900 * dt;%0AWith that change, the three lanes agree.\n"
	if stdout, _ := shown(t, gravity(), "dist", false); !strings.HasSuffix(stdout, "\n"+want) {
		t.Errorf("it printed\n%s", stdout)
	}
	if stdout, stderr := shown(t, gravity(), "dist", true); !json.Valid([]byte(stdout)) || stderr != want {
		t.Errorf("with --json it printed\n%s\n%s", stdout, stderr)
	}
}

func TestNoTextOfAGameSteersTheTerminal(t *testing.T) {
	t.Setenv("GITHUB_ACTIONS", "true")
	const text = "::forged::\x1b[2J\u009b\u202e\r\nforged ##[error]"
	result := check.NewResult(check.Differs)
	result.Remarks, result.Played.Machines, result.Played.Pressed, result.Played.File = []string{text}, []string{text}, []string{text}, text
	result.Watches = []check.Watch{{Name: text}}
	result.Findings = []check.Finding{{Kind: check.Error, Evidence: text, Cure: text, File: text, Line: 1, Code: text, Subject: text, Fix: text, Proof: text}}
	plain, _ := shown(t, result, "", false)
	asJSON, _ := shown(t, result, "", true)
	_, missingGame, _ := ticklab("check", text+".html")
	table, missingLoop, _ := ticklab("check", "--loop-code", text+".js", "other.js")
	for _, out := range []string{plain, asJSON, missingGame, table, missingLoop} {
		forged := strings.Contains(out, "\nforged") || strings.Contains("\n"+out, "\n::forged") || strings.Contains(out, "##[")
		if forged || strings.ContainsAny(out, "\x1b\u009b\u202e\r") || !strings.Contains(out, "forged") {
			t.Errorf("it printed %q", out)
		}
	}
	var read check.Result
	if err := json.Unmarshal([]byte(asJSON), &read); err != nil || read.Remarks[0] != text {
		t.Errorf("the JSON holds %q: %v", read.Remarks, err)
	}
}
