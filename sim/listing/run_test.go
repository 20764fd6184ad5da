package listing_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/listing"
	"ticklab/sim/loop"
)

// options are tried one by one on each loop that reads them, and then all together.
var options = strings.Fields(`rate=2 rate=100 rate=59.94 maxdt=250 maxsteps=5 timescale=3 timescale=0.5 draw=extrapolate draw=interpolate
	round=nearest cap=0 cap=50 cap=60&capby=now snap=60 smooth=4 sleep=delay forget=100.5 forget=500 framerate=0.01`)

// machines record the frames. The first three put every frame exactly on a refresh.
var machines = []string{"hz=60", "hz=60&spike=700&load=20", "hz=144&spike=300", "hz=59.94&timer=1", "vsync=off&jitter=45&spike=4500&every=3"}

// event is a frame's index, one of the kinds below, and a value.
type event = [3]float64

const (
	update = iota // dt in seconds
	draw          // the blend
	sleep         // the time to wake, in seconds
)

type trial struct {
	Code   string
	Times  []time.Duration
	Work   time.Duration
	Sleeps bool

	name string
	want []event
	ties map[int]bool // frames at whose very timestamp a step falls due
}

func queries() (all []string) {
	for _, kind := range loop.Kinds() {
		plain := "loop=" + kind.Name
		together := plain
		all = append(all, plain)
		for _, option := range options {
			name, _, _ := strings.Cut(option, "=")
			if e, _, _ := link.Parse(plain); kind.Reads(e.Setting("a", name)) {
				all = append(all, plain+"&"+option)
				if name != "framerate" && name != "sleep" {
					together += "&" + option
				}
			}
		}
		all = append(all, together)
	}
	return all
}

// record returns the frame times of a machine, as a loop on it reads them.
func record(machine string) (times []time.Duration) {
	e, _, _ := link.Parse("loop=variable&" + machine)
	r := sim.New(e)
	for at, _ := r.NextFrame(); at < 9*time.Second; at, _ = r.NextFrame() {
		r.Advance(at, sim.Budget)
		times = append(times, r.Place(0).Game) // a variable loop has stepped just the time that it has read
	}
	return times
}

func trials(t *testing.T, in listing.Language) (all []trial) {
	for _, machine := range machines {
		times := record(machine)
		for _, query := range queries() {
			e, _, _ := link.Parse(query)
			code, ok := listing.New(e, "a", in)
			if !ok {
				if e.Loop("a").Listing != "" {
					t.Errorf("%s has no listing", query)
				}
				continue
			}
			c := trial{Code: code.String(), Times: times, Work: time.Millisecond, name: query + " on " + machine}
			if e.Loop("a").Name == "arcade" && e.Values("a").Float(loop.Cap) > 0 {
				c.Times = offGrid(times, time.Nanosecond)
			}
			if strings.Contains(c.Code, "added") {
				e, c.Times = withAddedClamp(e, c.Times)
			}
			c.play(e.Loop("a").New(e.Values("a")))
			c.findTies(e)
			all = append(all, c)
		}
	}
	return all
}

// withAddedClamp gives a lane the clamp that its listing adds. A loop that has no setting for
// one gets frames that are too short to be clamped.
func withAddedClamp(e link.Experiment, times []time.Duration) (link.Experiment, []time.Duration) {
	if e.Loop("a").Reads(loop.MaxDT) {
		e, _ = e.Set(link.All, loop.MaxDT.Name, "250")
		return e, times
	}
	if e.Loop("a").Reads(loop.Forget) {
		e, _ = e.Set(link.All, loop.Forget.Name, "250")
		return e, offGrid(times, 100*time.Nanosecond) // or some would be exactly that late
	}
	var shortened []time.Duration
	var last, cut time.Duration
	for _, at := range times {
		cut += (at - last).Truncate(250 * time.Millisecond) // which keeps them on their refreshes
		last = at
		shortened = append(shortened, at-cut)
	}
	return e, shortened
}

// offGrid moves each time by under 1000 units. On a grid, Phaser's mean frame time can
// equal its limit exactly. The last bit then decides, and that depends on when the clock began.
func offGrid(times []time.Duration, unit time.Duration) (moved []time.Duration) {
	for i, at := range times {
		moved = append(moved, at+time.Duration(i*i*7919%997)*unit)
	}
	slices.Sort(moved)
	return moved
}

// play notes what the lane's own loop does.
func (c *trial) play(l loop.Loop) {
	sleeper, sleeps := l.(loop.Sleeper)
	note := func(frame int, kind, value float64) { c.want = append(c.want, event{float64(frame), kind, value}) }
	if c.Sleeps = sleeps; sleeps {
		wake, _ := sleeper.Wake(0)
		note(-1, sleep, wake.Seconds())
	}
	for i, at := range c.Times {
		if !l.Frame(at) {
			continue
		}
		for dt, ok := l.Step(); ok; dt, ok = l.Step() {
			note(i, update, dt.Seconds())
		}
		note(i, draw, l.Blend())
		if done := at + c.Work; sleeps {
			wake, _ := sleeper.Wake(done)
			note(i, sleep, max(wake, done).Seconds())
		}
	}
}

// findTies allows for the lane's rounding of means, halves and scaled times to whole
// nanoseconds, which code in floating point does not copy. Without those four
// settings there is no allowance.
func (c *trial) findTies(e link.Experiment) {
	v := e.Values("a")
	nearest := v.Text(loop.Round) == "nearest"
	rounds := nearest || v.Int(loop.Smooth) > 1 || v.Float(loop.TimeScale) != 1 || v.Float(loop.Snap) > 0
	if !rounds || !e.Loop("a").Reads(loop.Round) {
		return
	}
	v[loop.Draw.Name], c.ties = "interpolate", map[int]bool{}
	twin := trial{Times: c.Times}
	twin.play(e.Loop("a").New(v))
	for _, each := range twin.want {
		part := each[2]
		if each[1] == draw && math.Abs(part-math.Round(part)) < 1e-4 {
			c.ties[int(each[0])] = true
		}
	}
}

// differs describes the first frame in which the code and the lane part. Where a
// frame is a tie, one step may fall in the next frame instead.
func (c *trial) differs(log []event) string {
	byFrame := func(events []event) map[int][]event {
		frames := map[int][]event{}
		for _, each := range events {
			frames[int(each[0])] = append(frames[int(each[0])], each)
		}
		return frames
	}
	within := [...]float64{update: 1e-6, draw: 1e-4, sleep: 2e-6}
	same := func(a, b event) bool { return a[1] == b[1] && math.Abs(a[2]-b[2]) <= within[int(a[1])] }
	got, want := byFrame(log), byFrame(c.want)
	var code, lane []event // not yet matched
	for frame := -1; frame < len(c.Times); frame++ {
		if len(got[frame])+len(want[frame]) == 0 {
			continue
		}
		code, lane = append(code, got[frame]...), append(lane, want[frame]...)
		if extra := len(code) - len(lane); c.ties[frame] && len(got[frame]) > 0 && (extra == 1 || extra == -1) {
			code, lane = code[:len(code)-1], lane[:len(lane)-1] // the blends are a whole step apart
			if both := min(len(code), len(lane)); slices.EqualFunc(code[:both], lane[:both], same) {
				code, lane = code[both:], lane[both:]
				continue
			}
		}
		if !slices.EqualFunc(code, lane, same) {
			return fmt.Sprintf("in frame %d the code did %v, and the lane %v", frame, code, lane)
		}
		code, lane = nil, nil
	}
	return ""
}

func compare(t *testing.T, program *exec.Cmd, all []trial) {
	input, _ := json.Marshal(all)
	if program.Stdin == nil {
		program.Stdin = bytes.NewReader(input)
	}
	var complaints strings.Builder
	program.Stderr = &complaints
	output, err := program.Output()
	output = output[max(bytes.Index(output, []byte("[[[")), 0):] // Godot prints its version first
	var logs [][]event
	if err != nil || json.Unmarshal(output, &logs) != nil || len(logs) != len(all) {
		t.Fatalf("%v: %s", err, complaints.String())
	}
	for i, c := range all {
		if difference := c.differs(logs[i]); difference != "" {
			t.Errorf("%s: %s", c.name, difference)
		}
	}
	t.Logf("%d runs", len(all))
}

// need skips a test whose program is missing, except in CI.
func need(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("CI needs %s to run these listings", program)
		}
		fmt.Fprintf(os.Stderr, "SKIPPED: without %s, %s was not run\n", program, t.Name())
		t.Skip("no " + program)
	}
}

func TestTheJavaScriptTakesTheLanesSteps(t *testing.T) {
	need(t, "node")
	compare(t, exec.Command("node", "testdata/drive.js"), trials(t, listing.JavaScript))
}

func TestTheGoTakesTheLanesSteps(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow to compile")
	}
	dir := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.CopyFS(dir, os.DirFS("testdata")))
	must(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module listings\n\ngo 1.22\n"), 0o600))
	all := trials(t, listing.Go)
	listings := len(all) / len(machines)
	for i, c := range all[:listings] {
		if formatted, err := format.Source([]byte(c.Code)); err != nil || string(formatted) != c.Code {
			t.Errorf("%s is not as gofmt would have it (%v):\n%s", c.name, err, formatted)
		}
		name := fmt.Sprint("loop", i)
		source := strings.NewReplacer("func newLoop", "func "+name, "func run", "func "+name, `"time"`, `"listings/time"`).Replace(c.Code)
		source = fmt.Sprintf("package main\n%s\nfunc init() { for i := %d; i < %d; i += %d { loops[i] = %s } }", source, i, len(all), listings, name)
		must(os.WriteFile(filepath.Join(dir, name+".go"), []byte(source), 0o600))
	}
	program := exec.Command("go", "run", ".")
	program.Dir = dir
	compare(t, program, all)
}
