package site

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ticklab/web/npm"
)

const checkout = "../../.."

func TestWritingRemovesOnlyAnEarlierBuild(t *testing.T) {
	dir, earlier := t.TempDir(), Files{"ticklab-screenshot.png": nil}
	stale := earlier.add(".js", []byte("old"))
	for _, files := range []Files{earlier, {"index.html": nil, "docs/index.html": nil}} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]bool{stale: false, "ticklab-screenshot.png": true, "index.html": true, "docs/index.html": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("presence of %s should be %v", name, want)
		}
	}
}

// A deploy must not cost readers their cached files unless they have changed. The copy
// differs from the checkout in its path, its files' times, its lack of a git history and
// of an earlier build, so none of those may get into the site.
func TestTheSameSourceGivesTheSameSiteInAnotherFolder(t *testing.T) {
	skipIfShort(t)
	elsewhere := filepath.Join(t.TempDir(), "another place")
	for _, dir := range []string{"app", "sim", "wasm", "web/static", "web/internal", "docs"} {
		must(t, os.CopyFS(filepath.Join(elsewhere, dir), os.DirFS(filepath.Join(checkout, dir))))
	}
	code, err := fs.Glob(os.DirFS(checkout), "web/code/*.*")
	must(t, err)
	for _, name := range append(code, "go.mod", "go.sum", "README.md", npmReadme) {
		copyFile(t, filepath.Join(checkout, name), filepath.Join(elsewhere, name))
	}
	here, hereErr := Draft(checkout, "")
	there, thereErr := Draft(elsewhere, "")
	must(t, errors.Join(hereErr, thereErr))
	if !bytes.Contains(here["index.html"], []byte(`content="ticklab `+npm.Version()+`"`)) {
		t.Error("the page does not give the version")
	}
	if !maps.EqualFunc(here, there, bytes.Equal) {
		t.Errorf("the sites differ:\n%q\n%q", slices.Sorted(maps.Keys(here)), slices.Sorted(maps.Keys(there)))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	content, err := os.ReadFile(from)
	must(t, err)
	writeFile(t, to, string(content))
}
