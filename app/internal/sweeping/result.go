package sweeping

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/setting"
)

func (t *tab) result() html.Node {
	f := &t.figure
	if f.sweep == nil {
		return html.El(".sweep-empty",
			html.Text("b", "Would this break on a machine you don’t own?"),
			html.Text("p.hint", "A sweep runs this lane once for each value, always on the model clock, and plots what happens. Values are a range, such as 30:240:8, or a list, such as 60,144."),
		)
	}
	var measures, views []html.Node
	for _, m := range f.sweep.Measures() {
		measures = append(measures, option(m.Name, titled(m.Label, m.Unit)))
	}
	view := func(name string, heat, table bool) {
		views = append(views, html.Pressed(html.Button("", name, func() {
			t.table = table
			if !table {
				f.heat = heat
			}
			t.redraw()
		}, html.Words(name)), t.table == table && (table || f.heat == heat)))
	}
	if f.rows() <= mostLines {
		view("Lines", false, false)
	}
	if len(f.sweep.Axes) == 2 {
		view("Heat map", true, false)
	}
	view("Table", false, true)
	menu := html.On(html.Value(html.El("select", measures...), f.measure.Name).ID("sweep-measure"), "change", "", func(ev app.Event) {
		f.choose(html.Typed(ev))
		t.redraw()
	})
	return html.El(".sweep-figure",
		html.El(".sweep-bar", menu.Aria("label", "Number to plot"), html.El(".choices", views...).Attr("role", "group").Aria("label", "Show as")),
		html.When(!t.table, t.plot),
		html.When(t.table, t.grid),
		html.Text("p.hint", t.caption()),
	)
}

func (t *tab) caption() string {
	s := t.figure.sweep
	lane := s.Base.Lanes()[0]
	text := "Lane " + strings.ToUpper(lane)
	if s.Axes[0].Setting.Name != "loop" && s.Axes[len(s.Axes)-1].Setting.Name != "loop" {
		text += ", " + s.Base.Loop(lane).Label
	}
	text += ": " + setting.Format(s.Seconds) + " s runs on the model clock. Click one to open it."
	switch {
	case !t.figure.hasFormula():
		return text
	case t.table:
		text += " In brackets: "
	default:
		text += " Formula: "
	}
	return text + "1 − (wall + size) / (speed × dt), at the mean step; 0 if swept."
}

func (t *tab) plot() html.Node {
	f := &t.figure
	at := func(ev app.Event) int { return f.nearest(ev.Get("offsetX").Float(), ev.Get("offsetY").Float()) }
	hover := func(index int) {
		if index != f.hovered {
			f.hovered = index
			t.page.Lab().Refresh()
		}
	}
	canvas := t.canvas().Attr("role", "img").Aria("label", f.summary())
	html.On(canvas, "pointermove", "", func(ev app.Event) { hover(at(ev)) })
	html.On(canvas, "pointerleave", "", func(app.Event) { hover(none) })
	return html.On(canvas, "click", "", func(ev app.Event) { t.open(at(ev)) })
}

func (t *tab) open(index int) {
	if f := &t.figure; index >= 0 && index < len(f.sweep.Points) {
		f.opened = index
		t.page.Open(f.sweep.Points[index].Experiment)
	}
}

// grid is the table. It is one stop for the Tab key, and arrows move within it.
func (t *tab) grid() html.Node {
	f := &t.figure
	if t.jobs.Running() {
		return html.Text("p.sweep-empty.hint", "The table appears when the sweep ends.")
	}
	x, y := f.sweep.Axes[0], f.sweep.Axes[len(f.sweep.Axes)-1]
	title, corner := titled(f.measure.Label, f.measure.Unit)+". Rows: "+axisTitle(x)+".", x.Setting.Name
	head := []html.Node{html.Text("th", corner).Attr("scope", "col")}
	for row := range f.rows() {
		name := f.measure.Label
		if len(f.sweep.Axes) == 2 {
			name = tick(y, row)
		}
		head = append(head, html.Text("th", name).Attr("scope", "col"))
	}
	if len(f.sweep.Axes) == 2 {
		title += " Columns: " + axisTitle(y) + "."
	}
	var body []html.Node
	for column := range x.Values {
		cells := []html.Node{html.Text("th", tick(x, column)).Attr("scope", "row")}
		for row := range f.rows() {
			cells = append(cells, html.El("td", t.cell(row*f.columns()+column)))
		}
		body = append(body, html.El("tr", cells...))
	}
	table := html.El("table", html.Text("caption", title), html.El("thead", html.El("tr", head...)), html.El("tbody", body...))
	index := func(ev app.Event) int {
		i, err := strconv.Atoi(strings.TrimPrefix(ev.Get("target").Get("id").String(), cellID))
		if err != nil {
			return none
		}
		return i
	}
	html.On(table, "click", "", func(ev app.Event) { t.open(index(ev)) })
	html.On(table, "keydown", "", func(ev app.Event) {
		move := map[string]int{"ArrowUp": -1, "ArrowDown": 1, "ArrowLeft": -f.columns(), "ArrowRight": f.columns()}[ev.Get("key").String()]
		if next := app.Window().GetElementByID(cellID + strconv.Itoa(index(ev)+move)); move != 0 && next.Truthy() {
			ev.PreventDefault()
			f.focused = index(ev) + move
			next.Call("focus")
		}
	})
	return html.El(".sweep-table", table)
}

const cellID = "sweep-run-"

func (t *tab) cell(index int) html.Node {
	f := &t.figure
	if index >= len(f.sweep.Points) {
		return nil
	}
	stop := "-1"
	if index == f.focused {
		stop = "0"
	}
	return html.Text("button", f.reading(index)).ID(cellID+strconv.Itoa(index)).Attr("type", "button").
		Attr("tabindex", stop).Aria("current", strconv.FormatBool(index == f.opened))
}
