package frames

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/capture"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// The labels of the controls that stand for the command's flags.
const columnLabel, unitLabel, valuesLabel = "Column", "Unit", "Numbers are"

// auto stands for no choice, because an option needs a value that is not empty.
const auto = "auto"

// inPageWords makes a message of package capture name the page's controls and not flags.
func inPageWords(message string) string {
	for _, pair := range [][2]string{{"--column", columnLabel}, {"--unit", unitLabel}, {"--values", valuesLabel}} {
		message = strings.ReplaceAll(message, pair[0], "“"+pair[1]+"”")
	}
	return message
}

func menu(label, chosen string, values, labels []string, change func(value string)) html.Node {
	options := make([]html.Node, len(values))
	for i, value := range values {
		options[i] = html.Text("option", labels[i]).Attr("value", value)
	}
	field := html.On(html.Value(html.El("select", options...), chosen), "change", label, func(ev app.Event) { change(html.Typed(ev)) })
	return html.El("label.choice", html.Words(label), field)
}

// optionMenu is a choice of how to read the source of a study, which is looked up when
// the choice is made.
func (d *dialog) optionMenu(of **study, label string, values []string, field func(*capture.Options) *string) html.Node {
	values = append([]string{auto}, values...)
	chosen := *field(&(*of).options)
	if chosen != "" && !slices.Contains(values, chosen) {
		values = append(values, chosen) // as it was typed
	}
	return menu(label, cmp.Or(chosen, auto), values, values, func(value string) {
		if value == auto {
			value = ""
		}
		d.reread(*of, func(o *capture.Options) { *field(o) = value })
	})
}

func (d *dialog) reread(s *study, change func(*capture.Options)) {
	if s != nil {
		next := *s
		change(&next.options)
		d.examine(next, true)
	}
}

func (d *dialog) unitMenu(of **study) html.Node {
	return d.optionMenu(of, unitLabel, []string{"s", "ms", "us", "ns"}, func(o *capture.Options) *string { return &o.Unit })
}

func (d *dialog) valuesMenu(of **study) html.Node {
	return d.optionMenu(of, valuesLabel, []string{"lengths", "timestamps", "rates"}, func(o *capture.Options) *string { return &o.Values })
}

// choices lets the reader overrule what was picked or assumed.
func (d *dialog) choices() html.Node {
	c := d.study.capture
	return html.El(".import",
		html.When(len(c.Streams) > 1, d.streamMenu),
		html.When(len(c.Columns) > 1, func() html.Node {
			return d.optionMenu(&d.study, columnLabel, c.Columns, func(o *capture.Options) *string { return &o.Column })
		}),
		d.unitMenu(&d.study),
		d.valuesMenu(&d.study),
		html.When(!c.Sampled, d.rateMenu),
	)
}

func (d *dialog) streamMenu() html.Node {
	var indexes, names []string
	for i, stream := range d.study.capture.Streams {
		indexes = append(indexes, strconv.Itoa(i))
		names = append(names, fmt.Sprintf("%s (%d frames)", stream.Name, len(stream.Frames)))
	}
	return menu("Stream", indexes[d.study.stream], indexes, names, func(value string) {
		next := *d.study
		next.stream, _ = strconv.Atoi(value)
		d.examine(next, false)
	})
}

func (d *dialog) rateMenu() html.Node {
	rates := []string{"0", "20", "25", "30", "50", "60", "64", "72", "90", "100", "120", "128", "144", "240"}
	labels := append([]string{"not set"}, rates[1:]...)
	return menu("Your game's steps a second", setting.Format(d.study.rate), rates, labels, func(value string) {
		next := *d.study
		next.rate = number.Value(value)
		d.examine(next, false)
	})
}

// retryChoices offers every option that an error may advise, for a source that could not
// be read. A study that is on screen has its own.
func (d *dialog) retryChoices() html.Node {
	if d.study != nil && d.study.source == d.failed.source {
		return html.Text("p.hint", "The choices below are as they were.")
	}
	field := html.Value(html.El("input").Attr("type", "text").Attr("placeholder", "name or number"), d.failed.options.Column)
	html.On(field, "change", "", func(ev app.Event) {
		d.reread(d.failed, func(o *capture.Options) { o.Column = strings.TrimSpace(html.Typed(ev)) })
	})
	return html.El(".import.retry",
		html.Text("span", "Try again with"),
		html.El("label.choice", html.Words(columnLabel), field),
		d.unitMenu(&d.failed),
		d.valuesMenu(&d.failed),
	)
}
