// Package shrink rewrites a module from Go's linker into one that does the same and compresses
// about a sixth smaller. Binaryen's wasm-opt has a like job, but the site builds with Go alone.
//
// Each rewrite swaps some instructions for others with the same effect. Functions keep their
// numbers and memory keeps its contents, so Go's stack traces and garbage collector see no change.
//
// [Pack] prepares that module for download. [Meter] uses the same reader and writer to make QuickJS count its work.
package shrink

import (
	"bytes"
	"errors"
	"fmt"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections of a module that matter here.
const (
	customSection    = 0
	typeSection      = 1
	functionSection  = 3
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

// Module returns the smaller form of a module. It fails on one that it does not understand.
func Module(wasm []byte) ([]byte, error) {
	if !bytes.HasPrefix(wasm, []byte(header)) {
		return nil, errors.New("not a WebAssembly module")
	}
	out, r := []byte(header), &reader{rest: wasm[len(header):]}
	var paramsOfType, params []int
	for r.more() {
		id := r.byte()
		content := r.take(r.count())
		section := &reader{rest: content}
		switch id {
		case customSection: // the build's id and the compiler's name
			continue
		case typeSection:
			paramsOfType = readTypes(section)
		case functionSection:
			params = readFunctions(section, paramsOfType)
		case codeSection:
			content = editCode(section, params, (*function).shrink)
		case dataSection:
			content = joinData(section)
		case dataCountSection:
			section.fail("code refers to data segments by number")
		}
		if section.err != nil {
			return nil, fmt.Errorf("section %d of the module: %w", id, section.err)
		}
		out = appendSized(append(out, id), content)
	}
	return out, r.err
}

// readTypes returns the number of parameters of each type of function.
func readTypes(r *reader) []int {
	params := make([]int, r.count())
	for i := range params {
		r.byte()
		params[i] = len(r.take(r.count()))
		r.take(r.count())
	}
	return params
}

// readFunctions returns the number of parameters of each function.
func readFunctions(r *reader, paramsOfType []int) []int {
	params := make([]int, r.count())
	for i := range params {
		kind := r.unsigned()
		if kind >= int64(len(paramsOfType)) {
			r.fail("a function has no type")
			break
		}
		params[i] = paramsOfType[kind]
	}
	return params
}

// shrink rewrites a function. One that Go's compiler did not write only has its numbers
// put in their shortest form, which [Pack] relies on.
func (f *function) shrink() (changed bool) {
	if f.isCompiled() {
		f.straightenBranches()
		f.shareReturnAddresses()
		f.foldStackOffsets()
		f.dropDetours()
	}
	return true
}

// editCode returns the code section after edit has seen each function.
func editCode(r *reader, params []int, edit func(*function) (changed bool)) []byte {
	if r.count() != len(params) {
		r.fail("there is not one body for each function")
		return nil
	}
	out := appendUnsigned(nil, int64(len(params)))
	var f function
	var body []byte
	for _, n := range params {
		original := r.take(r.count())
		if err := f.read(original, n); err != nil {
			r.fail(err.Error())
			return nil
		}
		if !edit(&f) {
			out = appendSized(out, original)
			continue
		}
		body = f.write(body[:0])
		out = appendSized(out, body)
	}
	return out
}

// joinData makes one segment of the memory's first contents. The linker leaves out every
// run of zeros, and the addresses of its 100,000 pieces cost far more than gzipped zeros do.
func joinData(r *reader) []byte {
	var memory []byte
	for range r.count() {
		kind, opcode, address := r.byte(), r.byte(), int(r.signed())
		if kind != 0 || opcode != i32Const || r.byte() != end || address < 0 {
			r.fail("a data segment has no fixed address")
			return nil
		}
		content := r.take(r.count())
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	content := bytes.TrimLeft(memory, "\x00")
	out := appendSigned([]byte{1, 0, i32Const}, int64(len(memory)-len(content)))
	return appendSized(append(out, end), content)
}
