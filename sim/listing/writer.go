package listing

import (
	"slices"
	"strings"

	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// writer spells one description of a loop in either language. Expressions are
// given as JavaScript, which for arithmetic differs from Go only in its library.
type writer struct {
	inGo   bool
	kind   loop.Kind
	values setting.Values

	lines   []line
	depth   int
	origins []string // the variables that begin at the time of the start
}

var goLibrary = strings.NewReplacer("Math.min", "min", "Math.max", "max", "Math.abs", "math.Abs", "Math.round", "math.Round")

// on reports whether the loop reads a number, and it is not 0.
func (w *writer) on(s *setting.Setting) bool { return w.kind.Reads(s) && w.values.Float(s) != 0 }

func (w *writer) is(s *setting.Setting, option string) bool {
	return w.kind.Reads(s) && w.values.Text(s) == option
}

// seconds writes a setting that is in ms or s.
func (w *writer) seconds(s *setting.Setting) string {
	return number.Exact(w.values.Duration(s).Seconds())
}

// period writes 1 over a setting that is a rate.
func (w *writer) period(s *setting.Setting) string {
	return w.either("1 / ", "1.0 / ") + w.values.Text(s)
}

func (w *writer) either(js, golang string) string {
	if w.inGo {
		return golang
	}
	return js
}

// put adds a line as it is.
func (w *writer) put(code string) *writer {
	if code != "" {
		code = strings.Repeat(w.either("  ", "\t"), w.depth) + w.either(code, goLibrary.Replace(code))
	}
	w.lines = append(w.lines, line{code: code})
	return w
}

// note gives the last line a comment.
func (w *writer) note(comment string) *writer {
	w.lines[len(w.lines)-1].comment = " // " + comment
	return w
}

// remark adds a line that is all comment.
func (w *writer) remark(comment string) {
	w.lines = append(w.lines, line{code: strings.Repeat(w.either("  ", "\t"), w.depth), comment: "// " + comment})
}

// watch gives the last line a live value.
func (w *writer) watch(value func(moment) string) { w.lines[len(w.lines)-1].watch = value }

func (w *writer) do(statement string) *writer { return w.put(statement + w.either(";", "")) }

func (w *writer) constant(name, value string) *writer { return w.do("const " + name + " = " + value) }

// let declares a variable that will change, and local one that will not.
func (w *writer) let(name, value string) *writer {
	return w.do(w.either("let "+name+" = ", name+" := ") + value)
}

func (w *writer) local(name, value string) *writer {
	return w.do(w.either("const "+name+" = ", name+" := ") + value)
}

// origin declares a variable that holds a time, at first that of the start.
func (w *writer) origin(name string) {
	w.origins = append(w.origins, name)
	w.do(w.either("let "+name, name+" := start"))
}

func (w *writer) open(head string) *writer {
	w.put(head+" {").depth++
	return w
}

func (w *writer) close() {
	w.depth--
	w.put("}")
}

func (w *writer) while(condition string) *writer {
	return w.open(w.either("while ("+condition+")", "for "+condition))
}

// counting is while with a count of steps.
func (w *writer) counting(condition string) *writer {
	return w.open(w.either("for (let steps = 0; "+condition+"; steps++)", "for steps := 0; "+condition+"; steps++"))
}

func (w *writer) when(condition string) *writer {
	return w.open(w.either("if ("+condition+")", "if "+condition))
}

// guard adds a statement under a condition, with a comment.
func (w *writer) guard(condition, statement, comment string) {
	if !w.inGo {
		w.do("if (" + condition + ") " + statement).note(comment)
		return
	}
	w.when(condition).do(statement).note(comment).close()
}

// frames wraps a loop's declarations, and the body of its frame, in a program.
func (w *writer) frames(declare, body func()) {
	if w.inGo {
		w.remark("Call the result of newLoop once a frame. Times are in seconds.")
		w.open("func newLoop(start float64, update func(dt float64), draw func(" + w.blending("blend float64") + ")) func(now float64)")
	} else {
		w.remark("Supply update(dt) and draw(" + w.blending("blend") + "). Times are in seconds.")
	}
	declare()
	w.put("")
	w.open(w.either("function frame(ms)", "return func(now float64)"))
	if w.inGo {
		w.watch(w.now)
		body()
		w.close()
		w.close()
		if slices.ContainsFunc(w.lines, func(l line) bool { return strings.Contains(l.code, "math.") }) {
			w.lines = slices.Insert(w.lines, 0, line{code: `import "math"`}, line{})
		}
		return
	}
	w.do("requestAnimationFrame(frame)")
	if w.origins == nil {
		w.lines[len(w.lines)-2].code = "function frame() {"
		body()
		w.close()
		w.put("").do("requestAnimationFrame(frame)")
		return
	}
	w.local("now", "ms / 1000").watch(w.now)
	body()
	w.close()
	// performance.now() can be later than the first frame's timestamp, which
	// would make the first step negative.
	w.put("").open("requestAnimationFrame((ms) =>")
	w.do(strings.Join(w.origins, " = ")+" = ms / 1000").do("requestAnimationFrame(frame)").depth--
	w.do("})")
}

// blending returns the text if the loop draws between steps.
func (w *writer) blending(text string) string {
	if w.is(loop.Draw, "interpolate") || w.is(loop.Draw, "extrapolate") {
		return text
	}
	return ""
}

// alignComments lines up the comments of neighbouring lines, as gofmt does.
func alignComments(lines []line) {
	indent := func(l line) int { return len(l.code) - len(strings.TrimLeft(l.code, "\t")) }
	trails := func(l line) bool { return strings.HasPrefix(l.comment, " ") }
	for from := 0; from < len(lines); {
		to, widest := from, 0
		for ; to < len(lines) && trails(lines[to]) && indent(lines[to]) == indent(lines[from]); to++ {
			widest = max(widest, len(lines[to].code))
		}
		for i := from; i < to; i++ {
			lines[i].comment = strings.Repeat(" ", widest-len(lines[i].code)) + lines[i].comment
		}
		from = max(to, from+1)
	}
}
