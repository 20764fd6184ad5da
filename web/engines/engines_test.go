package engines

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

var engines = []struct {
	loop, pkg string
	changed   setting.Values // settings that the package has too
}{
	{"phaser", "phaser", setting.Values{"smooth": "4"}},
	{"arcade", "phaser", setting.Values{"rate": "100", "timescale": "0.5", "cap": "60", "smooth": "4"}},
	{"matter", "matter-js", setting.Values{"rate": "100", "timescale": "0.5"}},
	{"mainloop", "mainloop.js", setting.Values{"rate": "100", "cap": "45"}},
	{"p5", "p5", setting.Values{"cap": "24"}},
}

// machines make frames of a steady length, plus up to so much noise, in ms.
var machines = []struct{ length, noise float64 }{
	{1000.0 / 60, 0.001}, {1000.0 / 120, 0.001}, {1000.0 / 75, 0.1}, {1000.0 / 144, 0.3}, {22, 15}, {2, 260},
}

// frames returns timestamps with stalls of up to 10 s, and now and then a repeat.
func frames(seed uint64, length, noise float64) (times []time.Duration) {
	random := rand.New(rand.NewPCG(seed, 0))
	now := 0.0
	for i := range 1500 {
		switch chance := random.Float64(); {
		case i == 900:
			now += 10000
		case chance < 0.01:
			now += 40 + 600*random.Float64()
		case chance < 0.015 && i > 0:
		default:
			now += length + noise*random.Float64()
		}
		times = append(times, time.Duration(now*1e6))
	}
	return times
}

func TestOurLoopsTakeTheSameStepsAsThePackages(t *testing.T) {
	machines := machines
	if testing.Short() {
		machines = machines[4:5] // each run starts Node.js, and loads its package anew
	}
	for _, e := range engines {
		t.Run(e.loop, func(t *testing.T) {
			kinds := loop.Kinds()
			kind := kinds[slices.IndexFunc(kinds, func(k loop.Kind) bool { return k.Name == e.loop })]
			version := installed(t, e.pkg)
			if claimed := strings.Fields(kind.Version)[1]; !strings.HasPrefix(version+".", claimed+".") {
				t.Errorf("the loop claims to be %s, but is checked against %s", kind.Version, version)
			}
			for i, m := range machines {
				for j, v := range []setting.Values{nil, e.changed} {
					times := frames(uint64(2*i+j), m.length, m.noise)
					if err := compare(kind.New(v), times, drive(t, e.loop, v, times)); err != nil {
						t.Errorf("machine %v, settings %v: %v", m, v, err)
					}
				}
			}
		})
	}
}

func compare(l loop.Loop, times []time.Duration, want [][]float64) error {
	for i, now := range times {
		var got []float64
		admitted := l.Frame(now)
		for admitted {
			dt, ok := l.Step()
			if !ok {
				break
			}
			got = append(got, float64(dt)/1e6)
		}
		// Our steps are whole nanoseconds, and theirs are floating-point ms.
		if admitted != (want[i] != nil) || !slices.EqualFunc(got, want[i], func(a, b float64) bool { return math.Abs(a-b) < 3e-6 }) {
			return fmt.Errorf("frame %d, at %v: we took %v (admitted: %v), and the package %#v", i, now, got, admitted, want[i])
		}
	}
	return nil
}

// installed returns the version of a package, or ends the test if it cannot run.
func installed(t *testing.T, pkg string) string {
	var manifest struct{ Version string }
	text, err := os.ReadFile("../node_modules/" + pkg + "/package.json")
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	if err == nil {
		_, err = exec.LookPath("node")
	}
	if err != nil {
		message := fmt.Sprintf("%s was NOT CHECKED: it needs Node.js, and \"npm ci\" in web/ (%v)", pkg, err)
		if os.Getenv("CI") == "true" {
			t.Fatal(message)
		}
		fmt.Fprintln(os.Stderr, message)
		t.Skip(message)
	}
	return manifest.Version
}

func drive(t *testing.T, engine string, v setting.Values, times []time.Duration) (steps [][]float64) {
	ms := make([]float64, len(times))
	for i, at := range times {
		ms[i] = float64(at) / 1e6
	}
	job, err := json.Marshal(map[string]any{"engine": engine, "settings": v, "times": ms})
	if err != nil {
		t.Fatal(err)
	}
	// Opening the script tells Go's test cache that the result depends on it.
	if _, err := os.ReadFile("drive.js"); err != nil {
		t.Fatal(err)
	}
	var remarks strings.Builder
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // a package can spin for ever on a fake DOM
	defer cancel()
	node := exec.CommandContext(ctx, "node", "drive.js")
	node.Stdin, node.Stderr = bytes.NewReader(job), &remarks
	out, err := node.Output()
	if err == nil {
		err = json.Unmarshal(out, &steps)
	}
	if err != nil || len(steps) != len(times) {
		text := remarks.String()
		t.Fatalf("%d frames of %d, %v:\n%s", len(steps), len(times), err, text[max(0, len(text)-1500):])
	}
	return steps
}
