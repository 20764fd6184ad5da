package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"ticklab/sim/check"
)

// The escapes of a workflow command's message, and of its properties.
var (
	githubMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// annotate puts findings on the lines of a pull request, if this is GitHub Actions. The result is from [withPaths].
func annotate(out io.Writer, result check.Result) {
	if os.Getenv("GITHUB_ACTIONS") != "true" {
		return
	}
	for _, f := range result.Findings {
		properties := ""
		if file := cmp.Or(f.File, result.File); file != "" {
			properties = "file=" + githubProperty.Replace(printable(inRepository(file))) + ","
			if f.Line > 0 {
				properties += fmt.Sprintf("line=%d,col=%d,", f.Line, max(f.Column, 1))
			}
		}
		lines := []string{f.Evidence}
		if f.Fix != "" {
			lines = append(lines, "Try: "+strings.TrimSpace(f.Fix))
		}
		lines = append(lines, afterFix(f)...)
		for i := range lines {
			lines[i] = printable(lines[i])
		}
		fmt.Fprintf(out, "::error %stitle=%s::%s\n",
			properties, githubProperty.Replace(printable(headline(f))), githubMessage.Replace(strings.Join(lines, "\n")))
	}
	if result.Verdict == check.Unknown && len(result.Findings) == 0 && len(result.Remarks) > 0 {
		fmt.Fprintf(out, "::error title=The check cannot tell::%s\n", githubMessage.Replace(printable(result.Remarks[0])))
	}
}

// inRepository returns a path as GitHub wants it: from the top of the checkout, which need not be where we run.
func inRepository(path string) string {
	top, _ := filepath.Abs(os.Getenv("GITHUB_WORKSPACE"))
	whole, _ := filepath.Abs(path)
	if inside, err := filepath.Rel(top, whole); err == nil && filepath.IsLocal(inside) {
		path = inside
	}
	return filepath.ToSlash(path)
}
