package rewrite

import (
	"math"
	"regexp"
	"slices"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"

	"ticklab/sim/check/game/lines"
	decimal "ticklab/sim/number"
)

// step is one way in which a new value is made from the old.
type step struct {
	law    lines.Law
	amount ast.Expression
	old    ast.Expression // where the old value is read, or nil in x += amount
	shown  ast.Expression // if it is worked out ahead of the assignment

	gap  ast.Expression // for a divisor: the product that it is part of
	sum  ast.Expression // for a mix: the whole sum
	pull ast.Expression // and its other term
}

func (w *walker) findInAssignment(e *ast.AssignExpression) {
	if !w.isState(e.Left) || !couldBeNumber(e.Right) {
		return
	}
	var steps []step
	switch e.Operator {
	case token.PLUS, token.MINUS:
		steps = []step{w.added(e.Left, operand{e.Right, e.Operator == token.MINUS})}
	case token.MULTIPLY, token.SLASH:
		steps = []step{{law: lines.Power, amount: e.Right}}
	case token.ASSIGN:
		if steps = w.stepsIn(e.Left, e.Right, 0); len(steps) == 0 && !w.findTimer(e) {
			w.findSet(e, e.Left, e.Right)
		}
	}
	steps = slices.DeleteFunc(steps, func(s step) bool {
		return !w.canWrap(e, s.amount) || s.old != nil && !w.canWrap(s.old) || s.sum != nil && !w.canWrap(s.sum)
	})
	for _, found := range steps {
		s := w.newChange(e, found)
		before := s.handle + ".is((" + s.handle + ".begin(),"
		if plain, can := w.copyOf(w.spanOf(e)); can && len(steps) == 1 {
			before = s.atRest + "?" + plain + ":" + before
		}
		w.wrappings = append(w.wrappings, wrapping{w.spanOf(e), before, "))", true})
	}
}

// findCount finds x++ and its kin.
func (w *walker) findCount(e *ast.UnaryExpression) {
	if e.Operator != token.INCREMENT && e.Operator != token.DECREMENT || !w.isState(e.Operand) || !w.canWrap(e) {
		return
	}
	target, can := w.copyOf(w.spanOf(e.Operand))
	if !can || !isPlainTarget(e.Operand) {
		return
	}
	s := w.newSite(lines.Change, w.spanOf(e), e.Operand)
	s.Law, s.Operator, s.Postfix, s.Literal = lines.Times, e.Operator.String()[:1], e.Postfix, 1
	w.fix(s, lines.Scale, e, target+" "+s.Operator+"= "+lines.Frames)
	if next := w.nextToken(w.spanOf(e).end); next < len(w.code) && isOperator(w.code[next]) {
		s.fixes[lines.Scale][0].text = "(" + s.fixes[lines.Scale][0].text + ")"
	}
	before := s.handle + ".is(" + s.handle + ".edited()?" + target + s.Operator + "=" + s.handle + ".amount(1):"
	if plain, can := w.copyOf(w.spanOf(e)); can && w.unused == ast.Expression(e) {
		before = s.atRest + "?" + plain + ":" + before
	}
	w.wrappings = append(w.wrappings, wrapping{w.spanOf(e), before, ")", true})
}

func isPlainTarget(e ast.Expression) bool { return same(e, e) }

func isOperator(c byte) bool { return slices.Contains([]byte("<>=!%*/+-&|?"), c) }

// added returns the step of adding a term: easing if it is a share of a gap, and otherwise a plain amount.
func (w *walker) added(target ast.Expression, term operand) step {
	parts := factors(term.Expression)
	for i := 0; i < 2 && len(parts) == 2; i++ {
		gap, share := parts[i], parts[1-i]
		old, sign := w.within(target, gap.Expression)
		if old == nil || gap.inverse || (sign < 0) == term.inverse || isTimeName(lastName(share.Expression)) {
			continue
		}
		if _, isNumber := number(w.resolved(share.Expression)); w.resolved(share.Expression) != share.Expression && !isNumber {
			continue // as in dx / distance
		}
		if share.inverse {
			return step{law: lines.Divisor, amount: share.Expression, old: old, gap: term.Expression}
		}
		return step{law: lines.Share, amount: share.Expression, old: old}
	}
	return step{law: lines.Times, amount: term.Expression}
}

// within finds a target among the terms of a sum, and returns where it is read and with which sign.
func (w *walker) within(target, sum ast.Expression) (read ast.Expression, sign int) {
	for _, term := range terms(w.resolved(sum)) {
		sign := 1 - 2*rank(term.inverse)
		if minus, is := term.Expression.(*ast.UnaryExpression); is && minus.Operator == token.MINUS {
			term.Expression, sign = minus.Operand, -sign
		}
		if same(target, term.Expression) || same(target, changedBy(term.Expression)) {
			return term.Expression, sign
		}
	}
	return nil, 0
}

// changedBy returns the x of ++x and of x += dt, whose value is that of x.
func changedBy(e ast.Expression) ast.Expression {
	switch e := e.(type) {
	case *ast.AssignExpression:
		return e.Left
	case *ast.UnaryExpression:
		if e.Operator == token.INCREMENT || e.Operator == token.DECREMENT {
			return e.Operand
		}
	}
	return nil
}

var (
	blends     = regexp.MustCompile(`(?i)lerp|^mix$|^linear$|interpolate|^blend$`)
	approaches = regexp.MustCompile(`(?i)approach|towards?$|^rotateTo$`)
)

// stepsIn finds how an expression makes a target's new value from its old one.
func (w *walker) stepsIn(target, e ast.Expression, depth int) []step {
	const deepest = 5
	if depth > deepest {
		return nil
	}
	switch e := e.(type) {
	case *ast.Identifier: // const next = x + 2; if (isFree(next)) x = next;
		value := w.resolved(e)
		if value == ast.Expression(e) || !w.spanOf(value).known() {
			return nil
		}
		steps := w.stepsIn(target, value, depth+1)
		for i := range steps {
			steps[i].shown = value
		}
		return steps
	case *ast.ConditionalExpression:
		return append(w.stepsIn(target, e.Consequent, depth+1), w.stepsIn(target, e.Alternate, depth+1)...)
	case *ast.CallExpression:
		return w.stepsInCall(target, e, depth)
	case *ast.BinaryExpression:
		switch e.Operator {
		case token.PLUS, token.MINUS:
			return w.stepsInSum(target, e)
		case token.MULTIPLY, token.SLASH:
			return w.stepsInProduct(target, e, depth)
		case token.REMAINDER, token.LOGICAL_OR:
			return w.stepsIn(target, e.Left, depth+1)
		}
	}
	return nil
}

func (w *walker) stepsInCall(target ast.Expression, call *ast.CallExpression, depth int) []step {
	arguments := call.ArgumentList
	if len(arguments) == 3 && same(target, arguments[0]) {
		share, isNumber := number(arguments[2])
		name := lastName(call.Callee)
		switch {
		case approaches.MatchString(name):
			return []step{{law: lines.Times, amount: arguments[2], old: arguments[0]}}
		case blends.MatchString(name) || len(name) <= 2 && isNumber && share > 0 && share < 1: // a minifier's name
			return []step{{law: lines.Share, amount: arguments[2], old: arguments[0]}}
		}
	}
	for _, argument := range arguments { // as in Math.min(x + 2, most)
		if steps := w.stepsIn(target, argument, depth+1); len(steps) > 0 {
			return steps
		}
	}
	return nil
}

func (w *walker) stepsInSum(target, sum ast.Expression) []step {
	all := terms(sum)
	if !couldBeNumber(sum) {
		return nil
	}
	var steps []step
	if at := slices.IndexFunc(all, func(t operand) bool { return !t.inverse && same(target, t.Expression) }); at >= 0 {
		old := all[at].Expression
		for _, term := range slices.Delete(all, at, at+1) {
			found := w.added(target, term)
			found.old = old
			steps = append(steps, found)
		}
		return steps
	}
	for i := 0; i < 2 && len(all) == 2; i++ {
		kept, pull := factors(all[i].Expression), all[1-i].Expression
		for j := 0; j < 2 && len(kept) == 2 && !all[i].inverse; j++ {
			if !same(target, kept[j].Expression) || kept[0].inverse || kept[1].inverse {
				continue
			}
			found := step{law: lines.Power, amount: kept[1-j].Expression, old: kept[j].Expression}
			if w.timeFactor(pull) == nil {
				found.law, found.sum, found.pull = lines.Mix, sum, pull
			}
			return []step{found}
		}
	}
	return nil
}

func (w *walker) stepsInProduct(target ast.Expression, product *ast.BinaryExpression, depth int) []step {
	sides := [][2]ast.Expression{{product.Left, product.Right}, {product.Right, product.Left}}
	if product.Operator == token.SLASH {
		sides = sides[:1]
	}
	for _, side := range sides {
		value, factor := side[0], side[1]
		if same(target, value) {
			return []step{{law: lines.Power, amount: factor, old: value}}
		}
		if steps := w.stepsIn(target, value, depth+1); len(steps) > 0 { // speed = (speed + push) * 0.9
			return append(steps, step{law: lines.Power, amount: factor, old: steps[0].old})
		}
	}
	return nil
}

func (w *walker) newChange(e *ast.AssignExpression, found step) *site {
	s := w.newSite(lines.Change, w.spanOf(e), e.Left)
	s.Law = found.law
	if found.shown != nil {
		s.shown = w.spanOf(found.shown)
	}
	if found.sum != nil {
		w.hook(s, "mix", found.sum)
	}
	if found.old != nil {
		w.hook(s, "was", found.old)
	} else {
		s.Operator = e.Operator.String()
	}
	w.hook(s, "amount", found.amount)
	if call, is := found.amount.(*ast.CallExpression); is && found.law == lines.Times && isRounding(call) && w.canWrap(call.ArgumentList[0]) {
		w.hook(s, "exact", call.ArgumentList[0])
		w.fix(s, lines.Unround, call, w.asFactor(call.ArgumentList[0]))
	}
	dt := w.measureTime(s, found.amount)
	s.Paces = found.law == lines.Times && w.isPaced(e.Left, found.amount)
	if dt == nil {
		w.fixByScaling(s, found)
	} else if found.law == lines.Times {
		w.fix(s, lines.Unscale, dt, lines.Sixtieth)
	}
	return s
}

func isRounding(call *ast.CallExpression) bool {
	return len(call.ArgumentList) == 1 && slices.Contains([]string{"round", "floor", "ceil", "trunc"}, lastName(call.Callee))
}

// fixByScaling writes out what the lane's script does to an amount under each law.
func (w *walker) fixByScaling(s *site, found step) {
	power := func(base string) string { return base + " ** (" + lines.Frames + ")" }
	amount := found.amount
	switch found.law {
	case lines.Times:
		if value, is := number(amount); is && value > 0 {
			s.Literal = value
			w.fix(s, lines.Scale, amount, lines.Frames)
			return
		}
		w.fix(s, lines.Scale, amount, w.asFactor(amount)+" * "+lines.Frames)
	case lines.Power:
		w.fix(s, lines.Scale, amount, power(w.asUnit(amount)))
	case lines.Share:
		w.fix(s, lines.Scale, amount, "(1 - "+power(w.complement(amount))+")")
	case lines.Divisor:
		gap := factors(found.gap)[0].Expression
		w.fix(s, lines.Scale, found.gap, w.asFactor(gap)+" * (1 - "+power("(1 - 1 / "+w.asUnit(amount)+")")+")")
	case lines.Mix:
		kept := power(w.asUnit(amount))
		w.fix(s, lines.Scale, amount, kept)
		for _, f := range factors(found.pull) {
			if !f.inverse && w.addUpToOne(amount, f.Expression) {
				w.fix(s, lines.Scale, f.Expression, "(1 - "+kept+")")
				return
			}
		}
		w.fix(s, lines.Scale, found.pull, w.asFactor(found.pull)+" * (1 - "+kept+") / "+w.complement(amount))
	}
}

// complement writes 1 - e.
func (w *walker) complement(e ast.Expression) string {
	if value, is := number(e); is && value < 1 {
		return decimal.Short(1-value, 10)
	}
	return "(1 - " + w.asFactor(e) + ")"
}

func (w *walker) addUpToOne(a, b ast.Expression) bool {
	isRestOf := func(rest, e ast.Expression) bool {
		difference, is := rest.(*ast.BinaryExpression)
		return is && difference.Operator == token.MINUS && w.text(difference.Left) == "1" && same(difference.Right, e)
	}
	x, isNumber := number(a)
	y, _ := number(b)
	return isNumber && math.Abs(x+y-1) < 1e-9 || isRestOf(a, b) || isRestOf(b, a)
}

// noteEquality notes the count in count === 30, count % 30 === 0 and count & 1, which only a whole number meets.
func (w *walker) noteEquality(e *ast.BinaryExpression) {
	count := e.Left
	switch e.Operator {
	case token.EQUAL, token.STRICT_EQUAL, token.NOT_EQUAL, token.STRICT_NOT_EQUAL:
		if _, is := number(e.Left); is {
			count = e.Right
		}
		if remainder, is := count.(*ast.BinaryExpression); is && remainder.Operator == token.REMAINDER {
			count = remainder.Left
		}
	default:
		return
	}
	if changed := changedBy(count); changed != nil {
		count = changed
	}
	w.whole[lastName(count)] = true
}
