// Package asset holds what both the builder of the site and its server know of its files.
// It keeps the builder's tools out of the ticklab command.
package asset

import (
	"bytes"
	"compress/gzip"
	"regexp"
)

// Hashed reports whether a file is named for its content, and so never changes.
func Hashed(name string) bool { return hashedName.MatchString(name) }

var hashedName = regexp.MustCompile(`^ticklab-[0-9a-f]{10}\.`)

// Gzip compresses hard. The two levels above this one take twice as long to save 0.3%.
func Gzip(content []byte) []byte {
	// Neither a valid level nor writing to memory can fail.
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, 7)
	_, _ = w.Write(content)
	_ = w.Close()
	return out.Bytes()
}
