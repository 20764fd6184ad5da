package lzma

import (
	"encoding/binary"
	"math/bits"
)

// finder finds earlier copies of the bytes at each place. The places that start with the same four
// bytes form a binary tree, sorted by the bytes that follow, with the latest at its root.
type finder struct {
	data     []byte
	level    Level
	roots    []int32    // by a hash of four bytes. Here and below, 0 is none, and any other number is a place plus 1
	children [][2]int32 // by place: the trees of lesser and of greater bytes
	pairs    []int32    // the latest place of each two bytes
	found    []move
}

const hashBits = 20

func newFinder(data []byte, level Level) *finder {
	return &finder{
		data: data, level: level,
		roots: make([]int32, 1<<hashBits), children: make([][2]int32, len(data)), pairs: make([]int32, 1<<16),
	}
}

// visit adds a place to its tree. It returns the matches that it met, each longer than the one before.
// Places must be visited in order, though some may be left out.
func (f *finder) visit(at int) []move {
	f.found = f.found[:0]
	here := f.data[at:min(at+f.level.enough, len(f.data))]
	if len(here) < 4 {
		return nil
	}
	longest := 1
	meet := func(earlier, length int) {
		if length > longest {
			longest = length
			f.found = append(f.found, move{int32(length), int32(at-earlier-1) + newDistance})
		}
	}
	start := binary.LittleEndian.Uint32(here)
	pair, root := &f.pairs[uint16(start)], &f.roots[start*2654435761>>(32-hashBits)]
	if *pair != 0 {
		meet(int(*pair-1), commonLength(here, f.data[*pair-1:]))
	}
	node := *root
	*pair, *root = int32(at+1), int32(at+1)

	// The search splits the old tree into the two children of the new root. On each side, open is
	// the link that is yet to be filled, and shared is how many bytes are known to match.
	open := [2]*int32{&f.children[at][0], &f.children[at][1]}
	var shared [2]int
	for depth := 0; node != 0 && depth < f.level.depth; depth++ {
		earlier, known := int(node-1), min(shared[0], shared[1])
		length := known + commonLength(here[known:], f.data[earlier+known:])
		meet(earlier, length)
		if length == len(here) { // the new place replaces its equal
			*open[0], *open[1] = f.children[earlier][0], f.children[earlier][1]
			return f.found
		}
		side := 0
		if f.data[earlier+length] > here[length] {
			side = 1
		}
		*open[side], shared[side] = node, length
		open[side] = &f.children[earlier][1-side]
		node = *open[side]
	}
	*open[0], *open[1] = 0, 0
	return f.found
}

// commonLength returns how many of the first bytes of a are also those of b, which is no shorter.
func commonLength(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
