package rewrite

import (
	"strings"
	"unicode"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/file"
)

// span is a stretch of the code, by its byte offsets. The zero span says that the place is not known.
type span struct{ start, end int }

func (s span) known() bool { return s.end > s.start }

func offset(index file.Idx) int { return int(index) - 1 }

// spanOf returns where an expression is. The parser drops parentheses, and would place (a + b) * c
// from the a. Here they are counted back in. What is in any doubt has no span, and is never wrapped.
func (w *walker) spanOf(e ast.Expression) span {
	s, seen := w.spans[e]
	if !seen {
		s = w.measure(e)
		w.spans[e] = s
	}
	return s
}

func (w *walker) measure(e ast.Expression) span {
	switch e := e.(type) {
	case *ast.Identifier:
		return w.word(e)
	case *ast.BinaryExpression:
		return w.joined(w.spanOf(e.Left), w.spanOf(e.Right))
	case *ast.AssignExpression:
		return w.joined(w.spanOf(e.Left), w.spanOf(e.Right))
	case *ast.ConditionalExpression:
		return w.joined(w.spanOf(e.Test), w.spanOf(e.Consequent), w.spanOf(e.Alternate))
	case *ast.SequenceExpression:
		return w.spanOfAll(e.Sequence)
	case *ast.DotExpression:
		return w.joined(w.spanOf(e.Left), w.word(&e.Identifier))
	case *ast.PrivateDotExpression:
		return w.joined(w.spanOf(e.Left), w.spelled(offset(e.Identifier.Idx), "#"+e.Identifier.Name.String()))
	case *ast.BracketExpression:
		return w.joined(w.spanOf(e.Left), span{offset(e.LeftBracket), offset(e.RightBracket) + 1})
	case *ast.CallExpression:
		return w.joined(w.spanOf(e.Callee), span{offset(e.LeftParenthesis), offset(e.RightParenthesis) + 1})
	case *ast.Optional:
		return w.spanOf(e.Expression)
	case *ast.OptionalChain:
		return w.spanOf(e.Expression)
	case *ast.UnaryExpression:
		operator := w.spelled(offset(e.Idx), e.Operator.String())
		if e.Postfix {
			return w.joined(w.spanOf(e.Operand), operator)
		}
		return w.joined(operator, w.spanOf(e.Operand))
	case *ast.NewExpression:
		if e.RightParenthesis > 0 {
			return span{offset(e.New), offset(e.RightParenthesis) + 1}
		}
	case *ast.NumberLiteral:
		return w.spelled(offset(e.Idx), e.Literal)
	case *ast.StringLiteral, *ast.BooleanLiteral, *ast.NullLiteral, *ast.ThisExpression, *ast.ArrayLiteral, *ast.ObjectLiteral:
		return span{offset(e.Idx0()), offset(e.Idx1())}
	}
	return span{}
}

func (w *walker) word(name *ast.Identifier) span {
	return w.spelled(offset(name.Idx), name.Name.String())
}

// spelled returns the span of a text, if the code has it at that place. A name with an escape does not.
func (w *walker) spelled(at int, text string) span {
	if at < 0 || !strings.HasPrefix(w.code[at:], text) {
		return span{}
	}
	return span{at, at + len(text)}
}

func (w *walker) spanOfAll(operands []ast.Expression) span {
	spans := make([]span, len(operands))
	for i, e := range operands {
		spans[i] = w.spanOf(e)
	}
	return w.joined(spans...)
}

// joined returns the span from the first of some parts to the last, with the parentheses around each of those two.
func (w *walker) joined(parts ...span) span {
	for _, part := range parts {
		if !part.known() {
			return span{}
		}
	}
	first, last := parts[0], parts[len(parts)-1]
	whole := span{first.start, last.end}
	for range w.countBetween(')', first.end, parts[1].start) {
		if whole.start = w.openingBefore(whole.start); whole.start < 0 {
			return span{}
		}
	}
	for range w.countBetween('(', parts[len(parts)-2].end, last.start) {
		whole.end = w.nextToken(whole.end)
		if !strings.HasPrefix(w.code[whole.end:], ")") {
			return span{}
		}
		whole.end++
	}
	return whole
}

// countBetween counts a parenthesis in the gap between two operands.
func (w *walker) countBetween(parenthesis byte, from, to int) int {
	count := 0
	for at := w.nextToken(from); at < to; at = w.nextToken(at + 1) {
		count += rank(w.code[at] == parenthesis)
	}
	return count
}

// nextToken skips spaces and comments.
func (w *walker) nextToken(at int) int {
	for {
		rest := strings.TrimLeftFunc(w.code[at:], isSpace)
		switch {
		case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "<!--"):
			end := strings.IndexAny(rest, lineEnds)
			if end < 0 {
				return len(w.code)
			}
			rest = rest[end:]
		case strings.HasPrefix(rest, "/*"):
			_, rest, _ = strings.Cut(rest[2:], "*/")
		default:
			return len(w.code) - len(rest)
		}
		at = len(w.code) - len(rest)
	}
}

const lineEnds = "\n\r\u2028\u2029"

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// openingBefore returns the place of the "(" before an offset, or -1 if a comment may be in the way.
func (w *walker) openingBefore(at int) int {
	before := strings.TrimRightFunc(w.code[:at], isSpace)
	if !strings.HasSuffix(before, "(") {
		return -1
	}
	if strings.ContainsAny(w.code[len(before):at], lineEnds) {
		line := before[strings.LastIndexByte(before, '\n')+1:]
		if strings.Contains(line, "//") || strings.Contains(line, "<!--") {
			return -1
		}
	}
	return len(before) - 1
}

// canWrap reports whether a call can stand in place of each expression.
func (w *walker) canWrap(all ...ast.Expression) bool {
	for _, e := range all {
		if !w.canWrapSpan(w.spanOf(e)) {
			return false
		}
	}
	return true
}

func (w *walker) canWrapSpan(s span) bool {
	if !s.known() {
		return false
	}
	// After x++ a line that starts with a bracket is a new statement. After a call it would not be.
	next := w.nextToken(s.end)
	goesOn := next < len(w.code) && strings.IndexByte("([`", w.code[next]) >= 0
	return !goesOn || !strings.ContainsAny(w.code[s.end:next], lineEnds)
}

func (w *walker) text(e ast.Expression) string {
	s := w.spanOf(e)
	return w.code[s.start:s.end]
}
