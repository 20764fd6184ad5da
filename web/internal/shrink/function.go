package shrink

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// The opcodes that the rewrites name. Those from firstLoad to lastNumeric come in ranges.
const (
	unreachable  = 0x00
	nop          = 0x01
	block        = 0x02
	loop         = 0x03
	ifThen       = 0x04
	orElse       = 0x05
	end          = 0x0b
	br           = 0x0c
	brIf         = 0x0d
	brTable      = 0x0e
	ret          = 0x0f
	call         = 0x10
	callIndirect = 0x11
	drop         = 0x1a
	selectOne    = 0x1b
	localGet     = 0x20
	localSet     = 0x21
	localTee     = 0x22
	globalGet    = 0x23
	globalSet    = 0x24
	firstLoad    = 0x28
	i64Load      = 0x29
	firstStore   = 0x36
	i64Store     = 0x37
	lastStore    = 0x3e
	memorySize   = 0x3f
	memoryGrow   = 0x40
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	i32Eqz       = 0x45
	i64Eqz       = 0x50
	i32Add       = 0x6a
	i32Sub       = 0x6b
	i64Add       = 0x7c
	i64Rotr      = 0x8a
	f64Add       = 0xa0
	f64Copysign  = 0xa6
	wrap         = 0xa7 // i64 to i32
	extend       = 0xad // i32 to i64, unsigned
	lastNumeric  = 0xc4
	prefixed     = 0xfc
)

const (
	noResult = 0x40 // the type of a block that leaves no value
	i64Type  = 0x7e
)

// instruction is an opcode with its operands. A load or a store has its offset in arg and
// its alignment in second.
type instruction struct {
	op     byte
	second int32
	arg    int64
}

func op(code byte, arg int64) instruction { return instruction{op: code, arg: arg} }

type localGroup struct {
	count int64
	kind  byte
}

// function is one body, taken apart.
type function struct {
	params int
	locals []localGroup
	code   []instruction
	tables [][]int64     // the labels of each br_table, whose arg is its index here
	spare  []instruction // storage that a rewrite fills and then swaps with code
}

func (f *function) read(body []byte, params int) error {
	r := &reader{rest: body}
	f.params, f.locals, f.code, f.tables = params, f.locals[:0], f.code[:0], f.tables[:0]
	for range r.count() {
		f.locals = append(f.locals, localGroup{r.unsigned(), r.byte()})
	}
	for r.more() {
		f.code = append(f.code, f.readInstruction(r))
	}
	return r.err
}

func (f *function) readInstruction(r *reader) instruction {
	in := instruction{op: r.byte()}
	switch code := in.op; {
	case hasNoOperand(code):
		return in
	case code >= firstLoad && code <= lastStore:
		in.second = int32(r.unsigned())
		in.arg = r.unsigned()
	case code == i32Const || code == i64Const:
		in.arg = r.signed()
	case code >= localGet && code <= globalSet, slices.Contains([]byte{block, loop, ifThen, br, brIf, call, memorySize, memoryGrow}, code):
		in.arg = r.unsigned()
	case code == callIndirect:
		in.arg = r.unsigned()
		in.second = int32(r.unsigned())
	case code == f32Const || code == f64Const:
		var bits [8]byte
		copy(bits[:], r.take(floatSize(code)))
		in.arg = int64(binary.LittleEndian.Uint64(bits[:]))
	case code == brTable:
		labels := make([]int64, r.count()+1)
		for i := range labels {
			labels[i] = r.unsigned()
		}
		in.arg = int64(len(f.tables))
		f.tables = append(f.tables, labels)
	case code == prefixed:
		in.arg = r.unsigned()
		memories, known := memoriesNamed[in.arg]
		if !known || slices.Max(append([]byte{0}, r.take(memories)...)) != 0 {
			r.fail(fmt.Sprintf("unknown instruction 0xfc %d", in.arg))
		}
	default:
		r.fail(fmt.Sprintf("unknown instruction %#x", code))
	}
	return in
}

func hasNoOperand(code byte) bool {
	isNumeric := code >= i32Eqz && code <= lastNumeric
	return isNumeric || slices.Contains([]byte{unreachable, nop, orElse, end, ret, drop, selectOne}, code)
}

// memoriesNamed has the prefixed instructions that Go uses: eight conversions, memory.copy and
// memory.fill. The value is how many times the instruction names the only memory, with a zero.
var memoriesNamed = map[int64]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 10: 2, 11: 1}

func floatSize(code byte) int {
	if code == f32Const {
		return 4
	}
	return 8
}

func (f *function) write(out []byte) []byte {
	out = appendUnsigned(out, int64(len(f.locals)))
	for _, group := range f.locals {
		out = append(appendUnsigned(out, group.count), group.kind)
	}
	for _, in := range f.code {
		out = f.writeInstruction(append(out, in.op), in)
	}
	return out
}

func (f *function) writeInstruction(out []byte, in instruction) []byte {
	switch code := in.op; {
	case hasNoOperand(code):
		return out
	case code >= firstLoad && code <= lastStore:
		return appendUnsigned(appendUnsigned(out, int64(in.second)), in.arg)
	case code == i32Const || code == i64Const:
		return appendSigned(out, in.arg)
	case code == callIndirect:
		return appendUnsigned(appendUnsigned(out, in.arg), int64(in.second))
	case code == f32Const || code == f64Const:
		return append(out, binary.LittleEndian.AppendUint64(nil, uint64(in.arg))[:floatSize(code)]...)
	case code == brTable:
		labels := f.tables[in.arg]
		out = appendUnsigned(out, int64(len(labels)-1))
		for _, label := range labels {
			out = appendUnsigned(out, label)
		}
		return out
	case code == prefixed:
		return append(appendUnsigned(out, in.arg), make([]byte, memoriesNamed[in.arg])...)
	default:
		return appendUnsigned(out, in.arg)
	}
}

// has reports whether the code from an index on has some opcodes.
func (f *function) has(at int, codes ...byte) bool {
	if at < 0 || at+len(codes) > len(f.code) {
		return false
	}
	for i, code := range codes {
		if f.code[at+i].op != code {
			return false
		}
	}
	return true
}

// replace makes some instructions the function's code.
func (f *function) replace(code []instruction) { f.code, f.spare = code, f.code[:0] }
