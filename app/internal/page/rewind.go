package page

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

// rewindID is the rewind bar's id. Its scroll margin takes in the picture of the tab under it.
const rewindID = "rewind"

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
		html.When(!p.Compact(), p.speedMenu),
	).ID(rewindID).Attr("role", "group").Aria("label", "Rewind")
}

func (p *Page) scrubber() html.Node {
	p.Later(html.SyncValues)
	s, place := p.state, p.Player().Run().Place(p.Picked())
	ms := func(d time.Duration) float64 { return float64(d.Milliseconds()) }
	where := fmt.Sprintf("%.3f s, frame %d, step %d", s.Wall.Seconds(), place.Number, place.AllSteps)
	from, to := s.Earliest, s.Latest
	v := s.Experiment.Values(link.All)
	if at, until := v.Duration(link.At), v.Duration(link.Until); until > at && !s.Experiment.Real() && !s.Recorded {
		from, to = max(from, min(at, s.Wall)), max(to, until) // the model can run on to an author's end
	}
	slider := html.On(html.Slider(ms(from), ms(to), 1, ms(s.Wall)), "input", "", func(ev app.Event) {
		at, _ := strconv.ParseInt(html.Typed(ev), 10, 64)
		p.Seek(sim.Moment{Wall: time.Duration(at) * time.Millisecond})
	})
	return html.El(".scrubber", slider.ID("scrub").Aria("label", "Wall time").Aria("valuetext", where), html.Text("span.hint", where))
}

func (p *Page) speedMenu() html.Node {
	var options []html.Node
	speeds := []string{"1", "0.5", "0.25", "0.1", "0.05", "0.02", "0.01"}
	if now := number.Exact(p.state.Speed); !slices.Contains(speeds, now) {
		speeds = append(speeds, now)
	}
	for _, speed := range speeds {
		options = append(options, option(speed, speed+"×"))
	}
	menu := html.Value(html.El("select", options...).ID("watch-speed"), number.Exact(p.state.Speed))
	label := "Watch at"
	if p.Experiment().Real() && !p.state.Recorded {
		label = "Replay at" // frames that are happening now cannot be slowed
	}
	return html.El(".control", html.Text("label", label).Attr("for", "watch-speed"), html.On(menu, "change", "", func(ev app.Event) {
		p.Set(link.All, link.Playback.Name, html.Typed(ev))
	})).Attr("title", "How fast you watch. Unlike the time scale, it changes nothing in the run.")
}
