package rewrite

import (
	"cmp"
	"slices"
	"strings"
)

// Each insertion lies between these marks, by which a lane gives a function's own text to toString.
// The space keeps a slash before it from starting a comment.
const (
	openMark  = " /*{{*/"
	closeMark = "/*}}*/"
)

// wrapping is text to put on both sides of an expression.
type wrapping struct {
	span
	before, after string
	innermost     bool // among those of the same span; otherwise the earlier goes outside
}

// spliced returns the code with its wrappings.
func (w *walker) spliced() string {
	// Outer before inner.
	slices.SortStableFunc(w.wrappings, func(a, b wrapping) int {
		return cmp.Or(a.start-b.start, b.end-a.end, rank(a.innermost)-rank(b.innermost))
	})
	var out strings.Builder
	done := 0
	insert := func(at int, text string) {
		out.WriteString(w.code[done:at])
		out.WriteString(openMark)
		out.WriteString(text)
		out.WriteString(closeMark)
		done = at
	}
	var open []wrapping
	closeUpTo := func(at int) {
		for len(open) > 0 && open[len(open)-1].end <= at {
			last := open[len(open)-1]
			insert(last.end, last.after)
			open = open[:len(open)-1]
		}
	}
	for _, next := range w.wrappings {
		closeUpTo(next.start)
		insert(next.start, next.before)
		open = append(open, next)
	}
	closeUpTo(len(w.code))
	return out.String() + w.code[done:]
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// replacement is one change of text in a fix.
type replacement struct {
	span
	text string
}

// replaced returns a span of the code with some changes, or false if one lies outside it.
func (w *walker) replaced(within span, changes []replacement) (string, bool) {
	slices.SortFunc(changes, func(a, b replacement) int { return a.start - b.start })
	var out strings.Builder
	done := within.start
	for _, change := range changes {
		if change.start < done || change.end > within.end {
			return "", false
		}
		out.WriteString(w.code[done:change.start] + change.text)
		done = change.end
	}
	return out.String() + w.code[done:within.end], true
}
