// Package lzma compresses to the .lzma format, whose specification comes with Igor Pavlov's LZMA SDK.
// web/static/js/lzma.js decompresses it.
//
// LZMA writes data as moves: a literal byte, or a match that copies earlier bytes. Most of its gain
// over gzip comes from choosing the moves by their price in bits, which Go's LZMA packages do not do.
package lzma

import "encoding/binary"

// Level is how hard to look for cheap moves. It makes no difference to a decoder.
type Level struct {
	depth  int // the most earlier places that are compared with each place
	enough int // the length of a match that is taken without looking for a cheaper way
	routes int // how many ways of reaching each place are kept, up to maxRoutes
}

// The levels. Fast takes about a tenth of the time, and writes about a third more.
var (
	Fast = Level{depth: 1, enough: 4, routes: 1}
	Best = Level{depth: 32, enough: 128, routes: 3}
)

// A literal's chances depend on this many bits of the byte before it (lc), and nothing depends on its
// place (lp = pb = 0). The header's first byte is then this number.
const contextBits = 4

// Compress returns data as a .lzma file that states its length.
func Compress(data []byte, level Level) []byte {
	const minWindow = 4096
	header := binary.LittleEndian.AppendUint32([]byte{contextBits}, uint32(max(len(data), minWindow)))
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))

	out := newRangeEncoder(header)
	model := newModel(data)
	planner := newPlanner(model, level)
	var h history
	for at := 0; at < len(data); {
		for _, m := range planner.plan(at, h) {
			model.write(out, at, h, m)
			h = h.after(m)
			at += int(m.length)
		}
	}
	return out.finish()
}
