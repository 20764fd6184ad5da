package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	// quietFor keeps short work from showing any progress.
	quietFor    = 500 * time.Millisecond
	redrawEvery = 100 * time.Millisecond
)

// meter shows the progress of long work on one line of a terminal.
type meter struct {
	out   io.Writer
	label string
	due   time.Time
	width int // of the line on screen
}

// newMeter returns a meter that is silent unless out is a terminal. Clear it before printing.
func newMeter(out io.Writer, label string) *meter {
	if !isTerminal(out) {
		out = io.Discard
	}
	return &meter{out: out, label: label, due: now().Add(quietFor)}
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// show takes how much is done, from 0 to 1.
func (m *meter) show(done float64) {
	if now().Before(m.due) {
		return
	}
	m.due = now().Add(redrawEvery)
	line := fmt.Sprintf("%s: %3d%% (Ctrl+C stops it)", m.label, int(100*done))
	m.width = len(line)
	fmt.Fprint(m.out, "\r", line)
}

func (m *meter) clear() {
	if m.width > 0 {
		fmt.Fprint(m.out, "\r", strings.Repeat(" ", m.width), "\r")
	}
	m.width = 0
}

func now() time.Time { return time.Now() } //nolint:forbidigo // it paces a display, and changes no result
