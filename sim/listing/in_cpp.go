package listing

var cpp = dialect{
	name: "C++", indent: "  ", comment: "//", end: ";", begin: " {", finish: "}", shortIf: true,
	words: map[string]string{"min": "std::min", "max": "std::max", "abs": "std::abs"},

	constant: "static constexpr $3 $1 = $2", state: "$3 $1 = $2", let: "$3 $1 = $2", local: "const $3 $1 = $2",
	origin: "double $1 = start",

	when: "if ($1)", otherwise: "} else if ($1)", while: "while ($1)", counting: "for (int steps = 0; $1; steps++)",
	round: "std::round($1)", rounded: "$1", remainder: "$1 = std::fmod($1, $2)",

	emptyList: "std::deque<double> $1 = {}", filledList: "std::deque<double> $1 = std::deque<double>($2, $3)",
	size: "$1.size()", push: "$1.push_back($2)", shift: "$1.pop_front()",
	mean:   "$2 = std::accumulate($1.begin(), $1.end(), 0.0) / $1.size()",
	middle: "const std::deque<double> $2($1.begin() + $1.size() / 10, $1.begin() + $1.size() * 9 / 10)",

	frames: cppFrames, timer: cppTimer,
	imports: [][2]string{
		{"std::min", "#include <algorithm>"}, {"std::max", "#include <algorithm>"}, {"std::chrono", "#include <chrono>"},
		{"std::abs", "#include <cmath>"}, {"std::round", "#include <cmath>"}, {"std::fmod", "#include <cmath>"},
		{"std::deque", "#include <deque>"}, {"std::accumulate", "#include <numeric>"}, {"std::this_thread", "#include <thread>"},
	},
}

// cppStruct declares the game's functions, and wraps some members in a struct.
func cppStruct(w *writer, use string, members func()) {
	w.remark("Supply these. Times are in seconds.")
	w.put("void update(double dt);\nvoid draw(" + w.blending("double blend") + ");\n")
	w.remark(use)
	w.open("struct Loop")
	members()
	w.depth--
	w.put("};")
}

func cppFrames(w *writer, declare, body func()) {
	cppStruct(w, "Make one with Loop loop{now}, and call loop.frame(now) once a frame.", func() {
		w.put("double start;")
		declare()
		w.put("").open("void frame(double now)").watch(w.now)
		body()
		w.close()
	})
}

func cppTimer(w *writer) {
	cppStruct(w, "Call run, which goes on until running is false.", func() {
		w.declareSleeper()
		w.put("").open("void run()")
		w.sleeper()
		w.close()
		w.put("").open("using Seconds = std::chrono::duration<double>;\nstatic double seconds()")
		w.put("return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();").close()
		w.put("static void wait(double time) { std::this_thread::sleep_for(Seconds(time)); }")
	})
}
