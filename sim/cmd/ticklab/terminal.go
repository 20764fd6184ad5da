package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"ticklab/web/game/headless"
)

// printable makes any text safe as part of one line. A game's errors and names, and the names of files, could
// otherwise move the cursor, forge a line of ours, or give GitHub Actions a command.
func printable(text string) string {
	var b strings.Builder
	for _, r := range text { // which turns a byte that is not UTF-8 into U+FFFD
		switch {
		case r == '\n', r == '\r', r == '\t':
			b.WriteByte(' ')
		case steers(r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteRune(r)
		}
	}
	text = strings.ReplaceAll(b.String(), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, "::", `\::`, 1)
	}
	return text
}

// steers reports whether a terminal might obey a character, and not show it.
func steers(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// printLine writes exactly one line, whatever its arguments hold.
func printLine(out io.Writer, format string, args ...any) {
	fmt.Fprintln(out, printable(fmt.Sprintf(format, args...)))
}

// printableError is [printable] for an error. Only the advice on getting a browser keeps its lines.
func printableError(err error) string {
	advice := headless.ErrNoBrowser.Error()
	text, found := strings.CutSuffix(err.Error(), advice)
	text = printable(strings.ReplaceAll(text, "\n", "; "))
	if found {
		text += advice
	}
	return text
}

// printableJSON is [printable] for JSON, whose values stay the same.
func printableJSON(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r != '\n' && steers(r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return strings.ReplaceAll(b.String(), "##[", `##\u005b`)
}
