package example

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"sync"
)

// entry is an example, as the search sees it.
type entry struct {
	Example
	about, mentions []string // the stems of its title, name and keywords, and those of its text and link
	score           int
}

var entries = sync.OnceValue(func() (all []entry) {
	for _, x := range All() {
		all = append(all, entry{Example: x, about: stems(x.Title + " " + x.Name + " " + x.Keywords), mentions: stems(x.Text + " " + numbers(x.Link))})
	}
	return all
})

// numbers keeps the digits of a link, such as its refresh rate.
func numbers(link string) string {
	link, _, _ = strings.Cut(link, "#") // packed code has digits too
	return strings.Join(strings.FieldsFunc(link, func(r rune) bool { return !strings.ContainsRune("0123456789.", r) }), " ")
}

// Search returns the examples that match a symptom, a name or a number, the best first. The query
// may be a sentence. If it says nothing yet, as "my game" does not, the result is [All].
func Search(query string) (found []Example) {
	wanted := stems(query)
	if len(wanted) == 0 {
		return All()
	}
	ranked := slices.Clone(entries())
	for i := range wanted {
		award(ranked, wanted[i:i+1], 2)
		if i > 0 {
			award(ranked, wanted[i-1:i+1], 1) // two words in a row, such as "too fast"
		}
	}
	slices.SortStableFunc(ranked, func(a, b entry) int { return cmp.Compare(b.score, a.score) })
	for _, e := range ranked {
		// An example far below the best has only a stray word of the sentence.
		if e.score > 0 && 5*e.score >= 3*ranked[0].score {
			found = append(found, e.Example)
		}
	}
	return found
}

// award adds to the score of each example that has a phrase. One that few of them have counts for more.
func award(all []entry, phrase []string, weight int) {
	having := 0
	for _, e := range all {
		having += min(e.prominence(phrase), 1)
	}
	rarity := 1 + bits.Len(uint(len(all)/max(having, 1)))
	for i := range all {
		all[i].score += weight * rarity * all[i].prominence(phrase)
	}
}

// prominence says how much an example is about a phrase. It is 0 if the example lacks it.
func (e entry) prominence(phrase []string) int {
	switch at := index(e.about, phrase); {
	case at == 0: // its title begins so
		return 6
	case at > 0:
		return 5
	case index(e.mentions, phrase) >= 0:
		return 4
	}
	return 0
}

// index returns where a phrase first stands among some stems, or -1.
func index(stems, phrase []string) int {
	for at := range max(len(stems)-len(phrase)+1, 0) {
		if slices.EqualFunc(stems[at:at+len(phrase)], phrase, matches) {
			return at
		}
	}
	return -1
}

// matches accepts a word that is still being typed, and a comparative such as "faster".
func matches(stem, want string) bool { return strings.HasPrefix(stem, want) || want == stem+"er" }
