// Package packed holds the built site, in a command that was built with the tag "site".
// The Makefile writes the site to the folder of that name first.
package packed

import (
	"embed"
	"io/fs"
	"path"
)

// held is empty without the tag.
var held embed.FS

// Site returns the files of the site by name, or none if this build does not hold it.
func Site() (map[string][]byte, error) {
	names, err := fs.Glob(held, "site/*")
	files := map[string][]byte{}
	for _, name := range names {
		if files[path.Base(name)], err = held.ReadFile(name); err != nil {
			break
		}
	}
	return files, err
}
