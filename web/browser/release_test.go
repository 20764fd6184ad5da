package browser

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ticklab/web/internal/site"
)

// release is the commit that benchmarks compare with.
const release = "49b8718"

// released returns the release's site.
func released(t testing.TB) site.Files {
	t.Helper()
	built, err := releasedSite()
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// releasedSite builds the release from the checkout's history, with the release's own command.
var releasedSite = sync.OnceValues(func() (site.Files, error) {
	dir, err := os.MkdirTemp("", "ticklab-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("sh", "-ec", `git -C ../.. archive "$1" | tar -x -C "$2"; go -C "$2" run ./web/cmd/site`, "sh", release, dir)
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s, which needs the git history: %w\n%s", release, err, out)
	}
	paths, err := filepath.Glob(filepath.Join(dir, "dist", "site", "*"))
	built := site.Files{}
	for i := 0; i < len(paths) && err == nil; i++ {
		built[filepath.Base(paths[i])], err = os.ReadFile(paths[i])
	}
	return built, err
})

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
