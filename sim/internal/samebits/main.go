// Command samebits finds code that could make a run's state differ between processors.
//
// Go fuses x*y+z into one instruction on arm64 and amd64 v3 but not in wasm, and the
// results differ in the last bit. Drawing code may fuse, and may call math.Sin and its
// like. Everything else is state code, and is held to two rules:
//
//   - None of its functions has a fused instruction, including what is inlined into it.
//   - It uses no function or variable of drawing code, except to ask for a picture.
//
// Its arguments are package patterns. It prints a line for each fault, and fails if
// there is one.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
)

// drawingFile matches the paths of drawing code. .golangci.yml has the same list.
var drawingFile = regexp.MustCompile(`_draw\.go$|/sim/internal/scenes/([^/]+/draw\.go$|art/)|/sim/(display|picture)/`)

func main() {
	faults, err := check(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	for _, fault := range faults {
		fmt.Println(fault)
	}
	if len(faults) > 0 {
		os.Exit(1)
	}
}

func check(patterns []string) ([]string, error) {
	_, listing, err := goForARM(append([]string{"build", "-gcflags=-S", "-o", os.DevNull}, patterns...))
	if err != nil {
		return nil, err
	}
	uses, err := usesOfDrawing(patterns)
	return slices.Concat(fusedInState(listing), uses), err
}

// goForARM runs the go command for arm64, the processor on which the most is fused.
func goForARM(args []string) (stdout, stderr []byte, err error) {
	var log bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	cmd.Stderr = &log
	stdout, err = cmd.Output()
	if err != nil {
		const shown = 2000 // bytes: a listing has megabytes before the message
		return nil, nil, fmt.Errorf("go %s: %w\n%s", args[0], err, log.Bytes()[max(log.Len()-shown, 0):])
	}
	return stdout, log.Bytes(), nil
}
