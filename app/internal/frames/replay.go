package frames

import (
	"fmt"
	"math"
	"sort"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/sharing"
	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/diagnose"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// cut returns the frames that end in a stretch, timed from the start of the first.
// There is always at least one.
func cut(times []time.Duration, from, to float64) []time.Duration {
	upTo := func(seconds float64) int {
		return sort.Search(len(times), func(i int) bool { return times[i] > time.Duration(math.Round(seconds*1e9)) })
	}
	first, origin := 0, time.Duration(0)
	if from > 0 {
		first = min(upTo(from), len(times)-1)
	}
	if first > 0 {
		origin = times[first-1]
	}
	end := max(upTo(to+0.001), first+1) // a frame that ends on a notch may be a little past it
	stretch := make([]time.Duration, end-first)
	for i := range stretch {
		stretch[i] = times[first+i] - origin
	}
	return stretch
}

// withLanes returns the scene on screen under the lanes of a link.
func (d *dialog) withLanes(query string) link.Experiment {
	e, _, _ := link.Parse(query)
	old := d.page.Experiment()
	for _, s := range append([]*setting.Setting{link.Scene, clock.Seed}, old.Scene().Settings...) {
		e, _ = e.Set(link.All, s.Name, old.Get(link.All, s.Name))
	}
	return e
}

// replay plays the chosen stretch.
func (d *dialog) replay(e link.Experiment) { d.play(e, cut(d.study.times, d.from, d.to)) }

// play plays frames. The machine is the capture's, so the experiment's own machine and
// staging are left behind.
func (d *dialog) play(e link.Experiment, times []time.Duration) {
	for _, s := range append(clock.Settings(), link.At, link.Until, link.Lesson, link.Caption, link.Autoplay) {
		for _, lane := range append(e.Lanes(), link.All) {
			e = e.Unset(lane, s.Name)
		}
	}
	d.page.OpenRecord(sim.RecordOf(e, times))
}

// replayLanes plays the chosen stretch through the lanes on screen.
func (d *dialog) replayLanes() { d.replay(atRate(d.page.Experiment(), d.study.rate)) }

// atRate gives a step rate to every lane whose loop has one. A rate of 0 changes nothing.
func atRate(e link.Experiment, rate float64) link.Experiment {
	for _, lane := range e.Lanes() {
		if rate != 0 && e.Loop(lane).Reads(loop.Rate) {
			e, _ = e.Set(lane, loop.Rate.Name, setting.Format(rate))
		}
	}
	return e
}

// replayCure plays a fault beside its cure, from just before it shows. It plays the frames
// as the cure was measured on them, since the chosen stretch may not have the fault.
func (d *dialog) replayCure(c diagnose.Cure) {
	const runUp = 2 * time.Second
	times := make([]time.Duration, len(d.study.times))
	for i, at := range d.study.times {
		times[i] = at + c.Phase
	}
	d.play(d.withLanes(c.Lanes().String()), times)
	if c.ShowsAt > runUp {
		d.page.Seek(sim.Moment{Wall: c.ShowsAt - runUp})
		d.page.Do(play.Play)
	}
}

// lastNotch returns the end of a slider that moves by tenths and takes in a length.
func lastNotch(seconds float64) float64 { return math.Ceil(seconds*10) / 10 }

func (d *dialog) stretch() html.Node {
	length := d.study.report.Seconds
	end := func(label string, value float64, set func(float64)) html.Node {
		text := fmt.Sprintf("%.1f s", min(value, length))
		slider := html.On(html.Slider(0, lastNotch(length), 0.1, value), "input", label, func(ev app.Event) {
			set(number.Value(html.Typed(ev)))
			d.rememberChoices()
			d.page.Lab().Refresh()
		})
		return html.El("label.control", html.Text("span", label), html.Text("b", text), slider.ID("frames-"+label).Aria("valuetext", text))
	}
	return html.El(".stretch",
		end("From", d.from, func(s float64) { d.from, d.to = s, max(d.to, s) }),
		end("To", d.to, func(s float64) { d.from, d.to = min(d.from, s), s }),
		html.Button(".primary", "replay", d.replayLanes, html.Icon("play"), html.Words("Replay in the lanes")),
		html.Button("", "share", func() {
			d.replayLanes()
			d.page.Show(sharing.Name)
		}, html.Words("Share this stretch")),
	)
}
