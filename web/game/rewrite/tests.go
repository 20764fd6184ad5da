package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"

	"ticklab/sim/check/game/lines"
)

// findTests finds the tests that a fast thing can step over.
func (w *walker) findTests(e *ast.BinaryExpression) {
	if w.scope.outer == nil || w.inTest[e] {
		return
	}
	if e.Operator != token.LOGICAL_AND && e.Operator != token.LOGICAL_OR {
		w.findNear(e)
		return
	}
	// A run of comparisons joined by && says "inside". One joined by || says "outside".
	inside := e.Operator == token.LOGICAL_AND
	var run []ast.Expression
	for _, link := range append(w.chain(e), nil) {
		if c, is := compared(link, inside); is && len(run) < mostOperands && w.isPure(c.greater) && w.isPure(c.lesser) {
			run = append(run, link)
			continue
		}
		w.addRange(run, inside)
		run = nil
	}
}

// chain returns a, b and c of a && b && c. It does not look into parentheses, so any run of them can be wrapped.
func (w *walker) chain(e *ast.BinaryExpression) []ast.Expression {
	links := []ast.Expression{e.Right}
	for {
		left, is := e.Left.(*ast.BinaryExpression)
		if !is || left.Operator != e.Operator || !w.spanOf(left).known() || w.code[w.nextToken(w.spanOf(left).end)] == ')' {
			break
		}
		w.inTest[left] = true
		links = append(links, left.Right)
		e = left
	}
	links = append(links, e.Left)
	slices.Reverse(links)
	return links
}

// addRange makes a site of a run of comparisons. Some may never be evaluated, so when the
// lane asks, the site is also given a copy of all their operands.
func (w *walker) addRange(run []ast.Expression, inside bool) {
	if len(run) < 2 || !w.canWrapSpan(w.spanOfAll(run)) {
		return
	}
	var sides []ast.Expression
	var copies []string
	for _, link := range run {
		c, _ := compared(link, inside)
		sides = append(sides, c.greater, c.lesser)
		copies = append(copies, w.safeCopy(c.greater), w.safeCopy(c.lesser))
	}
	s := w.newSite(lines.Range, w.spanOfAll(run), nil)
	s.Inverted = !inside
	w.addFollower(s, sides, copies)
}

func (w *walker) addFollower(s *site, sides []ast.Expression, copies []string) {
	s.atRest = strings.TrimSuffix(s.atRest, "--") // how often a test runs is of no use
	w.bypass(s, s.shown)
	after := "," + s.handle + ".following&&[[" + strings.Join(w.thingsIn(sides), ",") + "],[" + strings.Join(copies, ",") + "]])"
	w.wrappings = append(w.wrappings, wrapping{span: s.shown, before: s.handle + ".holds(", after: after})
}

var measuresDistance = regexp.MustCompile(`(?i)^(hypot|sqrt|abs)$|dist`)

// findNear finds a comparison of a distance with a reach.
func (w *walker) findNear(e *ast.BinaryExpression) {
	c, is := compared(e, true)
	if !is {
		return
	}
	distance, reach := c.lesser, c.greater
	squared, found := w.isDistance(distance)
	if !found {
		distance, reach = reach, distance
		squared, found = w.isDistance(distance)
	}
	if !found || !w.canWrap(e, distance, reach) {
		return
	}
	s := w.newSite(lines.Near, w.spanOf(e), nil)
	s.Squared, s.Inverted = squared, distance == c.greater
	w.addFollower(s, []ast.Expression{distance}, nil)
	w.hook(s, "lesser", distance)
	w.hook(s, "greater", reach)
}

func (w *walker) isDistance(e ast.Expression) (squared, is bool) {
	e = w.resolved(e)
	if call, is := e.(*ast.CallExpression); is {
		name := lastName(call.Callee)
		return strings.Contains(name, "Sq") || strings.HasSuffix(name, "2"), measuresDistance.MatchString(name)
	}
	all := terms(e)
	return true, len(all) > 1 && !slices.ContainsFunc(all, func(term operand) bool {
		b, is := term.Expression.(*ast.BinaryExpression)
		return !is || b.Operator != token.EXPONENT && (b.Operator != token.MULTIPLY || !same(b.Left, b.Right))
	})
}

// thingsIn returns code for the objects that some operands read. They tell one pair of things from another.
func (w *walker) thingsIn(sides []ast.Expression) []string {
	const most, deepest = 4, 6
	var things []string
	var look func(e ast.Expression, depth int)
	look = func(e ast.Expression, depth int) {
		if depth > deepest {
			return
		}
		switch e := e.(type) {
		case *ast.BinaryExpression:
			look(e.Left, depth+1)
			look(e.Right, depth+1)
		case *ast.CallExpression:
			if object := owner(e.Callee); object != nil && lastName(object) != "Math" && w.isPure(object) {
				things = append(things, w.safeCopy(object))
			}
			for _, argument := range e.ArgumentList {
				look(argument, depth+1)
				if w.isPure(argument) && lastName(argument) != "" {
					things = append(things, w.safeCopy(argument))
				}
			}
		case *ast.Identifier:
			if value := w.resolved(e); value != ast.Expression(e) {
				look(value, depth+1)
			}
		default:
			if object := owner(e); object != nil && w.isPure(object) {
				things = append(things, w.safeCopy(object))
			}
		}
	}
	for _, side := range sides {
		look(side, 0)
	}
	slices.SortFunc(things, func(a, b string) int { return strings.Count(a, "?") - strings.Count(b, "?") })
	var distinct []string
	for _, thing := range things {
		if !slices.Contains(distinct, thing) && len(distinct) < most {
			distinct = append(distinct, thing)
		}
	}
	return distinct
}

func (w *walker) isPure(e ast.Expression) bool { return w.safeCopy(e) != "" }

// safeCopy writes arithmetic on names and members so that a missing object does not throw.
// For anything else it returns "".
func (w *walker) safeCopy(e ast.Expression) string {
	if s := w.spanOf(e); !s.known() || s.end-s.start > longestCode {
		return ""
	}
	both := func(a, between, b, end string) string {
		if a == "" || b == "" {
			return ""
		}
		return a + between + b + end
	}
	switch e := e.(type) {
	case *ast.Identifier, *ast.ThisExpression:
		return w.text(e)
	case *ast.NumberLiteral:
		return "(" + e.Literal + ")"
	case *ast.DotExpression:
		return both(w.safeCopy(e.Left), "?.", w.code[offset(e.Identifier.Idx):w.spanOf(e).end], "")
	case *ast.PrivateDotExpression:
		return both(w.safeCopy(e.Left), "?.", w.code[offset(e.Identifier.Idx):w.spanOf(e).end], "")
	case *ast.BracketExpression:
		return both(w.safeCopy(e.Left), "?.[", w.safeCopy(e.Member), "]")
	case *ast.UnaryExpression:
		if e.Operator == token.MINUS {
			return both("(", "-", w.safeCopy(e.Operand), ")")
		}
	case *ast.BinaryExpression:
		if slices.Contains([]token.Token{token.PLUS, token.MINUS, token.MULTIPLY, token.SLASH}, e.Operator) {
			return both("(", "", both(w.safeCopy(e.Left), e.Operator.String(), w.safeCopy(e.Right), ""), ")")
		}
	}
	return ""
}
