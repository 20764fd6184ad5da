package capture

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// longLine is the most numbers that a line of prose is likely to have.
const longLine = 8

// list reads numbers that are parted by lines, spaces, semicolons or commas. It goes
// word by word, as the whole list may be one line.
type list struct {
	*builder
	commaSplits bool // a comma parts numbers and is not inside one
	spaceSplits bool

	line int
	listLine
}

// listLine is what has been read of a line. Its numbers are held back until it is clear
// that they are not those of a sentence such as "Total 1939.8".
type listLine struct {
	held           []reading
	numbers, words int
	sinceUnit      int // numbers since the last unit
	startsWithWord bool
	inRemark       bool
}

func startsRemark(word string) bool {
	return comment(word) || strings.HasPrefix(word, "<-") || strings.HasPrefix(word, "←") || strings.HasPrefix(word, "(")
}

func (l *list) read(in *bufio.Reader) error {
	const longestWord = 100
	l.Format = "list"
	var word []byte
	for {
		c, err := in.ReadByte()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if !l.separates(c) {
			if len(word) < longestWord {
				word = append(word, c)
			}
			continue
		}
		atEnd := err != nil
		l.take(strings.TrimRight(trim(string(word)), ","), atEnd)
		word = word[:0]
		if err := l.release(c == '\n' || atEnd); err != nil || atEnd {
			return err
		}
	}
}

// separates reports whether a byte comes between words.
func (l *list) separates(c byte) bool {
	switch c {
	case ',':
		return l.commaSplits
	case ' ':
		return l.spaceSplits
	case ';', '|', '[', ']':
		return true
	}
	return c < ' ' // a tab, a newline, or the 0 at the end of the file
}

// take deals with one word. last says that the file ends with it.
func (l *list) take(word string, last bool) {
	l.inRemark = l.inRemark || word != "" && !isDigit(word[0]) && startsRemark(word)
	if word == "" || l.inRemark {
		return
	}
	r, ok := readNumber(word)
	switch {
	case ok && last && l.words == 0 && l.shortened(word):
		l.skip(cutShort, l.line)
	case ok:
		l.noteDigits(word)
		l.held = append(l.held, r)
		l.numbers++
		l.sinceUnit++
	case unitNamed(word) != 0 && l.sinceUnit == 1 && len(l.held) > 0:
		l.held[len(l.held)-1].unit, l.sinceUnit = unitNamed(word), 0
	case unitNamed(word) != 0 && l.words < 3 && (l.sinceUnit > longLine || l.words == 0):
		l.named, l.sinceUnit = unitNamed(word), 0 // of the whole list
	case isMissing(word) || l.numbers > longLine:
		l.skip(noNumber, l.line)
	default:
		l.startsWithWord = l.startsWithWord || l.numbers == 0
		l.words++
	}
}

// release adds the numbers that are held, once the line has ended or proved to be a list.
func (l *list) release(ended bool) error {
	if !ended && len(l.held) <= longLine {
		return nil
	}
	if l.words > 0 && l.numbers <= longLine {
		l.skipWords()
	}
	// The last number stays while the line goes on, as its unit may follow.
	ready := len(l.held)
	if !ended {
		ready--
	}
	for _, r := range l.held[:ready] {
		if _, err := l.add(nil, r); err != nil {
			return err
		}
	}
	l.held = append(l.held[:0], l.held[ready:]...)
	if ended {
		l.line++
		l.listLine = listLine{held: l.held}
	}
	return nil
}

// skipWords deals with a short line that has words. If it is a sentence, its numbers go too.
func (l *list) skipWords() {
	switch {
	case l.numbers == 0:
		l.skip(noNumber, l.line)
	case l.startsWithWord || l.numbers <= 2*l.words:
		l.skip("a line of text among the numbers", l.line)
		l.held = l.held[:0]
	default:
		l.skipMany(noNumber, l.line, l.words)
	}
}
