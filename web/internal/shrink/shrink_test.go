package shrink

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ticklab/web/internal/asset"
)

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, out)
	}
	return string(out)
}

func TestARewrittenProgramIsSmallerAndDoesTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow to compile")
	}
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Node.js")
	}
	path := filepath.Join(t.TempDir(), "workout.wasm")
	build := exec.Command("go", "build", "-ldflags=-s", "-o", path, "./testdata/workout")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)
	runner := filepath.Join(strings.TrimSpace(output(t, exec.Command("go", "env", "GOROOT"))), "lib", "wasm", "go_js_wasm_exec")
	want := output(t, exec.Command(runner, path))

	original, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	small, err := Module(original)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, small, 0o600); err != nil {
		t.Fatal(err)
	}
	if got := output(t, exec.Command(runner, path)); got != want || strings.Count(want, "runtime error") != 3 {
		t.Errorf("it printed\n%s\nand the original\n%s", got, want)
	}
	if before, after := len(asset.Gzip(original)), len(asset.Gzip(small)); after > before*87/100 {
		t.Errorf("it went from %d to %d bytes, gzipped", before, after)
	}
}

func TestWhatItDoesNotUnderstandIsRefused(t *testing.T) {
	const oneFunction = header + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00"
	for module, want := range map[string]string{
		"<html>":                "not a WebAssembly",
		header + "\x0a\x09\x01": "cut short",
		oneFunction + "\x0a\x05\x01\x03\x00\xfd\x0b": "unknown instruction 0xfd",
		header + "\x0b\x04\x01\x01\x01x":             "no fixed address",
	} {
		if _, err := Module([]byte(module)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", module, err, want)
		}
	}
}

func TestSignedNumbersComeBack(t *testing.T) {
	for _, want := range []int64{0, 63, 64, -64, -65, 1 << 40, math.MaxInt64, math.MinInt64} {
		r := reader{rest: appendSigned(nil, want)}
		if got := r.signed(); got != want || r.more() {
			t.Errorf("%d came back as %d", want, got)
		}
	}
	if got := appendSigned(nil, -123456); !bytes.Equal(got, []byte{0xc0, 0xbb, 0x78}) {
		t.Errorf("-123456 is % x", got)
	}
}
