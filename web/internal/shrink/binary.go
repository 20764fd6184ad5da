package shrink

import (
	"encoding/binary"
	"errors"
)

// reader takes the parts of a module in turn. After a failure it gives zeros, so that its
// caller need check only once.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail(why string) {
	if r.err == nil {
		r.err = errors.New(why)
	}
	r.rest = nil
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail("it is cut short")
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	taken := r.take(1)
	if taken == nil {
		return 0
	}
	return taken[0]
}

func (r *reader) unsigned() int64 {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 || n > 5 {
		r.fail("a number is cut short or too long")
		return 0
	}
	r.rest = r.rest[n:]
	return int64(value)
}

// count reads the number of things that follow, each of which takes a byte at least.
func (r *reader) count() int {
	n := r.unsigned()
	if n > int64(len(r.rest)) {
		r.fail("it is cut short")
		return 0
	}
	return int(n)
}

// WebAssembly writes integers as LEB128: seven bits in each byte, lowest first. Package binary
// has the unsigned form, but its signed form is another.
const (
	valueBits = 0x7f
	moreBit   = 0x80 // another byte follows
	signBit   = 0x40 // in the last byte
)

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		value |= int64(b&valueBits) << shift
		if b&moreBit != 0 {
			continue
		}
		if b&signBit != 0 {
			value |= -1 << (shift + 7) // a negative number has ones in all its higher bits
		}
		return value
	}
}

func appendUnsigned(out []byte, value int64) []byte { return binary.AppendUvarint(out, uint64(value)) }

func appendSigned(out []byte, value int64) []byte {
	for value < -64 || value > 63 { // it needs more than seven bits
		out = append(out, byte(value)|moreBit)
		value >>= 7
	}
	return append(out, byte(value)&valueBits)
}

func appendSized(out, content []byte) []byte {
	return append(appendUnsigned(out, int64(len(content))), content...)
}
