package lessons

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

// How near two taps are when they are one double tap.
const (
	doubleTime     = 400.0 // ms
	doubleDistance = 24.0  // CSS px
)

// click is one press of a button.
type click struct {
	count    int     // of clicks in a row, as the browser counts them; 0 for a key
	at, x, y float64 // ms, and CSS px
}

// repeats reports whether c is the second half of a double click. Some touch screens
// count every tap as a first, so the time and the place decide too.
func (c click) repeats(last click) bool {
	near := c.at-last.at < doubleTime && math.Hypot(c.x-last.x, c.y-last.y) < doubleDistance
	return c.count > 1 || c.count == 1 && last.count > 0 && near
}

// button is a button that leads on through a lesson. Each press puts other buttons in its
// place, so it ignores the second half of a double click, which was meant for the last one.
func (g *Guide) button(classes, key, label string, press func()) html.Element {
	return html.On(html.Text("button"+classes, label).Attr("type", "button"), "click", key, func(ev app.Event) {
		c := click{ev.Get("detail").Int(), ev.Get("timeStamp").Float(), ev.Get("clientX").Float(), ev.Get("clientY").Float()}
		if !c.repeats(g.lastClick) {
			g.lastClick = c
			press()
		}
	})
}
