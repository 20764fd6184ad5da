package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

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
	sum := sha256.Sum256(fmt.Append(nil, goMod, goSum, expectedDigest, unusedFiles, unusedImport, leftOutNames, editedFiles, standIn))
	home := fmt.Sprintf("./dist/.slim-%x", sum[:5])
	modFile := home + "/go.mod"
	made := func() bool {
		_, err := os.Stat(filepath.Join(root, modFile))
		return err == nil
	}
	if made() {
		return modFile, nil
	}

	version, original, err := locate(root, goApp)
	if err != nil {
		return "", err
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
		copySlim(version, original, filepath.Join(draft, "go-app")),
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

// copySlim copies a version of go-app from one folder to another, without its unused parts.
func copySlim(version, original, slim string) error {
	if err := checkExpected(filepath.Join(original, "pkg", "app"), version); err != nil {
		return err
	}
	pkg := filepath.Join(slim, "pkg", "app")
	if err := os.CopyFS(filepath.Join(slim, "pkg"), os.DirFS(filepath.Join(original, "pkg"))); err != nil {
		return err
	}
	var err error
	for _, name := range unusedFiles {
		err = errors.Join(err, os.Remove(filepath.Join(pkg, name)))
	}
	call := regexp.MustCompile(`\b(` + leftOutNames + `)\(`)
	for _, name := range editedFiles {
		err = errors.Join(err, replaceIn(filepath.Join(pkg, name), filepath.Join(pkg, name), func(text string) string {
			return call.ReplaceAllString(strings.Replace(text, unusedImport, "", 1), "leftOut$1(")
		}))
	}
	return errors.Join(err,
		os.WriteFile(filepath.Join(pkg, "standin.go"), []byte(standIn), 0o644),
		replaceIn(filepath.Join(original, "go.mod"), filepath.Join(slim, "go.mod"), strings.Clone),
	)
}

func replaceIn(from, to string, edit func(text string) string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, []byte(edit(string(content))), 0o644)
}
