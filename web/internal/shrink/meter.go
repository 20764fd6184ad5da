package shrink

import (
	"bytes"
	"errors"
	"fmt"
	"math"
)

// A unit of fuel is about one instruction.
const (
	// mostCharge is the most that one pass of a loop, or one call, is charged. A long body
	// is mostly branches that are not taken.
	mostCharge = 48
	// caseCharge stands for whichever case of a switch is taken.
	caseCharge = 4
	// accessCharge is for a load or a store, which may miss the processor's cache.
	accessCharge = 3
	// callCharge is added for entering a function, which saves registers and checks the stack.
	callCharge = 16
)

const (
	globalSection = 6
	exportSection = 7

	globalKind = 3 // of an import or an export
	i32Type    = 0x7f
	mutable    = 1

	i32LtS     = 0x48
	memoryCopy = 10 // after prefixed
	memoryFill = 11
)

// Meter returns a module that counts its own work, so that a call which would never return
// can be ended on the thread that made it. The module exports a 32-bit global, "fuel", which
// starts full and which the caller refills. Each function and each pass of a loop begins with
//
//	fuel -= its length; if (fuel < 0) trap
//
// and copying or filling memory costs a unit for each byte. The module must have globals
// and exports of its own already, and import no global.
func Meter(wasm []byte) ([]byte, error) {
	if !bytes.HasPrefix(wasm, []byte(header)) {
		return nil, errors.New("not a WebAssembly module")
	}
	out, r := []byte(header), &reader{rest: wasm[len(header):]}
	var paramsOfType, params []int
	fuel := int64(-1) // the index of the new global
	for r.more() {
		id := r.byte()
		content := r.take(r.count())
		section := &reader{rest: content}
		switch id {
		case typeSection:
			paramsOfType = readTypes(section)
		case functionSection:
			params = readFunctions(section, paramsOfType)
		case globalSection:
			full := appendSigned([]byte{i32Type, mutable, i32Const}, math.MaxInt32)
			content, fuel = withEntry(section, append(full, end))
		case exportSection:
			content, _ = withEntry(section, appendUnsigned(append(appendSized(nil, []byte("fuel")), globalKind), fuel))
		case codeSection:
			if fuel < 0 {
				section.fail("the module has no globals")
			}
			content = editCode(section, params, func(f *function) bool {
				f.meter(fuel)
				return true
			})
		}
		if section.err != nil {
			return nil, fmt.Errorf("section %d of the module: %w", id, section.err)
		}
		out = appendSized(append(out, id), content)
	}
	return out, r.err
}

// withEntry returns a section with one more entry at its end, and that entry's index.
func withEntry(section *reader, entry []byte) (content []byte, index int64) {
	index = section.unsigned()
	return append(append(appendUnsigned(nil, index+1), section.rest...), entry...), index
}

// meter makes the function pay for its work from a global.
func (f *function) meter(fuel int64) {
	byteCount := int64(f.params) // a new local
	for _, group := range f.locals {
		byteCount += group.count
	}
	f.locals = append(f.locals, localGroup{1, i32Type})

	code := f.spare[:0]
	pay := func(amount instruction) {
		code = append(code,
			op(globalGet, fuel), amount, op(i32Sub, 0), op(globalSet, fuel),
			op(globalGet, fuel), op(i32Const, 0), op(i32LtS, 0), op(ifThen, noResult), op(unreachable, 0), op(end, 0),
		)
	}
	pay(op(i32Const, callCharge+charge(f.code)))
	for i, in := range f.code {
		if in.op == prefixed && (in.arg == memoryCopy || in.arg == memoryFill) {
			code = append(code, op(localTee, byteCount))
			pay(op(localGet, byteCount))
		}
		code = append(code, in)
		if in.op != loop {
			continue
		}
		if price := charge(f.code[i+1:]); price > 0 {
			pay(op(i32Const, price))
		}
	}
	f.replace(code)
}

// charge prices the instructions up to the end of the block that they are in, or up to a loop,
// which pays for itself. It is 0 only if they lead straight into that loop.
func charge(code []instruction) (price int64) {
	depth := 0
	for _, in := range code {
		switch {
		case in.op == loop:
			return price
		case in.op == brTable:
			return price + caseCharge
		case in.op == block:
			depth++
		case in.op == ifThen:
			depth++
			price++
		case in.op == end:
			depth--
		case in.op >= firstLoad && in.op <= lastStore:
			price += accessCharge
		default:
			price++
		}
		if depth < 0 || price >= mostCharge {
			break
		}
	}
	return price
}
