package listing

import (
	"strings"
)

// A loop is described once, in statements that are spelled as gofmt would spell Go, with
// every real number given a decimal point. A dialect turns those into one language.
//
// Its forms are templates in which $1, $2 and $3 stand for arguments. A form may have
// several lines; a tab at the start of one indents it.
type dialect struct {
	name            string
	indent, comment string
	end             string            // of a statement
	begin, finish   string            // of a block
	words           map[string]string // the names and operators that it spells its own way
	respell         func(token string) string
	tight           bool // arithmetic keeps gofmt's spacing
	shortIf         bool // a condition and its one statement share a line

	// Declarations of $1, with the value $2 and the type $3.
	constant string
	state    string // lasts from frame to frame
	let      string // lasts for one frame, and changes
	local    string // lasts for one frame, and does not
	origin   string // state that begins as the time of the start

	when, otherwise, while string // each opens a block under the condition $1
	counting               string // while, with a count named steps
	round                  string // $1 to the nearest whole number
	rounded                string // $1, which the compiler may not keep more exactly than a double
	remainder              string // leaves in $1 what $2 does not divide

	// Lists of times. Each is named $1.
	emptyList  string
	filledList string // with $2 copies of $3
	size       string
	push       string // adds $2 at the end
	shift      string // takes off the first
	mean       string // assigns the mean to $2
	middle     string // declares $2 as the list without its first and last tenths

	// frames and timer each write a whole program: see [writer.frames] and [timer].
	frames func(w *writer, declare, body func())
	timer  func(w *writer)
	// imports gives the line that a program needs at its top for a text in it.
	imports [][2]string
}

// fill puts arguments into a form.
func fill(form string, arguments ...string) string {
	for i, argument := range arguments {
		form = strings.ReplaceAll(form, "$"+string(rune('1'+i)), argument)
	}
	return form
}

// translate respells a statement token by token.
func (d *dialect) translate(code string) string {
	var out strings.Builder
	for rest := code; rest != ""; {
		token := rest[:tokenLength(rest)]
		rest = rest[len(token):]
		word, special := d.words[token]
		switch {
		case special:
			out.WriteString(word)
		case !d.tight && len(token) == 1 && strings.ContainsAny(token, "+-*/") && !strings.HasPrefix(rest, " "):
			out.WriteString(" " + token + " ")
		case d.respell != nil:
			out.WriteString(d.respell(token))
		default:
			out.WriteString(token)
		}
	}
	return out.String()
}

// tokenLength measures the number, name or operator at the start of some code.
func tokenLength(code string) int {
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	span := func(from int, set string) int { return len(code) - len(strings.TrimLeft(code[from:], set)) }
	if span(0, digits) > 0 {
		length := span(0, digits+".e")
		if code[length-1] == 'e' {
			return span(length, "-"+digits)
		}
		return length
	}
	return max(span(0, letters+digits), span(0, "+-*/=&|<>!"), 1)
}

// typeOf names the type of a value, for the languages that declare one.
func typeOf(value string) string {
	switch {
	case value == "false":
		return "bool"
	case strings.Trim(value, "0123456789") == "":
		return "int"
	default:
		return "double"
	}
}

// pointed makes sure that a number is not taken for an integer.
func pointed(decimal string) string {
	if strings.Contains(decimal, ".") {
		return decimal
	}
	return decimal + ".0"
}
