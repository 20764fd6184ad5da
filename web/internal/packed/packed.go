// Package packed holds the built site, in a command that was built with the tag "site".
// The Makefile writes the site to the folder of that name first.
package packed

import (
	"embed"
	"io/fs"
	"strings"
)

// held is empty without the tag.
var held embed.FS

// Site returns the files of the site by path, or none if this build does not hold it.
func Site() (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(held, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, "site/")], err = held.ReadFile(name)
		}
		return err
	})
	return files, err
}
