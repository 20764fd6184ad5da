// Package report writes the check of a game as one HTML page, which needs no other file and runs no script.
package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/picture"
)

// Report is what the page shows.
type Report struct {
	game.Outcome
	Game    string // as the user named it
	Moments []Moment
	// InputFile is the name of the file beside the page that holds the input.
	InputFile string
}

// Moment is what every lane showed at one wall time.
type Moment struct {
	Seconds  float64
	Pictures [][]byte // PNGs, in the order of the outcome's lanes; nil where none could be taken
}

// Times returns the wall times that are worth a picture. Lanes that have only just parted look much alike,
// so a later time shows where that leads.
func Times(outcome game.Outcome) []float64 {
	const later = 3 // s
	parted, last := outcome.Parted, outcome.Played.Seconds
	if parted <= 0 || parted >= last {
		return []float64{last / 2, last}
	}
	return []float64{parted, min(parted+later, last)}
}

// Mark is in every report, and tells it from other pages.
const Mark = `<meta name="generator" content="ticklab check --report">`

//go:embed report.html
var layout string

// HTML returns the page.
func (r Report) HTML() ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{
		"inks": inks, "png": png, "watched": r.watched, "source": source,
		"title": func(kind string) string { return check.WordsOf(kind).Title },
		"short": func(x float64) string { return number.Short(x, 2) },
		"upper": strings.ToUpper,
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, r)
	return out.Bytes(), err
}

// inks returns the playground's colours as CSS variables.
func inks() template.CSS {
	var light, dark strings.Builder
	for _, s := range display.Palette() {
		fmt.Fprintf(&light, "--%s:%s;", s.Name, s.Light)
		fmt.Fprintf(&dark, "--%s:%s;", s.Name, s.Dark)
	}
	return template.CSS(":root{" + light.String() + "}@media (prefers-color-scheme:dark){:root{" + dark.String() + "}}")
}

func png(content []byte) template.URL {
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(content))
}

type excerpt struct {
	Lines []check.SourceLine
	Fix   string
}

func source(f check.Finding) (e excerpt) {
	e.Lines, e.Fix = f.Source()
	return e
}

// watched is a watch as the page shows it.
type watched struct {
	check.Watch
	Chart template.HTML
	Ends  []end
}

// end is the last value of a watch in one lane.
type end struct{ Lane, Machine, Value string }

func (r Report) watched(w check.Watch) watched {
	shown := watched{Watch: w, Chart: r.chart(w)}
	for i, lane := range r.Lanes {
		text := "no number"
		if value, known := w.Values[lane.Name]; known {
			text = number.Amount(value)
		}
		shown.Ends = append(shown.Ends, end{lane.Name, r.Played.Machines[i], text})
	}
	return shown
}

// chart draws a watch in every lane.
func (r Report) chart(w check.Watch) template.HTML {
	const width, height = 560, 320
	plot := check.Chart{To: r.Played.Seconds, Parted: w.PartedSeconds}
	for _, lane := range r.Lanes {
		plot.Lanes = append(plot.Lanes, lane.Series(w.Name))
	}
	figure := picture.Figure{
		Width: width, Height: height, Boxes: []picture.Box{{Width: width, Height: height}},
		Theme: "auto", Title: w.Name + " in each lane, against wall time",
	}
	figure.List.Surface(0, display.LaneA)
	plot.Draw(&figure.List, width, height)
	return template.HTML(figure.SVG()) // which escapes all its text
}
