package setting

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Parse reads a value as a person might type it ("59,94", "50ms", "Swept") and
// returns it in canonical form.
//
// A value that had to be changed, such as one out of range, comes with a note
// that says how. A value that makes no sense gives an error.
func (s *Setting) Parse(raw string) (value, note string, err error) {
	// Sentences and Markdown leave punctuation on the end of a pasted link.
	text := strings.ToLower(strings.TrimSpace(strings.TrimRight(raw, " \t\r\n.,;:!?)]>\"'")))
	switch s.Kind {
	case Choice:
		if i := slices.Index([]string{"0", "1", "off", "on", "no", "yes", "false", "true", "none", ""}, text); i >= 0 && s.IsSwitch() {
			return s.Options[i%2].Name, "", nil
		}
		if slices.ContainsFunc(s.Options, func(o Option) bool { return o.Name == text }) {
			return text, "", nil
		}
		return "", "", fmt.Errorf("%s is not one of %s", Quote(raw), s.Range())
	case Text:
		runes := []rune(raw) // which also replaces bytes that are not UTF-8
		if len(runes) > int(s.Max) {
			runes, note = runes[:int(s.Max)], "cut to "+Format(s.Max)+" characters"
		}
		return string(runes), note, nil
	case Names:
		return parseNames(text), "", nil
	default:
		return s.parseNumber(raw, text)
	}
}

func parseNames(text string) string {
	var names []string
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

func (s *Setting) parseNumber(raw, text string) (value, note string, err error) {
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz/ ×²°")
	factor, knownUnit := s.unitFactor(strings.TrimSpace(text[len(digits):]))
	grouped := s.groupsThousands(digits)
	if grouped {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	x, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if !knownUnit || err != nil && !errors.Is(err, strconv.ErrRange) {
		return "", "", fmt.Errorf("%s is not a number in the range %s", Quote(raw), s.Range())
	}
	x *= factor

	kept := min(max(x, s.Min), s.Max)
	if kept > 0 {
		kept = max(kept, s.Least)
	}
	switch {
	case kept != x:
		note = "is outside " + s.Range()
	case s.Kind == Whole && x != math.Round(x):
		kept, note = math.Round(x), "is not a whole number"
	case grouped && s.Kind != Whole:
		note = "could have a decimal comma or a thousands comma"
	}
	value = Format(kept)
	if note != "" {
		note = fmt.Sprintf("%s %s; using %s", Quote(raw), note, s.withUnit(value))
	}
	return value, note, nil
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
