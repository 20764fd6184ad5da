package example

import (
	"slices"
	"strings"
	"unicode"
)

// filler is the words of a question that say nothing about its symptom.
const filler = `a about after all always am an and any are around as at be been being but by can cause causes could did different
	didn do does doesn doing don even ever every feel feels fix for from game games get gets getting go goes going got had happen happens has
	have help how hz i if in into is isn it its just keep keeps like look looks m make makes me much my not of off on onto or our please
	really run running runs s seem seems so some sometimes still t than that the their them then there they this though to
	up use using very was we what when whenever where which while why will with won you your`

// synonyms maps the stem of an everyday word to that of the word which the examples use.
var synonyms = map[string]string{
	"monitor": "display", "bullet": "shot", "projectil": "shot", "quick": "fast", "mobil": "phon",
	"jerk": "stutter", "jank": "stutter", "chop": "stutter", "microstutter": "stutter", "froz": "freez", "frozen": "freez",
	"box": "crat", "pc": "machin", "computer": "machin", "laptop": "machin", "devic": "machin",
	"deltatim": "dt", "timestep": "step", "height": "high", "higher": "high",
	"independent": "dependent", "independenc": "dependent",
}

// phrases rewrites what the single words would get wrong: "not smooth" is no question about smoothing.
var phrases = strings.NewReplacer(
	"delta time", "dt", "framerate", "frame rate", "fix your timestep", "fixed timestep", "time step", "timestep",
	"not smooth", " stutter", "n't smooth", " stutter", "not run smooth", " stutter", "n't run smooth", " stutter",
)

// stems returns the stems of the words in a text, without filler.
func stems(text string) (all []string) {
	skipped := strings.Fields(filler)
	for _, word := range words(phrases.Replace(strings.ReplaceAll(strings.ToLower(text), "’", "'"))) {
		if !slices.Contains(skipped, word) {
			all = append(all, stem(word))
		}
	}
	return all
}

// stem cuts the ending off an English word, so that "stutters", "stuttering" and "stuttery" are one.
func stem(word string) string {
	const shortest = 3
	if unicode.IsDigit(rune(word[0])) || strings.HasSuffix(word, "ity") { // Unity is not a unit
		return word
	}
	for _, ending := range []string{"ing", "ed", "ly", "es", "s", "y", "e"} {
		if rest, found := strings.CutSuffix(word, ending); found && len(rest) >= shortest {
			word = rest
			break
		}
	}
	// "laggy" is now "lagg".
	if last := len(word) - 1; last >= shortest && word[last] == word[last-1] {
		word = word[:last]
	}
	if usual, found := synonyms[word]; found {
		return usual
	}
	return word
}

// words splits text into words and numbers. "59,94hz" is "59.94" and "hz".
func words(text string) (all []string) {
	runes := []rune(text)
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
