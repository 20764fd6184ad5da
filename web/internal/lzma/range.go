package lzma

import "math"

// chance is the probability that a bit will be 0, in parts of certain. It adapts as bits are written.
type chance uint16

const (
	chanceBits = 11
	certain    = 1 << chanceBits
	adaptShift = 5 // each bit moves its chance 1/32 of the way
)

// A bitWriter takes the bits of a move: to encode them, or only to add up their price.
type bitWriter interface {
	bit(c *chance, bit uint32)
	// plain takes the lowest bits of a value, which are as likely 0 as 1.
	plain(value uint32, count int)
}

// rangeEncoder narrows a range of numbers for each bit, by the bit's chance. Its output is a number in the last range.
type rangeEncoder struct {
	out  []byte
	low  uint64 // the range's start, less what is in out. Bit 32 is a carry into that
	size uint32
}

func newRangeEncoder(header []byte) *rangeEncoder {
	return &rangeEncoder{out: append(header, 0), size: math.MaxUint32}
}

func (e *rangeEncoder) bit(c *chance, bit uint32) {
	bound := e.size >> chanceBits * uint32(*c)
	if bit == 0 {
		e.size = bound
		*c += (certain - *c) >> adaptShift
	} else {
		e.low += uint64(bound)
		e.size -= bound
		*c -= *c >> adaptShift
	}
	e.widen()
}

func (e *rangeEncoder) plain(value uint32, count int) {
	for i := count - 1; i >= 0; i-- {
		e.size >>= 1
		e.low += uint64(e.size * (value >> i & 1))
		e.widen()
	}
}

func (e *rangeEncoder) widen() {
	if e.size < 1<<24 {
		e.size <<= 8
		e.shift()
	}
}

// shift moves the highest byte of low to the output.
func (e *rangeEncoder) shift() {
	carry := e.low>>32 != 0
	for i := len(e.out) - 1; carry; i-- {
		e.out[i]++
		carry = e.out[i] == 0
	}
	e.out = append(e.out, byte(e.low>>24))
	e.low = e.low & (1<<24 - 1) << 8
}

func (e *rangeEncoder) finish() []byte {
	for range 4 {
		e.shift()
	}
	return e.out
}

// price is a length of output, in parts of oneBit.
type price uint32

const oneBit = 64

func (p *price) bit(c *chance, bit uint32) { *p += c.price(bit) }
func (p *price) plain(_ uint32, count int) { *p += price(count * oneBit) }

func (c chance) price(bit uint32) price {
	if bit != 0 {
		c = certain - c
	}
	return bitPrices[c%certain]
}

// bitPrices holds -log2 of each chance. It is worked out in integers, so that every processor writes the same file.
var bitPrices = func() (prices [certain]price) {
	for c := 1; c < certain; c++ {
		// Each squaring doubles the logarithm, and so brings one more of its binary digits into view.
		const one = 1 << 30
		x := uint64(c) * one / certain
		for weight := price(oneBit); weight > 0; weight /= 2 {
			for ; x <= one/2; x *= 2 {
				prices[c] += weight
			}
			x = x * x / one
		}
	}
	return prices
}()
