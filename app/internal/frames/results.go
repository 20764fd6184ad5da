package frames

import (
	"fmt"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/diagnose"
	"ticklab/sim/link"
	"ticklab/sim/number"
)

func figure(name, value string) html.Node {
	return html.El("", html.Text("dt", name), html.Text("dd", value))
}

func (d *dialog) summaryPanel() html.Node {
	s, r := d.study, d.study.report
	var notes []html.Node
	for _, note := range s.capture.Notes(s.stream) {
		note, _, _ = strings.Cut(note, "; the streams are") // the menu lists them
		notes = append(notes, html.Text("li", inPageWords(note)))
	}
	plural := "s"
	if r.Frames == 1 {
		plural = ""
	}
	count := fmt.Sprintf("%d frame%s in %.1f s", r.Frames, plural, r.Seconds)
	if r.Sampled {
		count = fmt.Sprintf("%d sample%s", r.Frames, plural)
	}
	return html.El("section.panel",
		html.El(".capture-head",
			html.Text("h3", fmt.Sprintf("%s, from %s (%s)", count, s.source.Name(), s.capture.Format)),
			html.Button("", "forget", d.forget, html.Words("Forget this capture")),
		),
		html.El("ul.hint.notes", notes...),
		d.choices(),
		html.When(!r.Sampled, d.figures),
		html.When(!r.Sampled, d.plots),
		html.When(!r.Sampled, d.stretch),
	)
}

func (d *dialog) figures() html.Node {
	r := d.study.report
	refresh := "none found"
	if r.RefreshHz != nil {
		refresh = fmt.Sprint(*r.RefreshHz, " Hz")
	} else if r.TooShort {
		refresh = "unknown"
	}
	ms := func(name string, value float64) html.Node { return figure(name, number.Fixed(value, 2)+" ms") }
	return html.El("dl.figures",
		figure("frame rate", number.Fixed(1000/r.MeanMs, 1)+" fps"),
		ms("mean", r.MeanMs), ms("median", r.P50Ms), ms("95%", r.P95Ms), ms("99%", r.P99Ms), ms("longest", r.MaxMs),
		figure("refresh", refresh),
	)
}

func (d *dialog) plots() html.Node {
	r := d.study.report
	return html.El(".plots",
		html.El("", d.timesPlot()).Attr("role", "img").Aria("label", fmt.Sprintf("Frame times through the capture, from %.1f to %.1f ms", r.MinMs, r.MaxMs)),
		html.El("", d.histogram()).Attr("role", "img").Aria("label", fmt.Sprintf("Histogram of frame times: half are within %.1f ms, and 99%% within %.1f ms", r.P50Ms, r.P99Ms)),
		d.legend.View(),
	)
}

func (d *dialog) findingsPanel() html.Node {
	items := []html.Node{html.Text("h3", d.study.report.Summary)}
	for _, f := range d.study.report.Findings {
		c, basis := f.Cure, "Measured by replaying this capture."
		if c.Basis != "measured" {
			basis = "Modelled, because this cure changes what frames cost."
		}
		items = append(items, html.El(".finding",
			html.El("h4", html.Icon("cross"), html.Words(f.Title)),
			html.Text("p", f.Evidence),
			html.El("p", html.Text("b", "Cure: "), html.Words(c.Advice)),
			html.Text("p.hint", fmt.Sprintf("With %s, %s: %s before, %s after. %s", c.Settings, c.Metric, number.Figure(c.Before), number.Figure(c.After), basis)),
			html.El(".choices",
				html.Button("", f.Example, func() {
					e, _, _ := link.Parse(f.Example)
					d.page.Open(e)
				}, html.Words("See the example")),
				html.When(c.Basis == "measured", func() html.Node {
					return html.Button("", fmt.Sprint(c.Loop, c.Settings, c.Phase, c.ShowsAt), func() { d.replayCure(c) }, html.Words("Replay with the cure"))
				}),
			),
		))
	}
	for _, remark := range d.study.report.Remarks {
		items = append(items, html.Text("p.finding", remark))
	}
	return html.El("section.panel", items...)
}

func (d *dialog) loopsPanel() html.Node {
	var heads, rows []html.Node
	for _, head := range []string{"Loop", "Frames drawn", "Steps a second", "Frames with no step", "Frames with several", "Dropped, ms", "Added delay, ms", "Mean error, ms", "Worst error, ms"} {
		heads = append(heads, html.Text("th", head).Attr("scope", "col"))
	}
	frames := func(n int64) html.Node { return html.Text("td", strconv.FormatInt(n, 10)) }
	ms := func(x float64) html.Node { return html.Text("td", number.Fixed(x, 1)) }
	for _, r := range d.study.loops {
		rate := "one a frame"
		if r.StepHz > 0 {
			rate = number.Exact(r.StepHz)
		}
		rows = append(rows, html.El("tr",
			html.El("th", html.Button(".quiet", r.Link, func() { d.replay(d.withLanes(r.Link)) }, html.Icon("play"), html.Words(r.Label))).Attr("scope", "row"),
			drawnCell(r), html.Text("td", rate), frames(r.NoStep), frames(r.SeveralSteps), ms(r.DroppedMs), ms(r.DelayMs), ms(r.MeanErrorMs), ms(r.MaxErrorMs),
		))
	}
	return html.El("section.panel",
		html.Text("h3", "What each loop makes of these frames"),
		html.Text("p.hint", "Error is how far motion is from smooth: a frame that comes after 16 ms but moves the game on by 33 ms has an error of 17 ms. "+
			"It covers only the frames that a loop drew, so a loop whose frame cap skips many can still have no error. "+
			"The first frame starts on a step boundary, the worst case for a fixed loop. Pick a loop to watch it."),
		html.El(".wide", html.El("table", html.El("thead", html.El("tr", heads...)), html.El("tbody", rows...))),
	)
}

// drawnCell says how many frames a loop drew. It is marked if the loop's cap skipped enough to see.
func drawnCell(r diagnose.Row) html.Node {
	all := r.Frames + r.Declined
	if r.Declined == 0 {
		return html.Text("td", "all")
	}
	count := fmt.Sprintf("%d of %d", r.Frames, all)
	if r.Declined <= all/100 {
		return html.Text("td", count)
	}
	return html.El("td.skips", html.Icon("cross"), html.Words(count))
}
