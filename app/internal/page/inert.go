package page

import (
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// whyInert says why a control can have no effect just now, or returns "" if it can.
func (f Form) whyInert(lane string, s *setting.Setting) string {
	e := f.Experiment()
	ofMachine := setting.Find(clock.Settings(), s.Name) != nil
	ofLoop := setting.Find(loop.SettingsOf(e.Catalog().Loops()), s.Name) != nil
	switch {
	case slices.Contains(link.PageSettings(), s):
		return f.whyUnstaged(s)
	case lane == link.All && e.Overridden(s.Name):
		return "Every lane has a value of its own."
	case setting.Find(e.SceneSettings(lane), s.Name) != nil:
		return ""
	case setting.Find(e.Scene().Settings, s.Name) != nil:
		return "The other settings leave it nothing to do."
	case f.Recording != nil && s == link.Clock:
		return "An exact run keeps its clock."
	case f.measured() && ofMachine && !slices.Contains(clock.ReaderSettings(), s):
		return "A recording's frames cannot be changed."
	case ofMachine && !e.Applies(lane, s):
		return "It needs the model clock."
	case ofMachine && setting.Find(e.MachineSettings(lane), s.Name) == nil:
		return "The other settings leave it nothing to do."
	case ofLoop && setting.Find(e.LoopSettings(lane), s.Name) == nil:
		return "The loop does not use it."
	case !ofMachine && !ofLoop && e.Setting(lane, s.Name) != nil && belongsToAScene(e, s.Name):
		return "This scene does not use it."
	}
	return ""
}

// measured reports whether the settings are those of a recording whose frame times are given.
func (f Form) measured() bool { return f.Recording != nil && f.Recording.Measured() }

func belongsToAScene(e link.Experiment, name string) bool {
	for _, kind := range e.Catalog().Scenes() {
		if setting.Find(kind.Settings, name) != nil {
			return true
		}
	}
	return false
}

// whyUnstaged is whyInert for the settings that stage a figure.
func (f Form) whyUnstaged(s *setting.Setting) string {
	e := f.Experiment()
	v := e.Values(link.All)
	at, until := v.Duration(link.At), v.Duration(link.Until)
	live := e.Real() && f.Recording == nil
	switch {
	case live && s == link.At:
		return "Real frames cannot be skipped; it needs the model clock."
	case live && s == link.Playback:
		return "Real frames cannot be slowed; it needs the model clock."
	case f.Recording != nil && (s == link.At || s == link.Until) && v.Duration(s) > f.Recording.Wall:
		return "The recording ends at " + number.Figure(f.Recording.Wall.Seconds()) + " s."
	case s == link.Until && until > 0 && until <= at:
		return "It must be later than the start."
	case s == link.Repeat && v.On(s) && until <= at && f.Recording == nil:
		return "It needs a time to stop at."
	}
	return ""
}
