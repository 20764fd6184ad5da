package sim

import "ticklab/sim/scene"

// Misses returns the newest misses of the lane at an index, newest first. ok is
// false if its scene has no such thing.
func (r *Run) Misses(index int) (misses []scene.Miss, ok bool) {
	if misser, ok := r.tracks[index].Scene.(scene.Misser); ok {
		return misser.Misses(), true
	}
	return nil, false
}

// MissAt returns the miss under a tap on that lane's scene, drawn at the given size.
func (r *Run) MissAt(index int, tap scene.Input, width, height float64) (scene.Miss, bool) {
	if misser, ok := r.tracks[index].Scene.(scene.Misser); ok {
		return misser.MissAt(tap, width, height)
	}
	return scene.Miss{}, false
}

// ChangedSince reports whether the settings have changed since a step of the lane at an
// index, so that going back to it would bring back others.
func (r *Run) ChangedSince(index int, step int64) bool {
	t := r.tracks[index]
	for n, end := t.applied, r.happened(); n < end; n++ {
		if r.log.at(n).Change != nil {
			return true // the lane gets it in its next frame
		}
	}
	return t.ConfiguredAt >= step
}
