//go:build !wasm

package native

import (
	"reflect"
	"sync"
	"unsafe"

	"modernc.org/libc"
	"modernc.org/libquickjs"
	"modernc.org/quickjs"
)

// meter counts the times that QuickJS asks whether it should stop. Package quickjs can stop
// code only by the clock, which would make a run depend on the machine's speed, so this
// puts a handler of our own in the runtime beneath it.
type meter struct {
	checks, allowed int
	runtime         uintptr
}

// meters holds each runtime's meter, since the handler cannot be a closure.
var meters sync.Map

func attachMeter(vm *quickjs.VM) *meter {
	m := &meter{runtime: uintptr(reflect.ValueOf(vm).Elem().FieldByName("runtime").Elem().FieldByName("cRuntime").Uint())}
	meters.Store(m.runtime, m)
	handler := shouldStop
	// Translated C holds a function as the word of a Go func value.
	libquickjs.XJS_SetInterruptHandler(nil, m.runtime, *(*uintptr)(unsafe.Pointer(&handler)), 0)
	return m
}

func (m *meter) detach() { meters.Delete(m.runtime) }

func shouldStop(_ *libc.TLS, runtime, _ uintptr) int32 {
	found, attached := meters.Load(runtime)
	if !attached {
		return 0
	}
	m := found.(*meter)
	m.checks++
	if m.checks > m.allowed {
		return 1
	}
	return 0
}
