package site

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"ticklab/web/internal/lzma"
)

// inlined lists the packages whose steps are the most or the heaviest, and those that draw each frame.
// Elsewhere inlining buys no speed that anybody sees, and would add 0.4 MB to the download.
var inlined = []string{
	"math", "math/bits", "time", "ticklab/sim", "ticklab/sim/clock", "ticklab/sim/display",
	"ticklab/sim/internal/detmath", "ticklab/sim/internal/digest", "ticklab/sim/internal/exact",
	"ticklab/sim/internal/lane", "ticklab/sim/internal/memo", "ticklab/sim/internal/random",
	"ticklab/sim/internal/scenes/art", "ticklab/sim/internal/scenes/kit",
	"ticklab/sim/internal/scenes/wall", "ticklab/sim/internal/scenes/stack",
}

// module is where the loader finds a WebAssembly module.
type module struct {
	Name     string // of the packed file
	Bytes    int    // in it
	Fallback string // the same as a classic script
}

// addModules builds the full page's module, and the smaller one for a figure of lanes.
func (f Files) addModules(root string, level lzma.Level) (full, figure module, err error) {
	var packed [2][]byte
	var errs [2]error
	var wait sync.WaitGroup
	// The second build finds its packages in Go's cache. Packing goes on meanwhile.
	for i, program := range []string{"./wasm", "./wasm/figure"} {
		wasm, err := Compile(root, program)
		if err != nil {
			return module{}, module{}, err
		}
		wait.Go(func() { packed[i], errs[i] = packOnce(root, program, wasm, level) })
	}
	wait.Wait()
	return f.addModule("", packed[0]), f.addModule(".figure", packed[1]), errors.Join(errs[:]...)
}

// addModule uses ".bin" because every host serves that, and none takes it for a Content-Encoding.
func (f Files) addModule(kind string, packed []byte) module {
	script := fmt.Appendf(nil, "window.ticklabModuleText=%q;\n", base64.StdEncoding.EncodeToString(packed))
	return module{Name: f.add(kind+".wasm.bin", packed), Bytes: len(packed), Fallback: f.add(kind+".wasm.js", script)}
}

// Compile returns a main package as a module, linked with the slim go-app and not yet shrunk.
func Compile(root, program string) ([]byte, error) {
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
