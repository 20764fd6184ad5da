package symptom

import (
	"fmt"
	"slices"
	"strings"

	"ticklab/sim/link"
	"ticklab/sim/listing"
)

// Side is the lines that cause a symptom, or those that cure it.
type Side struct {
	Label string
	Lane  string // whose whole loop this is, if it is one
	Lines []Line
}

// Line is a line of JavaScript.
type Line struct {
	Code, Comment string
	Differs       bool // from the other side
}

func (l Line) added() bool { return strings.HasPrefix(l.Comment, "// added") }

// Pair returns both sides for the example's experiment, with their differences marked.
func (t Text) Pair(e link.Experiment) (wrong, right Side, err error) {
	if wrong, err = t.Wrong.side(e); err != nil {
		return Side{}, Side{}, err
	}
	if right, err = t.Right.side(e); err != nil {
		return Side{}, Side{}, err
	}
	// A listing adds a clamp that its lane lacks. That would hide the very fault of some pages.
	wrong.Lines = slices.DeleteFunc(wrong.Lines, Line.added)
	markDifferences(wrong.Lines, right.Lines)
	// The cure keeps that clamp, since people copy it, but it is not what cures this symptom.
	for i, line := range right.Lines {
		right.Lines[i].Differs = line.Differs && !line.added()
	}
	return wrong, right, nil
}

func (c Code) side(e link.Experiment) (Side, error) {
	side, source := Side{Label: c.Label}, c.Source
	if lane, isLane := strings.CutPrefix(source, "lane "); isLane {
		if !slices.Contains(e.Lanes(), lane) {
			return Side{}, fmt.Errorf("there is no lane %q", lane)
		}
		loop, ok := listing.New(e, lane, listing.JavaScript)
		if !ok {
			return Side{}, fmt.Errorf("lane %s has no listing", lane)
		}
		side.Lane, source = strings.ToUpper(lane), strings.TrimSpace(loop.String())
	}
	for line := range strings.SplitSeq(source, "\n") {
		code, _, _ := strings.Cut(line, "//")
		side.Lines = append(side.Lines, Line{Code: code, Comment: line[len(code):]})
	}
	return side, nil
}

// markDifferences marks the code that is outside the longest sequence of lines that both sides share, as diff does.
func markDifferences(a, b []Line) {
	same := func(i, j int) bool { return strings.TrimSpace(a[i].Code) == strings.TrimSpace(b[j].Code) }
	// shared[i][j] is the length of that sequence for a[i:] and b[j:].
	shared := make([][]int, len(a)+1)
	for i := range shared {
		shared[i] = make([]int, len(b)+1)
	}
	for i := range slices.Backward(a) {
		for j := range slices.Backward(b) {
			shared[i][j] = max(shared[i+1][j], shared[i][j+1])
			if same(i, j) {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && same(i, j):
			i, j = i+1, j+1
		case j == len(b) || i < len(a) && shared[i+1][j] >= shared[i][j+1]:
			a[i].Differs = strings.TrimSpace(a[i].Code) != ""
			i++
		default:
			b[j].Differs = strings.TrimSpace(b[j].Code) != ""
			j++
		}
	}
}

// String returns the code, as a reader would copy it.
func (s Side) String() string {
	var all strings.Builder
	for _, line := range s.Lines {
		all.WriteString(line.Code + line.Comment + "\n")
	}
	return all.String()
}
