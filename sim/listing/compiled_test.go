package listing_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ticklab/sim/listing"
)

// bench is a folder in which the listings of one language are built with their driver.
// The driver reads a line for each trial: its listing's number, its work, how many
// frames it has, and their times in ns.
type bench struct {
	*testing.T
	dir      string
	all      []trial
	listings []trial // each listing once
}

func newBench(t *testing.T, in listing.Language, program string) bench {
	if testing.Short() {
		t.Skip("it is slow to compile")
	}
	need(t, program)
	all := trials(t, in)
	return bench{t, t.TempDir(), all, all[:len(all)/len(machines)]}
}

func (b bench) write(name, text string) {
	if err := os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
}

func (b bench) driver(name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", "drivers", name))
	if err != nil {
		b.Fatal(err)
	}
	return string(text)
}

func (b bench) command(words ...string) *exec.Cmd {
	program := exec.CommandContext(b.Context(), words[0], words[1:]...)
	program.Dir = b.dir
	return program
}

func (b bench) build(words ...string) {
	if said, err := b.command(words...).CombinedOutput(); err != nil {
		b.Fatalf("%v: %.3000s", err, said)
	}
}

func (b bench) compare(program *exec.Cmd) {
	var input strings.Builder
	for i, c := range b.all {
		fmt.Fprintf(&input, "%d %d %d", i%len(b.listings), c.Work, len(c.Times))
		for _, at := range c.Times {
			fmt.Fprintf(&input, " %d", at)
		}
		input.WriteString("\n")
	}
	b.write("trials.txt", input.String())
	program.Stdin = strings.NewReader(input.String())
	compare(b.T, program, b.all)
}

func TestTheCPlusPlusTakesTheLanesSteps(t *testing.T) {
	b := newBench(t, listing.CPlusPlus, "g++")
	fake := strings.NewReplacer("std::chrono::steady_clock::now()", "fakeNow()", "std::this_thread::sleep_for", "fakeSleep")
	source, alone := b.driver("drive.cpp"), map[string]bool{}
	for i, c := range b.listings {
		// The driver includes every header, so each set of them is also tried alone.
		if headers, _, _ := strings.Cut(c.Code, "// Supply"); !alone[headers] {
			alone[headers] = true
			b.write("alone.cpp", c.Code)
			b.build("g++", "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", "alone.cpp")
		}
		source += fmt.Sprintf("namespace loop%d {\n%s\nREGISTER(%s)\n}\n", i, fake.Replace(c.Code), map[bool]string{true: "runTimer", false: "runFrames"}[c.Sleeps])
	}
	b.write("all.cpp", source)
	b.build("g++", "-std=c++17", "-Wall", "-Werror", "-ffp-contract=off", "-o", "all", "all.cpp")
	b.compare(b.command("./all"))
}

func TestTheCSharpTakesTheLanesSteps(t *testing.T) {
	b := newBench(t, listing.CSharp, "mcs")
	source := b.driver("drive.cs")
	for i, c := range b.listings {
		draw, run := "Draw() => Drive.Draw(1)", "public Game() : base(Drive.Start) {} public static void Play() => Drive.Frames(new Game().Frame);"
		if strings.Contains(c.Code, "double blend") {
			draw = "Draw(double blend) => Drive.Draw(blend)"
		}
		if c.Sleeps {
			run = "public static void Play() => new Game().Run();"
		}
		source += fmt.Sprintf("namespace Loop%d {\n%s\npublic class Game : Loop { protected override void Update(double dt) => Drive.Note(0, dt); protected override void %s; %s }\n}\n",
			i, strings.ReplaceAll(c.Code, "Thread.Sleep(TimeSpan.FromSeconds(", "Drive.Sleep(("), draw, run)
	}
	b.write("all.cs", strings.ReplaceAll(source, "Stopwatch.", "Drive."))
	b.build("mcs", "-warnaserror", "all.cs")
	b.compare(b.command("mono", "all.exe"))
}

// forOldGodot lets a listing run on Godot 3.2, which Debian 12 has. There the clock belongs
// to OS, and min and max round to single precision.
func forOldGodot(code string) string {
	return strings.NewReplacer("Time.get_ticks", "OS.get_ticks", "min(", "lesser(", "max(", "greater(").Replace(code) +
		"\nfunc lesser(a, b):\n\treturn a if a < b else b\nfunc greater(a, b):\n\treturn a if a > b else b\n"
}

func TestTheGDScriptTakesTheLanesSteps(t *testing.T) {
	b := newBench(t, listing.GDScript, "godot3-server")
	b.write("project.godot", "")
	b.write("drive.gd", b.driver("drive.gd"))
	for i, c := range b.listings {
		draw := "draw():\n\tdrive.draw(1.0)"
		if strings.Contains(c.Code, "_blend") {
			draw = "draw(blend):\n\tdrive.draw(blend)"
		}
		b.write(fmt.Sprintf("loop%d.gd", i), forOldGodot(c.Code))
		b.write(fmt.Sprintf("game%d.gd", i), fmt.Sprintf("extends \"res://loop%d.gd\"\nvar drive\nfunc seconds():\n\treturn drive.now\n"+
			"func wait(time):\n\tdrive.wait(self, time)\nfunc update(step):\n\tdrive.note(0, step)\nfunc %s\n", i, draw))
	}
	program := b.command("godot3-server", "-s", "drive.gd")
	program.Env = append(os.Environ(), "HOME="+b.dir)
	b.compare(program)
}
