package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// What needs a browser is tested in web/browser/games.
func TestCheckAndServeExplainBadArguments(t *testing.T) {
	game := t.TempDir()
	if err := os.WriteFile(filepath.Join(game, "index.html"), []byte("<canvas>"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CHROME", filepath.Join(game, "no-browser"))
	for _, c := range []struct {
		args, stderr string
		status       int
	}{
		{"check", "want a game", 2},
		{"check GAME v=1 more", "want a game", 2},
		{"check GAME/none.html", "does not exist", 1},
		{"check --press Space GAME", "want KEY@SECONDS", 2},
		{"check --click 9000,1@1 GAME", "in a window of 960 by 640", 2},
		{"check --watch= GAME", "want an expression", 2},
		{"check " + strings.Repeat("--watch x ", 33) + "GAME", "no more than 32", 2},
		{"check --seconds 601 GAME", "600 s at most", 2},
		{"check --timeout 0 GAME", "want seconds", 2},
		{"check --input GAME/index.html GAME", "not input saved from Your game", 1},
		{"check --frames GAME/none.csv GAME", "none.csv", 1},
		{"check --frames d=none.csv GAME", "names lane d, but the lanes are a, b, c", 2},
		{"check --frames one.csv --frames a=other.csv GAME", "two captures", 2},
		{"check --report GAME/index.html/out GAME", "cannot make the folder for the report", 1},
		{"check --report GAME GAME", "is not part of a report", 1},
		{"check --press Space@11 GAME", "warning: the input at 11 s comes after the end", 1},
		{"check GAME stepload=5", "steps cannot be seen", 1},
		{"check GAME", "apt-get install chromium", 1},
		{"serve --port http", "want a number from 0 to 65535", 2},
		{"serve GAME GAME", "one game at most", 2},
		{"serve --port 0", `"make install"`, 1},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.Replace(args[i], "GAME", game, 1)
		}
		if stdout, stderr, status := ticklab(args...); status != c.status || !strings.Contains(stderr, c.stderr) || stdout != "" {
			t.Errorf("ticklab %.60s: status %d\nstdout: %s\nstderr: %s", c.args, status, stdout, stderr)
		}
	}
}
