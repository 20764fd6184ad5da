package listing

import (
	"slices"
	"strings"

	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// writer spells the description of a loop in one [dialect].
type writer struct {
	in     *dialect
	kind   loop.Kind
	values setting.Values

	lines   []line
	depth   int
	origins []string // the variables that begin at the time of the start
}

// on reports whether the loop reads a number, and it is not 0.
func (w *writer) on(s *setting.Setting) bool { return w.kind.Reads(s) && w.values.Float(s) != 0 }

func (w *writer) is(s *setting.Setting, option string) bool {
	return w.kind.Reads(s) && w.values.Text(s) == option
}

// seconds writes a setting that is in ms or s.
func (w *writer) seconds(s *setting.Setting) string {
	return pointed(number.Exact(w.values.Duration(s).Seconds()))
}

// period writes 1 over a setting that is a rate.
func (w *writer) period(s *setting.Setting) string { return "1.0 / " + w.values.Text(s) }

// blending returns the text if the loop draws between steps.
func (w *writer) blending(text string) string {
	if w.is(loop.Draw, "interpolate") || w.is(loop.Draw, "extrapolate") {
		return text
	}
	return ""
}

// put adds lines as they are. Tabs at the start of one indent it.
func (w *writer) put(code string) *writer {
	for each := range strings.SplitSeq(code, "\n") {
		if bare := strings.TrimLeft(each, "\t"); bare != "" {
			each = strings.Repeat(w.in.indent, w.depth+len(each)-len(bare)) + bare
		}
		w.lines = append(w.lines, line{code: each})
	}
	return w
}

// note gives the last line a comment.
func (w *writer) note(comment string) *writer {
	w.lines[len(w.lines)-1].comment = " " + w.in.comment + " " + comment
	return w
}

// remark adds a line that is all comment.
func (w *writer) remark(comment string) {
	w.lines = append(w.lines, line{code: strings.Repeat(w.in.indent, w.depth), comment: w.in.comment + " " + comment})
}

// watch gives the last line a live value.
func (w *writer) watch(value func(moment) string) { w.lines[len(w.lines)-1].watch = value }

// do adds a statement, or a form of the dialect with its arguments.
func (w *writer) do(statement string, arguments ...string) *writer {
	return w.put(w.in.translate(fill(statement, arguments...)) + w.in.end)
}

func (w *writer) constant(name, value string) *writer {
	return w.do(w.in.constant, name, value, typeOf(value))
}

func (w *writer) state(name, value string) *writer {
	return w.do(w.in.state, name, value, typeOf(value))
}

func (w *writer) let(name, value string) *writer { return w.do(w.in.let, name, value, typeOf(value)) }

func (w *writer) local(name, value string) *writer {
	return w.do(w.in.local, name, value, typeOf(value))
}

func (w *writer) origin(name string) {
	w.origins = append(w.origins, name)
	w.do(w.in.origin, name)
}

func (w *writer) round(value string) string { return fill(w.in.round, value) }

func (w *writer) size(list string) string { return fill(w.in.size, list) }

// open begins a block. Its head is not translated.
func (w *writer) open(head string) *writer {
	w.put(head+w.in.begin).depth++
	return w
}

func (w *writer) close() {
	w.depth--
	if w.in.finish != "" {
		w.put(w.in.finish)
	}
}

func (w *writer) under(form, condition string) *writer {
	return w.open(w.in.translate(fill(form, condition)))
}

func (w *writer) when(condition string) *writer { return w.under(w.in.when, condition) }

// otherwise ends the block of a when, and begins that of another condition.
func (w *writer) otherwise(condition string) *writer {
	w.depth--
	return w.under(w.in.otherwise, condition)
}

func (w *writer) while(condition string) *writer { return w.under(w.in.while, condition) }

// counting is while with a count named steps. The head gets the live count.
func (w *writer) counting(condition string) {
	if w.in.counting != "" {
		w.under(w.in.counting, condition).watch(stepsTaken)
		return
	}
	w.let("steps", "0").while(condition).watch(stepsTaken)
	w.do("steps += 1")
}

// guard adds a statement under a condition, with a comment.
func (w *writer) guard(condition, statement, comment string) {
	if w.in.shortIf {
		w.do(fill(w.in.when, condition) + " " + statement).note(comment)
		return
	}
	w.when(condition).do(statement).note(comment).close()
}

// frames wraps a loop's declarations, and the body of its frame, in a program. The
// body finds the frame's time in "now".
func (w *writer) frames(declare, body func()) { w.in.frames(w, declare, body) }

// addImports puts at the top what the finished program needs.
func (w *writer) addImports() {
	var top []line
	for _, each := range w.in.imports {
		used := slices.ContainsFunc(w.lines, func(l line) bool { return strings.Contains(l.code, each[0]) })
		if used && (top == nil || top[len(top)-1].code != each[1]) {
			top = append(top, line{code: each[1]})
		}
	}
	if top != nil {
		w.lines = slices.Concat(top, []line{{}}, w.lines)
	}
}
