package browser

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ticklab/web/browser/internal/bench"
	"ticklab/web/internal/site"
)

// noWorse is the most that a figure may be, as a multiple of the base's. It leaves room for noise.
const noWorse = 1.1

// baseSite returns the site of the base commit.
func baseSite(t testing.TB) site.Files {
	t.Helper()
	built, err := buildBase()
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// buildBase builds the base commit from the checkout's history, with that commit's own command.
var buildBase = sync.OnceValues(func() (site.Files, error) {
	dir, err := os.MkdirTemp("", "ticklab-base")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := bench.InBase(dir, "go", "run", "./web/cmd/site"); err != nil {
		return nil, err
	}
	return readSite(os.DirFS(filepath.Join(dir, "dist", "site")))
})

func readSite(folder fs.FS) (site.Files, error) {
	built := site.Files{}
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			built[path], err = fs.ReadFile(folder, path)
		}
		return err
	})
	return built, err
}

// helloSite is go-app's hello world under the plainest loader that there can be.
func helloSite(t *testing.B) site.Files {
	path := filepath.Join(t.TempDir(), "app.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/hello")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	module, _ := os.ReadFile(path)
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		t.Fatal(err)
	}
	return site.Files{"app.wasm": module, "index.html": fmt.Appendf(nil, `<body><div></div><script>%s
		const go = new Go();
		fetch("app.wasm").then(r => WebAssembly.instantiateStreaming(r, go.importObject))
			.then(({instance}) => { go.run(instance); window.shown = performance.now() })</script>`, runtime)}
}
