package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"
)

// mostOperands bounds how far a sum, a product or a chain of tests is taken apart, so that the work stays linear.
const mostOperands = 12

// operand is a term of a sum or a factor of a product.
type operand struct {
	ast.Expression
	inverse bool // it is subtracted, or divided by
}

func terms(e ast.Expression) []operand { return operands(nil, e, false, token.PLUS, token.MINUS, 0) }

func factors(e ast.Expression) []operand {
	return operands(nil, e, false, token.MULTIPLY, token.SLASH, 0)
}

func operands(list []operand, e ast.Expression, inverse bool, join, undo token.Token, depth int) []operand {
	b, is := e.(*ast.BinaryExpression)
	if !is || b.Operator != join && b.Operator != undo || depth > mostOperands {
		return append(list, operand{e, inverse})
	}
	list = operands(list, b.Left, inverse, join, undo, depth+1)
	return operands(list, b.Right, inverse != (b.Operator == undo), join, undo, depth+1)
}

// same reports whether two expressions are spelled alike. It knows only those that can name a value.
func same(a, b ast.Expression) bool {
	switch a := a.(type) {
	case *ast.Identifier:
		b, is := b.(*ast.Identifier)
		return is && a.Name == b.Name
	case *ast.ThisExpression:
		_, is := b.(*ast.ThisExpression)
		return is
	case *ast.DotExpression:
		b, is := b.(*ast.DotExpression)
		return is && a.Identifier.Name == b.Identifier.Name && same(a.Left, b.Left)
	case *ast.PrivateDotExpression:
		b, is := b.(*ast.PrivateDotExpression)
		return is && a.Identifier.Name == b.Identifier.Name && same(a.Left, b.Left)
	case *ast.BracketExpression:
		b, is := b.(*ast.BracketExpression)
		return is && same(a.Member, b.Member) && same(a.Left, b.Left)
	case *ast.NumberLiteral:
		b, is := b.(*ast.NumberLiteral)
		return is && a.Literal == b.Literal
	case *ast.StringLiteral:
		b, is := b.(*ast.StringLiteral)
		return is && a.Value == b.Value
	case *ast.BinaryExpression:
		b, is := b.(*ast.BinaryExpression)
		return is && a.Operator == b.Operator && same(a.Right, b.Right) && same(a.Left, b.Left)
	case *ast.UnaryExpression:
		b, is := b.(*ast.UnaryExpression)
		return is && a.Operator == token.MINUS && b.Operator == token.MINUS && same(a.Operand, b.Operand)
	case *ast.CallExpression:
		b, is := b.(*ast.CallExpression)
		return is && same(a.Callee, b.Callee) && slices.EqualFunc(a.ArgumentList, b.ArgumentList, same)
	}
	return false
}

// lastName returns the x of x, a.x and a.#x, or "" for anything else.
func lastName(e ast.Expression) string {
	switch e := e.(type) {
	case *ast.Identifier:
		return e.Name.String()
	case *ast.DotExpression:
		return e.Identifier.Name.String()
	case *ast.PrivateDotExpression:
		return e.Identifier.Name.String()
	}
	return ""
}

// owner returns the a of a.x and a[i], or nil.
func owner(e ast.Expression) ast.Expression {
	switch e := e.(type) {
	case *ast.DotExpression:
		return e.Left
	case *ast.PrivateDotExpression:
		return e.Left
	case *ast.BracketExpression:
		return e.Left
	}
	return nil
}

// number returns the value of a number in the code.
func number(e ast.Expression) (value float64, is bool) {
	switch e := e.(type) {
	case *ast.NumberLiteral:
		if whole, is := e.Value.(int64); is {
			return float64(whole), true
		}
		value, is = e.Value.(float64)
	case *ast.UnaryExpression:
		if e.Operator == token.MINUS {
			value, is = number(e.Operand)
			value = -value
		}
	}
	return value, is
}

func isZero(e ast.Expression) bool {
	value, is := number(e)
	return is && value == 0
}

// couldBeNumber rules out what plainly is none.
func couldBeNumber(e ast.Expression) bool {
	return !slices.ContainsFunc(terms(e), func(term operand) bool {
		switch term.Expression.(type) {
		case *ast.StringLiteral, *ast.TemplateLiteral, *ast.BooleanLiteral, *ast.NullLiteral,
			*ast.ArrayLiteral, *ast.ObjectLiteral, *ast.NewExpression:
			return true
		}
		return false
	})
}

// isState reports whether a value can last from one frame to the next. A function's own variables cannot,
// and what is outside any function runs only once.
func (w *walker) isState(target ast.Expression) bool {
	if w.scope.outer == nil {
		return false
	}
	if name, is := target.(*ast.Identifier); is {
		_, own := w.scope.declared[name.Name.String()]
		return !own || w.scope.pauses
	}
	return owner(target) != nil
}

// resolved returns the first value of one of the function's own variables, and any other expression as it is.
func (w *walker) resolved(e ast.Expression) ast.Expression {
	if name, is := e.(*ast.Identifier); is && w.scope.outer != nil {
		if value := w.scope.declared[name.Name.String()]; value != nil {
			return value
		}
	}
	return e
}

var timeName = regexp.MustCompile(`^_?(dt|tpf|delta|(delta_?(time|t|ms|s|sec|seconds)|(time|frame)_?(delta|step|scale)|frame_?time|seconds_?passed)\w*|\w*elapsed\w*)$`)

// isTimeName reports whether a name is one that people give to a frame's length. Its value then settles it.
func isTimeName(name string) bool {
	return len(name) > 1 && timeName.MatchString(strings.ToLower(name))
}

// timeFactor returns the dt of speed * dt, or nil.
func (w *walker) timeFactor(e ast.Expression) ast.Expression {
	for _, f := range slices.Backward(factors(e)) {
		if !f.inverse && isTimeName(lastName(f.Expression)) && w.canWrap(f.Expression) {
			return f.Expression
		}
	}
	return nil
}

// comparison is a < b or one of its kin, with its sides sorted.
type comparison struct {
	node            *ast.BinaryExpression
	greater, lesser ast.Expression
}

// compared returns the comparison that an expression is. If it is known to fail, the sides change places.
func compared(e ast.Expression, holds bool) (comparison, bool) {
	b, is := e.(*ast.BinaryExpression)
	if !is {
		return comparison{}, false
	}
	leftIsGreater := b.Operator == token.GREATER || b.Operator == token.GREATER_OR_EQUAL
	if !leftIsGreater && b.Operator != token.LESS && b.Operator != token.LESS_OR_EQUAL {
		return comparison{}, false
	}
	if leftIsGreater == holds {
		return comparison{b, b.Left, b.Right}, true
	}
	return comparison{b, b.Right, b.Left}, true
}

// asFactor returns an expression's text, in parentheses if a multiplication would tear it apart.
func (w *walker) asFactor(e ast.Expression) string {
	if b, is := e.(*ast.BinaryExpression); is && (b.Operator == token.MULTIPLY || b.Operator == token.SLASH) {
		return w.text(e)
	}
	return w.asUnit(e)
}

// asUnit returns an expression's text, in parentheses if it has any operator.
func (w *walker) asUnit(e ast.Expression) string {
	switch e.(type) {
	case *ast.BinaryExpression, *ast.ConditionalExpression, *ast.AssignExpression, *ast.SequenceExpression, *ast.UnaryExpression:
		return "(" + w.text(e) + ")"
	}
	return w.text(e)
}
