package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

func ticklab(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = execute(args, &out, &errs)
	return out.String(), errs.String(), status
}

func TestTheReportHasItsPublicFields(t *testing.T) {
	out, _, status := ticklab("run", "load=50&loop=variable", "--json", "--seconds=1")
	var report struct {
		Link     string
		Warnings *[]string
		Lanes    []map[string]any
	}
	if err := json.Unmarshal([]byte(out), &report); err != nil || status != 0 {
		t.Fatalf("status %d, %v:\n%s", status, err, out)
	}
	if report.Link != "v=1&load=50&a.loop=variable" || report.Warnings == nil || report.Lanes[0]["frames"] != 20.0 {
		t.Errorf("got %s", out)
	}
	for _, field := range strings.Fields("name loop frames steps wallSeconds gameSeconds owedSeconds droppedSeconds stepsPerFrame hash scene") {
		if report.Lanes[0][field] == nil {
			t.Errorf("there is no %s", field)
		}
	}
}

func TestTheVersionIsThatOfTheNpmPackage(t *testing.T) {
	manifest, err := os.ReadFile("../../../web/npm/package.json")
	if err != nil {
		t.Fatal(err)
	}
	version := regexp.MustCompile(`"version": "(\d+\.\d+\.\d+)"`).FindSubmatch(manifest)
	if version == nil {
		t.Fatalf("no version in %s", manifest)
	}
	if out, _, status := ticklab("--version"); status != 0 || out != "ticklab "+string(version[1])+"\n" {
		t.Errorf("status %d: %q, and the package is %s", status, out, version[1])
	}
}

func TestMessagesAndExitStatus(t *testing.T) {
	for _, c := range []struct {
		args, stdout, stderr string
		status               int
	}{
		{"--help", "Usage: ticklab COMMAND", "", 0},
		{"run --help", "stepload", "", 0},
		{"help run", "--seconds N", "", 0},
		{"run --steps 7 loop=fixed", "fixed  7       7", "", 0},
		{"run load=much", "tunnelled", `warning: load: "much"`, 0},
		{"run clock=real", "tunnelled", "used the model", 0},
		{"", "", "Usage", 2},
		{"walk", "", `"walk" is not a command`, 2},
		{"run", "", "want one link", 2},
		{"run --seconds 1 --steps 1 v=1", "", "not both", 2},
		{"run --seconds NaN v=1", "", "want a number", 2},
		{"run --seconds 1s v=1", "tunnelled", "", 0},
		{"run --seconds 1ms v=1", "", "want a number", 2},
		{"run --steps -1 v=1", "", "want a whole number", 2},
		{"run --seconds 1e12 v=1", "", "budget", 1},
		{"run " + strings.Repeat("x", 9000), "", "longer than 8 KB", 1},
	} {
		stdout, stderr, status := ticklab(strings.Fields(c.args)...)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) || status != 0 && stdout != "" {
			t.Errorf("ticklab %.40s: status %d\nstdout: %s\nstderr: %s", c.args, status, stdout, stderr)
		}
	}
}

func TestTheSettingsPageIsCurrent(t *testing.T) {
	page, err := os.ReadFile("../../../docs/settings.md")
	if want, _, _ := ticklab("settings", "--markdown"); err != nil || string(page) != want {
		t.Errorf(`docs/settings.md is out of date: run "make docs" (%v)`, err)
	}
}
