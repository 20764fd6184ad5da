package capture

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// readList reads numbers that are parted by lines, spaces, semicolons or commas. It
// goes word by word, as the whole list may be one line.
func (b *builder) readList(in *bufio.Reader, l layout) error {
	const longestWord = 100
	b.Format = "list"
	var word []byte
	line, inComment := l.line+1, false
	for {
		c, err := in.ReadByte()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if c > ' ' && c != ';' && c != '|' && c != '[' && c != ']' && (c != ',' || !l.commaSplits) {
			if len(word) < longestWord {
				word = append(word, c)
			}
			continue
		}
		text := strings.TrimRight(trim(string(word)), ",")
		if inComment = inComment || comment(text); text != "" && !inComment {
			if err := b.listed(text, l, line, err != nil); err != nil {
				return err
			}
		}
		if err != nil {
			return nil
		}
		if word = word[:0]; c == '\n' {
			line, inComment = line+1, false
		}
	}
}

func (b *builder) listed(word string, l layout, line int, last bool) error {
	x, unit, ok := cellNumber(word, l.points)
	switch {
	case !ok && unitNamed(word) != "":
		return b.noteUnit(unitNamed(word), line)
	case !ok && slices.Contains(l.label, word):
	case !ok:
		b.skip(noNumber, line)
	case last && b.shortened(word):
		b.skip(cutShort, line)
	default:
		if len(b.Assumed) == 0 && !l.points && strings.Contains(word, ",") {
			b.Assumed = append(b.Assumed, fmt.Sprintf("took %s as one number, with a decimal comma", setting.Quote(word)))
		}
		b.noteDigits(word)
		return b.add(nil, x, unit, line)
	}
	return nil
}

// labelOf returns the words beside the number in a log such as "dt: 16.7", if every
// line has the same ones.
func labelOf(lines []string) (label []string) {
	count := 0
	for _, line := range slices.DeleteFunc(slices.Clone(lines), blank) {
		words := strings.Fields(line)
		others := slices.DeleteFunc(slices.Clone(words), isNumber)
		if len(others) != len(words)-1 || count > 0 && !slices.Equal(others, label) {
			return nil
		}
		label, count = others, count+1
	}
	if count < 3 || strings.Contains(squash(strings.Join(label, "")), "fps") {
		return nil
	}
	return label
}
