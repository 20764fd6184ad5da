package shrink

import "slices"

// Go's compiler gives each function the same frame, so that a goroutine can leave it at any
// call and come back later:
//
//	global.get 0; local.set 1      local 1 is a copy of Go's stack pointer
//	block                          a branch to this block's end leaves: the goroutine is switched out
//	  loop                         a jump sets local 0 to its target's number, and branches here
//	    block; block; …
//	      local.get 0; br_table    goes to the end of the target's block
//	    end; …; end; …
//	  end; unreachable
//	end; i32.const 1
const (
	targetLocal = 0
	stackLocal  = 1
)

// isCompiled reports whether a function has that frame. Some written in assembly do not.
func (f *function) isCompiled() bool {
	return f.params == 1 && len(f.code) > 2 && f.code[0] == op(globalGet, 0) && f.code[1] == op(localSet, stackLocal)
}

// straightenBranches rewrites the two ways in which the frame is used. Both then read the
// same wherever they are, which is what gzip needs.
//
// A jump forward goes straight to its target, which is also much quicker:
//
//	before:  i32.const NUMBER; local.set 0; br DEPTH_OF_LOOP
//	after:   br DEPTH_OF_TARGET
//
// Leaving the function becomes a return:
//
//	before:  br_if DEPTH_OF_OUTERMOST_BLOCK
//	after:   if; i32.const 1; return; end
func (f *function) straightenBranches() {
	last := len(f.code) - 1
	// The outermost block is followed by nothing but "i32.const 1".
	returnsAfterBlock := f.has(2, block) && f.endOf(2) == last-2 && f.has(last-1, i32Const)
	var open []int    // where each block that is open began
	var targets []int // for each number in local 0, where the block began whose end it means
	dispatcher := -1  // where the loop around the br_table began
	out := f.spare
	for i, in := range f.code {
		label := len(open) - 1 - int(in.arg) // for a branch, its block's place in open
		switch {
		case in.op == block || in.op == loop || in.op == ifThen:
			open = append(open, i)
		case in.op == end && i < last:
			open = open[:len(open)-1]
		case in.op == brTable && f.isDispatch(i):
			for _, depth := range f.tables[in.arg] {
				targets = append(targets, open[len(open)-1-int(depth)])
			}
			dispatcher = slices.IndexFunc(f.code[:i], func(in instruction) bool { return in.op == loop })
		case in.op == brIf && label == 0 && returnsAfterBlock:
			out = append(out, op(ifThen, noResult), f.code[last-1], op(ret, 0), op(end, 0))
			continue
		case f.isJump(i) && label >= 0 && open[label] == dispatcher:
			// As in a br_table, a number past the end means the last target.
			number := min(uint32(f.code[i-2].arg), uint32(len(targets)-1))
			// A target is ahead if its block has not yet ended.
			place, ahead := slices.BinarySearch(open, targets[number])
			if ahead && open[place] > dispatcher {
				out = out[:len(out)-2] // drop the i32.const and the local.set
				out = append(out, op(br, int64(len(open)-1-place)))
				continue
			}
		}
		out = append(out, in)
	}
	f.replace(out)
}

// isJump reports whether an index is at the end of "i32.const NUMBER; local.set 0; br DEPTH".
func (f *function) isJump(at int) bool {
	return f.has(at-2, i32Const, localSet, br) && f.code[at-1].arg == targetLocal
}

// endOf returns the index of the end of the block that begins at an index.
func (f *function) endOf(start int) int {
	depth := 0
	for i := start; i < len(f.code); i++ {
		switch f.code[i].op {
		case block, loop, ifThen:
			depth++
		case end:
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// isDispatch reports whether the br_table at an index is the frame's: nothing but blocks and
// at most one loop has come before it.
func (f *function) isDispatch(at int) bool {
	loops := 0
	for _, in := range f.code[2 : at-1] {
		if in.op == loop {
			loops++
		} else if in.op != block {
			return false
		}
	}
	return loops <= 1 && f.code[at-1] == op(localGet, targetLocal)
}

// shareReturnAddresses keeps the function's own address in a local. Each call pushes a return
// address, which is that address plus a small offset. With only the offset written out, calls
// in different functions look alike.
//
//	before:  i64.const ADDRESS+OFFSET; i64.store
//	after:   i64.const OFFSET; local.get NEW; i64.add; i64.store
//
// The function then starts with "i64.const ADDRESS; local.set NEW".
func (f *function) shareReturnAddresses() {
	const offsetBits = 0xffff // the low 16 bits are the offset, and the rest is the function's number
	var base, local int64
	out := f.spare
	for i, in := range f.code {
		if !f.isReturnAddress(i) {
			out = append(out, in)
			continue
		}
		offset := in.arg & offsetBits
		if local == 0 { // this is the function's first call
			base = in.arg - offset
			local = f.addLocal(i64Type)
			out = slices.Insert(out, 2, op(i64Const, base), op(localSet, local))
		}
		if in.arg-offset == base {
			out = append(out, op(i64Const, offset), op(localGet, local), op(i64Add, 0))
		} else {
			out = append(out, in)
		}
	}
	f.replace(out)
}

// isReturnAddress reports whether an index is at the constant that a call pushes on Go's stack:
//
//	i32.sub; local.tee 1; global.set 0           makes room on the stack
//	local.get 1; i64.const ADDRESS; i64.store    stores the address there
func (f *function) isReturnAddress(at int) bool {
	return f.code[at].op == i64Const && f.has(at-4, i32Sub, localTee, globalSet, localGet, i64Const, i64Store)
}

// addLocal returns the number of a new local.
func (f *function) addLocal(kind byte) int64 {
	number := int64(f.params)
	for _, group := range f.locals {
		number += group.count
	}
	f.locals = append(f.locals, localGroup{1, kind})
	return number
}

// foldStackOffsets moves the sum "stack pointer + offset" into the load or store that uses it.
//
//	before:  local.get 1; i64.extend_i32_u; i64.const 24; i64.add; i32.wrap_i64; i64.load offset=8
//	after:   local.get 1; i64.load offset=32
func (f *function) foldStackOffsets() {
	const maxOffset = 1 << 20 // the stack is never so near the top of memory that the sum wraps
	out := f.spare
	for i := 0; i < len(f.code); i++ {
		out = append(out, f.code[i])
		if f.code[i] != op(localGet, stackLocal) || !f.has(i+1, extend, i64Const, i64Add, wrap) {
			continue
		}
		offset, user := f.code[i+2].arg, f.accessOf(i+4)
		if user >= 0 && offset >= 0 && offset < maxOffset {
			f.code[user].arg += offset
			i += 4
		}
	}
	f.replace(out)
}

// accessOf returns the index of the load or store whose address is the result of the instruction
// at an index, or -1 if that goes elsewhere or past a call or a branch.
func (f *function) accessOf(at int) int {
	above := 0 // how many values lie on top of it
	for i := at + 1; i < len(f.code); i++ {
		code := f.code[i].op
		taken, left, known := arity(code)
		switch {
		case !known:
			return -1
		case taken <= above:
			above += left - taken
		case taken == above+1 && code >= firstLoad && code <= lastStore:
			return i
		default:
			return -1
		}
	}
	return -1
}

// arity returns how many values an instruction takes and leaves, for the common plain ones.
func arity(code byte) (taken, left int, known bool) {
	switch {
	case code == localGet, code == globalGet, code >= i32Const && code <= f64Const:
		return 0, 1, true
	case code >= firstLoad && code < firstStore, code == localTee, code == i32Eqz, code == i64Eqz, code >= wrap && code <= lastNumeric:
		return 1, 1, true
	case code >= firstStore && code <= lastStore:
		return 2, 0, true
	case code >= i64Add && code <= i64Rotr, code >= f64Add && code <= f64Copysign: // the arithmetic of two i64 or two f64
		return 2, 1, true
	}
	return 0, 0, false
}

// dropDetours shortens three sequences. A widening that is undone at once:
//
//	before:  i64.extend_i32_u; i32.wrap_i64
//	after:   nothing
//
// A widening before a test for zero:
//
//	before:  i64.extend_i32_u; i64.eqz
//	after:   i32.eqz
//
// An "if" that only branches:
//
//	before:  if; br DEPTH; end
//	after:   br_if DEPTH-1
func (f *function) dropDetours() {
	out := f.spare
	for _, in := range f.code {
		out = append(out, in)
		n := len(out)
		if n < 3 {
			continue
		}
		before := out[n-2]
		switch {
		case before.op == extend && in.op == wrap:
			out = out[:n-2]
		case before.op == extend && in.op == i64Eqz:
			out = append(out[:n-2], op(i32Eqz, 0))
		case out[n-3] == op(ifThen, noResult) && before.op == br && before.arg > 0 && in.op == end:
			out = append(out[:n-3], op(brIf, before.arg-1))
		}
	}
	f.replace(out)
}
