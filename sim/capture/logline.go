package capture

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// label is the text before a number in a line of a log.
type label struct {
	name  string // what it calls the number, such as "dt"; it may be empty
	words string // all of its words but a level such as INFO, each with a space after it
}

// labelled is a number in a line of a log.
type labelled struct {
	reading
	label
	text string
}

// logScanner cuts the lines of a log into numbers, and gives each a name that is the
// same on every line of its kind.
type logScanner struct {
	labels map[string]label // by their text, since a log has the same few again and again
	days   calendar

	numbers []labelled
	printed labelled // the first time of day in the line; its text is empty if there is none
	ending  label    // the text after the last number
}

// lineTime is the name of the time of day in a line.
const lineTime = "time of the line"

func (s *logScanner) scan(line string) {
	line = withoutColours(line)
	s.numbers, s.printed = s.numbers[:0], labelled{}
	from, carried := 0, "" // where the next label starts, and the words before a time
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) || i > 0 && (inWord(line[i-1]) || line[i-1] == '.' && i > 1 && inWord(line[i-2])) {
			continue
		}
		if t, ok := scanTime(line[i:]); ok {
			before, end := s.label(line[from:i]), len(line)-len(t.rest)
			if s.printed.text == "" && roleOf(before.name).meaning != lengths {
				s.printed = labelled{s.days.place(t), label{name: lineTime}, line[i:end]}
			} else if roleOf(before.name).meaning == lengths {
				s.addNumber(labelled{new(calendar).place(t), before, line[i:end]})
			}
			from, i, carried = end, end-1, carried+before.words
			continue
		}
		start, end := numberAround(line, i)
		r, ok := readNumber(line[start:end])
		n := labelled{r, s.label(line[from:max(start, from)]), line[start:end]}
		word, after := wordAt(line, end)
		if u := unitNamed(word); u != 0 && r.unit == 0 && !namesNext(line[after:]) {
			n.unit, end = u, after
		} else if strings.EqualFold(word, "fps") && !namesNext(line[after:]) && (roleOf(n.name).rank == 0 || blank(line[after:])) {
			n.name, end = "fps", after
		}
		if ok {
			n.words, from, carried = carried+n.words, end, ""
			s.addNumber(n)
		}
		i = end - 1
	}
	s.ending = s.label(line[from:])
}

// addNumber names a number that has no name, or the same as another, by its place: in
// "Frame 7: 16.7" they are "frame" and "frame #2".
func (s *logScanner) addNumber(n labelled) {
	const most = 32
	if len(s.numbers) == most {
		return
	}
	if n.name == "" {
		n.name = "number"
		if len(s.numbers) > 0 {
			n.name, _, _ = strings.Cut(s.numbers[len(s.numbers)-1].name, " #")
		}
	}
	count := 1
	for _, other := range s.numbers {
		if stem, _, _ := strings.Cut(other.name, " #"); stem == n.name {
			count++
		}
	}
	if count > 1 {
		n.name += " #" + fmt.Sprint(count)
	}
	s.numbers = append(s.numbers, n)
}

func inWord(c byte) bool { return isDigit(c) || c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' }

// numberAround returns where the number that has its first digit at i starts and ends.
// It takes in letters, for "16ms", "1e-3" and "1m2s", but not those of "60fps".
func numberAround(line string, i int) (start, end int) {
	start, end = i, i
	if start > 0 && line[start-1] == '.' && (start == 1 || line[start-2] != '.') {
		start--
	}
	if start > 0 && line[start-1] == '-' && (start == 1 || strings.IndexByte(" =:", line[start-2]) >= 0) {
		start--
	}
	for j := i; j < len(line); j++ {
		switch c := line[j]; {
		case isDigit(c):
			end = j + 1
		case j+1 < len(line) && isDigit(line[j+1]) && (strings.IndexByte(".,'eEmh", c) >= 0 || (c == '-' || c == '+') && line[j-1]|0x20 == 'e'):
		case c|0x20 == 'e' && j == end && j+1 < len(line) && (line[j+1] == '-' || line[j+1] == '+'):
		default:
			if c == 's' && strings.ContainsAny(line[start:end], "mh") {
				end++
			}
			return start, end
		}
	}
	return start, end
}

// wordAt returns the letters that come at an index or one space after it, and their end.
func wordAt(line string, at int) (word string, end int) {
	rest := strings.TrimPrefix(line[at:], " ")
	after := strings.TrimLeftFunc(rest, unicode.IsLetter)
	return rest[:len(rest)-len(after)], len(line) - len(after)
}

// namesNext reports whether what follows a word makes it the name of the next number,
// as in "frame 7 ms=16.7".
func namesNext(rest string) bool {
	return strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, " =") || strings.HasPrefix(rest, "_")
}

// withoutColours removes a terminal's escape sequences.
func withoutColours(line string) string {
	if !strings.Contains(line, "\x1b[") {
		return line
	}
	parts := strings.Split(line, "\x1b[")
	for i := 1; i < len(parts); i++ {
		code := strings.TrimLeft(parts[i], "0123456789;")
		parts[i] = code[min(len(code), 1):]
	}
	return strings.Join(parts, "")
}

func (s *logScanner) label(text string) label {
	const mostKept, longestKept = 4096, 200
	l, known := s.labels[text]
	if known {
		return l
	}
	l = newLabel(text)
	if s.labels == nil || len(s.labels) == mostKept {
		s.labels = map[string]label{}
	}
	if len(text) <= longestKept {
		s.labels[strings.Clone(text)] = l
	}
	return l
}

// isLevel reports whether a word is a log's level. A slow frame is often logged at
// another level than the rest, and must not be lost for that.
func isLevel(word string) bool {
	return slices.Contains(levels, word)
}

var levels = strings.Fields("v d i w e f trace verbose debug dbg info inf log display notice warn wrn warning error err")

func newLabel(text string) (l label) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' })
	words = slices.DeleteFunc(words, func(word string) bool {
		word = squash(word)
		return word == "" || word == "is" || word == "was" || isLevel(word)
	})
	for _, word := range words {
		if letters := strings.Join(wordsOf(word), " "); letters != "" {
			l.words += letters + " "
		}
	}
	last := func(n int) string { return strings.Join(words[max(len(words)-n, 0):], " ") }
	for n := 4; n >= 1; n-- {
		r := roleOf(last(n))
		if r.meaning == lengths || n == 2 && squash(last(n)) == "framerate" || n == 1 && r.rank > 0 {
			l.name = last(n)
			break
		}
	}
	isTag := strings.HasSuffix(strings.TrimRight(text, " :\t"), "]") && unitNamed(last(1)) == 0
	switch vague := strings.EqualFold(l.name, "time") || unitNamed(l.name) != 0; {
	case vague && len(words) > 1 && containsAny(text, last(2), words[len(words)-2]+" ("+last(1)):
		l.name = last(2) // "render time" is not "physics time"
	case l.name == "" && !isTag:
		l.name = last(1)
	}
	l.name = printable(l.name)
	return l
}
