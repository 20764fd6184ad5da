package listing

import (
	"strings"
	"unicode"
)

// gdScript keeps to what Godot 3.4 and Godot 4 have in common.
var gdScript = dialect{
	name: "GDScript", indent: "\t", comment: "#", begin: ":",
	words: map[string]string{"&&": "and", "||": "or", "!": "not "}, respell: snakeCase,

	constant: "const $1 = $2", state: "var $1 = $2", let: "var $1 = $2", local: "var $1 = $2", origin: "var $1",

	when: "if $1", otherwise: "elif $1", while: "while $1",
	round: "round($1)", rounded: "$1", remainder: "$1 = fmod($1, $2)",

	emptyList: "var $1 = []", filledList: "var $1 = filled($2, $3)",
	size: "$1.size()", push: "$1.push_back($2)", shift: "$1.pop_front()",
	mean: "var sum = 0.0\nfor each in $1:\n\tsum += each\n$2 = sum / $1.size()",
	// Array.slice includes its end in Godot 3, and not in Godot 4.
	middle: "var $2 = []\nfor i in range($1.size() / 10, $1.size() * 9 / 10):\n\t$2.push_back($1[i])",

	frames: gdScriptFrames, timer: gdScriptTimer,
}

func snakeCase(token string) string {
	var out strings.Builder
	for _, letter := range token {
		if unicode.IsUpper(letter) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(letter))
	}
	return out.String()
}

// gdScriptNode wraps some members in a script, with the functions that they call.
func gdScriptNode(w *writer, use string, members func()) {
	w.remark(use + " Times are in seconds.")
	w.put("extends Node\n")
	members()
	w.put("\nfunc seconds():\n\treturn Time.get_ticks_usec() / 1e6")
	if strings.Contains(Listing{lines: w.lines}.String(), "filled(") {
		w.put("\nfunc filled(count, value):\n\tvar list = []\n\tfor _i in range(count):\n\t\tlist.push_back(value)\n\treturn list")
	}
	w.put("\nfunc update(_dt):\n\tpass\n\nfunc draw(" + w.blending("_blend") + "):\n\tpass")
}

func gdScriptFrames(w *writer, declare, body func()) {
	gdScriptNode(w, "Attach this to a Node, and fill in update and draw.", func() {
		declare()
		if w.origins != nil {
			w.put("").open("func _ready()")
			for _, name := range w.origins {
				w.do(name + " = seconds()")
			}
			w.close()
		}
		w.put("").open("func _process(_delta)")
		if w.origins != nil {
			w.local("now", "seconds()").watch(w.now)
		}
		body()
		w.close()
	})
}

func gdScriptTimer(w *writer) {
	gdScriptNode(w, "Fill in update and draw. run blocks, so give it a Thread.", func() {
		w.declareSleeper()
		w.put("").open("func run()")
		w.sleeper()
		w.close()
		w.put("\nfunc wait(time):\n\tOS.delay_usec(int(max(time, 0.0) * 1e6))")
	})
}
