package play

import (
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// Applies is [link.Experiment.Applies].
func Applies(e link.Experiment, lane string, s *setting.Setting) bool { return e.Applies(lane, s) }

// Ignored is [link.Experiment.Ignored].
func Ignored(e link.Experiment) (keys []string) { return e.Ignored() }

// Loaded is [link.Experiment.Loaded].
func Loaded(e link.Experiment) bool { return e.Loaded() }

// MachineSettings is [link.Experiment.MachineSettings].
func MachineSettings(e link.Experiment, lane string) []*setting.Setting {
	return e.MachineSettings(lane)
}

// LoopSettings is [link.Experiment.LoopSettings].
func LoopSettings(e link.Experiment, lane string) []*setting.Setting { return e.LoopSettings(lane) }

// OwnSettings is [link.Experiment.OwnSettings].
func OwnSettings(e link.Experiment, lane string) []*setting.Setting { return e.OwnSettings(lane) }

// LaneNote is [link.Experiment.LaneNote].
func LaneNote(e link.Experiment, lane string) string { return e.LaneNote(lane) }
