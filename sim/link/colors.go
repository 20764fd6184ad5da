package link

import (
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/setting"
)

// Colors gives a figure the colours of the page around it.
var Colors = &setting.Setting{
	Name: "colors", Label: "Colours", Kind: setting.Names, Shared: true, Live: true,
	Help: "A figure's own colours in hex, such as a:e11,ink:222,ground:clear. The names are a to d, ground, ink and alarm.",
}

var colorNames = []string{"a", "b", "c", "d", "ground", "ink", "alarm"}

// checkColors returns a list in canonical form, without the entries that make no sense.
// The last colour of a name wins.
func checkColors(list string) (kept, problem string) {
	chosen := make([]string, len(colorNames))
	var unusable []string
	for entry := range strings.FieldsFuncSeq(list, isComma) {
		name, text, _ := strings.Cut(entry, ":")
		color, ok := readColor(text)
		if i := slices.Index(colorNames, name); i >= 0 && ok && (color != "clear" || name == "ground") {
			chosen[i] = name + ":" + color
		} else {
			unusable = append(unusable, entry)
		}
	}
	if unusable != nil {
		problem = setting.Quote(strings.Join(unusable, ",")) + " is not NAME:HEX, such as a:e11 with no #; the names are " + strings.Join(colorNames, ", ")
	}
	return strings.Join(slices.DeleteFunc(chosen, func(entry string) bool { return entry == "" }), ","), problem
}

// readColor returns six hex digits, or "clear".
func readColor(text string) (color string, ok bool) {
	if text == "clear" || text == "transparent" {
		return "clear", true
	}
	hex := strings.TrimPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	return hex, len(hex) == 6 && strings.Trim(hex, "0123456789abcdef") == ""
}

// Color returns the six hex digits that [Colors] gives a name, or "clear", or "".
func (e Experiment) Color(name string) string {
	for entry := range strings.SplitSeq(e.Get(All, Colors.Name), ",") {
		if color, ok := strings.CutPrefix(entry, name+":"); ok {
			return color
		}
	}
	return ""
}

// ClearGround reports whether the page behind the figure shows through it.
func (e Experiment) ClearGround() bool { return e.Color("ground") == "clear" }

// SuitedTheme returns the [Theme] or, if that is automatic, the one that suits the
// figure's own ground or ink. web/static/js/colors.js has the same rule, for the page.
func (e Experiment) SuitedTheme() string {
	theme, ground, ink := e.Get(All, Theme.Name), e.Color("ground"), e.Color("ink")
	themes := map[bool]string{false: "light", true: "dark"}
	switch {
	case theme != Theme.Default:
		return theme
	case ground != "" && ground != "clear":
		return themes[isDark(ground)]
	case ink != "":
		return themes[!isDark(ink)]
	}
	return theme
}

func isDark(hex string) bool {
	rgb, _ := strconv.ParseUint(hex, 16, 24)
	return 299*(rgb>>16)+587*(rgb>>8&255)+114*(rgb&255) < 128_000
}
