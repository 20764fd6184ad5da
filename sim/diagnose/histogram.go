package diagnose

// Bin counts the frames from one length up to another.
type Bin struct {
	FromMs float64 `json:"fromMs"`
	ToMs   float64 `json:"toMs"`
	Frames int     `json:"frames"`
}

// histogram returns at most 41 bins of a round width, from zero. Where a few frames
// are far longer than the rest, the last bin is wider and holds them all.
func (in *inspection) histogram() []Bin {
	const most = 40
	longest := in.perMille(1000)
	top, width := min(longest, 3*in.perMille(990)), 0.05
	for i := 0; top/width >= most; i++ {
		width *= []float64{2, 2, 2.5}[i%3] // 0.1, 0.2, 0.5, 1 and so on
	}
	bins := make([]Bin, min(int(longest/width), int(top/width)+1)+1)
	for i := range bins {
		bins[i] = Bin{FromMs: rounded(float64(i)*width, 100), ToMs: rounded(float64(i+1)*width, 100)}
	}
	last := len(bins) - 1
	bins[last].ToMs = max(bins[last].ToMs, longest)
	i := 0
	for _, length := range in.sorted {
		for i < last && ms(length) >= bins[i].ToMs {
			i++
		}
		bins[i].Frames++
	}
	return bins
}
