package capture

import (
	"fmt"
	"strings"
	"unicode"
)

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

	line       string // that is being scanned
	labelStart int    // where in it the next number's label starts
	timeWords  string // the words before a time of day, which count as the next number's too
}

// lineTime is the name of the time of day in a line.
const lineTime = "time of the line"

// scan finds the numbers in a line, and the time of day at which it was printed.
func (s *logScanner) scan(line string) {
	s.line = withoutColours(line)
	s.labelStart = 0
	s.timeWords = ""
	s.numbers = s.numbers[:0]
	s.printed = labelled{}
	for i := 0; i < len(s.line); {
		if !startsNumber(s.line, i) {
			i++
		} else if t, ok := scanTime(s.line[i:]); ok {
			i = s.takeTime(i, t)
		} else {
			i = s.takeNumber(i)
		}
	}
	s.ending = s.label(s.line[s.labelStart:])
}

// startsNumber reports whether the byte at i is the first digit of a number.
func startsNumber(line string, i int) bool {
	if !isDigit(line[i]) {
		return false
	}
	// The digits of a name are no number: "player2".
	if inWord(byteAt(line, i-1)) {
		return false
	}
	// Nor are those after a point within one: "v1.2".
	if byteAt(line, i-1) == '.' && inWord(byteAt(line, i-2)) {
		return false
	}
	return true
}

// takeTime takes the time of day that starts at an index, and returns its end.
func (s *logScanner) takeTime(start int, t scannedTime) (end int) {
	end = len(s.line) - len(t.rest)
	text := s.line[start:end]
	before := s.label(s.line[s.labelStart:start])
	switch {
	case roleOf(before.name).meaning == lengths: // .NET writes a frame's length as "dt: 00:00:00.0166"
		s.addNumber(labelled{new(calendar).place(t), before, text})
	case s.printed.text == "":
		s.printed = labelled{s.days.place(t), label{name: lineTime}, text}
	}
	s.labelStart = end
	s.timeWords += before.words
	return end
}

// takeNumber takes the number whose first digit is at an index, with any unit after it,
// and returns its end.
func (s *logScanner) takeNumber(digit int) (end int) {
	start := numberStart(s.line, digit)
	end = numberEnd(s.line, digit)
	text := s.line[start:end]
	r, ok := readNumber(text)
	n := labelled{r, s.label(s.line[s.labelStart:max(start, s.labelStart)]), text}

	word, afterWord := wordAt(s.line, end)
	if rest := s.line[afterWord:]; !namesNext(rest) {
		// In "frame 7 fps 60" the word belongs to the next number, and in "frame 60 fps" to this one.
		mayBeRate := roleOf(n.name).rank == 0 || blank(rest)
		switch {
		case unitNamed(word) != 0 && r.unit == 0:
			n.unit = unitNamed(word)
			end = afterWord
		case strings.EqualFold(word, "fps") && mayBeRate:
			n.name = "fps"
			end = afterWord
		}
	}
	if !ok {
		return end // such as "1.2.3", which stays part of the next label
	}
	n.words = s.timeWords + n.words
	s.addNumber(n)
	s.labelStart = end
	s.timeWords = ""
	return end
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

// byteAt returns the byte at an index, or 0 beyond either end of the line.
func byteAt(line string, i int) byte {
	if i < 0 || i >= len(line) {
		return 0
	}
	return line[i]
}

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }

func inWord(c byte) bool { return isDigit(c) || isLetter(c) || c == '_' }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// numberStart returns where a number starts, given the index of its first digit.
func numberStart(line string, digit int) int {
	start := digit
	// A point before the digit is part of ".5", but not of "loading...5".
	if byteAt(line, start-1) == '.' && byteAt(line, start-2) != '.' {
		start--
	}
	// A hyphen is a minus in "dt=-1", but not in "level-1".
	if byteAt(line, start-1) == '-' && (start == 1 || oneOf(line[start-2], " =:")) {
		start--
	}
	return start
}

// numberEnd returns where a number ends, given the index of its first digit. It takes in
// the letters of "1e-3" and "1m2s", but not those of "60fps".
func numberEnd(line string, digit int) int {
	end := digit
	for {
		for isDigit(byteAt(line, end)) {
			end++
		}
		joiner := joinerLength(line, end)
		if joiner == 0 {
			break
		}
		end += joiner
	}
	// A duration that has minutes or hours ends with its seconds: "1m2s".
	if byteAt(line, end) == 's' && strings.ContainsAny(line[digit:end], "mh") {
		end++
	}
	return end
}

// joinerLength returns how many bytes at an index join two runs of digits into one number,
// or 0 if the number ends there.
func joinerLength(line string, at int) int {
	// A decimal or thousands mark, an exponent, or minutes and hours: "1.5", "1'000", "1e3", "1m2s".
	if oneOf(byteAt(line, at), ".,'eEmh") && isDigit(byteAt(line, at+1)) {
		return 1
	}
	// An exponent with a sign: "1e-3".
	if oneOf(byteAt(line, at), "eE") && oneOf(byteAt(line, at+1), "+-") && isDigit(byteAt(line, at+2)) {
		return 2
	}
	return 0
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
