package capture

import (
	"slices"
	"strings"
	"unicode"
)

// label is the text before a number in a line of a log.
type label struct {
	name  string // what it calls the number, such as "dt"; it may be empty
	words string // all of its words but a level such as INFO, each with a space after it
}

// isLevel reports whether a word is a log's level. A slow frame is often logged at
// another level than the rest, and must not be lost for that.
func isLevel(word string) bool {
	return slices.Contains(levels, word)
}

var levels = strings.Fields("v d i w e f trace verbose debug dbg info inf log display notice warn wrn warning error err")

func newLabel(text string) (l label) {
	words := labelWords(text)
	for _, word := range words {
		if letters := strings.Join(wordsOf(word), " "); letters != "" {
			l.words += letters + " "
		}
	}
	l.name = printable(labelName(text, words))
	return l
}

// labelWords cuts a label into words, and drops those that do not help to name a number.
func labelWords(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' })
	return slices.DeleteFunc(words, func(word string) bool {
		word = squash(word)
		return word == "" || word == "is" || word == "was" || isLevel(word)
	})
}

// labelName returns the words at the end of a label that name its number.
func labelName(text string, words []string) string {
	name := knownName(words)
	last, lastTwo := lastWords(words, 1), lastWords(words, 2)

	// "time" or "ms" alone is too vague, since "render time" is not "physics time".
	vague := strings.EqualFold(name, "time") || unitNamed(name) != 0
	if vague && len(words) > 1 {
		withBracket := words[len(words)-2] + " (" + last // as in "render (ms)"
		if containsAny(text, lastTwo, withBracket) {
			return lastTwo
		}
	}
	if name != "" {
		return name
	}
	// A tag such as "[Renderer]" says who wrote the line, and not what the number is.
	if strings.HasSuffix(strings.TrimRight(text, " :\t"), "]") && unitNamed(last) == 0 {
		return ""
	}
	return last
}

// knownName returns the longest known name with which some words end, or "".
func knownName(words []string) string {
	const longest = 4 // words, as in "time per frame ms"
	for n := longest; n >= 1; n-- {
		name := lastWords(words, n)
		if roleOf(name).meaning == lengths {
			return name
		}
		if n == 2 && squash(name) == "framerate" {
			return name
		}
		if n == 1 && roleOf(name).rank > 0 {
			return name
		}
	}
	return ""
}

func lastWords(words []string, n int) string { return strings.Join(words[max(len(words)-n, 0):], " ") }
