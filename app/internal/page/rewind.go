package page

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/number"
)

// rewindBar moves the run through its recent past, by the picked lane's frames and steps.
func (p *Page) rewindBar() html.Node {
	move := func(icon, label string, by func(lane int, forward bool), forward bool) html.Node {
		return html.IconButton(icon, label, func() {
			by(p.Picked(), forward)
			p.lab.Refresh()
		})
	}
	player := p.Player()
	return html.El(".rewind",
		html.El(".buttons",
			move("back-frame", "Back one frame", player.MoveFrame, false), move("back-step", "Back one step", player.MoveStep, false),
			move("next-step", "Forward one step", player.MoveStep, true), move("next-frame", "Forward one frame", player.MoveFrame, true),
		),
		p.Live(p.scrubber),
		p.speedMenu(),
	).Attr("role", "group").Aria("label", "Rewind")
}

func (p *Page) scrubber() html.Node {
	p.Later(html.SyncValues)
	s, place := p.state, p.Player().Run().Place(p.Picked())
	ms := func(d time.Duration) float64 { return float64(d.Milliseconds()) }
	where := fmt.Sprintf("%.3f s, frame %d, step %d", s.Wall.Seconds(), place.Number, place.AllSteps)
	slider := html.On(html.Slider(ms(s.Earliest), ms(s.Latest), 1, ms(s.Wall)), "input", "", func(ev app.Event) {
		at, _ := strconv.ParseInt(html.Typed(ev), 10, 64)
		p.Seek(sim.Moment{Wall: time.Duration(at) * time.Millisecond})
	})
	return html.El(".scrubber", slider.ID("scrub").Aria("label", "Wall time").Aria("valuetext", where), html.Text("span.hint", where))
}

func (p *Page) speedMenu() html.Node {
	var options []html.Node
	for _, speed := range []string{"1", "0.5", "0.25", "0.1"} {
		options = append(options, html.Text("option", speed+"×").Attr("value", speed))
	}
	menu := html.Value(html.El("select", options...).ID("watch-speed"), number.Exact(p.state.Speed))
	label := "Watch at"
	if p.Experiment().Real() && !p.state.Recorded {
		label = "Replay at" // frames that are happening now cannot be slowed
	}
	return html.El(".control", html.Text("label", label).Attr("for", "watch-speed"), html.On(menu, "change", "", func(ev app.Event) {
		speed := number.Value(html.Typed(ev))
		p.Player().SetSpeed(speed)
		p.lab.Refresh()
	})).Attr("title", "How fast you watch. Unlike the time scale, it changes nothing in the run.")
}
