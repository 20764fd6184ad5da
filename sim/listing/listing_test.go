package listing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/listing"
)

func Example() {
	e, _, _ := link.Parse("loop=locked&rate=30")
	code, _ := listing.New(e, "a", listing.JavaScript)
	fmt.Print(code)
	// Output:
	// // Do not ship this loop. Its speed follows the frame rate.
	// // Supply update(dt) and draw(). Times are in seconds.
	// const dt = 1 / 30;
	//
	// function frame() {
	//   requestAnimationFrame(frame);
	//   update(dt); // however long the frame took
	//   draw();
	// }
	//
	// requestAnimationFrame(frame);
}

func TestAnUnsoundLoopSaysSoInEveryLanguage(t *testing.T) {
	for query, unsound := range map[string]bool{"locked": true, "phaser": true, "arcade": true, "timer&sleep=delay": true, "fixed&maxsteps=1": true, "fixed": false} {
		e, _, _ := link.Parse("loop=" + query)
		for _, language := range listing.Languages() {
			code, _ := listing.New(e, "a", language)
			if strings.Contains(code.String(), " Do not ship this loop. "+code.Fault+"\n") != unsound {
				t.Errorf("%s in %s:\n%s", query, language, code)
			}
		}
	}
}

func TestValuesFollowTheStepsWithinAFrame(t *testing.T) {
	e, _, _ := link.Parse("loop=fixed&rate=100&hz=40&draw=interpolate")
	code, _ := listing.New(e, "a", listing.Go)
	r := sim.New(e)
	expect := func(want ...string) {
		t.Helper()
		var got []string
		for _, line := range code.Lines(r, 0) {
			if line.Value != "" {
				got = append(got, line.Value)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect()
	r.Seek(sim.Moment{Step: 1}, sim.Budget)
	expect("now = 0.025 s", "elapsed = 25.00 ms", "not in this lane", "owed = 25.00 ms", "1 step so far", "step 1: 10.00 ms", "owed = 15.00 ms", "not yet")
	r.Advance(25*time.Millisecond, sim.Budget)
	expect("now = 0.025 s", "elapsed = 25.00 ms", "not in this lane", "owed = 25.00 ms", "2 steps", "step 2: 10.00 ms", "owed = 5.00 ms", "blend = 0.50")
}

func TestOnlyWhatIsSwitchedOnIsShown(t *testing.T) {
	for setting, word := range map[string]string{
		"maxdt=250": "maxElapsed", "maxsteps=5": "maxSteps", "timescale=2": "timeScale", "cap=30": "interval",
		"snap=60": "refresh", "smooth=4": "recent", "draw=interpolate": "blend",
	} {
		for query, want := range map[string]bool{"loop=fixed&" + setting: true, "loop=fixed": false} {
			e, _, _ := link.Parse(query)
			if code, _ := listing.New(e, "a", listing.JavaScript); strings.Contains(code.String(), word) != want {
				t.Errorf("%s: has %q should be %v:\n%s", query, word, want, code)
			}
		}
	}
}
