// Package site builds the static site from a checkout.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
)

// Files is a site: contents by file name. It has no folders, and every reference
// between its files is relative, so it works wherever it is copied.
type Files map[string][]byte

// The order of each list matters: later files build on earlier ones.
var (
	styles  = []string{"base", "icons", "layout", "lanes", "controls", "compact"}
	scripts = []string{"paint", "host", "boot"}
)

// Build compiles the module and assembles the site. root is the top of the checkout.
func Build(root string) (Files, error) {
	static := filepath.Join(root, "web", "static")
	module, runtime, err := compile(root)
	if err != nil {
		return nil, err
	}
	style, err := join([]byte(paletteCSS()), filepath.Join(static, "css", "%s.css"), styles)
	if err != nil {
		return nil, err
	}
	script, err := join(runtime, filepath.Join(static, "js", "%s.js"), scripts)
	if err != nil {
		return nil, err
	}

	files := Files{}
	if files["icon.svg"], err = os.ReadFile(filepath.Join(static, "icon.svg")); err != nil {
		return nil, err
	}
	files["index.html"], err = render(filepath.Join(static, "index.html"), map[string]any{
		"Style": files.add(".css", style), "Script": files.add(".js", script),
		"Module": files.add(".wasm.gz", module), "ModuleBytes": len(module),
	})
	return files, err
}

// add names a file for its content, so that a cache cannot mix two versions.
func (f Files) add(extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("ticklab-%x%s", sum[:5], extension)
	f[name] = content
	return name
}

func join(first []byte, pattern string, names []string) ([]byte, error) {
	parts := [][]byte{first}
	for _, name := range names {
		part, err := os.ReadFile(filepath.Join(filepath.Dir(pattern), fmt.Sprintf(filepath.Base(pattern), name)))
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return bytes.Join(parts, []byte("\n")), nil
}

func render(path string, data any) ([]byte, error) {
	page, err := template.ParseFiles(path)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, data)
	return out.Bytes(), err
}

// Write puts the site in a folder, and removes the hashed files of earlier builds.
// It leaves anything else there alone.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if Hashed(entry.Name()) {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, content := range f {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Hashed reports whether a file is named for its content, and so never changes.
func Hashed(name string) bool {
	matched, _ := filepath.Match("ticklab-??????????.*", name)
	return matched
}
