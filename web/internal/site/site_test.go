package site

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestWritingRemovesOnlyAnEarlierBuild(t *testing.T) {
	dir, earlier := t.TempDir(), Files{"ticklab-screenshot.png": nil}
	stale := earlier.add(".js", []byte("old"))
	for _, files := range []Files{earlier, {"index.html": nil}} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]bool{stale: false, "ticklab-screenshot.png": true, "index.html": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("presence of %s should be %v", name, want)
		}
	}
}

// A deploy must not cost readers their cached module unless it has changed.
func TestTheSameSourceGivesTheSameModule(t *testing.T) {
	first, _, err := compile("../../..")
	if err != nil {
		t.Fatal(err)
	}
	if second, _, err := compile("../../.."); err != nil || !bytes.Equal(first, second) {
		t.Errorf("two builds differ (%v)", err)
	}
}
