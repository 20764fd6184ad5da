package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// serverFiles are the half of go-app that serves and generates sites. We use none
// of it, but it imports net/http, whose start-up code keeps TLS and its ciphers in
// the module: about 0.45 MB of every reader's download.
var serverFiles = []string{"http.go", "static.go", "resource.go", "wasm.go"}

// serverStandIn supplies what the browser half calls in those files. Our addresses
// are relative and need no resolving.
const serverStandIn = `package app

func clientResourceResolver(string) func(string) string { return func(s string) string { return s } }
func resolveOGResource(_, location string) string       { return location }
`

// slimModFile makes, in dir, a copy of go-app without serverFiles and a go.mod that
// uses it. It returns the path of that go.mod. A plain "go build ./wasm" works too,
// and gives the larger module.
func slimModFile(root, dir string) (string, error) {
	info, err := goTool(root, "mod", "download", "-json", goApp)
	if err != nil {
		return "", err
	}
	var original struct{ Dir string }
	if err := json.Unmarshal([]byte(info), &original); err != nil {
		return "", err
	}
	slim := filepath.Join(dir, "go-app")
	pkg, modFile := filepath.Join(slim, "pkg", "app"), filepath.Join(dir, "go.mod")
	if err := os.CopyFS(filepath.Join(slim, "pkg"), os.DirFS(filepath.Join(original.Dir, "pkg"))); err != nil {
		return "", err
	}
	for _, name := range serverFiles {
		err = errors.Join(err, os.Remove(filepath.Join(pkg, name)))
	}
	return modFile, errors.Join(err,
		os.WriteFile(filepath.Join(pkg, "standin.go"), []byte(serverStandIn), 0o644),
		copyFile(filepath.Join(original.Dir, "go.mod"), filepath.Join(slim, "go.mod"), ""),
		copyFile(filepath.Join(root, "go.sum"), filepath.Join(dir, "go.sum"), ""),
		copyFile(filepath.Join(root, "go.mod"), modFile, fmt.Sprintf("\nreplace %s => %q\n", goApp, slim)),
	)
}

func copyFile(from, to, suffix string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, append(content, suffix...), 0o644)
}
