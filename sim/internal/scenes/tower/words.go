package tower

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// leaks returns how many of a wave's worth of the newest creeps got past.
func (t *tower) leaks() (leaked, of int) {
	recent := min(t.next, waveSize)
	for age := range recent {
		if !t.died(t.next - 1 - age) {
			leaked++
		}
	}
	return leaked, int(recent)
}

// firstDisputedLeak finds a creep that got past here and was killed in another game: the first
// of the newest wave or, until that has one, of the wave before.
func (t *tower) firstDisputedLeak(other *tower) (creep int64, ok bool) {
	newest := max(t.next-1, 0) / waveSize
	for wave := newest; wave >= max(newest-1, 0); wave-- {
		for n := wave * waveSize; n < (wave+1)*waveSize; n++ {
			if t.disputed(other, n) && !t.died(n) {
				return n, true
			}
		}
	}
	return 0, false
}

func (t *tower) Status(p scene.Pace) scene.Status {
	leaked, recent := t.leaks()
	s := scene.Status{Label: "leaked", Value: kit.OutOf(leaked, recent), Failed: leaked > 0}
	switch {
	case leaked > 0:
		s.Verdict, s.Brief = s.Value+" got past", "takes steps so long that a monster can cross the tower's range unseen"
	case recent == 0:
		s.Verdict, s.Brief = "here they come", "is waiting for the first monster"
	case t.swept:
		s.Verdict, s.Brief = "none got past", "tests each monster's whole path, so none gets past"
	default:
		s.Verdict, s.Brief = "none got past", "has seen every monster that crossed the tower's range lately"
	}
	if n, ok := t.firstDisputedLeak(rival(p.Parting)); ok && leaked > 0 {
		s.Verdict = "monster " + number.Fixed(float64(n%waveSize+1), 0) + " got past, not in " + p.Parting.From
	}
	inRange := number.Figure(1000*t.graze/creepSpeed) + " ms"
	switch {
	case leaked > 0 && p.Parting.Parted:
		s.Brief = "lets monsters slip past between two steps, so its game differs from " + p.Parting.From + "'s"
		s.Why = "lets " + s.Value + " monsters cross the range between two steps, and its game parted from " + p.Parting.From + "'s at " + number.Fixed(p.Parting.At.Seconds(), 1) + " s"
	case leaked > 0:
		s.Why = "lets " + s.Value + " monsters cross the range between two steps: some are in it for only " + inRange
	case t.swept:
		s.Why = "tests each monster's whole path, so the tower kills them all"
	default:
		s.Why = "looks every " + number.Figure(kit.Millis(t.DT)) + " ms at monsters that are in range for " + inRange + " or more, and has lately missed none"
	}
	return s
}
