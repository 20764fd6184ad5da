package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// go-app's package holds things that we never use, but whose start-up code the
// linker must keep: a web server with TLS, encrypted storage, and regular
// expressions for routes. Together they are 0.65 MB of every reader's download.
var (
	unusedFiles   = []string{"http.go", "static.go", "resource.go", "wasm.go", "crypto.go", "route.go"}
	unusedImports = map[string]string{"context.go": `"github.com/google/uuid"`, "state.go": `"github.com/google/uuid"`}
)

// standIn supplies what the rest of go-app refers to in those. Our addresses are
// relative and need no resolving, and our one route takes every path.
const standIn = `package app

func clientResourceResolver(string) func(string) string { return func(s string) string { return s } }
func resolveOGResource(_, location string) string       { return location }

type router struct{ only func() Composer }

func makeRouter() router                                     { return router{} }
func (r *router) route(string, func() Composer)              { panic(leftOut) }
func (r *router) routeWithRegexp(_ string, f func() Composer) { r.only = f }
func (r *router) createComponent(string) (Composer, bool)    { return r.only(), true }

const leftOut = "this part of go-app is left out of the module: see web/internal/site/slim.go"

func encrypt(string, []byte) ([]byte, error) { panic(leftOut) }
func decrypt(string, []byte) ([]byte, error) { panic(leftOut) }

type noUUID struct{}

var uuid noUUID

func (noUUID) NewString() string { panic(leftOut) }
`

// slimModFile makes, in dir, a copy of go-app without its unused parts and a go.mod that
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
	for _, name := range unusedFiles {
		err = errors.Join(err, os.Remove(filepath.Join(pkg, name)))
	}
	for name, unused := range unusedImports {
		err = errors.Join(err, rewrite(filepath.Join(pkg, name), filepath.Join(pkg, name), func(text string) string {
			return strings.Replace(text, unused, "", 1)
		}))
	}
	return modFile, errors.Join(err,
		os.WriteFile(filepath.Join(pkg, "standin.go"), []byte(standIn), 0o644),
		rewrite(filepath.Join(original.Dir, "go.mod"), filepath.Join(slim, "go.mod"), strings.Clone),
		rewrite(filepath.Join(root, "go.sum"), filepath.Join(dir, "go.sum"), strings.Clone),
		rewrite(filepath.Join(root, "go.mod"), modFile, func(text string) string {
			return fmt.Sprintf("%s\nreplace %s => %q\n", text, goApp, slim)
		}),
	)
}

func rewrite(from, to string, edit func(text string) string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, []byte(edit(string(content))), 0o644)
}
