//go:build unix

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	path, alias := filepath.Join(dir, "a.svg"), filepath.Join(dir, "b.svg")
	must(os.WriteFile(path, []byte("old"), 0o600))
	must(os.Symlink(path, alias))
	file, err := newOutput(alias)
	must(err)

	// A limit on the size of files stands for a disk that fills up.
	var usual syscall.Rlimit
	must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err = file.write(make([]byte, 2<<20))
	must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	content, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); err == nil || string(content) != "old" || len(entries) != 2 {
		t.Errorf("%v, and left %.10q among %v", err, content, entries)
	}

	must(file.write([]byte("new")))
	content, _ = os.ReadFile(path)
	if info, _ := os.Stat(path); string(content) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("through a link, wrote %q with mode %v", content, info.Mode())
	}
}
