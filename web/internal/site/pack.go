package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"ticklab/web/internal/lzma"
	"ticklab/web/internal/shrink"
)

// pack turns a module from Go's linker into the file that a browser downloads.
func pack(wasm []byte, level lzma.Level) ([]byte, error) {
	small, err := shrink.Module(wasm)
	if err == nil {
		small, err = shrink.Pack(small)
	}
	if err != nil {
		return nil, fmt.Errorf("web/internal/shrink cannot read what this version of Go builds: %w", err)
	}
	return lzma.Compress(small, level), nil
}

// packOnce is pack, which takes seconds, with its last result for each program and level kept in dist.
func packOnce(root, program string, wasm []byte, level lzma.Level) ([]byte, error) {
	packer, err := packerSource(root)
	if err != nil {
		return nil, err
	}
	// The file starts with a digest of all that it was made from, and of its own contents.
	seal := func(packed []byte) []byte {
		digest := sha256.New()
		for _, part := range [][]byte{packer, wasm, packed} {
			digest.Write(part)
		}
		return digest.Sum(nil)
	}
	name := sha256.Sum256(fmt.Append(nil, program, level))
	path := filepath.Join(root, "dist", fmt.Sprintf(".packed-%x", name[:5]))
	if kept, _ := os.ReadFile(path); len(kept) > sha256.Size && bytes.HasPrefix(kept, seal(kept[sha256.Size:])) {
		return kept[sha256.Size:], nil
	}
	packed, err := pack(wasm, level)
	if err != nil {
		return nil, err
	}
	return packed, os.WriteFile(path, append(seal(packed), packed...), 0o644)
}

// packerSource returns the code that pack runs, since a change to it changes the result.
func packerSource(root string) ([]byte, error) {
	s := source{dir: filepath.Join(root, "web", "internal")}
	code := s.read("shrink/*.go", "lzma/*.go", "site/pack.go")
	return code, s.err
}
