package tower

import "ticklab/sim/setting"

var graze = &setting.Setting{
	Name: "graze", Label: "Shortest path in range", Unit: "px", Min: 1, Max: 30, Default: "4.2", Live: true,
	Slider: setting.Slider{Min: 1, Max: 30, Step: 0.2},
	Help:   "How far the luckiest creep walks within the tower's range; others walk up to 8 px more.",
}
