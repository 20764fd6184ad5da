package check

import (
	"strconv"
	"strings"
)

// Place returns where a finding is, as compilers write it: "src/player.ts:41:5". Parts that are not known are left out.
func (f Finding) Place() string {
	place := f.File
	for _, n := range []int{f.Line, f.Column} {
		if n == 0 || place == "" {
			break
		}
		place += ":" + strconv.Itoa(n)
	}
	return place
}

// SourceLine is a line of the code around a finding.
type SourceLine struct {
	Number  int
	Text    string
	AtFault bool
}

// Source returns a finding's line between its neighbours, and its fix, without the indentation that they all have.
func (f Finding) Source() (lines []SourceLine, fix string) {
	if f.Code == "" {
		return nil, f.Fix
	}
	texts, first := []string{f.Code}, f.Line
	if f.Before != "" {
		before := strings.Split(f.Before, "\n")
		texts, first = append(before, texts...), first-len(before)
	}
	if f.After != "" {
		texts = append(texts, strings.Split(f.After, "\n")...)
	}
	indent := f.Code[:len(f.Code)-len(strings.TrimLeft(f.Code, " \t"))]
	for _, text := range texts {
		for strings.TrimSpace(text) != "" && !strings.HasPrefix(text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i, text := range texts {
		if blank, atEdge := strings.TrimSpace(text) == "", i == 0 || i == len(texts)-1; !blank || !atEdge {
			lines = append(lines, SourceLine{first + i, strings.TrimPrefix(text, indent), first+i == f.Line})
		}
	}
	return lines, strings.TrimPrefix(f.Fix, indent)
}
