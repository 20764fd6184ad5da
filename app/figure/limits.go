package figure

import (
	"slices"
	"strings"

	"ticklab/sim/link"
)

// Limit is what a figure needs of one setting, in every lane. The site's build gives the
// limits to web/static/js/limits.js, which picks a module before there is any Go to ask.
type Limit struct {
	Name    string `json:"name"`
	Default string `json:"default"`
	// Never, if set, is a word that the value must not list. Otherwise the value must be Only.
	Never string `json:"never"`
	Only  string `json:"only"`
	// HidesLanes is set if a page that is past the limit may show something in place of the lanes.
	HidesLanes bool `json:"hidesLanes"`
}

// Limits lists them all.
func Limits() []Limit {
	return []Limit{
		{Name: link.Embed.Name, Default: link.Embed.Default, Only: "1"},
		{Name: link.Lesson.Name},
		{Name: link.Show.Name, Never: link.Editor},
		{Name: link.View.Name, Default: link.View.Default, Only: link.View.Default, HidesLanes: true},
		{Name: link.Loop.Name, Never: link.CodeKind, HidesLanes: true},
		{Name: link.Scene.Name, Never: link.CodeKind, HidesLanes: true},
		{Name: link.LoopCode.Name, HidesLanes: true},
		{Name: link.SceneCode.Name, HidesLanes: true},
		{Name: link.LoopDraft.Name, HidesLanes: true},
		{Name: link.SceneDraft.Name, HidesLanes: true},
		{Name: link.LoopStarter.Name, HidesLanes: true},
		{Name: link.SceneStarter.Name, HidesLanes: true},
		{Name: link.Exercise.Name, HidesLanes: true},
	}
}

func (l Limit) allows(value string) bool {
	if l.Never != "" {
		return !slices.Contains(strings.Split(value, ","), l.Never)
	}
	return value == l.Only
}

func withinLimits(e link.Experiment) bool {
	for _, l := range Limits() {
		for _, lane := range append(e.Lanes(), link.All) {
			if !l.allows(e.Get(lane, l.Name)) {
				return false
			}
		}
	}
	return true
}
