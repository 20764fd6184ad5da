package rewrite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/grafana/sobek/ast"

	"ticklab/sim/check/game/lines"
)

// site is a lines.Site that is being made.
type site struct {
	lines.Site
	handle string // the code that gives it in a lane
	atRest string // the code that counts a run and holds, once the site has seen enough of this frame
	shown  span   // what a finding points to
	fixes  map[lines.Action][]replacement
}

func (w *walker) newSite(form lines.Form, shown span, target ast.Expression) *site {
	s := &site{
		Site:   lines.Site{Form: form, Sees: w.scope.time},
		handle: fmt.Sprintf("%s(%d)", w.finder, len(w.sites)),
		atRest: fmt.Sprintf("%[1]s_rest&&0<%[1]s_rest[%d]--", w.finder, len(w.sites)),
		shown:  shown,
		fixes:  map[lines.Action][]replacement{},
	}
	if target != nil {
		s.Target, s.Name = shorten(w.text(target)), lastName(target)
	}
	w.sites = append(w.sites, s)
	return s
}

// hook passes an expression's value through one of a site's methods.
func (w *walker) hook(s *site, method string, e ast.Expression) {
	before, after := s.handle+"."+method+"(", ")"
	if _, is := e.(*ast.SequenceExpression); is {
		before, after = before+"(", "))"
	}
	w.wrappings = append(w.wrappings, wrapping{span: w.spanOf(e), before: before, after: after})
}

// measureTime has a site report the dt in its amount, if there is one, and returns it.
func (w *walker) measureTime(s *site, amount ast.Expression) ast.Expression {
	dt := w.timeFactor(amount)
	if dt != nil {
		s.Reads = shorten(w.text(dt))
		w.hook(s, "time", dt)
	}
	return dt
}

// fix adds a change to the text of one of a site's fixes.
func (w *walker) fix(s *site, action lines.Action, e ast.Expression, text string) {
	s.fixes[action] = append(s.fixes[action], replacement{w.spanOf(e), text})
}

// longestCode is the most bytes of code that are shown.
const longestCode = 200

func shorten(text string) string {
	if len(text) > longestCode {
		return strings.ToValidUTF8(text[:longestCode], "") + "…"
	}
	return text
}

// copyOf returns the code of an expression, on one line, if a second copy of it would do the same.
func (w *walker) copyOf(s span) (string, bool) {
	if s.end-s.start > 4*longestCode {
		return "", false
	}
	text := lineBreaks.ReplaceAllString(w.code[s.start:s.end], " ")
	return text, canCopy(text)
}

func canCopy(text string) bool {
	return text != "" && len(text) <= 2*longestCode && !strings.ContainsAny(text, lineEnds+"`{\\") &&
		!slices.ContainsFunc([]string{"/*", "*/", "//", "<!--", "=>"}, func(unsafe string) bool { return strings.Contains(text, unsafe) })
}

// bypass has a site at rest run a plain copy of an expression. Call it before any other wrapping of that expression.
func (w *walker) bypass(s *site, around span) {
	// At the start of a statement, "(" would call the line before.
	if plain, can := w.copyOf(around); can && around.start > w.statementStart {
		w.wrappings = append(w.wrappings, wrapping{span: around, before: "(" + s.atRest + "?" + plain + ":", after: ")"})
	}
}
