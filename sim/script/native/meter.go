//go:build !wasm

package native

import (
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"

	"modernc.org/libc"
	"modernc.org/libquickjs"
	"modernc.org/quickjs"

	"ticklab/sim/script"
)

// guestMemory, in bytes, is room for QuickJS itself and the guest.
const guestMemory = 1 << 20

// meter counts a machine's checks and its memory, with functions of our own in the runtime beneath
// package quickjs. That package can stop code only by the clock, and counts each block of memory
// as the next power of two.
type meter struct {
	checks, allowed int
	blocks          map[uintptr]libquickjs.Tsize_t // the size that was asked for, by address
	left            atomic.Bool                    // nobody waits for the machine's answer
	runtime         uintptr
}

// meters holds each runtime's meter, since those functions cannot be closures.
var meters sync.Map

func attachMeter(vm *quickjs.VM) *meter {
	m := &meter{
		runtime: uintptr(reflect.ValueOf(vm).Elem().FieldByName("runtime").Elem().FieldByName("cRuntime").Uint()),
		blocks:  map[uintptr]libquickjs.Tsize_t{},
	}
	meters.Store(m.runtime, m)
	libquickjs.XJS_SetInterruptHandler(nil, m.runtime, cFunction(shouldStop), 0)
	heap := &at[libquickjs.TJSRuntime](m.runtime).Fmalloc_ctx
	heap.Fmalloc_state.Fopaque = m.runtime
	heap.Fmf = libquickjs.TJSMallocFunctions{Fjs_malloc: cFunction(allocate), Fjs_free: cFunction(free), Fjs_realloc: cFunction(reallocate)}
	return m
}

// detach follows the closing of the runtime, whose address another may have taken by then.
func (m *meter) detach() { meters.CompareAndDelete(m.runtime, m) }

// cFunction returns a function as translated C holds one: as the word of a Go func value.
func cFunction[F any](f F) uintptr { return *(*uintptr)(unsafe.Pointer(&f)) }

// at returns what is at an address in the translated C's memory, which Go does not manage.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

func meterOf(runtime uintptr) *meter {
	found, _ := meters.Load(runtime)
	m, _ := found.(*meter)
	return m
}

func shouldStop(_ *libc.TLS, runtime, _ uintptr) int32 {
	m := meterOf(runtime)
	m.checks++
	if m.checks > m.allowed || m.left.Load() {
		return 1
	}
	return 0
}

func allocate(tls *libc.TLS, state uintptr, size libquickjs.Tsize_t) uintptr {
	return reallocate(tls, state, 0, size)
}

func free(tls *libc.TLS, state, block uintptr) { reallocate(tls, state, block, 0) }

// reallocate keeps QuickJS's own total up to date, since that decides when it collects garbage.
func reallocate(tls *libc.TLS, state, block uintptr, size libquickjs.Tsize_t) (moved uintptr) {
	heap := at[libquickjs.TJSMallocState](state)
	m := meterOf(heap.Fopaque)
	total := heap.Fmalloc_size - m.blocks[block] + size
	if size == 0 {
		libc.Xfree(tls, block)
	} else {
		if max(size, total) > script.MaxMemory+guestMemory || m.left.Load() {
			return 0
		}
		if moved = libc.Xrealloc(tls, block, size); moved == 0 {
			return 0
		}
	}
	delete(m.blocks, block)
	if moved != 0 {
		m.blocks[moved] = size
	}
	heap.Fmalloc_size = total
	return moved
}
