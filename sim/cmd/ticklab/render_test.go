package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRenderWritesAWholePictureOrNothing(t *testing.T) {
	for _, c := range []struct{ link, file, width, starts, says string }{
		{"load=50", "a.svg", "720", "<svg", ""},
		{"until=0.1", "a.GIF", "320", "GIF89a", ""},
		{"load=-1", "a.svg", "720", "<svg", "warning: load"},
		{"v=1#run=eNo", "a.svg", "720", "<svg", "damaged"},
		{"v=1", "a.png", "720", "", ".svg or .gif"},
		{"v=1", "a.svg", "10", "", "--width"},
		{"until=100", "a.gif", "720", "", "60 s"},
		{"until=100", "missing/a.gif", "720", "", "there is no folder"}, // before the drawing can fail
		{"until=0.1&caption=Việt", "a.gif", "320", "", `"ệ"`},
		{"caption=Việt", "a.svg", "320", "<svg", ""},
	} {
		path := filepath.Join(t.TempDir(), c.file)
		_, said, status := ticklab("render", c.link, "-o", path, "--width", c.width)
		content, err := os.ReadFile(path)
		if fails := c.starts == ""; fails != (status != 0) || fails != (err != nil) ||
			!strings.HasPrefix(string(content), c.starts) || !strings.Contains(said, c.says) {
			t.Errorf("%+v: status %d, said %q, wrote %.20q", c, status, said, content)
		}
	}
}
