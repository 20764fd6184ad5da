package listing

var cSharp = dialect{
	name: "C#", indent: "    ", comment: "//", end: ";", begin: " {", finish: "}", shortIf: true,
	words: map[string]string{
		"min": "Math.Min", "max": "Math.Max", "abs": "Math.Abs",
		"update": "Update", "draw": "Draw", "seconds": "Seconds", "wait": "Wait",
	},

	constant: "const $3 $1 = $2", state: "$3 $1 = $2", let: "$3 $1 = $2", local: "$3 $1 = $2", origin: "double $1",

	when: "if ($1)", otherwise: "} else if ($1)", while: "while ($1)", counting: "for (int steps = 0; $1; steps++)",
	round: "Math.Round($1, MidpointRounding.AwayFromZero)", rounded: "$1", remainder: "$1 %= $2",

	emptyList:  "readonly List<double> $1 = new List<double>()",
	filledList: "readonly List<double> $1 = Enumerable.Repeat($3, $2).ToList()",
	size:       "$1.Count", push: "$1.Add($2)", shift: "$1.RemoveAt(0)",
	mean:   "$2 = $1.Average()",
	middle: "var $2 = $1.Take($1.Count * 9 / 10).Skip($1.Count / 10).ToList()",

	frames: cSharpFrames, timer: cSharpTimer,
	imports: [][2]string{
		{"Math.", "using System;"}, {"List<", "using System.Collections.Generic;"}, {"Stopwatch", "using System.Diagnostics;"},
		{"List<", "using System.Linq;"}, {"Thread.", "using System.Threading;"},
	},
}

// cSharpClass wraps some members in a class that the game derives from.
func cSharpClass(w *writer, use string, members func()) {
	w.remark("Derive from Loop, and " + use + ". Times are in seconds.")
	w.open("public abstract class Loop")
	w.put("protected abstract void Update(double dt);\nprotected abstract void Draw(" + w.blending("double blend") + ");\n")
	members()
	w.close()
}

func cSharpFrames(w *writer, declare, body func()) {
	cSharpClass(w, "call Frame once a frame", func() {
		declare()
		begin := ""
		for _, name := range w.origins {
			begin += name + " = start; "
		}
		w.put("\nprotected Loop(double start) { " + begin + "}\n")
		w.open("public void Frame(double now)").watch(w.now)
		body()
		w.close()
	})
}

func cSharpTimer(w *writer) {
	cSharpClass(w, "call Run", func() {
		w.declareSleeper()
		w.put("\npublic void Stop() => running = false;\n").open("public void Run()")
		w.sleeper()
		w.close()
		w.put("\nstatic double Seconds() => Stopwatch.GetTimestamp() / (double)Stopwatch.Frequency;")
		w.put("static void Wait(double time) => Thread.Sleep(TimeSpan.FromSeconds(Math.Max(time, 0)));")
	})
}
