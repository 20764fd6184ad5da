package setting

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/number"
)

// Read reads a value as a person might type it ("59,94", "50ms", "Swept") and
// returns it in canonical form.
//
// A value that had to be changed, such as one out of range, comes with a notice
// that says how, and has no Key. A value that makes no sense gives an error.
func (s *Setting) Read(raw string) (value string, changed Notice, err error) {
	// Sentences and Markdown leave punctuation on the end of a pasted link.
	text := strings.ToLower(strings.TrimSpace(strings.TrimRight(raw, " \t\r\n.,;:!?)]>\"'")))
	switch s.Kind {
	case Choice:
		value, err = s.readChoice(raw, text)
		return value, Notice{}, err
	case Text:
		runes := []rune(raw) // which also replaces bytes that are not UTF-8
		if len(runes) > int(s.Max) {
			return string(runes[:int(s.Max)]), Notice{Problem: "cut to " + Format(s.Max) + " characters"}, nil
		}
		return string(runes), Notice{}, nil
	case Code:
		value, err = s.readCode(raw)
		return value, Notice{}, err
	case Names:
		value, changed = s.readNames(text)
		return value, changed, nil
	default:
		return s.readNumber(raw, text)
	}
}

// readCode gives a program the same text, whichever editor saved it.
func (s *Setting) readCode(raw string) (string, error) {
	runes := []rune(strings.ReplaceAll(strings.TrimPrefix(raw, "\ufeff"), "\r\n", "\n"))
	if len(runes) > int(s.Max) {
		return "", fmt.Errorf("the code has %d characters, and may have %s", len(runes), Format(s.Max))
	}
	return string(runes), nil
}

// switchWords are the ways to say off and on, in pairs. A switch that is named with
// no value is on.
var switchWords = []string{"0", "1", "off", "on", "no", "yes", "false", "true", "none", ""}

func (s *Setting) readChoice(raw, text string) (string, error) {
	if i := slices.Index(switchWords, text); i >= 0 && s.IsSwitch() {
		return s.Options[i%2].Name, nil
	}
	if s.offers(text) {
		return text, nil
	}
	for _, o := range s.Options {
		if s.ByLabel && strings.EqualFold(strings.TrimSpace(raw), o.Label) {
			return o.Name, nil
		}
	}
	return "", fmt.Errorf("%s is not one of %s", Quote(raw), s.Range())
}

func (s *Setting) readNames(text string) (value string, changed Notice) {
	var names, unknown []string
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		switch {
		case s.Options != nil && !s.offers(name):
			unknown = append(unknown, name)
		case !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	if unknown != nil {
		changed.Problem = Quote(strings.Join(unknown, ",")) + " is not " + s.Range()
	}
	return strings.Join(names, ","), changed
}

func (s *Setting) offers(name string) bool {
	return slices.ContainsFunc(s.Options, func(o Option) bool { return o.Name == name })
}

func (s *Setting) readNumber(raw, text string) (value string, changed Notice, err error) {
	x, unit, ok := number.Parse(text, number.Plain)
	digits := strings.TrimRightFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	grouped := s.groupsThousands(digits)
	if grouped {
		x, unit, ok = number.Parse(text, number.Points)
	}
	factor, knownUnit := s.unitFactor(unit)
	if !ok || !knownUnit {
		return "", Notice{}, fmt.Errorf("%s is not a number in the range %s", Quote(raw), s.Range())
	}
	x *= factor

	kept := min(max(x, s.Min), s.Max)
	if kept > 0 {
		kept = max(kept, s.Least)
	}
	var problem string
	switch {
	case kept != x:
		problem = "is outside " + s.Range()
	case s.Kind == Whole && x != math.Round(x):
		kept = math.Round(x)
		problem = "is not a whole number"
	case grouped && s.Kind != Whole:
		problem = "could have a decimal comma or a thousands comma"
	default:
		return Format(kept), Notice{}, nil
	}
	value = Format(kept)
	return value, Notice{Problem: Quote(raw) + " " + problem, Using: s.withUnit(value)}, nil
}

// groupsThousands reports whether the commas in digits are best read as in
// "10,000" rather than as in "59,940": they are, if that gives a value in range.
func (s *Setting) groupsThousands(digits string) bool {
	groups := strings.Split(digits, ",")
	if len(groups) < 2 || len(groups[0]) > 3 || strings.HasPrefix(digits, "0") ||
		slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != 3 }) {
		return false
	}
	n, err := strconv.ParseUint(strings.Join(groups, ""), 10, 64)
	return err == nil && groups[0] != "" && float64(n) <= s.Max
}

// unitFactor converts from a typed unit to the setting's own.
func (s *Setting) unitFactor(typed string) (factor float64, ok bool) {
	switch own := strings.ToLower(s.Unit); {
	case typed == "" || typed == own:
		return 1, true
	case typed == "s" && own == "ms":
		return 1000, true
	case typed == "ms" && own == "s":
		return 0.001, true
	case own == "hz" || own == "fps" || own == "/s":
		return 1, typed == "hz" || typed == "fps" || typed == "/s"
	default:
		return 1, typed == "x" && own == "×"
	}
}

// Quote sets somebody's text apart in a message. It is cut short, and control
// characters are escaped, so that a link cannot flood a page or drive a terminal.
func Quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
