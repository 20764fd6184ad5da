package driver

import (
	"syscall/js"
	"unsafe"

	"ticklab/sim/display"
)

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
func (s *screen) attach(bridge js.Value, stale func()) {
	s.sizes, s.plots = map[int]size{}, map[int]plot{}
	var inks []any
	for _, swatch := range display.Palette() {
		inks = append(inks, swatch.Name)
	}
	bridge.Call("attachPainter", inks, callback(func(args []js.Value) {
		clear(s.sizes)
		s.lanes = size{}
		for _, canvas := range args {
			index, box := canvas.Get("index").Int(), size{canvas.Get("width").Float(), canvas.Get("height").Float()}
			s.sizes[index] = box
			if index < maxLanes {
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
	if len(s.sizes) == 0 {
		return
	}
	s.list.Reset()
	if s.lanes.width > 0 {
		d.player.Draw(&s.list, s.lanes.width, s.lanes.height)
	}
	for index, p := range s.plots {
		box := s.sizes[index]
		if box.width > 0 && (all || p.moving) {
			s.list.Surface(index, display.Text)
			p.draw(&s.list, box.width, box.height)
		}
	}
	data := s.list.Data()
	if !paintList(unsafe.SliceData(data), uint32(len(data))) {
		panic(d.bridge.Call("lastPaintError").String())
	}
}

// paintList is in web/static/js/frames.js. It reads the list out of the module's memory, so
// nothing is copied.
//
//go:wasmimport ticklab paintList
func paintList(list *float32, count uint32) (painted bool)
