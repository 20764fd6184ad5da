package lzma

// priceList holds what the parts of a move cost at one time. Working them out for each move that is
// considered would be too slow, and the chances change little in a few hundred bytes.
type priceList struct {
	literal, shortRep, match [states]price
	rep                      [states][newDistance]price
	matchLength, repLength   [maxMatch + 1]price
	slot                     [lengthClasses][1 << slotBits]price
}

func (l *priceList) update(m *model) {
	*l = priceList{}
	for state := range uint8(states) {
		m.writeKind(&l.literal[state], state, move{1, literal})
		m.writeKind(&l.shortRep[state], state, move{1, 0})
		m.writeKind(&l.match[state], state, move{minMatch, newDistance})
		for i := range l.rep[state] {
			m.writeKind(&l.rep[state][i], state, move{minMatch, int32(i)})
		}
	}
	for length := int32(minMatch); length <= maxMatch; length++ {
		m.matchLength.write(&l.matchLength[length], length)
		m.repLength.write(&l.repLength[length], length)
	}
	for class := range l.slot {
		for slot := range l.slot[class] {
			m.writeSlot(&l.slot[class][slot], int32(class), uint32(slot))
		}
	}
}
