package listing

import (
	"strings"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

var javaScript = dialect{
	name: "JavaScript", indent: "  ", comment: "//", end: ";", begin: " {", finish: "}", shortIf: true,
	words:   map[string]string{"min": "Math.min", "max": "Math.max", "abs": "Math.abs", "==": "==="},
	respell: func(token string) string { return strings.TrimSuffix(token, ".0") },

	constant: "const $1 = $2", state: "let $1 = $2", let: "let $1 = $2", local: "const $1 = $2", origin: "let $1",

	when: "if ($1)", otherwise: "} else if ($1)", while: "while ($1)", counting: "for (let steps = 0; $1; steps++)",
	round: "Math.round($1)", rounded: "$1", remainder: "$1 %= $2",

	emptyList: "const $1 = []", filledList: "const $1 = Array($2).fill($3)",
	size: "$1.length", push: "$1.push($2)", shift: "$1.shift()",
	mean:   "$2 = $1.reduce((a, b) => a + b) / $1.length",
	middle: "const $2 = $1.slice($1.length / 10, ($1.length * 9) / 10)",

	frames: javaScriptFrames, timer: javaScriptTimer,
}

func javaScriptFrames(w *writer, declare, body func()) {
	w.remark("Supply update(dt) and draw(" + w.blending("blend") + "). Times are in seconds.")
	declare()
	w.put("")
	if w.origins == nil {
		w.open("function frame()").do("requestAnimationFrame(frame)")
		body()
		w.close()
		w.put("").do("requestAnimationFrame(frame)")
		return
	}
	w.open("function frame(ms)").do("requestAnimationFrame(frame)")
	w.local("now", "ms / 1000").watch(w.now)
	body()
	w.close()
	// performance.now() can be later than the first frame's timestamp, which
	// would make the first step negative.
	w.put("").open("requestAnimationFrame((ms) =>")
	w.do(strings.Join(w.origins, " = ")+" = ms / 1000").do("requestAnimationFrame(frame)").depth--
	w.do("})")
}

func javaScriptTimer(w *writer) {
	deadline := w.is(loop.Sleep, "deadline")
	w.remark("Supply update(dt) and draw().")
	w.constant("dt", w.period(loop.Rate)).note("seconds")
	w.declareScale()
	if w.scaled() {
		w.constant("period", "(1000 * dt) / timeScale").note("ms")
	} else {
		w.constant("period", "1000 * dt").note("ms")
	}
	if deadline {
		w.state("due", "performance.now() + period")
	}
	w.put("").open("function tick()").watch(w.now)
	if deadline {
		ms, comment, watch := w.lateness()
		w.local("now", "performance.now()")
		w.guard("now - due > "+number.Exact(ms), "due = now", comment)
		w.watch(watch)
	}
	w.tick()
	if deadline {
		w.do("due += period").watch(late)
		w.do("setTimeout(tick, due - performance.now())").note("at once if late")
	} else {
		w.do("setTimeout(tick, period)").note("plus the work, so it runs slow").watch(dropped)
	}
	w.close()
	w.put("").do("setTimeout(tick, period)")
}
