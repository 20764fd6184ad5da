package loop

import (
	"slices"

	"ticklab/sim/setting"
)

// KeepsTime reports whether the loop is sure to play every second of wall time as one of
// game time, under some settings and on any machine.
func (k Kind) KeepsTime(v setting.Values) bool {
	adjusted := slices.ContainsFunc(k.Settings, func(s *setting.Setting) bool {
		return s != Rate && s != Draw && v.Text(s) != s.Default
	})
	return k.Family == Basic && k.Rule != FrameLocked && !adjusted
}
