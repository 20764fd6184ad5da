package lzma

import "math/bits"

const (
	minMatch = 2
	maxMatch = 273
)

// move is one literal byte, or a match: a copy of earlier bytes.
type move struct {
	length int32
	// from is literal, or the index of a recent distance, or a new distance plus newDistance.
	from int32
}

const (
	literal     = -1
	newDistance = 4
)

// history is what earlier moves leave to the next. As in the format, a distance of 0 means the byte before.
type history struct {
	state  uint8 // the kinds of the last few moves; below firstMatchState, the last was a literal
	recent [newDistance]int32
}

const (
	states          = 12
	firstMatchState = 7
)

var stateAfterLiteral = [states]uint8{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}

func (h history) after(m move) history {
	// The next state, if the last move was a literal and if it was a match.
	var next [2]uint8
	switch {
	case m.from == literal:
		h.state = stateAfterLiteral[h.state]
		return h
	case m.from >= newDistance:
		next = [2]uint8{7, 10}
		h.recent = [...]int32{m.from - newDistance, h.recent[0], h.recent[1], h.recent[2]}
	case m.length == 1:
		next = [2]uint8{9, 11}
	default:
		next = [2]uint8{8, 11}
		for i := m.from; i > 0; i-- {
			h.recent[i], h.recent[i-1] = h.recent[i-1], h.recent[i]
		}
	}
	h.state = next[h.state/firstMatchState]
	return h
}

// model holds the chance of every bit of a move. Its fields have the specification's names.
type model struct {
	data []byte

	isMatch, isRep, isRepG0, isRepG1, isRepG2, isRep0Long []chance // by state
	literals                                              []chance // by the byte before
	matchLength, repLength                                lengthModel
	posSlot, posSpecial, align                            []chance
}

type lengthModel struct{ choice, low, mid, high []chance }

const (
	literalChances = 0x300
	slotBits       = 6
	lengthClasses  = 4   // a distance's slot has its own chances for lengths of 2, 3, 4 and more
	nearDistances  = 128 // up to here, every bit of a distance has a chance
	alignBits      = 4   // beyond, only this many of the lowest have
)

func newModel(data []byte) *model {
	even := func(n int) []chance {
		chances := make([]chance, n)
		for i := range chances {
			chances[i] = certain / 2
		}
		return chances
	}
	lengths := func() lengthModel { return lengthModel{even(2), even(8), even(8), even(256)} }
	return &model{
		data:    data,
		isMatch: even(states), isRep: even(states), isRep0Long: even(states),
		isRepG0: even(states), isRepG1: even(states), isRepG2: even(states),
		literals:    even(literalChances << contextBits),
		matchLength: lengths(), repLength: lengths(),
		posSlot: even(lengthClasses << slotBits), posSpecial: even(nearDistances), align: even(1 << alignBits),
	}
}

// write gives all the bits of a move that starts at a place in the data.
func (m *model) write(w bitWriter, at int, h history, mv move) {
	m.writeKind(w, h.state, mv)
	switch {
	case mv.from == literal:
		m.writeLiteral(w, at, h)
	case mv.from >= newDistance:
		distance := uint32(mv.from - newDistance)
		m.matchLength.write(w, mv.length)
		m.writeSlot(w, lengthClass(mv.length), slotOf(distance))
		m.writeWithinSlot(w, distance)
	case mv.length > 1:
		m.repLength.write(w, mv.length)
	}
}

// writeKind tells a literal, a new distance and each recent distance apart.
func (m *model) writeKind(w bitWriter, state uint8, mv move) {
	tell := func(chances []chance, yes bool) bool {
		if yes {
			w.bit(&chances[state], 1)
		} else {
			w.bit(&chances[state], 0)
		}
		return yes
	}
	if !tell(m.isMatch, mv.from != literal) || !tell(m.isRep, mv.from < newDistance) {
		return
	}
	if !tell(m.isRepG0, mv.from > 0) {
		tell(m.isRep0Long, mv.length > 1)
	} else if tell(m.isRepG1, mv.from > 1) {
		tell(m.isRepG2, mv.from > 2)
	}
}

// writeLiteral gives a byte, highest bit first. After a match, the byte that the match would
// have copied next picks the chances, for as long as the two agree.
func (m *model) writeLiteral(w bitWriter, at int, h history) {
	chances := m.literals
	if at > 0 {
		chances = chances[int(m.data[at-1]>>(8-contextBits))*literalChances:]
	}
	value, node, i := uint32(m.data[at]), uint32(1), 7
	for agree := h.state >= firstMatchState; agree && i >= 0; i-- {
		bit, expected := value>>i&1, uint32(m.data[at-int(h.recent[0])-1])>>i&1
		w.bit(&chances[(1+expected)<<8+node], bit)
		node, agree = node<<1|bit, bit == expected
	}
	for ; i >= 0; i-- {
		bit := value >> i & 1
		w.bit(&chances[node], bit)
		node = node<<1 | bit
	}
}

func (l *lengthModel) write(w bitWriter, length int32) {
	switch n := uint32(length - minMatch); {
	case n < 8:
		w.bit(&l.choice[0], 0)
		writeTree(w, l.low, n, 3)
	case n < 16:
		w.bit(&l.choice[0], 1)
		w.bit(&l.choice[1], 0)
		writeTree(w, l.mid, n-8, 3)
	default:
		w.bit(&l.choice[0], 1)
		w.bit(&l.choice[1], 1)
		writeTree(w, l.high, n-16, 8)
	}
}

func lengthClass(length int32) int32 { return min(length-minMatch, lengthClasses-1) }

// slotOf returns a number that stands for a distance's count of bits and its two highest bits.
func slotOf(distance uint32) uint32 {
	if distance < 4 {
		return distance
	}
	rest := uint32(bits.Len32(distance) - 2)
	return 2*rest + distance>>rest
}

func (m *model) writeSlot(w bitWriter, class int32, slot uint32) {
	writeTree(w, m.posSlot[class<<slotBits:], slot, slotBits)
}

// writeWithinSlot gives the rest of a distance's bits.
func (m *model) writeWithinSlot(w bitWriter, distance uint32) {
	if distance < 4 {
		return
	}
	rest := bits.Len32(distance) - 2
	if distance < nearDistances {
		slotStart := distance >> rest << rest
		writeReversed(w, m.posSpecial[slotStart-slotOf(distance):], distance, rest)
		return
	}
	w.plain(distance>>alignBits, rest-alignBits)
	writeReversed(w, m.align, distance, alignBits)
}

// writeTree gives the lowest bits of a value, highest first. The bits so far pick each one's chance.
func writeTree(w bitWriter, chances []chance, value uint32, count int) {
	node := uint32(1)
	for i := count - 1; i >= 0; i-- {
		bit := value >> i & 1
		w.bit(&chances[node], bit)
		node = node<<1 | bit
	}
}

// writeReversed is writeTree with the lowest bit first.
func writeReversed(w bitWriter, chances []chance, value uint32, count int) {
	writeTree(w, chances, bits.Reverse32(value)>>(32-count), count)
}
