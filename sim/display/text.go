package display

import "ticklab/sim/number"

// TextSize is the height of text, in CSS pixels, unless its pen has another.
const TextSize = 12

// SizeText gives the pen that has just been set a text size, in CSS pixels.
func (l *List) SizeText(size float64) { l.extend(size) }

// TextSizeOf returns the text size among the numbers of an [OpPen].
func TextSizeOf(pen []float32) float32 {
	if len(pen) > 4 {
		return pen[4]
	}
	return TextSize
}

// Align says which part of a text sits at its position.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Phrase is a text being written. It is built in pieces because formatting a
// string would allocate in every frame. Finish it before drawing anything else.
type Phrase struct{ list *List }

// Text starts a text whose baseline passes through (x, y).
func (l *List) Text(x, y float64, align Align) Phrase {
	l.record(OpText, l.x(x), l.y(y), float64(align))
	return Phrase{l}
}

// Say adds words.
func (p Phrase) Say(words string) Phrase {
	for _, r := range words {
		p.list.extend(float64(r))
	}
	return p
}

// Number adds x with the given number of decimals.
func (p Phrase) Number(x float64, decimals int) Phrase {
	var buffer [32]byte
	for _, c := range number.Append(buffer[:0], x, decimals) {
		p.list.extend(float64(c))
	}
	return p
}

// Count adds a number and a noun, which takes an "s" unless the number is 1.
func (p Phrase) Count(n int64, noun string) Phrase {
	p.Number(float64(n), 0).Say(" ").Say(noun)
	if n != 1 {
		p.Say("s")
	}
	return p
}
