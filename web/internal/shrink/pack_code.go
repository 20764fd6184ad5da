package shrink

import (
	"bytes"
	"strings"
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

// phrases are the commonest runs of packed code. Each is written as one byte, from firstPhrase
// on. LZMA would find them too, but pays for a distance every time.
var phrases = []string{
	"\x20\x01\x41\x08\x6b\x22\x01\x24\x00\x20\x01\xc6\xc7\x7c\x37\x00\x41\x00\x10",     // push a return address, and call
	"\x23\x00\x21\x01\x04\x40\x41\x01\x0f\x0b\x0b",                                     // leave if the callee did
	"\x20\x01\xc9\x6a\x22\x01\x24\x00\x20\x01\x41\x08\x6a\x22\x01\x24\x00\x41\x00\x0f", // pop the frame, and return
	"\x20\x01\x29",     // load from the stack
	"\x20\x01\x20",     // start to store a local there
	"\x20\x01\xad\x42", // start to take an address there
}

const (
	firstPhrase = 0xe0
	escape      = 0xdf // the next byte is itself, and no phrase
)

// packCode appends the bodies of some functions in this form:
//
//	the size of the longest, and of the last part with its phrases written out
//	the phrases, each after its length
//	for each function, its locals, its frame's size and its br_table
//	the rest of their code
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
		p.add(&f, firstAddress+int64(number))
	}

	var list []byte
	swaps := []string{string([]byte{escape}), string([]byte{escape, escape})}
	for i, phrase := range phrases {
		list = appendSized(list, []byte(phrase))
		code := firstPhrase + byte(i)
		swaps = append(swaps, phrase, string([]byte{code}), string([]byte{code}), string([]byte{escape, code}))
	}
	out = appendUnsigned(appendUnsigned(out, int64(longest)), int64(len(p.code)))
	out = appendSized(out, list)
	out = appendSized(out, p.frames)
	return appendSized(out, []byte(strings.NewReplacer(swaps...).Replace(string(p.code))))
}

type codePacker struct {
	frames, code []byte
	alignments   [lastStore + 1]int32 // each opcode's latest
}

func (p *codePacker) add(f *function, number int64) {
	var last int64
	p.frames = appendUnsigned(p.frames, int64(len(f.locals)))
	for _, group := range f.locals {
		p.frames = append(appendUnsigned(p.frames, group.count), group.kind)
		last += group.count
	}
	size := f.frameSize()
	p.frames = appendUnsigned(p.frames, size)

	// Each of the frame's blocks ends at a target. next is the lowest number that leads to the
	// end of the innermost one, and inside is how many other blocks are open within that.
	var runs []int64
	var next, inside int64
	for i, in := range f.code {
		switch in.op {
		case block, loop, ifThen:
			inside++
		case end:
			if inside > 0 {
				inside--
			} else if len(runs) > 0 {
				next, runs = next+runs[0], runs[1:]
			}
		}
		switch {
		case in.op == brTable && runs == nil && runsOf(f.tables[in.arg]) != nil:
			runs, inside = runsOf(f.tables[in.arg]), 0
			p.code = append(p.code, dispatch)
			p.frames = appendUnsigned(p.frames, int64(len(runs)))
			for _, run := range runs {
				p.frames = appendUnsigned(p.frames, run)
			}
		case in == op(i64Const, number<<16):
			p.code = append(p.code, ownAddress)
		case in == op(i64Const, next) && f.has(i+1, localGet, i64Add, i64Store):
			p.code = append(p.code, resumePoint)
		case in == op(localGet, last) && f.has(i-1, i64Const, localGet, i64Add, i64Store):
			p.code = append(p.code, getLast)
		case in == op(localSet, last) && i == 3:
			p.code = append(p.code, setLast)
		case in == op(i32Const, size) && f.movesStack(i):
			p.code = append(p.code, frameSize)
		case in.op >= firstLoad && in.op <= lastStore:
			p.appendAccess(in, size)
		default:
			p.code = f.writeInstruction(append(p.code, in.op), in)
		}
	}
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

// appendAccess writes a load or a store. An offset past the frame is that of an argument or a result,
// and is counted from the frame's end. Most offsets are whole words, and are counted in those. The two
// lowest bits say which was done.
func (p *codePacker) appendAccess(in instruction, frameSize int64) {
	if p.alignments[in.op] != in.second {
		p.alignments[in.op] = in.second
		p.code = append(p.code, realigned, in.op, byte(in.second))
	}
	offset, how := in.arg, int64(0)
	if frameSize > 0 && offset >= frameSize {
		offset, how = offset-frameSize, 2
	}
	if offset%8 == 0 {
		offset /= 8
	} else {
		how++
	}
	p.code = appendUnsigned(append(p.code, in.op), offset<<2|how)
}
