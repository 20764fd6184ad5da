package capture

import "slices"

// A driver can present frames of its own making between the game's. The game's loop
// never sees them, but their time passes, so it belongs to the game's frames.

const generatedRow = "a generated frame, whose time was added to the game's own"

// generation is what is known so far of a stream's generated frames.
type generation struct {
	seen     bool
	carried  float64 // the time of those since the game's last frame
	toCome   float64 // how many of the next rows belong to the game's last frame
	appStart float64 // the MsBetweenAppStart of that frame, or 0
}

// carryGenerated takes a row that is labelled as generated.
func (s *series) carryGenerated(length float64) {
	g := &s.generated
	if !g.seen && len(s.values) == 1 && g.appStart > 0 {
		s.values[0] = g.appStart // the capture began between a generated frame and the game's
	}
	g.seen = true
	g.carried += max(length, 0)
}

// ownFrame corrects the frame just added, which is labelled as the game's. The time
// between the game's starts is best, because some drivers repeat one present's time on
// several rows.
func (s *series) ownFrame(appStart float64) {
	g, last := &s.generated, &s.values[len(s.values)-1]
	if g.seen && appStart > 0 {
		*last = appStart
	} else {
		*last += g.carried
	}
	g.carried, g.appStart = 0, appStart
}

// joinBursts finds generated frames that have no label. They are presented in a burst
// with the game's, such as 16, 0.5 and 0.2 ms, which would pass for a fault.
func (b *builder) joinBursts() {
	if !b.mayBurst {
		return
	}
	for _, s := range b.series {
		size, short := burstSize(s.values)
		if size == 0 || s.generated.seen {
			continue
		}
		joined, room := s.values[:0], 0
		for _, x := range s.values {
			if x < short && room > 0 {
				joined[len(joined)-1] += x
				room--
			} else if x >= short || len(joined) > 0 { // the capture may begin within a burst
				joined = append(joined, x)
				room = size - 1
			}
		}
		b.skipMany(generatedRow, 0, len(s.values)-len(joined))
		b.assume("presents come in bursts of %d, as with frame generation, so each burst was taken as one frame; "+
			"to keep them apart, set --values to lengths", size)
		s.values, s.generated.seen = joined, true
	}
}

// burstSize returns the number of presents in a burst, if most are in bursts of one
// size, and the ms under which a present follows another in a burst.
func burstSize(ms []float64) (size int, short float64) {
	const largest, fewest = 6, 10
	short = min(3, mean(ms)/2)
	var bursts [largest + 2]int // by size; the last is any larger
	var long, brief float64
	n := 0
	for _, x := range ms {
		if x < short {
			n++
			brief += x
			continue
		}
		bursts[min(n, largest+1)]++
		n = 1
		long += x
	}
	count := slices.Max(bursts[2 : largest+1])
	size = 2 + slices.Index(bursts[2:], count)
	mostAreInBursts := 2*count*size >= len(ms)
	// On average, a generated present takes no more than a fifth as long as the game's.
	farShorter := 5*brief <= long*float64(size-1)
	if count < fewest || !mostAreInBursts || !farShorter {
		return 0, 0
	}
	return size, short
}
