package example

import (
	"slices"
	"strings"
	"unicode"
)

// Search returns the examples that best match a symptom, a name or a number, in the order
// of [All]. An empty query matches them all.
func Search(query string) (found []Example) {
	wanted := words(query)
	if len(wanted) == 0 {
		return All()
	}
	best := len(wanted)/2 + 1 // most of the words
	for _, x := range All() {
		switch score := x.score(wanted); {
		case score > best:
			best, found = score, []Example{x}
		case score == best:
			found = append(found, x)
		}
	}
	return found
}

// score counts the wanted words that an example has, and adds 1 if it has them in a row.
func (x Example) score(wanted []string) (score int) {
	has := words(x.Name + " " + x.Title + " " + x.Keywords + " " + x.Text + " " + x.Link)
	for _, want := range wanted {
		if slices.ContainsFunc(has, func(word string) bool { return matches(word, want) }) {
			score++
		}
	}
	for i := range max(len(has)-len(wanted)+1, 0) {
		if slices.EqualFunc(has[i:i+len(wanted)], wanted, matches) {
			return score + 1
		}
	}
	return score
}

// matches accepts a word that is still being typed, and one with an ending such as "ing".
func matches(word, want string) bool {
	const shortestStem, longestEnding = 4, 4
	return strings.HasPrefix(word, want) ||
		len(word) >= shortestStem && len(want)-len(word) <= longestEnding && strings.HasPrefix(want, word)
}

// words splits text into words and numbers, in lower case. "59,94Hz" is "59.94" and "hz".
func words(text string) (all []string) {
	runes := []rune(strings.ToLower(text))
	for start := 0; start < len(runes); {
		end := start
		for end < len(runes) && unicode.IsLetter(runes[end]) {
			end++
		}
		for inNumber := end == start; inNumber && end < len(runes); {
			point := end > start && end+1 < len(runes) && strings.ContainsRune(".,", runes[end]) && unicode.IsDigit(runes[end+1])
			inNumber = point || unicode.IsDigit(runes[end])
			if inNumber {
				end++
			}
		}
		if end > start {
			all = append(all, strings.ReplaceAll(string(runes[start:end]), ",", "."))
		}
		start = max(end, start+1)
	}
	return all
}
