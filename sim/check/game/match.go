package game

import (
	"maps"
	"slices"
)

// Two films are compared five times a second. Each mark in one must have its like in the other at
// about that time. Marks have no identity, so it does not matter in what order a game draws.
const (
	momentsApart = 0.2 // s
	// nearPixels is how far apart two marks may be. Sound ways of stepping differ by a few pixels.
	nearPixels = 6
	// farthest is the gap, in those units, of a mark that has no like at all.
	farthest = 50
)

// slack is how much earlier or later a mark may be found: what an engine's start leaves a slow lane
// behind by, and what steps of another length add to that over time.
func slack(seconds float64) float64 { return min(0.12+float64(0.03*seconds), 0.35) }

// match is the comparison of two films.
type match struct {
	// parted has the time from which a kind of mark kept differing.
	parted map[string]float64
	// distance grows with the number and the size of the differences.
	distance float64
	breathe  func() // see [progress.breathe]
}

// matchFilms compares two films from a time on. tolerance is for numbers that are not pixels, as a share of their range.
func matchFilms(a, b *film, from, tolerance float64, breathe func()) match {
	m := match{parted: map[string]float64{}, breathe: breathe}
	all := maps.Clone(a.tracks)
	maps.Copy(all, b.tracks)
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		m.compare(kind, a, b, from, unitsOf(tolerance, a.tracks[kind], b.tracks[kind]))
	}
	return m
}

// compare follows one kind. It has parted once it differs at three moments out of six, which no
// single late frame explains.
func (m *match) compare(kind string, a, b *film, from float64, units mark) {
	const needed, among = 3, 6
	if len(a.times) == 0 {
		return
	}
	var misses []float64
	for at := from + momentsApart; at < a.times[len(a.times)-1]; at += momentsApart {
		if !a.covers(at-slack(at), at+slack(at)) || !b.covers(at-slack(at), at+slack(at)) {
			continue
		}
		m.breathe()
		gap := max(widestGap(kind, a, b, at, units), widestGap(kind, b, a, at, units))
		if gap <= 1 {
			continue
		}
		m.distance += 1 + gap/10
		misses = append(misses, at)
		_, known := m.parted[kind]
		if n := len(misses); !known && n >= needed && at-misses[n-needed] < among*momentsApart {
			m.parted[kind] = misses[n-needed]
		}
	}
}

// unitsOf returns how far each number of a kind's marks may be off. Either track may be nil.
func unitsOf(tolerance float64, tracks ...*track) (units mark) {
	tracks = slices.DeleteFunc(tracks, func(t *track) bool { return t == nil })
	for i := range units {
		var span, size float32
		for _, t := range tracks {
			span, size = max(span, t.high[i]-t.low[i]), max(size, t.high[i], -t.low[i])
		}
		units[i] = max(float32(max(tolerance, 0.005))*span, 1e-4*size, 1e-6)
	}
	if tracks[0].pixels {
		// The last number is an opacity in percent, or the whole number in a text.
		return mark{nearPixels, nearPixels, nearPixels, nearPixels, max(3*units[4], 1)}
	}
	return units
}

// widestGap returns how far a mark of one film at a time is from its nearest like in another, for the worst of them.
func widestGap(kind string, one, other *film, at float64, units mark) (widest float64) {
	const enough = 6 // marks with no like; looking for each is slow
	picture := one.nearest(at)
	at = one.times[picture]
	first, middle, last := other.nearest(at-slack(at))-1, other.nearest(at), other.nearest(at+slack(at))
	unmatched := 0
	for i, m := range one.tracks[kind].in(picture) {
		if there := other.tracks[kind].in(middle); i < len(there) && gapTo(m, there[i], there[i], units) <= 1 {
			continue
		}
		gap := other.tracks[kind].nearestLike(m, first, last, units)
		widest = max(widest, gap)
		if gap > 1 {
			unmatched++
		}
		if unmatched == enough {
			break
		}
	}
	return widest
}

// leap is a number of units. A mark that moves further in one frame has wrapped, or is another one.
const leap = 25

// nearestLike looks for a mark in some pictures, and on the way from each of those to the next. It stops at a gap of
// one unit or less, which is most often found in the middle picture, so it works outward from there.
func (t *track) nearestLike(m mark, first, last int, units mark) float64 {
	nearest, middle := float64(farthest), (first+last)/2
	for away := 0; away <= last-first+1 && nearest > 1; away++ {
		picture := middle - away/2
		if away%2 == 1 {
			picture = middle + 1 + away/2
		}
		if picture >= first && picture <= last {
			nearest = t.nearestIn(m, picture, picture < last, units, nearest)
		}
	}
	return nearest
}

// nearestIn lowers a gap to that of a picture's nearest mark. onward says that the way to the next picture counts too.
func (t *track) nearestIn(m mark, picture int, onward bool, units mark, nearest float64) float64 {
	here, next := t.in(picture), t.in(picture+1)
	onward = onward && len(next) == len(here)
	changes := len(t.in(picture-1)) != len(here) || len(next) != len(here)
	for i := 0; i < len(here) && nearest > 1; i++ {
		from, to := &here[i], &here[i]
		if onward {
			to = &next[i]
		}
		if isWithin(&m, from, to, &units, nearest) {
			if gapTo(*to, *from, *from, units) >= leap {
				to = from
			}
			nearest = min(nearest, gapTo(m, *from, *to, units))
		}
		if changes && isWithin(&m, from, from, &units, leap) && gapTo(m, *from, *from, units) < leap {
			nearest = min(nearest, t.gapAroundChange(m, picture, i, units))
		}
	}
	return nearest
}

// isWithin is false only if [gapTo] would be over a limit. Most marks are far off, which one number is enough to show.
func isWithin(m, from, to, units *mark, limit float64) bool {
	for i := range m {
		reach := float32(float32(1.001*limit) * units[i])
		if a, b := m[i]-from[i], m[i]-to[i]; a > reach && b > reach || a < -reach && b < -reach {
			return false
		}
	}
	return true
}

// gapAroundChange is for a mark in a picture next to which marks come or go. A bullet is first and last drawn
// up to a step away from where a faster lane draws it, so it stands for a step on each side.
func (t *track) gapAroundChange(m mark, picture, i int, units mark) float64 {
	here, before, after := t.in(picture), t.in(picture-1), t.in(picture+1)
	at, step, shortest := here[i], here[i], float64(leap)
	for _, other := range [][]mark{before, after} {
		for _, j := range []int{i, i + len(other) - len(here)} {
			if j >= 0 && j < len(other) && gapTo(other[j], at, at, units) < shortest {
				step, shortest = other[j], gapTo(other[j], at, at, units)
			}
		}
	}
	var mirrored mark
	for k := range at {
		mirrored[k] = at[k] - (step[k] - at[k])
	}
	return gapTo(m, step, mirrored, units)
}

// gapTo returns by how many units a mark lies outside the range between two others.
func gapTo(m, from, to, units mark) float64 {
	var gap float32
	for i, x := range m {
		if low := from[i]; x < low && x < to[i] {
			gap = max(gap, (min(low, to[i])-x)/units[i])
		} else if x > low && x > to[i] {
			gap = max(gap, (x-max(low, to[i]))/units[i])
		}
	}
	return float64(gap)
}
