package sim_test

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
)

func TestAListThatIsUsedAgainGivesTheSamePictureAsANewOne(t *testing.T) {
	var used display.List
	for _, query := range []string{"", "load=50&jitter=20", "load=50&jitter=20&seed=2", "b.loop=locked&hz=20", "shots=300", "scene=jump"} {
		r := sim.New(parse(t, query))
		for frame := range 400 {
			if frame == 200 {
				changed, _, _ := r.Experiment().Apply("wall=40&size=9&speed=2000")
				r.Change(changed)
			}
			r.Advance(time.Duration(frame)*time.Second/60, sim.Budget)
			var fresh display.List
			width := float64(700 + frame/150)
			r.Draw(&used, width, 150)
			r.Draw(&fresh, width, 150)
			if !slices.Equal(used.Data(), fresh.Data()) {
				t.Fatalf("%q differs in frame %d", query, frame)
			}
		}
	}
}

// unabridged fills in each [display.OpSame] of a picture from the one before, as a painter does.
// It returns each surface's scenery, moving part and footer, and how many were filled in.
func unabridged(l *display.List, before [][]float32) (parts [][]float32, filled int) {
	for op, n := range l.Records() {
		last := len(parts) - 1
		switch {
		case op == display.OpSame && len(parts)%3 == 1:
			parts, filled = append(parts[:last], before[last], nil), filled+1
		case op == display.OpSame:
			parts[last], filled = before[last], filled+1
		case op == display.OpSurface, op == display.OpKeep, op == display.OpFooter:
			parts = append(parts, nil)
		default:
			parts[last] = append(parts[last], n...)
		}
	}
	return parts, filled
}

func TestAnAbridgedListGivesTheSamePicture(t *testing.T) {
	const frames = 400
	r := sim.NewFed(parse(t, "clock=real&a.loop=variable&b.loop=locked"))
	var abridged display.List
	abridged.Abridge(true)
	var shown [][]float32
	var at time.Duration
	saved := 0
	for frame := range frames {
		at += 16 * time.Millisecond
		if frame%100 == 70 {
			at += 5 * time.Millisecond
		}
		r.Feed(at)
		r.Advance(sim.MaxWall, sim.Budget)
		var fresh display.List
		r.Draw(&abridged, 700, 150)
		r.Draw(&fresh, 700, 150)
		var filled int
		shown, filled = unabridged(&abridged, shown)
		saved += filled
		if want, _ := unabridged(&fresh, nil); !slices.EqualFunc(shown, want, slices.Equal) {
			t.Fatalf("frame %d differs", frame)
		}
	}
	if saved <= 2*frames {
		t.Errorf("only %d sceneries and footers were left out of %d frames of two lanes", saved, frames)
	}
}
