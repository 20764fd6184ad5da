package rewrite

import (
	"regexp"
	"slices"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"

	"ticklab/sim/check/game/lines"
)

// guard is a comparison that is known to have held.
type guard = comparison

// guarded walks the code that runs when a test has had an outcome.
func (w *walker) guarded(test ast.Expression, holds bool, walk func()) {
	held := len(w.guards)
	w.addGuards(test, holds)
	walk()
	w.guards = w.guards[:held]
}

func (w *walker) addGuards(test ast.Expression, holds bool) {
	w.addGuardsWithin(test, holds, mostOperands)
}

func (w *walker) addGuardsWithin(test ast.Expression, holds bool, depth int) {
	if depth == 0 {
		return
	}
	switch test := w.resolved(test).(type) {
	case *ast.UnaryExpression:
		if test.Operator == token.NOT {
			w.addGuardsWithin(test.Operand, !holds, depth-1)
		}
	case *ast.SequenceExpression:
		w.addGuardsWithin(test.Sequence[len(test.Sequence)-1], holds, depth-1)
	case *ast.BinaryExpression:
		if c, is := compared(test, holds); is {
			w.guards = append(w.guards, c)
		} else if test.Operator == token.LOGICAL_AND || test.Operator == token.LOGICAL_OR {
			// In "!last || now - last > wait" the comparison nearly always decides, so both operators count.
			w.addGuardsWithin(test.Left, holds, depth-1)
			w.addGuardsWithin(test.Right, holds, depth/2)
		}
	}
}

// exits reports whether a branch ends with return, break or continue.
func exits(branch ast.Statement) bool {
	if block, is := branch.(*ast.BlockStatement); is && len(block.List) > 0 {
		branch = block.List[len(block.List)-1]
	}
	switch branch.(type) {
	case *ast.ReturnStatement, *ast.BranchStatement:
		return true
	}
	return false
}

// due is a guard on a timer.
type due struct {
	guard
	read ast.Expression // where it reads the timer
	sign int            // 1 if a greater timer is more overdue, or else -1
}

// guardOn returns the nearest guard that reads a target.
func (w *walker) guardOn(target ast.Expression) (due, bool) {
	for _, g := range slices.Backward(w.guards[max(len(w.guards)-mostOperands, 0):]) {
		if read, sign := w.within(target, g.greater); read != nil {
			return due{g, read, sign}, true
		}
		if read, sign := w.within(target, g.lesser); read != nil {
			return due{g, read, -sign}, true
		}
	}
	return due{}, false
}

var clockName = regexp.MustCompile(`(?i)now|time`)

// isPaced reports whether an amount is taken off a timer that is due, as in "if (owed >= step) owed -= step".
func (w *walker) isPaced(target, amount ast.Expression) bool {
	d, guarded := w.guardOn(target)
	return guarded && (same(amount, d.lesser) || d.sign < 0 && clockName.MatchString(w.text(d.greater)))
}

// findTimer finds the assignment in "if (wait <= 0) wait = 0.1" and in "if (now - last > 100) last = now".
func (w *walker) findTimer(e *ast.AssignExpression) bool {
	d, guarded := w.guardOn(e.Left)
	if !guarded || same(e.Right, d.greater) || same(e.Right, d.lesser) { // that would be a clamp
		return false
	}
	object := owner(e.Left)
	if !w.canWrap(e, e.Right, d.greater, d.lesser, d.read) || object != nil && !w.canWrap(object) {
		return false
	}
	s := w.newSite(lines.Timer, w.spanOf(e), e.Left)
	s.Sign, s.Carries = d.sign, w.keepsRemainder(e)
	w.hook(s, "greater", d.greater)
	w.hook(s, "lesser", d.lesser)
	w.hook(s, "was", d.read)
	if object != nil {
		w.hook(s, "of", object)
	}
	w.hook(s, "set", e.Right)
	w.fixByCarrying(s, e, d)
	return true
}

// keepsRemainder reports whether a timer is set as in "time = time % 1", "time = mod(time, 1)" or "then = now - elapsed % 16".
func (w *walker) keepsRemainder(e *ast.AssignExpression) bool {
	return slices.ContainsFunc(terms(w.resolved(e.Right)), func(term operand) bool {
		switch term := w.resolved(term.Expression).(type) {
		case *ast.BinaryExpression:
			return term.Operator == token.REMAINDER && w.isMadeFrom(term.Left, e.Left)
		case *ast.CallExpression:
			return len(term.ArgumentList) == 2 && modName.MatchString(lastName(term.Callee)) && w.isMadeFrom(term.ArgumentList[0], e.Left)
		}
		return false
	})
}

var modName = regexp.MustCompile(`(?i)mod(ulo)?$|^(wrap|repeat)$`)

// isMadeFrom reports whether a value may come from a timer. A variable of another scope, such as elapsed, may.
func (w *walker) isMadeFrom(value, timer ast.Expression) bool {
	read, _ := w.within(timer, value)
	return read != nil || isTimeName(lastName(value))
}

func (w *walker) fixByCarrying(s *site, e *ast.AssignExpression, d due) {
	target := w.text(e.Left)
	side := func(e ast.Expression) ast.Expression {
		if changed := changedBy(e); changed != nil {
			return changed
		}
		return e
	}
	greater, lesser := side(d.greater), side(d.lesser)
	overdue := w.text(greater) + " - " + w.asFactor(lesser)
	if isZero(greater) {
		overdue = "-" + w.asUnit(lesser)
	}
	start := w.text(e.Right) + " - "
	if d.sign > 0 {
		start = w.text(e.Right) + " + "
	}
	if _, is := e.Right.(*ast.ConditionalExpression); is {
		start = w.asUnit(e.Right) + start[len(start)-3:]
	}
	if d.sign > 0 && isZero(e.Right) {
		start = ""
	}
	w.fix(s, lines.CarryLate, e, target+" = "+start+"Math.min("+overdue+", "+lines.Frame+")")

	carried := target + " = " + start + "(" + overdue + ")"
	next, since := terms(e.Right), terms(w.resolved(greater))
	switch {
	case same(e.Left, lesser) && isZero(greater): // wait = 0.1
		carried = target + " += " + w.text(e.Right)
	case same(e.Left, greater) && isZero(e.Right): // timer = 0
		carried = target + " -= " + w.text(lesser)
	case len(since) == 2 && since[1].Expression == d.read && same(since[0].Expression, e.Right): // last = now
		carried = target + " += " + w.text(lesser)
	case same(e.Left, lesser) && len(next) == 2 && !next[1].inverse && same(next[0].Expression, greater): // next = now + 100
		carried = target + " += " + w.text(next[1].Expression)
	}
	w.fix(s, lines.Carry, e, carried)
}
