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

// maxLanes is also the surface index of the first plot.
const maxLanes = 4

type size struct{ width, height float64 }

type plot struct {
	moving bool
	draw   func(l *display.List, width, height float64)
}

// screen is the page's canvases.
type screen struct {
	list  display.List
	lanes size
	sizes map[int]size // of the canvases that the page has, by surface index
	plots map[int]plot
}

// attach tells the painter the names of the inks. It calls back whenever the
// canvases need painting afresh.
func (s *screen) attach(stale func()) {
	s.sizes, s.plots = map[int]size{}, map[int]plot{}
	var inks []any
	for _, swatch := range display.Palette() {
		inks = append(inks, swatch.Name)
	}
	js.Global().Get("ticklabPainter").Call("attach", inks, callback(func(args []js.Value) {
		clear(s.sizes)
		for _, canvas := range args {
			index, box := canvas.Get("index").Int(), size{canvas.Get("width").Float(), canvas.Get("height").Float()}
			if s.sizes[index] = box; index < maxLanes {
				s.lanes = box
			}
		}
		stale()
	}))
}

// Plot says how to draw the canvas with a surface index of 4 or more, whenever the
// page has one. A moving plot is drawn in every frame, and any other on a refresh.
func (d *Driver) Plot(index int, moving bool, draw func(l *display.List, width, height float64)) {
	d.screen.plots[index] = plot{moving, draw}
}

func (d *Driver) paint(all bool) {
	s := &d.screen
	if s.lanes.width == 0 {
		return
	}
	d.player.Draw(&s.list, s.lanes.width, s.lanes.height)
	for index, p := range s.plots {
		if box := s.sizes[index]; box.width > 0 && (all || p.moving) {
			s.list.Surface(index, display.Text)
			p.draw(&s.list, box.width, box.height)
		}
	}
	data := s.list.Data()
	paintList(unsafe.SliceData(data), int32(len(data)))
}
