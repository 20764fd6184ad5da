package engines

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/capture"
)

func TestWhatTheSnippetLogsCanBeRead(t *testing.T) {
	installed(t, "phaser") // for its check that Node.js is there
	const browser = "let now = 5000; const requestAnimationFrame = (f) => setImmediate(f, (now += 12.5));"
	out, err := exec.CommandContext(t.Context(), "node", "-e", browser+capture.Snippet).Output()
	if err != nil {
		t.Fatal(err)
	}
	// A console puts the place of the call before a line that is copied from it.
	for _, prefix := range []string{"", "VM123:4 "} {
		c, err := capture.Read(strings.NewReader(prefix+string(out)), capture.Options{})
		if err != nil || !slices.Equal(c.Streams[0].Frames, slices.Repeat([]time.Duration{12500 * time.Microsecond}, 800)) {
			t.Errorf("with %q before it: %v, %v", prefix, c, err)
		}
	}
}
