package driver

import (
	"syscall/js"
	"unsafe"

	"ticklab/sim/display"
)

// maxLanes is also the surface index of the first plot.
const maxLanes = 4

type size struct{ width, height float64 }

// canvas is one that the page has.
type canvas struct {
	index int // of its surface
	size
}

type plot struct {
	moving bool
	draw   func(l *display.List, width, height float64)
}

// screen is the page's canvases.
type screen struct {
	list     display.List
	lanes    size
	canvases []canvas
	plots    map[int]plot
}

// attach tells the painter the names of the inks. It calls back whenever the
// canvases need painting afresh.
func (s *screen) attach(bridge js.Value, stale func()) {
	s.plots = map[int]plot{}
	var inks []any
	for _, swatch := range display.Palette() {
		inks = append(inks, swatch.Name)
	}
	bridge.Call("attachPainter", inks, callback(func(args []js.Value) {
		s.canvases = s.canvases[:0]
		s.lanes = size{}
		for _, box := range args {
			c := canvas{box.Get("index").Int(), size{box.Get("width").Float(), box.Get("height").Float()}}
			s.canvases = append(s.canvases, c)
			if c.index < maxLanes {
				s.lanes = c.size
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
	if len(s.canvases) == 0 {
		return
	}
	s.list.Reset()
	s.list.Abridge(!all)
	if s.lanes.width > 0 {
		d.player.Draw(&s.list, s.lanes.width, s.lanes.height)
	}
	for _, c := range s.canvases {
		if c.index < maxLanes || c.width <= 0 {
			continue
		}
		if p, ok := s.plots[c.index]; ok && (all || p.moving) {
			s.list.Surface(c.index, display.Text)
			p.draw(&s.list, c.width, c.height)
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
