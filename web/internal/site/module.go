package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"ticklab/web/internal/asset"
)

// inlined lists the packages that run in every step or frame. Elsewhere inlining
// buys no speed that anybody sees, and would add 0.2 MB to the download.
var inlined = []string{
	"math", "math/bits", "time", "ticklab/sim", "ticklab/sim/internal/...",
	"ticklab/sim/clock", "ticklab/sim/loop", "ticklab/sim/scene/...", "ticklab/sim/display",
}

// compile returns a main package as a module, linked with the slim go-app.
func compile(root, program string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ticklab")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	modFile, err := slimModFile(root)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(dir, "ticklab.wasm")
	args := []string{"build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "-gcflags=all=-l"}
	for _, hot := range inlined {
		args = append(args, "-gcflags="+hot+"=")
	}
	if _, err := goTool(root, append(args, program)...); err != nil {
		return nil, explainLeftOut(err)
	}
	return os.ReadFile(out)
}

// goRuntime returns wasm_exec.js, the script that this version of Go needs in order to run a module.
func goRuntime(root string) ([]byte, error) {
	goRoot, err := goTool(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js"))
}

// locate returns a module's version and its folder in the module cache, fetching it if need be.
func locate(root, module string) (version, dir string, err error) {
	out, err := goTool(root, "mod", "download", "-json", module)
	if err != nil {
		return "", "", err
	}
	var found struct{ Version, Dir string }
	err = json.Unmarshal([]byte(out), &found)
	return found.Version, found.Dir, err
}

func goTool(root string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = root, &stderr
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, stderr.Bytes())
	}
	return string(out), nil
}

// Gzip compresses as far as the format allows.
func Gzip(content []byte) []byte { return asset.Gzip(content) }
