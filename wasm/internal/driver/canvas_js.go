package driver

import (
	"syscall/js"
	"unsafe"

	"ticklab/sim/display"
)

// paintList is supplied by the page's loader. The painter reads the list straight
// out of the module's memory, so nothing is copied.
//
//go:wasmimport ticklab paint
//go:noescape
func paintList(numbers *float32, count int32)

func paint(list *display.List) {
	data := list.Data()
	paintList(unsafe.SliceData(data), int32(len(data)))
}

// attachCanvases tells the painter the names of the inks. It calls back whenever
// the canvases need painting afresh, with their size in CSS pixels.
func attachCanvases(stale func(width, height float64)) {
	var inks []any
	for _, swatch := range display.Palette() {
		inks = append(inks, swatch.Name)
	}
	js.Global().Get("ticklabPainter").Call("attach", inks, callback(func(args []js.Value) {
		stale(args[0].Float(), args[1].Float())
	}))
}
