package serve

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ticklab/web/internal/packed"
)

func packedSite() (map[string][]byte, error) {
	files, err := packed.Site()
	if err == nil && len(files) == 0 {
		err = errors.New(`this ticklab was built without the playground, as "go install" builds it. ` +
			`In the checkout, "make install" gives one that holds it, and "make run" serves it at once`)
	}
	return files, err
}

// CopyPacked writes the site that this command holds to a folder, and returns the number of its files.
func CopyPacked(dir string) (int, error) {
	files, err := packedSite()
	if err != nil {
		return 0, err
	}
	return len(files), Copy(files, dir)
}

// Copy writes a site to a folder. It replaces an earlier copy, but no file of anybody else's.
func Copy(files map[string][]byte, dir string) error {
	for name := range files {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil && !isCopy(filepath.Dir(path)) {
			return fmt.Errorf("%q holds files of its own that the site would replace: give it a folder to itself, such as %q",
				dir, filepath.Join(dir, "ticklab"))
		}
	}
	for name, content := range files {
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

// isCopy reports whether the site wrote a folder's index. Each folder is asked for itself,
// because somebody may keep a docs folder of their own beside the playground.
func isCopy(dir string) bool {
	index, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	return bytes.Contains(index, []byte(`data-module="ticklab-`)) || bytes.Contains(index, []byte(`name="generator" content="ticklab`))
}
