package yourcode

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

// slot is a place for code in an experiment: its scene, the loop that lanes share, or one lane's own loop.
type slot struct {
	scene bool
	lane  string // or [link.All]
}

// slotsOf lists the slots that an experiment runs, the scene first.
func slotsOf(e link.Experiment) (slots []slot) {
	if e.Scene().Name == link.CodeKind {
		slots = append(slots, slot{scene: true})
	}
	for _, lane := range e.Lanes() {
		if s := loopSlot(e, lane); e.Loop(lane).Name == link.CodeKind && !slices.Contains(slots, s) {
			slots = append(slots, s)
		}
	}
	return slots
}

// placesOf lists every slot that an experiment could hold code in, whether or not it runs.
func placesOf(e link.Experiment) []slot {
	slots := []slot{{scene: true}, {}}
	for _, lane := range e.Lanes() {
		slots = append(slots, slot{lane: lane})
	}
	return slots
}

func loopSlot(e link.Experiment, lane string) slot {
	if e.Owns(lane, link.LoopCode.Name) {
		return slot{lane: lane}
	}
	return slot{}
}

func (s slot) name() string {
	if s.scene {
		return "Scene"
	}
	return strings.TrimSpace("Loop " + strings.ToUpper(s.lane))
}

func (s slot) settings() (code, draft *setting.Setting) {
	if s.scene {
		return link.SceneCode, link.SceneDraft
	}
	return link.LoopCode, link.LoopDraft
}

func (s slot) starter() *setting.Setting {
	if s.scene {
		return link.SceneStarter
	}
	return link.LoopStarter
}

// running returns the code that the lanes run.
func (s slot) running(e link.Experiment) string {
	if s.scene {
		return cmp.Or(e.Get(link.All, link.SceneCode.Name), script.StarterScene)
	}
	return cmp.Or(e.Get(s.lane, link.LoopCode.Name), script.StarterLoop)
}

// draft returns what the reader has typed and the lanes do not run, or "".
func (s slot) draft(e link.Experiment) string {
	_, draft := s.settings()
	if !e.Owns(s.lane, draft.Name) {
		return ""
	}
	return e.Get(s.lane, draft.Name)
}

// text returns what the editor holds.
func (s slot) text(e link.Experiment) string { return cmp.Or(s.draft(e), s.running(e)) }

// withCode returns an experiment that runs some text, and has no draft. The notice is of a text that is too long.
func (s slot) withCode(e link.Experiment, text string) (link.Experiment, setting.Notice) {
	code, draft := s.settings()
	return e.Unset(s.lane, draft.Name).Put(link.Pair{Lane: s.lane, Name: code.Name, Value: text})
}

// lanes returns the names of the lanes that run the slot's code.
func (s slot) lanes(e link.Experiment) []string {
	return slices.DeleteFunc(e.Lanes(), func(lane string) bool {
		return !s.scene && (e.Loop(lane).Name != link.CodeKind || loopSlot(e, lane) != s)
	})
}

// output returns what the slot's code has said in a lane of a run.
func (s slot) output(r *sim.Run, lane string) script.Output {
	ofLoop, ofScene := script.OutputOf(r, slices.Index(r.Experiment().Lanes(), lane))
	if s.scene {
		return ofScene
	}
	return ofLoop
}
