package view

import (
	"sync"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
)

// sampleTrace is a short run that has every mark of a timeline: frames with a step and with
// none, and at 0.1 s a stall that is too long for the clamp.
var sampleTrace = sync.OnceValue(func() sim.Trace {
	e, _, _ := link.Parse("loop=fixed&hz=100&stepload=3&load=3&maxdt=35&spike=50&every=0.1")
	r := sim.New(e)
	r.Advance(time.Second/4, sim.Budget)
	return r.Trace(0)
})

// Key adds the timeline's marks to a key. Each swatch is a row of a sample run.
func (t *Timeline) Key(k *display.Key) {
	const left = 100 // the swatch begins here, so the names of the rows lie outside it
	add := func(from, to time.Duration, draw func(*plot, *display.List, row), words string) {
		p := plot{ink: t.ink, trace: sampleTrace(), from: from * time.Millisecond, to: to * time.Millisecond}
		p.now, p.left, p.right, p.floor = p.to, left+2, left+display.SwatchWidth-4, display.SwatchHeight
		p.findFrames()
		l := k.Add(words)
		l.Place(-left, 0, 1)
		draw(&p, l, row{5, 25})
	}
	add(19, 61, (*plot).drawRefreshes, "A refresh: one scan of the display")
	add(19, 41, (*plot).drawFrames, "A frame starts at each line. Solid is work on steps, pale is drawing and load, grey is waiting")
	add(19, 69, (*plot).drawSteps, "A block for each step that a frame took. A small ring: it took none")
	add(19, 71, (*plot).drawOwed, "Time that is owed: it climbs with wall time, and falls as steps are taken")
	if t.drops {
		add(89, 181, (*plot).drawOwed, "A cross: time that the loop dropped, and will never play")
	}
	add(59, 181, (*plot).drawGame, "Game time, as it reaches the screen. The dashed line keeps up with wall time")
	add(19, 61, func(p *plot, l *display.List, r row) {
		p.drawFrames(l, r)
		p.now = 43 * time.Millisecond
		p.drawPresent(l)
	}, "The moment on screen. What lies after it is faded")
}
