package wall

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	wallCentre = 450.0 // px from the muzzle: half a second at the default speed
	fieldEnd   = 760.0 // px from the muzzle; a shot that got through is forgotten here

	// maxShots bounds the memory and time of one step. Slow shots fired fast, or
	// one very long step, would otherwise put millions in the air.
	maxShots = 50_000
	// usualFlight is the game seconds for which a shot at the default speed is in the air if it
	// tunnels, with room to spare. The fastest guns may have more than maxShots, so that they fire them all.
	usualFlight = 0.9
	// effortPerShot is what firing a shot and ending its flight cost, where moving it once is 1.
	effortPerShot = 10
)

type shot struct {
	x       float64 // of its centre, in px from the muzzle
	height  float32 // from 0 to 1; only the picture uses it
	trail   int8    // the trail that records it, or noTrail
	through bool    // it is past the wall
}

// wall is a gun, a wall and the shots between them.
type wall struct {
	speed, thickness, size float64
	swept                  bool

	now    time.Duration // game time
	steps  int64
	stride float64 // px covered by the last step
	gun    volley
	shots  []shot
	effort int // of the last step

	handPhases random.Stream
	handShots  int64
	aimed      []float32 // the heights of shots fired by hand, which leave in the next step

	fired, blocked, tunnelled, withheld int64
	marks                               marks
}

func newWall(v setting.Values) scene.Scene {
	w := &wall{gun: volley{phases: kit.Random(v, random.Shots)}, handPhases: kit.Random(v, random.HandShots)}
	return kit.Tuned(w, v)
}

func (w *wall) Configure(v setting.Values) {
	w.speed, w.thickness, w.size = v.Float(speed), v.Float(thickness), v.Float(size)
	w.swept = kit.Swept(v)
	w.gun.setRate(v.Float(shots), w.now.Seconds())
}

func (w *wall) Input(in scene.Input) {
	if in.Action == scene.Tap {
		w.aimed = append(w.aimed, float32(min(max(in.Y, 0), 1)))
	}
}

func (w *wall) Step(dt time.Duration) {
	w.now, w.steps = w.now+dt, w.steps+1
	w.stride = float64(w.speed * dt.Seconds())
	fired := w.fired
	w.fire()
	w.effort = len(w.shots) + effortPerShot*int(w.fired-fired)
	w.marks.thinOut(w.gun.rate * dt.Seconds())

	// A shot touches the wall while its centre is between near and far.
	reach := float64((w.thickness + w.size) / 2)
	near, far := wallCentre-reach, wallCentre+reach
	flying, stride, kept := w.shots, w.stride, 0
	for i := range flying {
		s := &flying[i]
		from := s.x
		s.x += stride
		// Nearly every shot is still on its way, and needs no more than that.
		onItsWay := s.x < near && s.trail == noTrail
		fliesOn := onItsWay || w.follow(s, from, near, far, dt)
		if fliesOn {
			flying[kept] = *s
			kept++
		}
	}
	w.shots = flying[:kept]
}

// follow deals with a shot that has just moved, and reports whether it flies on.
func (w *wall) follow(s *shot, from, near, far float64, dt time.Duration) bool {
	if s.trail != noTrail {
		w.marks.sample(*s)
	}
	switch {
	case s.through:
	case w.collides(from, s.x, near, far):
		w.blocked++
		w.marks.finish(*s, w.now, w.lastStep(from, s.x, dt))
		w.marks.release(*s)
		return false
	case s.x > far:
		// A shot flies straight, so one that is beyond the wall has gone through it,
		// whatever the game's own test said.
		s.through = true
		w.tunnelled++
		w.marks.finish(*s, w.now, w.lastStep(from, s.x, dt))
	}
	if s.x > fieldEnd {
		w.marks.release(*s)
		return false
	}
	return true
}

// lastStep describes the step that has just moved a shot.
func (w *wall) lastStep(from, to float64, dt time.Duration) scene.Miss {
	return scene.Miss{
		Step: w.steps, DT: dt, From: from - wallCentre, To: to - wallCentre,
		Speed: w.speed, Wall: w.thickness, Size: w.size,
	}
}

// collides is the game's own test of a shot that has just moved.
func (w *wall) collides(from, to, near, far float64) bool {
	if w.swept {
		return from <= far && to >= near
	}
	return to >= near && to <= far
}

// mostShots returns how many can be in the air.
func (w *wall) mostShots() int { return max(maxShots, int(w.gun.rate*usualFlight)) }

// fire adds the shots that leave during this step. Each starts behind the muzzle,
// so that the step moves it only for the time since it left.
func (w *wall) fire() {
	now, most := w.now.Seconds(), w.mostShots()
	for due := w.gun.due(); due <= now && len(w.shots) < most; due = w.gun.due() {
		// Multiples of the golden ratio keep consecutive shots well apart.
		turns := float64(float64(w.gun.next)*math.Phi) + 0.5
		w.launch(float64(w.speed*(now-due)), float32(turns-math.Floor(turns)))
		w.gun.next++
	}
	w.withheld += w.gun.skipTo(now)

	for _, height := range w.aimed {
		w.launch(float64(w.stride*w.handPhases.At(w.handShots)), height)
		w.handShots++
	}
	w.aimed = w.aimed[:0]
}

func (w *wall) launch(flown float64, height float32) {
	w.shots = append(w.shots, shot{x: flown - w.stride, height: height, trail: w.marks.claim(w.fired, height)})
	w.fired++
}

func (w *wall) Bodies() int { return w.effort }

func (w *wall) Totals() map[string]float64 {
	return map[string]float64{"fired": float64(w.fired), "blocked": float64(w.blocked), "tunnelled": float64(w.tunnelled)}
}

func (w *wall) Hash() uint64 {
	sum := digest.New().Ints(int64(w.now), w.gun.next, w.fired, w.blocked, w.tunnelled)
	for _, s := range w.shots {
		sum = sum.Floats(s.x)
	}
	return uint64(sum)
}

func (w *wall) Clone() scene.Scene {
	c := *w
	c.shots, c.aimed = slices.Clone(w.shots), slices.Clone(w.aimed)
	return &c
}
