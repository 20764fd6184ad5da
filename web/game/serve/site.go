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
	index, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	isCopy := bytes.Contains(index, []byte(`data-module="ticklab-`))
	for name := range files {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !isCopy {
			return fmt.Errorf("%q holds files of its own that the site would replace: give it a folder to itself, such as %q",
				dir, filepath.Join(dir, "ticklab"))
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
