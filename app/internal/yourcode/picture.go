package yourcode

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/scene"
	"ticklab/sim/script"
)

// dressPicture gives a lane's picture the size that the code asks for, and the pointer if it reads that.
func (d *desk) dressPicture(picture html.Element) {
	if c := d.now().Scene().Canvas; c.Width > 0 {
		strip := 0 - d.page.Player().Run().SceneHeight(0) // what the scene does not get
		picture.Class("sized").Attr("style", fmt.Sprintf("--natural:calc(clamp(%dpx,100cqw*%.4f,%.0fpx) + %.0fpx)",
			scene.LowestPicture, c.Height/c.Width, c.TallestPicture(), strip))
	}
	if d.shown.pointer == script.NoPointer {
		return
	}
	picture.Class("pressable")
	if d.shown.pointer == script.PointerPlace {
		picture.Class("draggable")
	}
	for _, event := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		picture.On(event, func(ctx app.Context, ev app.Event) {
			if event == "pointermove" {
				ctx.PreventUpdate() // or the whole page would be rendered for each
			}
			d.page.Guard(func() { d.point(event, ev) })
		}, app.EventScope(event))
	}
}

// pointerUse returns the most that any lane's scene has used of the pointer.
func (d *desk) pointerUse() (use script.PointerUse) {
	run := d.page.Player().Run()
	for i := range run.Lanes() {
		_, output := script.OutputOf(run, i)
		use = max(use, output.Pointer)
	}
	return use
}

// point passes an event of the mouse or of the first finger to every lane.
func (d *desk) point(event string, ev app.Event) {
	const mainButton = 1
	down, target := ev.Get("buttons").Int()&mainButton != 0 && event != "pointercancel", ev.Get("target")
	if !ev.Get("isPrimary").Bool() || down == d.pointed.down && !d.takesMoves(down) {
		return
	}
	if event == "pointerdown" {
		target.Call("setPointerCapture", ev.Get("pointerId")) // so that a drag ends wherever it is let go
	} else if down && !d.pointed.down {
		return // a drag that began elsewhere is passing over
	}
	if event != "pointercancel" { // which has no place
		box := target.Call("getBoundingClientRect")
		width, height := box.Get("width").Float(), d.page.Player().Run().SceneHeight(box.Get("height").Float())
		at := scene.Input{X: (ev.Get("clientX").Float() - box.Get("left").Float()) / width, Y: (ev.Get("clientY").Float() - box.Get("top").Float()) / height}
		d.pointed.at = script.CanvasOf(d.now().Scene()).Aim(at, width, height)
	}
	d.pointed.down = down
	d.page.Input(scene.Input{Action: scene.Point, X: d.pointed.at.X, Y: d.pointed.at.Y, Released: !down})
}

// takesMoves reports whether a move is worth an event. One that merely passes over a run that is
// paused, rewound or recorded must not change its course.
func (d *desk) takesMoves(down bool) bool {
	flags := d.page.State().Flags
	return d.shown.pointer == script.PointerPlace && (down || !flags.Paused && !flags.Rewound && !flags.Recorded && !flags.Seeking)
}

// pointed is what the lanes last heard of the pointer.
type pointed struct {
	at   scene.Input
	down bool
}
