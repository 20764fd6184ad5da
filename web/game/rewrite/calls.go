package rewrite

import (
	"regexp"

	"github.com/grafana/sobek/ast"

	"ticklab/sim/check/game/lines"
)

var (
	asksForFrame = regexp.MustCompile(`^(\w*[rR]equestAnim(ation)?Frame|setAnimationLoop|raf|rAF)$`)
	setsSpeed    = regexp.MustCompile(`^set(Lin(ear)?|Angular)?(Velocity|Vel|Speed)[XYZ]?$|^(apply|add)Impulse$`)

	// The verbs of vector classes.
	adds   = regexp.MustCompile(`^(add|sub|subtract|plus)(To|From|Self|InPlace|Equals?|ScaledVector|Scalar)?$`)
	scales = regexp.MustCompile(`^(mul|mult|multiply|scale|div|divide)(By|Self|InPlace|Equals?|Scalar)?$`)
	lerps  = regexp.MustCompile(`^lerp(To|Self|InPlace)?$`)
)

func (w *walker) findInCall(call *ast.CallExpression) {
	if _, is := call.Callee.(*ast.DynamicImportExpression); is {
		// Nothing else tells a lane that a module is on its way, so that it can hold its time still.
		whole := span{offset(call.LeftParenthesis), offset(call.RightParenthesis) + 1}
		w.wrappings = append(w.wrappings, wrapping{span: whole, after: ".finally(globalThis." + runtime + "Loading?.())"})
	}
	name := lastName(call.Callee)
	if len(name) < 3 || len(call.ArgumentList) == 0 {
		return
	}
	if asksForFrame.MatchString(name) {
		w.findLoop(call)
	}
	if w.scope.outer != nil && setsSpeed.MatchString(name) {
		for _, argument := range call.ArgumentList {
			w.findSet(call, call.Callee, argument)
		}
	}
}

// findLoop counts a request for a frame. A wrapping would cut an optional chain short, so those are left.
func (w *walker) findLoop(call *ast.CallExpression) {
	if whole := w.spanOf(call); w.canWrapSpan(whole) && !isOptional(call) {
		w.hook(w.newSite(lines.Loop, whole, nil), "ran", call)
	}
}

// isOptional reports whether a chain of members and calls holds a "?.".
func isOptional(e ast.Expression) bool {
	for e != nil {
		switch link := e.(type) {
		case *ast.Optional:
			return true
		case *ast.CallExpression:
			e = link.Callee
		default:
			e = owner(e)
		}
	}
	return false
}

// findSet finds a value that is set to a multiple of dt, as a speed or an impulse should not be.
func (w *walker) findSet(whole, target, value ast.Expression) {
	if len(factors(value)) < 2 || w.timeFactor(value) == nil || !w.canWrap(whole, value) || isTimeName(lastName(target)) {
		return
	}
	s := w.newSite(lines.Set, w.spanOf(whole), target)
	s.Law = lines.Times
	w.bypass(s, w.spanOf(value))
	w.hook(s, "set", value)
	w.fix(s, lines.Unscale, w.measureTime(s, value), lines.Sixtieth)
}

// findHelperCall finds position.add(speed). What the sites inside the helper do then counts for this
// call, since the helper's other callers may well be right.
func (w *walker) findHelperCall(call *ast.CallExpression) {
	name, target := lastName(call.Callee), owner(call.Callee)
	if w.scope.outer == nil || target == nil || len(call.ArgumentList) == 0 {
		return
	}
	last := call.ArgumentList[len(call.ArgumentList)-1]
	var law lines.Law
	switch {
	case adds.MatchString(name):
		law = lines.Times
	case scales.MatchString(name):
		law = lines.Power
	case lerps.MatchString(name):
		law = lines.Share
	}
	if law == "" || !w.canWrap(call, last) || isOptional(call) {
		return
	}
	s := w.newSite(lines.Call, w.spanOf(call), target)
	s.Law = law
	w.hook(s, "leave", call)
	w.hook(s, "enter", last) // once the arguments, which may call helpers too, are worked out
	if _, isNumber := number(last); len(call.ArgumentList) == 1 && isNumber || law == lines.Share {
		w.fixByScaling(s, step{law: law, amount: last})
	}
}
