package frames

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/capture"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// menu is a labelled choice that studies the capture again with a change.
func (d *dialog) menu(label, chosen string, values, labels []string, change func(s *study, value string)) html.Node {
	options := make([]html.Node, len(values))
	for i, value := range values {
		options[i] = html.Text("option", labels[i]).Attr("value", value)
	}
	return html.El("label.choice", html.Words(label), html.On(html.Value(html.El("select", options...), chosen), "change", label, func(ev app.Event) {
		next := *d.study
		change(&next, html.Typed(ev))
		d.examine(next)
	}))
}

// choices lets the reader overrule what was picked or assumed.
func (d *dialog) choices() html.Node {
	s := d.study
	var numbers, streams []string
	for i, stream := range s.capture.Streams {
		numbers, streams = append(numbers, strconv.Itoa(i)), append(streams, fmt.Sprintf("%s (%d frames)", stream.Name, len(stream.Frames)))
	}
	// An option needs a value that is not empty, so "auto" stands for no choice.
	option := func(label, chosen string, values []string, field func(*capture.Options) *string) html.Node {
		values = append([]string{"auto"}, values...)
		if chosen == "" {
			chosen = values[0]
		}
		return d.menu(label, chosen, values, values, func(s *study, value string) {
			if s.capture = nil; value == "auto" {
				value = ""
			}
			*field(&s.options) = value
		})
	}
	rates := []string{"20", "25", "30", "50", "60", "64", "72", "90", "100", "120", "128", "144", "240"}
	return html.El(".import",
		html.When(len(streams) > 1, func() html.Node {
			return d.menu("Stream", numbers[s.stream], numbers, streams, func(s *study, value string) { s.stream, _ = strconv.Atoi(value) })
		}),
		html.When(len(s.capture.Columns) > 1, func() html.Node {
			return option("Column", s.options.Column, s.capture.Columns, func(o *capture.Options) *string { return &o.Column })
		}),
		option("Unit", s.options.Unit, []string{"s", "ms", "us", "ns"}, func(o *capture.Options) *string { return &o.Unit }),
		option("Numbers are", s.options.Values, []string{"lengths", "timestamps"}, func(o *capture.Options) *string { return &o.Values }),
		d.menu("Your game's steps a second", setting.Format(s.rate), rates, rates, func(s *study, value string) { s.rate = number.Value(value) }),
	)
}
