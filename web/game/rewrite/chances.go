package rewrite

import (
	"regexp"
	"slices"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"

	"ticklab/sim/check/game/lines"
)

var (
	drawsLuck = regexp.MustCompile(`(?i)rand|^rnd$|^rng$|^chance$|^between$`)
	// What only paints is over with the frame. A flame that shows in half of them looks the same at any rate.
	paints = regexp.MustCompile(`(?i)^(draw|render|paint|fill|stroke|shadow|global|line|begin|close|move_?to|arc|rect|ellipse|circle|point|image|text|font|translate|rotate|save|restore|log)|colou?r|alpha|opacity|visible`)
)

// findChance finds a test of luck among those that lead to a branch, if what the branch does lasts.
func (w *walker) findChance(test ast.Expression, then, otherwise ast.Statement) {
	if w.scope.outer == nil {
		return
	}
	for range mostOperands {
		both, is := test.(*ast.BinaryExpression)
		if !is || both.Operator != token.LOGICAL_AND {
			w.findChanceIn(test, then, otherwise)
			return
		}
		w.findChanceIn(both.Right, then, otherwise)
		test = both.Left
	}
}

func (w *walker) findChanceIn(test ast.Expression, then, otherwise ast.Statement) {
	if !w.drawsLuck(test, 0) || !w.canWrap(test) {
		return
	}
	// With two branches that both last, as in "lit = true" and "lit = false", luck only picks between them.
	if !w.lasts(then) && !exits(then) || w.lasts(otherwise) {
		return
	}
	s := w.newSite(lines.Chance, w.spanOf(test), nil)
	s.Steady = hasPlainOdds(test)
	w.hook(s, "chance", test)
	if c, is := compared(test, true); is {
		w.findOdds(s, c, exits(then))
	}
}

// findOdds finds the p of Math.random() < p. Of any other test, only the outcomes are counted.
func (w *walker) findOdds(s *site, c comparison, leaves bool) {
	odds, above := c.greater, false
	sides, exact := w.sidesOf(c.lesser)
	if !exact {
		odds, above = c.lesser, true
		sides, exact = w.sidesOf(c.greater)
	}
	if !exact || !w.canWrap(odds) {
		return
	}
	// The event is the rarer outcome.
	rareAbove := above != leaves
	if value, is := number(odds); is {
		rareAbove = value > sides/2
	}
	s.Law, s.Sides, s.Inverted = lines.Times, sides, above
	if rareAbove {
		s.Law = lines.Rest
	}
	w.hook(s, "amount", odds)
	switch {
	case w.measureTime(s, odds) != nil:
	case !rareAbove:
		w.fixByScaling(s, step{law: lines.Times, amount: odds})
	case sides == 1:
		w.fix(s, lines.Scale, odds, "1 - "+w.complement(odds)+" * "+lines.Frames)
	}
}

// hasPlainOdds reports whether a test is made of nothing but numbers and calls with numbers.
func hasPlainOdds(e ast.Expression) bool {
	switch e := e.(type) {
	case *ast.CallExpression:
		return !slices.ContainsFunc(e.ArgumentList, func(e ast.Expression) bool { return !hasPlainOdds(e) })
	case *ast.BinaryExpression:
		return hasPlainOdds(e.Left) && hasPlainOdds(e.Right)
	case *ast.UnaryExpression:
		return hasPlainOdds(e.Operand)
	}
	_, is := number(e)
	return is
}

// sidesOf returns 1 for Math.random(), and 100 for Math.random() * 100.
func (w *walker) sidesOf(e ast.Expression) (sides float64, is bool) {
	sides = 1
	for _, f := range factors(e) {
		call, isCall := f.Expression.(*ast.CallExpression)
		value, isNumber := number(f.Expression)
		switch {
		case f.inverse:
			return 0, false
		case isCall && !is && len(call.ArgumentList) == 0 && lastName(call.Callee) == "random":
			is = true
		case isNumber && value > 0:
			sides *= value
		default:
			return 0, false
		}
	}
	return sides, is
}

func (w *walker) drawsLuck(e ast.Expression, depth int) bool {
	const deepest = 5
	deeper := func(e ast.Expression) bool { return depth < deepest && w.drawsLuck(e, depth+1) }
	switch e := e.(type) {
	case *ast.CallExpression:
		return drawsLuck.MatchString(lastName(e.Callee)) || lastName(owner(e.Callee)) == "Math" && slices.ContainsFunc(e.ArgumentList, deeper)
	case *ast.BinaryExpression:
		return deeper(e.Left) || deeper(e.Right)
	case *ast.UnaryExpression:
		return deeper(e.Operand)
	}
	return false
}

// lasts reports whether a branch seems to do something that outlives the frame.
func (w *walker) lasts(branch ast.Node) bool {
	switch branch := branch.(type) {
	case *ast.BlockStatement:
		return slices.ContainsFunc(branch.List, func(s ast.Statement) bool { return w.lasts(s) })
	case *ast.IfStatement:
		return w.lasts(branch.Consequent) || w.lasts(branch.Alternate)
	case *ast.ForStatement:
		return w.lasts(branch.Body)
	case *ast.ExpressionStatement:
		return w.lasts(branch.Expression)
	case *ast.SequenceExpression:
		return slices.ContainsFunc(branch.Sequence, func(e ast.Expression) bool { return w.lasts(e) })
	case *ast.AssignExpression:
		return w.isState(branch.Left) && !paints.MatchString(lastName(branch.Left))
	case *ast.UnaryExpression:
		return w.isState(changedBy(branch))
	case *ast.CallExpression:
		return !paints.MatchString(lastName(branch.Callee))
	case *ast.NewExpression:
		return true
	}
	return false
}
