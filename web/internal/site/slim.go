package site

import (
	"crypto/sha256"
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

// slimModFile returns the path of a go.mod that uses a copy of go-app without its unused
// parts. A plain "go build ./wasm" works too, and gives the larger module.
//
// Go writes the copy's path into the module. So that equal sources give equal bytes,
// the path is relative to the checkout and named for what the copy is made from.
func slimModFile(root string) (string, error) {
	goMod, modErr := os.ReadFile(filepath.Join(root, "go.mod"))
	goSum, sumErr := os.ReadFile(filepath.Join(root, "go.sum"))
	if err := errors.Join(modErr, sumErr); err != nil {
		return "", err
	}
	sum := sha256.Sum256(fmt.Append(nil, goMod, goSum, unusedFiles, unusedImports, standIn))
	home := fmt.Sprintf("./dist/.slim-%x", sum[:5])
	modFile := home + "/go.mod"
	made := func() bool {
		_, err := os.Stat(filepath.Join(root, modFile))
		return err == nil
	}
	if made() {
		return modFile, nil
	}

	// It is made aside and then moved, because tests build in several processes at once.
	if err := os.MkdirAll(filepath.Join(root, "dist"), 0o755); err != nil {
		return "", err
	}
	draft, err := os.MkdirTemp(filepath.Join(root, "dist"), ".draft-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	if err := errors.Join(
		copySlim(root, filepath.Join(draft, "go-app")),
		os.WriteFile(filepath.Join(draft, "go.mod"), fmt.Appendf(goMod, "\nreplace %s => %s/go-app\n", goApp, home), 0o644),
		os.WriteFile(filepath.Join(draft, "go.sum"), goSum, 0o644),
	); err != nil {
		return "", err
	}
	if err := os.Rename(draft, filepath.Join(root, home)); err != nil && !made() {
		return "", err
	}
	return modFile, nil
}

// copySlim copies go-app to a folder, without its unused parts.
func copySlim(root, slim string) error {
	_, original, err := locate(root, goApp)
	if err != nil {
		return err
	}
	pkg := filepath.Join(slim, "pkg", "app")
	if err := os.CopyFS(filepath.Join(slim, "pkg"), os.DirFS(filepath.Join(original, "pkg"))); err != nil {
		return err
	}
	for _, name := range unusedFiles {
		err = errors.Join(err, os.Remove(filepath.Join(pkg, name)))
	}
	for name, unused := range unusedImports {
		err = errors.Join(err, rewrite(filepath.Join(pkg, name), filepath.Join(pkg, name), func(text string) string {
			return strings.Replace(text, unused, "", 1)
		}))
	}
	return errors.Join(err,
		os.WriteFile(filepath.Join(pkg, "standin.go"), []byte(standIn), 0o644),
		rewrite(filepath.Join(original, "go.mod"), filepath.Join(slim, "go.mod"), strings.Clone),
	)
}

func rewrite(from, to string, edit func(text string) string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, []byte(edit(string(content))), 0o644)
}
