package diagnose

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

// remarks describes what may be seen as stutter and is no finding, because it has no
// one cause or no cure in the loop. late reports whether any of it is in the frames.
func (in *inspection) remarks(found []Finding) (remarks []string, late bool) {
	usual := in.median
	if slices.ContainsFunc(found, func(f Finding) bool { return f.Kind == "uneven-pacing" }) {
		usual = in.perMille(950) // its long frames are no news
	}
	// This takes in one missed refresh at 60 Hz, but not one at 144, which is hard to see.
	var brief, lasting []spike
	for _, s := range in.spikesOver(usual + max(float64(0.8*usual), 12, float64(1.1*in.timerTick))) {
		if s.frames() < 10 {
			brief = append(brief, s)
		} else {
			lasting = append(lasting, s)
		}
	}
	remarks = []string{}
	for _, remark := range []string{in.hitches(brief), in.slowStretch(lasting, cmp.Or(in.median, in.total/float64(len(in.frames)))), in.slowing()} {
		if remark != "" {
			remarks = append(remarks, remark)
			late = true
		}
	}
	if remark := in.judder(); remark != "" {
		remarks = append(remarks, remark)
	}
	return remarks, late
}

func (in *inspection) hitches(spikes []spike) string {
	if spikes == nil {
		return ""
	}
	worst, lead := longest(spikes), "A lone hitch takes"
	if len(spikes) > 1 {
		lead = fmt.Sprintf("%d hitches come at irregular times. The longest takes", len(spikes))
	}
	inARow := ""
	if worst.frames() > 1 {
		inARow = fmt.Sprintf(", in %d long frames in a row,", worst.frames())
	}
	return fmt.Sprintf("%s %.0f ms%s at %.1f s, among frames of %.1f ms. No loop hides a late frame: "+
		"profile that moment for loading, shader compilation or garbage collection.", lead, worst.total, inARow, worst.at/1000, in.median)
}

func (in *inspection) slowStretch(stretches []spike, usual float64) string {
	if stretches == nil {
		return ""
	}
	worst := stretches[0]
	for _, s := range stretches {
		if s.frames() > worst.frames() {
			worst = s
		}
	}
	from, to := worst.at/1000, in.secondsAt(worst.end)
	return fmt.Sprintf("From %.1f to %.1f s the game falls from %s to %s fps: look for what costs more there.",
		from, to, fps(usual), fps(1000*(to-from)/float64(worst.frames())))
}

// slowing compares the first tenth of the frames with the last.
func (in *inspection) slowing() string {
	tenth := len(in.frames) / 10
	if tenth < 30 || in.explained[len(in.frames)-2] { // too few to judge, or the end of a spiral
		return ""
	}
	mean := func(frames []time.Duration) (sum float64) {
		for _, length := range frames {
			sum += min(ms(length), in.perMille(950)) // so that a stall does not count for much
		}
		return sum / float64(tenth)
	}
	first, last := mean(in.frames[:tenth]), mean(in.frames[len(in.frames)-tenth:])
	if first == 0 || last < 1.5*first {
		return ""
	}
	return fmt.Sprintf("The game starts at %s fps and ends at %s: look for something that piles up, or for overheating.", fps(first), fps(last))
}

// judder describes steps that do not fit the refreshes, if they do not. The frames
// cannot show whether the game has a fixed loop, so this is no finding.
func (in *inspection) judder() string {
	if in.refresh.period == 0 {
		return ""
	}
	hz := 1000 / in.refresh.period
	if ratio := max(hz/in.rate, in.rate/hz); math.Abs(ratio/math.Round(ratio)-1) < nearly {
		return ""
	}
	return fmt.Sprintf("%g steps a second do not fit evenly into %g Hz, so a fixed loop judders on these frames unless it has draw=interpolate.",
		in.rate, rounded(hz, 100))
}
