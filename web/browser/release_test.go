package browser

import (
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"ticklab/web/internal/serve"
	"ticklab/web/internal/site"
)

// release is the commit that benchmarks compare with.
const release = "49b8718"

// releasedOrigin serves the release's site, and returns its address.
func releasedOrigin(t testing.TB) string {
	t.Helper()
	released, err := releasedSite()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(serve.Handler(released))
	t.Cleanup(server.Close)
	return server.URL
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
	released := site.Files{}
	for i := 0; i < len(paths) && err == nil; i++ {
		released[filepath.Base(paths[i])], err = os.ReadFile(paths[i])
	}
	return released, err
})
