package sweeping

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/picture/chart"
	"ticklab/sim/setting"
)

func (t *tab) result() html.Node {
	c := t.chart
	if c == nil {
		return html.El(".sweep-empty",
			html.Text("b", "Would this break on a machine you don’t own?"),
			html.Text("p.hint", "A sweep runs this lane once for each value, always on the model clock, and plots what happens. Values are a range, such as 30:240:8, or a list, such as 60,144."),
		)
	}
	var measures, views []html.Node
	for _, m := range c.Sweep.Measures() {
		measures = append(measures, option(m.Name, chart.Titled(m.Label, m.Unit)))
	}
	show := func(label, name string, shown bool) {
		views = append(views, html.Pressed(html.Button("", name, func() { t.page.Set(link.All, link.Chart.Name, name) }, html.Words(label)), shown))
	}
	if c.Rows() <= chart.MostLines {
		show("Lines", "lines", !t.tabled() && !c.Heat)
	}
	if len(c.Sweep.Axes) == 2 {
		show("Heat map", "heat", !t.tabled() && c.Heat)
	}
	show("Table", "table", t.tabled())
	menu := html.On(html.Value(html.El("select", measures...), c.Measure.Name).ID("sweep-measure"), "change", "", func(ev app.Event) {
		t.page.Set(link.All, link.Plot.Name, html.Typed(ev))
	})
	figure := html.El(".sweep-figure",
		t.flaw(),
		html.El(".sweep-bar", menu.Aria("label", "Number to plot"), html.El(".choices", views...).Attr("role", "group").Aria("label", "Show as")),
		t.picture(),
		html.Text("p.hint", t.caption()),
	)
	if t.stale() {
		figure.Class("stale")
	}
	return figure
}

func (t *tab) tabled() bool { return t.page.Experiment().Get(link.All, link.Chart.Name) == "table" }

func (t *tab) picture() html.Node {
	if t.tabled() {
		return t.grid()
	}
	return t.plot()
}

func (t *tab) caption() string {
	s := t.chart.Sweep
	lane := s.Base.Lanes()[0]
	text := "Lane " + strings.ToUpper(lane)
	if s.Axes[0].Setting.Name != "loop" && s.Axes[len(s.Axes)-1].Setting.Name != "loop" {
		text += ", " + s.Base.Loop(lane).Label
	}
	text += ": " + setting.Format(s.Seconds) + " s runs on the model clock. Pick one to open it."
	switch {
	case !t.chart.HasFormula():
		return text
	case t.tabled():
		text += " In brackets: "
	default:
		text += " Formula: "
	}
	return text + "1 − (wall + size) / (speed × dt), at the mean step; 0 if swept."
}

func (t *tab) plot() html.Node {
	c := t.chart
	at := func(ev app.Event) int { return c.Nearest(ev.Get("offsetX").Float(), ev.Get("offsetY").Float()) }
	hover := func(index int) {
		if index != c.Hovered {
			c.Hovered = index
			t.page.Lab().Refresh()
		}
	}
	canvas := t.canvas().Attr("role", "img").Aria("label", c.Summary())
	html.On(canvas, "pointermove", "", func(ev app.Event) { hover(at(ev)) })
	html.On(canvas, "pointerleave", "", func(app.Event) { hover(chart.None) })
	return html.On(canvas, "click", "", func(ev app.Event) { t.openRun(at(ev)) })
}

// openRun shows a point's run in the lane, and keeps the sweep. A figure has no lane to show it in.
func (t *tab) openRun(index int) {
	c := t.chart
	if index < 0 || index >= len(c.Sweep.Points) {
		return
	}
	if t.page.Compact() {
		c.Hovered = index // which is how a finger reads it
		t.page.Lab().Refresh()
		return
	}
	e := c.Sweep.Points[index].Experiment
	for _, s := range []*setting.Setting{link.Vary, link.Against, link.SweepTime, link.Plot, link.Chart} {
		e, _ = e.Set(link.All, s.Name, t.page.Experiment().Get(link.All, s.Name))
	}
	t.page.Open(e.WithView(t.page.Experiment().View()))
}

// grid is the table. It is one stop for the Tab key, and arrows move within it.
func (t *tab) grid() html.Node {
	c := t.chart
	if t.jobs.Running() {
		return html.Text("p.sweep-empty.hint", "The table appears when the sweep ends.")
	}
	x, y := c.Sweep.Axes[0], c.Sweep.Axes[len(c.Sweep.Axes)-1]
	title, corner := chart.Titled(c.Measure.Label, c.Measure.Unit)+". Rows: "+chart.AxisTitle(x)+".", x.Setting.Name
	head := []html.Node{html.Text("th", corner).Attr("scope", "col")}
	for row := range c.Rows() {
		name := c.Measure.Label
		if len(c.Sweep.Axes) == 2 {
			name = chart.Tick(y, row)
		}
		head = append(head, html.Text("th", name).Attr("scope", "col"))
	}
	if len(c.Sweep.Axes) == 2 {
		title += " Columns: " + chart.AxisTitle(y) + "."
	}
	var body []html.Node
	for column := range x.Values {
		cells := []html.Node{html.Text("th", chart.Tick(x, column)).Attr("scope", "row")}
		for row := range c.Rows() {
			cells = append(cells, html.El("td", t.cell(row*c.Columns()+column)))
		}
		body = append(body, html.El("tr", cells...))
	}
	table := html.El("table.sweep-table-runs", html.Text("caption", title), html.El("thead", html.El("tr", head...)), html.El("tbody", body...))
	index := func(ev app.Event) int {
		i, err := strconv.Atoi(strings.TrimPrefix(ev.Get("target").Get("id").String(), cellID))
		if err != nil {
			return chart.None
		}
		return i
	}
	html.On(table, "click", "", func(ev app.Event) { t.openRun(index(ev)) })
	html.On(table, "keydown", "", func(ev app.Event) {
		move := map[string]int{"ArrowUp": -1, "ArrowDown": 1, "ArrowLeft": -c.Columns(), "ArrowRight": c.Columns()}[ev.Get("key").String()]
		if next := app.Window().GetElementByID(cellID + strconv.Itoa(index(ev)+move)); move != 0 && next.Truthy() {
			ev.PreventDefault()
			t.focused = index(ev) + move
			next.Call("focus")
		}
	})
	return html.El(".sweep-table", table)
}

const cellID = "sweep-run-"

func (t *tab) cell(index int) html.Node {
	c := t.chart
	if index >= len(c.Sweep.Points) {
		return nil
	}
	stop := "-1"
	if index == t.focused {
		stop = "0"
	}
	return html.Text("button", c.Reading(index)).ID(cellID+strconv.Itoa(index)).Attr("type", "button").
		Attr("tabindex", stop).Aria("current", strconv.FormatBool(index == c.Opened))
}
