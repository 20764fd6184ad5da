package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"ticklab/web/internal/asset"
	"ticklab/web/internal/shrink"

	"github.com/evanw/esbuild/pkg/api"
)

// codeBundles is where the page finds the engine and the editor of Your code. Both are
// empty in a site that was built without them.
type codeBundles struct{ Engine, Editor string }

// addCode bundles web/code with its npm packages, and adds their licences to the notices.
// If they cannot be fetched it only warns, except in CI.
func (f Files) addCode(root string) (codeBundles, error) {
	dir := filepath.Join(root, "web", "code")
	installed, err := installPackages(dir)
	if err != nil && os.Getenv("CI") != "true" {
		fmt.Fprintln(os.Stderr, "site: building without Your code, which needs npm:", err)
		return codeBundles{}, nil
	}
	if err != nil {
		return codeBundles{}, err
	}
	withPackages := func(o *api.BuildOptions) {
		o.NodePaths = []string{filepath.Join(installed, "node_modules")}
		o.Plugins = append(o.Plugins, packedWasmPlugin)
		o.LegalComments = api.LegalCommentsNone // they are in the notices
	}
	engine, engineErr := bundle(dir, "engine.js", nil, withPackages)
	editor, editorErr := bundle(dir, "editor.js", nil, withPackages)
	licences, licenceErr := packageNotices(installed)
	f["NOTICES.txt"] = append(f["NOTICES.txt"], licences...)
	return codeBundles{f.add(".engine.js", engine), f.add(".editor.js", editor)}, errors.Join(engineErr, editorErr, licenceErr)
}

// installPackages returns a folder in the user's cache where npm has installed a project's
// packages. It is named for the lock file, so only the first build needs npm or a network.
func installPackages(project string) (string, error) {
	manifest, manifestErr := os.ReadFile(filepath.Join(project, "package.json"))
	lock, lockErr := os.ReadFile(filepath.Join(project, "package-lock.json"))
	cache, cacheErr := os.UserCacheDir()
	if err := errors.Join(manifestErr, lockErr, cacheErr); err != nil {
		return "", err
	}
	sum := sha256.Sum256(lock)
	home := filepath.Join(cache, "ticklab", fmt.Sprintf("npm-%x", sum[:5]))
	made := func() bool {
		_, err := os.Stat(filepath.Join(home, "node_modules", ".package-lock.json"))
		return err == nil
	}
	if made() {
		return home, nil
	}

	// It is made aside and then moved, because tests build in several processes at once.
	if err := os.MkdirAll(filepath.Dir(home), 0o755); err != nil {
		return "", err
	}
	draft, err := os.MkdirTemp(filepath.Dir(home), ".draft-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	if err := errors.Join(
		os.WriteFile(filepath.Join(draft, "package.json"), manifest, 0o644),
		os.WriteFile(filepath.Join(draft, "package-lock.json"), lock, 0o644),
	); err != nil {
		return "", err
	}
	npm := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--fetch-retries=0")
	npm.Dir = draft
	if out, err := npm.CombinedOutput(); err != nil {
		return "", fmt.Errorf("npm ci: %w\n%s", err, bytes.TrimSpace(out))
	}
	if err := os.Rename(draft, home); err != nil && !made() {
		return "", err
	}
	return home, nil
}

// packedWasmPlugin makes a WebAssembly file a module whose value is the file, metered, gzipped and in base64.
var packedWasmPlugin = api.Plugin{Name: "wasm", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.wasm$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		wasm, err := os.ReadFile(args.Path)
		if err == nil {
			wasm, err = shrink.Meter(wasm)
		}
		return api.OnLoadResult{Contents: new(base64.StdEncoding.EncodeToString(asset.Gzip(wasm))), Loader: api.LoaderText}, err
	})
}}

// packageNotices gathers the licences of the packages that are installed in a folder.
func packageNotices(dir string) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct{ Version string }
	}
	if err := json.Unmarshal(text, &lock); err != nil {
		return nil, err
	}
	out := bytes.NewBufferString("\nThe engine and the editor of Your code (ticklab-*.engine.js, ticklab-*.editor.js) are built from:\n")
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, installed := strings.CutPrefix(path, "node_modules/")
		if !installed {
			continue // the project itself
		}
		if err := writeNotices(out, name+" "+lock.Packages[path].Version, filepath.Join(dir, path)); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}
