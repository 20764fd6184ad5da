package capture

import (
	"math"
	"slices"
)

// marks is what the punctuation of one number shows.
type marks uint8

const (
	noMarks      marks = iota // 16
	decimalPoint              // 16.7
	decimalComma              // 16,7
	unclearPoint              // 1.250, which may be a thousand and more
	unclearComma              // 1,250
	groupPoints               // 1.250.000 or 1.250,5
	groupCommas               // 1,250,000 or 1,250.5
	timeOfDay                 // 09:20:12.011
	kindsOfMarks
)

func marksIn(text string) marks {
	first, end := -1, 0
	for ; end < len(text) && (text[end] <= '9' && text[end] != ' '); end++ {
		if text[end] != '.' && text[end] != ',' {
			continue
		}
		switch {
		case first < 0:
			first = end
		case text[first] == '.':
			return groupPoints
		default:
			return groupCommas
		}
	}
	if first < 0 {
		return noMarks
	}
	sure, unclear := decimalPoint, unclearPoint
	if text[first] == ',' {
		sure, unclear = decimalComma, unclearComma
	}
	// A thousands mark has one to three digits before it, the first not 0, and three after it.
	if first >= 1 && first <= 3 && text[0] != '0' && end-first == 4 {
		return unclear
	}
	return sure
}

// settleMarks decides whether numbers such as "1,250" have a decimal mark, as they were
// read, or a mark between thousands. Any line of the file may settle that.
func (b *builder) settleMarks() {
	var n [kindsOfMarks]int
	for _, s := range b.series {
		for _, how := range s.spellings {
			n[how.marks]++
		}
	}
	points, commas := n[decimalPoint]+n[unclearPoint], n[decimalComma]+n[unclearComma]
	pointInDoubt := n[unclearPoint] > 0 && n[decimalPoint] == 0
	commaInDoubt := n[unclearComma] > 0 && n[decimalComma] == 0 && n[groupPoints] == 0
	switch {
	case pointInDoubt && (n[groupPoints] > 0 || commas > points):
		b.takeAsThousands(unclearPoint)
	case commaInDoubt && (n[groupCommas] > 0 || points > commas):
		b.takeAsThousands(unclearComma)
	case commaInDoubt && (n[noMarks] > 2*commas || b.onlyThousandsFit()):
		b.takeAsThousands(unclearComma)
		b.assume("no line shows whether a comma marks decimals or thousands; it was taken to mark thousands")
		return
	}
	if b.Format == "list" && commas > 0 && points+n[groupCommas] == 0 {
		b.assume("a comma in a number was taken as a decimal comma")
	}
}

func (b *builder) takeAsThousands(unclear marks) {
	for _, s := range b.series {
		s.values = s.withThousands(unclear)
	}
}

func (s *series) withThousands(unclear marks) []float64 {
	values := slices.Clone(s.values)
	for i, how := range s.spellings {
		if how.marks == unclear {
			values[i] = math.Round(values[i] * 1000)
		}
	}
	return values
}

// onlyThousandsFit reports whether decimal commas would make nonsense: timestamps that
// fall from 983 to 1.000, or ten thousand frames a second.
func (b *builder) onlyThousandsFit() bool {
	s := b.main()
	if slices.IsSorted(s.withThousands(unclearComma)) && !slices.IsSorted(s.values) {
		return b.meaning != lengths && len(s.values) > 8
	}
	typical := median(s.values)
	if b.meaning != lengths && rising(s.values) {
		typical = median(differences(s.values))
	}
	stated := b.statedUnit()
	if stated == 0 {
		stated = s.spellings[0].unit
	}
	return stated != 0 && typical*stated.ns() < shortestLikely
}
