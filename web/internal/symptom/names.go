package symptom

import (
	"regexp"
	"slices"
)

// Name is a variable that many pages use without declaring it.
type Name struct{ Code, Meaning string }

var usualNames = []Name{
	{"elapsed", "is the seconds since the last frame or tick"},
	{"dt", "is the length of a step, in seconds"},
	{"owed", "is the seconds that have passed and are not yet played: it starts at 0, and is kept between frames"},
}

// Undeclared returns the usual names that some sides use and do not declare, since a reader may
// have seen no other page.
func Undeclared(sides ...Side) []Name {
	return slices.DeleteFunc(slices.Clone(usualNames), func(n Name) bool {
		used, declared := regexp.MustCompile(`(^|[^.\w])`+n.Code+`\b`), regexp.MustCompile(`\b(let|const) `+n.Code+`\b`)
		return !slices.ContainsFunc(sides, func(s Side) bool { return s.has(used) && !s.has(declared) })
	})
}

func (s Side) has(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(s.Lines, func(l Line) bool { return pattern.MatchString(l.Code) })
}
