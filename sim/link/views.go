package link

import "ticklab/sim/setting"

// The settings that make a timeline or a sweep a figure that needs no reader.
var (
	Span = &setting.Setting{
		Name: "span", Label: "Timeline span", Unit: "s", Max: 60, Least: 0.05, Default: "0", Shared: true, Live: true,
		Help: "The wall time across the timeline. 0 picks one that shows the lane's story.",
	}
	Vary = &setting.Setting{
		Name: "vary", Label: "Vary", Kind: setting.Text, Max: 2000, Shared: true, Live: true,
		Help: "A sweep's first axis, such as hz=30:240:8 or hz=60,144. Without it, a sweep has the axes that suit the loop and the scene.",
	}
	Against = &setting.Setting{
		Name: "against", Label: "Against", Kind: setting.Text, Max: 2000, Shared: true, Live: true,
		Help: "A sweep's second axis, written as vary is.",
	}
	SweepTime = &setting.Setting{
		Name: "sweeptime", Label: "Seconds a run", Unit: "s", Min: 0.001, Max: 3600, Default: "10", Shared: true, Live: true,
		Help: "The wall time of each run of a sweep.",
	}
	Plot = &setting.Setting{
		Name: "plot", Label: "Number to plot", Kind: setting.Text, Max: 80, Shared: true, Live: true,
		Help: "The number that a sweep shows, by its name in the output of ticklab sweep. Without it, the scene's main number.",
	}
	Chart = &setting.Setting{
		Name: "chart", Label: "Show as", Kind: setting.Choice, Default: "auto", Shared: true, Live: true,
		Options: []setting.Option{{Name: "auto", Label: "Auto"}, {Name: "lines", Label: "Lines"}, {Name: "heat", Label: "Heat map"}, {Name: "table", Label: "Table"}},
		Help:    "How a sweep is shown. More than six lines are always a heat map, and SVG and GIF have no table.",
	}
)

// ViewSettings lists the settings that a timeline or a sweep keeps in the link.
func ViewSettings() []*setting.Setting {
	return []*setting.Setting{Span, Vary, Against, SweepTime, Plot, Chart}
}
