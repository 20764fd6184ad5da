// Package site builds the static site from a checkout.
package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"ticklab/web/game/inject"
	"ticklab/web/game/rewrite"
	"ticklab/web/internal/asset"
	"ticklab/web/internal/lzma"
	"ticklab/web/npm"
)

// Files is a site: contents by path, with "/" between folders. Every reference
// between its files is relative, so it works wherever it is copied.
type Files map[string][]byte

// Build compiles the module and assembles the site. root is the top of the checkout.
// home is the address at which the site will be published, if that is known: link
// previews, canonical links and the sitemap need it.
func Build(root, home string) (Files, error) { return build(root, home, lzma.Best) }

// Draft is [Build] for a site that stays on this machine. It is quicker, and its modules are a larger download.
func Draft(root, home string) (Files, error) { return build(root, home, lzma.Fast) }

func build(root, home string, level lzma.Level) (Files, error) {
	if home != "" {
		home = strings.TrimSuffix(home, "/") + "/"
	}
	// Drawing the examples takes about a second, and the linker leaves a processor free.
	var pages Files
	var pagesErr error
	var wait sync.WaitGroup
	wait.Go(func() { pages, pagesErr = readingPages(root, home) })
	files, err := playground(root, home, level)
	wait.Wait()
	if err := errors.Join(err, pagesErr); err != nil {
		return nil, err
	}
	maps.Copy(files, pages)
	return files, nil
}

// playground builds the page that runs experiments, with all that it loads.
func playground(root, home string, level lzma.Level) (Files, error) {
	files := Files{}
	full, figure, err := files.addModules(root, level)
	if err != nil {
		return nil, err
	}
	runtime, err := goRuntime(root)
	if err != nil {
		return nil, err
	}
	s := &source{dir: filepath.Join(root, "web", "static"), goRuntime: runtime}
	files["preview.png"], err = preview()
	if err != nil {
		return nil, err
	}
	files["NOTICES.txt"], err = notices(root)
	if err != nil {
		return nil, err
	}
	code, err := files.addCode(root)
	if err != nil {
		return nil, err
	}
	stills, err := files.addStills()
	if err != nil {
		return nil, err
	}
	// The order matters: later style sheets override earlier ones.
	base := slices.Concat([]byte(paletteCSS()), s.read("css/base.css"))
	style := slices.Concat(base, s.read("css/icons.css", "css/layout.css", "css/lanes.css", "css/controls.css", "css/parts/*.css"), stills)

	files["icon.svg"], files["embed.js"], files["embed.d.ts"] = s.read("icon.svg"), s.script("embed.js"), s.read("embed.d.ts")
	files["game.js"], files["sample-game.html"] = inject.Framed(), rewrite.Page(s.read("sample-game.html"), "/sample-game.html")
	files["index.html"] = s.render(files, "index.html", map[string]any{
		"Home": home, "Style": files.add(".css", s.minify(style)),
		"Full": full, "Figure": figure, "Code": code, "Version": npm.Version(),
	})
	return files, s.err
}

// add names a file for its content, so that a cache cannot mix two versions.
func (f Files) add(extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("ticklab-%x%s", sum[:5], extension)
	f[name] = content
	return name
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
		if asset.Hashed(entry.Name()) {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
