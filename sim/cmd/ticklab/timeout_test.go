package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestASlowFileGivesWayToTheNextAfterTheTimeout(t *testing.T) {
	const work = "for (let i = 0; i < 9e5; i++);" // just within the limit, in each of thousands of frames
	broken := codeFile(t, "broken.js", "\nlet = = 1")
	for flag, slow := range map[string]string{
		"--loop-code":  "requestAnimationFrame(function frame() { " + work + " update(1 / 60); requestAnimationFrame(frame); });",
		"--scene-code": "function update() { " + work + " }",
	} {
		out, errs, status := ticklab("check", "--timeout=1", flag, codeFile(t, "slow.js", slow), broken)
		rows := regexp.MustCompile(`slow.js +unknown +error\n.*broken.js .* error \(line 2\)`)
		if !rows.MatchString(out) || !strings.Contains(errs, "slow.js hangs or is slow") || status != 1 {
			t.Errorf("%s gave status %d and\n%s%s", flag, status, out, errs)
		}
	}
}
