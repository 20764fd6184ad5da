package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's runtime has a record for each function (runtime._func), with an index before the records and
// another after them. Both indexes follow from the records, and most fields follow from the record
// before. The names here are those of runtime/symtab.go.
const (
	pcHeaderStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	pcHeaderSize  = 72
)

// A record is in words of 32 bits: these, then its offsets in pctab, then its offsets of other data.
const (
	entryField    = 0
	nameField     = 1
	pcspField     = 4
	pclnField     = 6
	pcCountField  = 7
	unitField     = 8
	lineField     = 9
	dataCountByte = 43
	fixedFields   = 11
)

// The columns into which the fields are sorted, so that like is beside like.
const (
	stepColumn = iota // the difference from the record before
	nameColumn        // an offset in funcnametab
	pcColumn          // an offset in pctab
	dataColumn        // an offset of other data
	plainColumn
	columns
)

// packMemory appends the memory's first contents. If the runtime's tables are not as expected,
// which a new version of Go may bring, they stay in the first part and there are no records.
//
//	the memory's size, the number of records, and where funcnametab and pctab are
//	a part for the memory up to the first index
//	a part for each column
//	a part up to the second index, and a part for the rest
func packMemory(out, memory []byte) []byte {
	t, found := findTables(memory)
	if !found {
		t = tables{start: len(memory), end: len(memory), buckets: len(memory)}
	}
	for _, n := range []int{len(memory), len(t.records), t.names, t.pctab} {
		out = appendUnsigned(out, int64(n))
	}
	out = appendSized(out, memory[:t.start])
	for _, column := range t.columns(memory) {
		out = appendSized(out, column)
	}
	out = appendSized(out, memory[t.end:t.buckets])
	return appendSized(out, memory[t.buckets+len(buckets(len(t.records))):])
}

// tables says where the runtime's tables are in memory.
type tables struct {
	names, pctab int
	start, end   int // of the first index and the records
	buckets      int // the second index, findfunctab
	records      [][]byte
}

func word(record []byte, field int) int { return int(binary.LittleEndian.Uint32(record[4*field:])) }

// findTables reports whether memory has tables that can be made again from their records.
func findTables(memory []byte) (t tables, found bool) {
	header := bytes.Index(memory, []byte(pcHeaderStart))
	if header < 0 || header+pcHeaderSize > len(memory) {
		return t, false
	}
	count := word(memory[header:], 2)
	t.names, t.pctab, t.start = header+word(memory[header:], 8), header+word(memory[header:], 14), header+word(memory[header:], 16)
	if max(t.names, t.pctab) > t.start || t.start+8*count+4 > len(memory) {
		return t, false
	}

	// Make the index and the records as the unpacker will, to compare with the real ones.
	made := make([]byte, 8*count+4)
	binary.LittleEndian.PutUint32(made[8*count:], uint32(firstAddress+count))
	for i := range count {
		made = append(made, make([]byte, -len(made)&7)...)
		binary.LittleEndian.PutUint32(made[8*i:], uint32(firstAddress+i))
		binary.LittleEndian.PutUint32(made[8*i+4:], uint32(len(made)))
		rest := memory[min(t.start+len(made), len(memory)):]
		if len(rest) < 4*fixedFields {
			return t, false
		}
		size := 4 * (fixedFields + word(rest, pcCountField) + int(rest[dataCountByte]))
		if size > len(rest) {
			return t, false
		}
		t.records = append(t.records, rest[:size])
		made = append(made, rest[:size]...)
	}
	t.end = t.start + len(made)
	gap := bytes.Index(memory[t.end:], buckets(count))
	t.buckets = t.end + gap
	return t, gap >= 0 && bytes.Equal(made, memory[t.start:t.end])
}

// Each function's 65,536 addresses have 16 buckets of 20 bytes, which hold its index and then zeros.
// The last function has fewer, which are left where they are.
const bucketsSize = 16 * 20

func buckets(functions int) []byte {
	out := make([]byte, max(functions-1, 0)*bucketsSize)
	for at := 0; at < len(out); at += 20 {
		binary.LittleEndian.PutUint32(out[at:], uint32(at/bucketsSize))
	}
	return out
}

func (t tables) columns(memory []byte) (out [columns][]byte) {
	// The linker lays things out in the order of their first use. So an offset is one that has been
	// used before, or is a little past the highest so far: in a table of strings, just after the next zero.
	// The first is written as itself plus 1, and the second as 0 and its distance from that guess.
	appendOffset := func(column, offset int, highest *int, strings []byte) {
		if offset <= *highest {
			out[column] = appendUnsigned(out[column], int64(offset+1))
			return
		}
		guess := *highest
		if guess < len(strings) {
			guess += 2 + bytes.IndexByte(strings[guess+1:], 0)
		}
		out[column] = appendSigned(append(out[column], 0), int64(offset-guess))
		*highest = offset
	}
	var name, pc int
	var data [256]int
	before := make([]byte, 4*fixedFields)
	for _, record := range t.records {
		firstData := fixedFields + word(record, pcCountField)
		for field := range len(record) / 4 {
			switch value := word(record, field); {
			case field >= firstData:
				// None is -1. The first two kinds, the maps of arguments and of locals, share a table.
				appendOffset(dataColumn, int(uint32(value+1)), &data[max(field-firstData, 1)], nil)
			case field >= fixedFields, field >= pcspField && field <= pclnField:
				appendOffset(pcColumn, value, &pc, memory[t.pctab:t.start])
			case field == nameField:
				appendOffset(nameColumn, value, &name, memory[t.names:t.start])
			case slices.Contains([]int{entryField, unitField, lineField}, field):
				out[stepColumn] = appendSigned(out[stepColumn], int64(value-word(before, field)))
			default:
				out[plainColumn] = appendUnsigned(out[plainColumn], int64(value))
			}
		}
		before = record
	}
	return out
}
