package sharing

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// picker chooses the controls that readers get: any shared setting that matters, a lane's
// loop, a setting that a lane already has for itself, and whatever was picked before.
func (d *dialog) picker() html.Node {
	e := d.draft
	var offered []link.Control
	for _, s := range slices.Concat(e.MachineSettings(link.All), e.Scene().Settings, e.LoopSettings(link.All)) {
		offered = append(offered, link.Control{Name: s.Name})
	}
	offered = append(offered, link.Control{Name: link.Playback.Name})
	for _, lane := range e.Lanes() {
		for _, s := range append(e.OwnSettings(lane), link.Loop) {
			offered = append(offered, link.Control{Lane: lane, Name: s.Name})
		}
	}
	var usual, rare, ranges []html.Node
	for _, c := range offered {
		if c.Lane != link.All || e.Setting(c.Lane, c.Name).Rare {
			rare = append(rare, d.controlButton(c))
		} else {
			usual = append(usual, d.controlButton(c))
		}
	}
	for _, c := range e.Controls() {
		if indexOf(offered, c) < 0 {
			usual = append(usual, d.controlButton(c))
		}
		if kind := e.Setting(c.Lane, c.Name).Kind; kind == setting.Number || kind == setting.Whole {
			ranges = append(ranges, d.rangeFields(c))
		}
	}
	return html.El(".offered",
		html.El(".choices", usual...),
		html.El("details.more", html.Text("summary", "More controls"), html.El(".choices", rare...)),
		html.El(".controls", ranges...),
	)
}

// indexOf finds the control of the same setting, whatever its range.
func indexOf(controls []link.Control, c link.Control) int {
	return slices.IndexFunc(controls, func(other link.Control) bool { return other.Lane == c.Lane && other.Name == c.Name })
}

func (d *dialog) label(c link.Control) string {
	label := d.draft.Setting(c.Lane, c.Name).Label
	if c.Lane != link.All {
		return strings.ToUpper(c.Lane) + ": " + label
	}
	return label
}

func (d *dialog) controlButton(c link.Control) html.Node {
	toggle := func() {
		chosen := d.draft.Controls()
		if i := indexOf(chosen, c); i >= 0 {
			d.stage(d.draft.WithControls(slices.Delete(chosen, i, i+1)))
		} else {
			d.stage(d.draft.WithControls(append(chosen, c)))
		}
	}
	return html.Pressed(html.Button("", c.String(), toggle, html.Words(d.label(c))), indexOf(d.draft.Controls(), c) >= 0)
}

// rangeFields sets the two ends of a control's slider.
func (d *dialog) rangeFields(c link.Control) html.Node {
	s := c.Narrow(d.draft.Setting(c.Lane, c.Name))
	from, to := s.Slider.Min, s.Slider.Max
	if s.Slider.Step == 0 {
		from, to = s.Min, s.Max
	}
	ends := [2]string{setting.Format(from), setting.Format(to)}
	field := func(end int, word string) html.Node {
		input := html.El("input").Attr("type", "text").Attr("inputmode", "decimal").Aria("label", d.label(c)+" "+word)
		return html.On(html.Value(input, ends[end]), "change", c.String()+word, func(ev app.Event) {
			typed := ends
			typed[end] = html.Typed(ev)
			d.setRange(c, typed)
			html.Put(ev.Get("target"), ends[end]) // if it was taken, the redraw shows it
		})
	}
	return html.El(".control",
		html.Text("span", d.label(c)+" from"),
		html.El("span.amount", field(0, "from"), html.Words("to"), field(1, "to"), html.Text("span.unit", s.Unit)),
	)
}

// setRange leaves the control as it was if the ends make no range.
func (d *dialog) setRange(c link.Control, ends [2]string) {
	s := d.draft.Setting(c.Lane, c.Name)
	var values [2]float64
	for i, raw := range ends {
		value, _, err := s.Read(raw)
		if err != nil {
			d.notice = d.label(c) + ": " + err.Error() + "."
			return
		}
		values[i] = number.Value(value)
	}
	if values[0] >= values[1] {
		d.notice = d.label(c) + ": a range must go from less to more."
		return
	}
	chosen := d.draft.Controls()
	chosen[indexOf(chosen, c)] = link.Control{Lane: c.Lane, Name: c.Name, From: values[0], To: values[1]}
	d.stage(d.draft.WithControls(chosen))
}
