package shrink

import (
	"bytes"
	"slices"
)

// Much of a function's code follows from its frame (see rewrite.go), and differs between functions
// that are otherwise alike. Packed code has opcodes of its own, which WebAssembly does not use, to say so.
const (
	ownAddress  = 0xc5 // i64.const of the function's own address
	resumePoint = 0xc6 // i64.const of the number of the frame's next target
	getLast     = 0xc7 // local.get of the last local, which shareReturnAddresses added
	setLast     = 0xc8 // local.set of it
	frameSize   = 0xc9 // i32.const of the size of the function's frame on Go's stack
	dispatch    = 0xca // the frame's br_table
	realigned   = 0xcb // followed by the opcode of a load or a store, and its alignment from here on

	firstAddress = 0x1000 // Go numbers functions from here, and an address is that number << 16
)

// A phrase is a common run of instructions and then an opcode, all written as one byte. LZMA would find
// them too, but pays for a distance every time. The run must end every block that it opens.
type phrase struct {
	run  []instruction
	then byte
}

const firstPhrase = 0xd0

var (
	getStack = op(localGet, stackLocal)
	setStack = []instruction{op(localTee, stackLocal), op(globalSet, 0)}
)

// is returns an instruction that has no operand.
func is(code byte) instruction { return op(code, 0) }

// Where two phrases fit, the first is used.
var phrases = []phrase{
	// Push a return address, and call.
	{slices.Concat([]instruction{getStack, op(i32Const, 8), is(i32Sub)}, setStack, []instruction{
		getStack, is(resumePoint), is(getLast), is(i64Add), {op: i64Store, second: 3}, op(i32Const, 0),
	}), call},
	// Leave if the callee did.
	{[]instruction{op(globalGet, 0), op(localSet, stackLocal), op(ifThen, noResult), op(i32Const, 1), is(ret), is(end)}, end},
	// Pop the frame and the return address.
	{slices.Concat([]instruction{getStack, is(frameSize), is(i32Add)}, setStack,
		[]instruction{getStack, op(i32Const, 8), is(i32Add)}, setStack, []instruction{op(i32Const, 0)}), ret},
	// Push the frame.
	{[]instruction{getStack, is(frameSize), is(i32Sub), op(localTee, stackLocal)}, globalSet},
	// Start a function.
	{[]instruction{op(globalGet, 0), op(localSet, stackLocal), is(ownAddress), is(setLast)}, block},
	// Take an address on the stack, and load or store there.
	{[]instruction{getStack, is(extend)}, i64Const},
	{[]instruction{getStack}, i64Load},
	{[]instruction{getStack}, localGet},
	{[]instruction{getStack}, i64Const},
	// Follow a pointer, test for nil, and add an offset.
	{[]instruction{is(wrap)}, i64Load},
	{[]instruction{is(i64Eqz)}, ifThen},
	{[]instruction{is(i64Add)}, localSet},
}

// packCode appends the bodies of some functions in this form:
//
//	the size of the longest
//	a part with the phrases, each after its length
//	a part with each function's locals, its frame's size and its br_table
//	a part with the rest of their code
func packCode(out []byte, r *reader, functions int) []byte {
	var p codePacker
	var f function
	var again []byte
	var longest int
	for number := range functions {
		body := r.take(r.count())
		if err := f.read(body, 1); err != nil {
			r.fail(err.Error())
			return nil
		}
		if again = f.write(again[:0]); !bytes.Equal(again, body) {
			r.fail("a function has a number that is not in its shortest form")
		}
		longest = max(longest, len(body))
		size := f.frameSize()
		p.abstract(&f, firstAddress+int64(number), size)
		p.write(&f, size)
	}

	var list []byte
	for _, phrase := range phrases {
		var text []byte
		for _, in := range phrase.run {
			text = f.writePacked(append(text, in.op), in)
		}
		list = appendSized(list, append(text, phrase.then))
	}
	out = appendSized(appendUnsigned(out, int64(longest)), list)
	return appendSized(appendSized(out, p.frames), p.code)
}

type codePacker struct {
	frames, code []byte
	alignments   [lastStore + 1]int32 // each opcode's latest
}

// abstract moves what is a function's own to p.frames, and leaves the opcodes that stand for it.
func (p *codePacker) abstract(f *function, number, size int64) {
	var last int64
	p.frames = appendUnsigned(p.frames, int64(len(f.locals)))
	for _, group := range f.locals {
		p.frames = append(appendUnsigned(p.frames, group.count), group.kind)
		last += group.count
	}
	p.frames = appendUnsigned(p.frames, size)

	// Each of the frame's blocks ends at a target. next is the lowest number that leads to the
	// end of the innermost one, and inside is how many other blocks are open within that.
	var runs []int64
	var next, inside int64
	out := f.spare
	for i, in := range f.code {
		switch {
		case in.op == block || in.op == loop || in.op == ifThen:
			inside++
		case in.op == end && inside > 0:
			inside--
		case in.op == end && len(runs) > 0:
			next, runs = next+runs[0], runs[1:]
		case in.op == brTable && runs == nil && runsOf(f.tables[in.arg]) != nil:
			runs, inside = runsOf(f.tables[in.arg]), 0
			p.frames = appendUnsigned(p.frames, int64(len(runs)))
			for _, run := range runs {
				p.frames = appendUnsigned(p.frames, run)
			}
			in = is(dispatch)
		case in == op(i64Const, number<<16):
			in = is(ownAddress)
		case in == op(i64Const, next) && f.has(i+1, localGet, i64Add, i64Store):
			in = is(resumePoint)
		case in == op(localGet, last) && f.has(i-1, i64Const, localGet, i64Add, i64Store):
			in = is(getLast)
		case in == op(localSet, last) && i == 3:
			in = is(setLast)
		case in == op(i32Const, size) && f.movesStack(i):
			in = is(frameSize)
		}
		out = append(out, in)
	}
	f.replace(out)
}

// write appends a function's instructions to p.code.
func (p *codePacker) write(f *function, size int64) {
	for rest := f.code; len(rest) > 0; rest = rest[1:] {
		code := rest[0].op
		for i, phrase := range phrases {
			if n := len(phrase.run); len(rest) > n && rest[n].op == phrase.then && slices.Equal(rest[:n], phrase.run) {
				code, rest = firstPhrase+byte(i), rest[n:]
				break
			}
		}
		in := rest[0]
		if in.op < firstLoad || in.op > lastStore {
			p.code = f.writePacked(append(p.code, code), in)
			continue
		}
		if p.alignments[in.op] != in.second {
			p.alignments[in.op] = in.second
			p.code = append(p.code, realigned, in.op, byte(in.second))
		}
		p.code = appendUnsigned(append(p.code, code), packOffset(in.arg, size))
	}
}

// writePacked is writeInstruction for an instruction that may be one of packed code's own.
func (f *function) writePacked(out []byte, in instruction) []byte {
	if in.op >= ownAddress && in.op <= dispatch {
		return out
	}
	return f.writeInstruction(out, in)
}

// runsOf returns how many times each label comes in a table of the form 0 0 1 2 2 2 3, or nil for another table.
func runsOf(labels []int64) (runs []int64) {
	for _, label := range labels {
		switch label {
		case int64(len(runs)):
			runs = append(runs, 1)
		case int64(len(runs) - 1):
			runs[label]++
		default:
			return nil
		}
	}
	return runs
}

// frameSize returns how far the function moves the stack pointer, other than for a return address.
func (f *function) frameSize() int64 {
	for i, in := range f.code {
		if f.movesStack(i) && in.arg > 8 {
			return in.arg
		}
	}
	return 0
}

// movesStack reports whether an index is at the constant of "local.get 1; i32.const N; i32.add or sub; local.tee 1".
func (f *function) movesStack(at int) bool {
	return f.has(at-1, localGet, i32Const) && f.has(at+2, localTee) && f.code[at+2].arg == stackLocal
}

// packOffset rewrites the offset of a load or a store. One past the frame is that of an argument or a
// result, and is counted from the frame's end. Most offsets are whole words, and are counted in those.
// The two lowest bits say which was done.
func packOffset(offset, frameSize int64) int64 {
	const inBytes, pastFrame = 1, 2
	var how int64
	if frameSize > 0 && offset >= frameSize {
		offset, how = offset-frameSize, pastFrame
	}
	if offset%8 != 0 {
		return offset<<2 | how | inBytes
	}
	return offset/8<<2 | how
}
