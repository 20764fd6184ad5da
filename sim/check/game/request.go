package game

import (
	"maps"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

// The names under which a play and a setup script are saved.
const (
	InputFile = "ticklab-input.json"
	setupFile = "ticklab-setup.js"
)

// Request is a check as the page asks for it. The page checks its [Request.Plan]. Its
// [Request.Command], given its [Request.Files], makes the very same plan.
type Request struct {
	Machines link.Experiment
	Captures map[string][]time.Duration // by lane
	Watches  []string
	Inputs   []Input // with none, the check plays by itself
	Seconds  float64 // of wall time, or 0 for the usual length
	From     float64
	Network  bool
	Script   string // see [Setup]
}

// Plan returns what to give to [Check].
func (r Request) Plan() Plan {
	length := r.Seconds
	if length == 0 {
		length = sim.DefaultSeconds
	}
	return Plan{
		Machines: r.Machines, Captures: maps.Clone(r.Captures), Watches: r.Watches, Inputs: slices.Clone(r.Inputs),
		Length: time.Duration(length * float64(time.Second)), From: time.Duration(r.From * float64(time.Second)),
		Setup: Setup{Network: r.Network, Script: r.Script}, Tolerance: check.Tolerance,
	}
}

// File is a file that a command reads.
type File struct {
	Name    string
	What    string // in a few words, such as "input"
	Content func() []byte
}

// Files returns the files that the command names.
func (r Request) Files() (files []File) {
	if len(r.Inputs) > 0 {
		played := Recording{Seconds: r.Seconds, Seed: r.Machines.Values(link.All).Int(clock.Seed), Streams: true, Inputs: r.Inputs}
		files = append(files, File{InputFile, "input", played.File})
	}
	if r.Script != "" {
		files = append(files, File{setupFile, "setup script", func() []byte { return []byte(r.Script) }})
	}
	for _, lane := range slices.Sorted(maps.Keys(r.Captures)) {
		content := func() []byte { return frameLengths(r.Captures[lane]) }
		files = append(files, File{framesFile(lane), "lane " + strings.ToUpper(lane) + "'s frames", content})
	}
	return files
}

func framesFile(lane string) string { return "ticklab-frames-" + lane + ".csv" }

// frameLengths writes frame times as a capture, to the nanosecond.
func frameLengths(times []time.Duration) []byte {
	text, last := []byte("frametime_ms\n"), time.Duration(0)
	for _, at := range times {
		text = append(text, number.Fixed(ms(at-last), 6)+"\n"...)
		last = at
	}
	return text
}

// Command returns the command that checks a game in this way, for a POSIX shell.
func (r Request) Command(game string) string {
	words := []string{"ticklab", "check"}
	switch {
	case len(r.Inputs) > 0:
		words = append(words, "--input", InputFile)
	case r.Seconds > 0:
		words = append(words, "--seconds", number.Exact(r.Seconds))
	}
	if r.Network {
		words = append(words, "--network")
	}
	if r.Script != "" {
		words = append(words, "--setup", setupFile)
	}
	if r.From > 0 {
		words = append(words, "--from", number.Exact(r.From))
	}
	for _, lane := range slices.Sorted(maps.Keys(r.Captures)) {
		words = append(words, "--frames", lane+"="+framesFile(lane))
	}
	for _, watch := range r.Watches {
		words = append(words, "--watch", watch)
	}
	words = append(words, game)
	if q := MachineQuery(r.Machines); q != nil {
		words = append(words, q.String())
	}
	for i, word := range words {
		words[i] = shellWord(word)
	}
	return strings.Join(words, " ")
}

// shellWord quotes a word, unless no shell could misread it.
func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:="
	if word != "" && word[0] != '=' && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// MachineQuery returns the query from which [Machines] makes some machines. The usual ones need none.
func MachineQuery(machines link.Experiment) (q link.Query) {
	if usual, _ := Machines(nil); machines.Same(usual) {
		return nil
	}
	for _, lane := range append([]string{link.All}, machines.Lanes()...) {
		for _, s := range append(Settings(), clock.Noise, clock.Seed) {
			if machines.Owns(lane, s.Name) {
				q = append(q, link.Pair{Lane: lane, Name: s.Name, Value: machines.Get(lane, s.Name)})
			}
		}
	}
	if !slices.ContainsFunc(q, func(p link.Pair) bool { return p.Name == clock.Hz.Name }) {
		q = q.And(clock.Hz.Name, clock.Hz.Default) // or the lanes would get the usual displays
	}
	if lanes := machines.Lanes(); !slices.Equal(lanes, link.Default().Lanes()) {
		for _, lane := range lanes { // only a lane's loop can say that there is such a lane
			q = append(q, link.Pair{Lane: lane, Name: link.Loop.Name, Value: link.Loop.Default})
		}
	}
	return q
}
