package link

import (
	"ticklab/sim/internal/scenes"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// The settings that choose an experiment's parts, and how the page shows it. Scene and
// Loop offer our own kinds; [Experiment.Setting] has them with all of a catalog's.
var (
	Scene = &setting.Setting{
		Name: "scene", Label: "Scene", Kind: setting.Choice, Default: "wall", Shared: true,
		Options: sceneOptions(scenes.Kinds()),
		Help:    "The game that every lane plays.",
	}
	Clock = &setting.Setting{
		Name: "clock", Label: "Clock", Kind: setting.Choice, Default: "model", Shared: true,
		Options: []setting.Option{{Name: "real", Label: "Real"}, {Name: "model", Label: "Model"}},
		Help:    "Real uses this browser's frames and CPU; model simulates a machine for each lane.",
	}
	Loop = &setting.Setting{
		Name: "loop", Label: "Loop", Kind: setting.Choice, Default: "variable",
		Options: loopOptions(loop.Kinds()),
		Help:    "The rule that turns frames into steps.",
	}
	Embed = &setting.Setting{
		Name: "embed", Label: "Compact view", Kind: setting.Choice, Default: "0", Shared: true, Live: true,
		Options: zeroOrOne,
		Help:    "1 shows the compact view, for a frame in another page.",
	}
	Controls = &setting.Setting{
		Name: "controls", Label: "Controls", Kind: setting.Names, Shared: true, Live: true,
		Help: "The settings that the compact view lets a reader change, such as load,b.rate. A number may have a range of its own, as in hz:10..60.",
	}
	View = &setting.Setting{
		Name: "view", Label: "View", Kind: setting.Choice, Default: "lanes", Live: true,
		Options: []setting.Option{
			{Name: "lanes", Label: "Lanes"}, {Name: "timeline", Label: "Timeline"}, {Name: "accumulator", Label: "Accumulator"},
			{Name: "blend", Label: "Blend"}, {Name: "packets", Label: "Packets"}, {Name: "miss", Label: "Last miss"}, {Name: "code", Label: "Code"}, {Name: "sweep", Label: "Sweep"},
		},
		Help: "What a figure shows, or which tab the full page opens. It is of the first lane, or of the lane named, as in b.view=timeline.",
	}
	Show = &setting.Setting{
		Name: "show", Label: "Parts", Kind: setting.Names, Shared: true, Live: true,
		Options: []setting.Option{
			{Name: Picture, Label: "Picture"}, {Name: Readouts, Label: "Readouts"}, {Name: Strip, Label: "Frame strip"},
			{Name: Sentence, Label: "Sentence"}, {Name: Transport, Label: "Play buttons"}, {Name: Scrubber, Label: "Scrubber"},
			{Name: Editor, Label: "Code editor"}, {Name: Watches, Label: "Watch chart"},
		},
		Help: "The parts of a figure. Without it, a figure has all but the sentence, the scrubber and the editor.",
	}
	Playback = &setting.Setting{
		Name: "playback", Label: "Watch at", Unit: "×", Min: 0.01, Max: 1, Default: "1", Shared: true, Live: true,
		Slider: setting.Slider{Min: 0.05, Max: 1, Step: 0.05},
		Help:   "How fast the run is watched. It changes no result, so it cannot slow real frames as they happen.",
	}
	Caption = &setting.Setting{
		Name: "caption", Label: "Caption", Kind: setting.Text, Max: 300, Shared: true, Live: true,
		Help: "Text shown with the figure.",
	}
	Label = &setting.Setting{
		Name: "label", Label: "Label", Kind: setting.Text, Max: 40, Live: true,
		Help: "A lane's name, such as a.label=Old+laptop.",
	}
	At = &setting.Setting{
		Name: "at", Label: "Start at", Unit: "s", Max: 3600, Default: "0", Shared: true,
		Help: "The wall time at which the figure opens. The real clock cannot skip ahead.",
	}
	Step = &setting.Setting{
		Name: "step", Label: "Open at step", Kind: setting.Whole, Max: 1e7, Default: "0", Live: true,
		Help: "Opens paused just after this step of a lane, such as a.step=57, and explains a miss there.",
	}
	Until = &setting.Setting{
		Name: "until", Label: "Stop at", Unit: "s", Max: 3600, Default: "0", Shared: true, Live: true,
		Help: "The wall time at which it stops. 0 is never.",
	}
	Repeat = &setting.Setting{
		Name: "repeat", Label: "Repeat", Kind: setting.Choice, Options: zeroOrOne, Default: "0", Shared: true, Live: true,
		Help: "1 starts again on reaching until, or the end of a recording.",
	}
	Autoplay = &setting.Setting{
		Name: "autoplay", Label: "Play at once", Kind: setting.Choice, Options: zeroOrOne, Default: "1", Shared: true, Live: true,
		Help: "0 opens paused. So do real load, and a reader's wish for reduced motion.",
	}
	Lesson = &setting.Setting{
		Name: "lesson", Label: "Lesson", Kind: setting.Text, Max: 40, Shared: true, Live: true,
		Help: "The lesson that is shown with the run.",
	}
	Guess = &setting.Setting{
		Name: "guess", Label: "Prediction", Kind: setting.Whole, Max: 3, Default: "0", Shared: true, Live: true,
		Help: "Which of a lesson's choices the reader has predicted, counted from 1. 0 is none yet.",
	}
	Judged = &setting.Setting{
		Name: "judged", Label: "Judged at", Unit: "s", Max: 60, Default: "0", Shared: true, Live: true,
		Help: "The wall time at which a lesson read its verdict from the run. 0 is not yet.",
	}
	JudgedOn = &setting.Setting{
		Name: "judgedon", Label: "Judged on", Kind: setting.Text, Max: 1000, Shared: true, Live: true,
		Help: "The settings that a lesson judged, as a query, if they have changed since.",
	}
	Theme = &setting.Setting{
		Name: "theme", Label: "Theme", Kind: setting.Choice, Default: "auto", Shared: true, Live: true, Rare: true,
		Options: []setting.Option{{Name: "auto", Label: "Auto"}, {Name: "light", Label: "Light"}, {Name: "dark", Label: "Dark"}},
		Help:    "The colours of the page; auto follows the system or, in the element, the page around it.",
	}
)

var zeroOrOne = []setting.Option{{Name: "0", Label: "Off"}, {Name: "1", Label: "On"}}

// PageSettings lists the settings that say how to show a run, and change nothing in it.
func PageSettings() []*setting.Setting {
	return []*setting.Setting{Embed, Controls, View, Show, Playback, Span, Vary, Against, SweepTime, Plot, Chart, Theme, Colors, Caption, Label, At, Step, Until, Repeat, Autoplay, Lesson, Guess, Judged, JudgedOn, Exercise, Goal, LoopDraft, SceneDraft}
}

func sceneOptions(kinds []scene.Kind) (options []setting.Option) {
	for _, k := range kinds {
		options = append(options, setting.Option{Name: k.Name, Label: k.Label})
	}
	return options
}

func loopOptions(kinds []loop.Kind) (options []setting.Option) {
	for _, k := range kinds {
		options = append(options, setting.Option{Name: k.Name, Label: k.Label})
	}
	return options
}
