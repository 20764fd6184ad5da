package main

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sources holds a module's packages, by folder.
type sources map[string]string

var released = sources{
	"a":          `type T struct{ X int }; func (T) M() {}; func F(int) {}`,
	"b":          `import ("m/a"; "m/internal/c"); type I = c.I; func G(a.T) {}`,
	"internal/c": `type I interface{ M() }; func Private() {}`,
}

// write makes a module. A package with no source is left out.
func write(t *testing.T, module sources) string {
	dir := t.TempDir()
	save := func(name, content string) {
		path := filepath.Join(dir, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o700) // a failure shows in the next line
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("go.mod", "module m\ngo 1.26\n")
	for folder, source := range module {
		if source != "" {
			save(folder+"/x.go", "package "+filepath.Base(folder)+"\n"+source)
		}
	}
	return dir
}

func TestOnlyBreakingChangesAreReported(t *testing.T) {
	const moved = `import "m/internal/d"; type T = d.U; func F(int) {}`
	releaseDir := write(t, released)
	for name, c := range map[string]struct {
		edits sources
		want  string
	}{
		"an addition":         {sources{"e": `func New() {}`}, ""},
		"an internal removal": {sources{"internal/c": `type I interface{ M() }`}, ""},
		"a moved type":        {sources{"a": moved, "internal/d": `type U struct{ X int }; func (U) M() {}`}, ""},

		"a changed signature":      {sources{"a": `type T struct{ X int }; func (T) M() {}; func F(string) {}`}, "F: changed"},
		"a removed name":           {sources{"a": `type T struct{ X int }; func (T) M() {}`}, "F: removed"},
		"a removed package":        {sources{"b": ""}, "package m/b: removed"},
		"a field lost in moving":   {sources{"a": moved, "internal/d": `type U struct{}; func (U) M() {}`}, "T.X: removed"},
		"a method lost in moving":  {sources{"a": moved, "internal/d": `type U struct{ X int }`}, "M: removed"},
		"a change behind an alias": {sources{"internal/c": `type I interface{ M(); N() }`}, "I.N: added"},
	} {
		t.Run(name, func(t *testing.T) {
			edited := maps.Clone(released)
			maps.Copy(edited, c.edits)
			changes, err := breakingChanges(releaseDir, write(t, edited))
			got := strings.Join(changes, "\n")
			if err != nil || (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
				t.Errorf("got %q (%v), want %q", got, err, c.want)
			}
		})
	}
}

func TestCodeThatDoesNotCompileIsNotPassed(t *testing.T) {
	if _, err := breakingChanges(write(t, released), write(t, sources{"a": `var X Missing`})); err == nil {
		t.Error("no error")
	}
}
