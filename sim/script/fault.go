package script

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Fault is what stopped a piece of code.
type Fault struct {
	Kind    FaultKind
	Line    int // counted from 1, or 0 if there is none to name
	Message string
}

// FaultKind tells faults apart.
type FaultKind int

// The kinds of fault.
const (
	Thrown      FaultKind = iota // a syntax error, an exception, or a limit on memory or depth
	Endless                      // it went past the limit on work
	Idle                         // it does not step the game
	Unavailable                  // there is no engine to run it
)

// String gives a few words, a colon, and the message.
func (f *Fault) String() string {
	switch {
	case f.Kind == Unavailable:
		return "not started: " + f.Message
	case f.Line > 0:
		return "stopped at line " + strconv.Itoa(f.Line) + ": " + f.Message
	}
	return "stopped: " + f.Message
}

// thrown words what the engine threw. text may go on with a stack. lines are the code's.
func thrown(text string, lines []string) *Fault {
	message, _, _ := strings.Cut(text, "\n")
	f := &Fault{Message: plain(message), Line: lineIn(text)}
	switch {
	case strings.HasPrefix(message, "SyntaxError") && f.Line > len(lines):
		f.Message = "SyntaxError: the code ends too early; is a bracket left open?"
	case strings.HasPrefix(message, "SyntaxError") && f.Line > 0 && needsModule(lines[f.Line-1]):
		f.Message += " (the code is a plain script: it has no import, and await only in an async function)"
	case message == "InternalError: interrupted", message == ErrTooMuchWork.Error():
		f.Kind, f.Message = Endless, ErrTooMuchWork.Error()
	case message == "RangeError: too many steps":
		f.Kind, f.Message = Endless, "it does not return: it called update 100,000 times in one frame"
	case message == errCallbacks.Error():
		f.Kind = Endless
	case strings.HasSuffix(message, "out of memory"), message == "InternalError: string too long":
		f.Message = "it needs more than " + strconv.Itoa(MaxMemory>>20) + " MB of memory"
	case message == "InternalError: stack overflow":
		f.Message = "its calls go too deep; does a function call itself for ever?"
	}
	f.Line = min(f.Line, len(lines))
	return f
}

func needsModule(line string) bool {
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool { return word == "import" || word == "export" || word == "await" })
}

// lineIn finds the innermost line of the reader's code in a stack. QuickJS gives the name
// "<input>" to what the guest evaluates.
func lineIn(stack string) int {
	_, after, _ := strings.Cut(stack, "<input>:")
	digits := after[:len(after)-len(strings.TrimLeft(after, "0123456789"))]
	line, _ := strconv.Atoi(digits)
	return line
}

// plain keeps what the code says from driving a terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
