package site

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	text, err := notices(checkout)
	if err != nil {
		t.Fatal(err)
	}
	for phrase, want := range map[string]bool{
		"wasm_exec.js, go1.": true, "The Go Authors": true, "Redistributions in binary form": true,
		goApp + " v10.": true, "Maxence Charriere": true, "Permission is hereby granted": true,
		// These are in go.mod, but are for tests, the build or the command, or left out of go-app.
		"chromedp": false, "esbuild": false, "golang.org/x/image": false, "google/uuid": false,
	} {
		if bytes.Contains(text, []byte(phrase)) != want {
			t.Errorf("presence of %q should be %v", phrase, want)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheBuild(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "license.go"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := writeNotices(&bytes.Buffer{}, "example.org/m", dir); err == nil || !strings.Contains(err.Error(), "example.org/m") {
		t.Errorf("got %v", err)
	}
}
