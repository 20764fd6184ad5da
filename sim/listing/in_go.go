package listing

import (
	"math"
	"strings"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

var golang = dialect{
	name: "Go", indent: "\t", comment: "//", begin: " {", finish: "}", tight: true,
	words: map[string]string{"abs": "math.Abs"},

	constant: "const $1 = $2", state: "$1 := $2", let: "$1 := $2", local: "$1 := $2", origin: "$1 := start",

	when: "if $1", otherwise: "} else if $1", while: "for $1", counting: "for steps := 0; $1; steps++",
	round: "math.Round($1)", rounded: "float64($1)", remainder: "$1 = math.Mod($1, $2)",

	emptyList: "var $1 []float64", filledList: "$1 := make([]float64, $2)\nfor i := range $1 {\n\t$1[i] = $3\n}",
	size: "len($1)", push: "$1 = append($1, $2)", shift: "$1 = $1[1:]",
	mean:   "sum := 0.0\nfor _, each := range $1 {\n\tsum += each\n}\n$2 = sum / float64(len($1))",
	middle: "$2 := $1[len($1)/10 : len($1)*9/10]",

	frames: goFrames, timer: goTimer,
	imports: [][2]string{{"math.", `import "math"`}, {"time.", `import "time"`}},
}

func goFrames(w *writer, declare, body func()) {
	w.remark("Call the result of newLoop once a frame. Times are in seconds.")
	w.open("func newLoop(start float64, update func(dt float64), draw func(" + w.blending("blend float64") + ")) func(now float64)")
	declare()
	w.put("").open("return func(now float64)").watch(w.now)
	body()
	w.close()
	w.close()
	alignComments(w.lines)
}

func goTimer(w *writer) {
	deadline := w.is(loop.Sleep, "deadline")
	rate := w.values.Float(loop.Rate) * w.values.Float(loop.TimeScale)
	w.remark("run never returns. dt is in seconds.")
	w.open("func run(update func(dt float64), draw func())")
	w.constant("dt", w.period(loop.Rate))
	if rate == math.Floor(rate) {
		w.constant("period", "time.Second / "+number.Exact(rate))
	} else {
		w.constant("period", number.Exact(math.Round(1e9/rate))+" * time.Nanosecond")
	}
	if w.scaled() {
		w.note("dt over a time scale of " + w.values.Text(loop.TimeScale))
	}
	if !deadline {
		w.open("for").watch(w.now)
		w.do("time.Sleep(period)").note("plus the work, so it runs slow").watch(dropped)
	} else {
		w.let("due", "time.Now()").open("for").watch(w.now)
		w.do("due = due.Add(period)")
		w.do("time.Sleep(time.Until(due))").note("no time at all if late").watch(late)
		ms, comment, watch := w.lateness()
		limit := number.Exact(ms) + "*time.Millisecond"
		if ms != math.Floor(ms) {
			limit = number.Exact(math.Round(ms*1e6)) + "*time.Nanosecond"
		}
		w.guard("time.Since(due) > "+limit, "due = time.Now()", comment)
		w.watch(watch)
	}
	w.tick()
	w.close()
	w.close()
	alignComments(w.lines)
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
