package sentence

import (
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/number"
	"ticklab/sim/play"
)

// Claims is what a sentence says that a reader can check against the lanes' heads: which
// lanes are in trouble, and the figures that it shares with them. The zero value claims nothing.
type Claims struct {
	gist   string
	quotes []quote
}

// quote is a figure, and its place among those of a lane's head.
type quote struct {
	lane, place int
	value       float64
}

// Claims returns those of a sentence about a state.
func (t Sentence) Claims(s play.State) Claims {
	c, said := Claims{gist: t.Gist}, figuresIn(t.Text)
	for lane, r := range s.Readouts {
		for place, value := range headFigures(r) {
			if slices.Contains(said, value) {
				c.quotes = append(c.quotes, quote{lane, place, value})
			}
		}
	}
	return c
}

// Hold reports whether a later state, which has its own sentence, bears the claims out.
func (c Claims) Hold(now Sentence, s play.State) bool {
	for _, q := range c.quotes {
		if q.lane >= len(s.Readouts) {
			return false
		}
		shown := headFigures(s.Readouts[q.lane])
		if q.place >= len(shown) || differs(shown[q.place], q.value) {
			return false
		}
	}
	return c.gist == "" || c.gist == now.Gist
}

func headFigures(r sim.Readout) []float64 { return figuresIn(number.Figure(r.FPS) + " " + r.Verdict()) }

func figuresIn(text string) (figures []float64) {
	for _, word := range strings.Fields(text) {
		if word[0] >= '0' && word[0] <= '9' {
			figures = append(figures, number.Value(strings.TrimRight(word, "%.,;:")))
		}
	}
	return figures
}
