package shrink

import (
	"bytes"
	"errors"
	"fmt"
)

// Pack rearranges a module from [Module] so that it compresses about a fifth smaller. The result is
// no module: web/static/js/unpack.js turns it back into the same bytes.
//
// It is a series of parts, each after its length. Code comes before data, as in the module, so that a
// browser can compile while the data is still on its way.
//
//	the module up to its first function's body
//	the code: see packCode
//	the data section's heading
//	the memory's first contents: see packMemory
func Pack(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	r.take(len(header))
	for r.more() && r.rest[0] != codeSection {
		r.byte()
		r.take(r.count())
	}
	r.byte()
	r.count()
	functions := r.count()
	out := appendUnsigned(nil, int64(functions))
	out = appendSized(out, module[:len(module)-len(r.rest)])
	out = packCode(out, r, functions)

	heading := r.rest
	id, _, segments := r.byte(), r.count(), r.byte()
	r.take(2) // the segment's kind, and i32.const
	r.signed()
	r.byte()
	memory := r.take(r.count())
	if r.err == nil && (id != dataSection || segments != 1 || r.more()) {
		r.err = errors.New("it does not end with its code and one segment of data")
	}
	if r.err != nil {
		return nil, fmt.Errorf("packing the module: %w", r.err)
	}
	out = appendSized(out, bytes.TrimSuffix(heading, memory))
	return packMemory(out, memory), nil
}
