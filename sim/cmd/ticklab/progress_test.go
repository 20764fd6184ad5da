package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAMeterShowsOneLineAndWipesIt(t *testing.T) {
	var out strings.Builder
	m := &meter{out: &out, label: "Running", due: time.Now().Add(time.Hour)}
	m.show(0.1)
	m.clear()
	m.due = time.Time{}
	m.show(0.426)
	m.clear()
	const line = "Running:  42% (Ctrl+C stops it)"
	if want := "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; out.String() != want {
		t.Errorf("it wrote %q", out.String())
	}
}

func TestAMeterWritesNothingToAFile(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	m := newMeter(file, "Running")
	m.due = time.Time{}
	m.show(0.5)
	m.clear()
	if written, _ := os.ReadFile(file.Name()); len(written) > 0 {
		t.Errorf("it wrote %q", written)
	}
}
