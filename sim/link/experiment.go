// Package link holds the [Experiment], and reads and writes it as the query of a
// URL. Examples, embeds and shared runs are all just links.
//
// A bare setting applies to every lane, and a prefix "a." to "d." overrides it for
// one:
//
//	load=50&a.loop=variable&b.loop=fixed&b.rate=100
//
// [Parse] is forgiving; [Experiment.String] gives the canonical form. A [Catalog]
// reads links that name scenes and loops of your own.
package link

import (
	"maps"
	"slices"

	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// All stands in place of a lane's name for the values that lanes inherit.
const All = ""

// laneNames are the lanes that an experiment may have.
var laneNames = []string{"a", "b", "c", "d"}

// usualLoops are the loops of lanes a, b and c in a link that names no loop.
var usualLoops = []string{"variable", "fixed", "locked"}

// Experiment is a scene, a seed and one to four lanes. It is a plain value: its
// methods return changed copies. Get one from [Parse] or [Default].
type Experiment struct {
	catalog Catalog
	// given holds the values that were set, under All or under a lane's name.
	// A lane exists if it is here, and it always has its own loop.
	given map[string]setting.Values
}

// Default returns the experiment of an empty link.
func Default() Experiment { return Catalog{}.Default() }

// Default returns the experiment of an empty link.
func (c Catalog) Default() Experiment {
	e := Experiment{catalog: c, given: map[string]setting.Values{All: {}}}
	for i, name := range usualLoops {
		e.given[laneNames[i]] = setting.Values{Loop.Name: name}
	}
	return e
}

// Catalog returns the scenes and loops that the experiment can use.
func (e Experiment) Catalog() Catalog { return e.catalog }

// Lanes returns the names of the lanes, in order.
func (e Experiment) Lanes() []string {
	return slices.DeleteFunc(slices.Clone(laneNames), func(name string) bool { return e.given[name] == nil })
}

// Values returns what applies to a lane, or to [All], with the defaults of its
// scene and loop filled in.
func (e Experiment) Values(lane string) setting.Values {
	v := setting.Values{}
	maps.Copy(v, e.given[All])
	maps.Copy(v, e.given[lane])
	for name, value := range v {
		if IsParam(name) {
			v[name] = e.fitted(name, value)
		}
	}
	return v.WithDefaults(slices.Concat(e.Scene().Settings, e.Loop(lane).Settings))
}

// Scene returns the kind of scene that every lane plays.
func (e Experiment) Scene() scene.Kind {
	name := e.given[All].Text(Scene)
	kinds := e.catalog.contents().scenes
	kind := &kinds[slices.IndexFunc(kinds, func(k scene.Kind) bool { return k.Name == name })]
	if kind.Declare != nil {
		return kind.Declare(e.given[All][SceneCode.Name])
	}
	return *kind
}

// Loop returns a lane's kind of loop.
func (e Experiment) Loop(lane string) loop.Kind {
	name := e.given[lane].Text(Loop)
	kinds := e.catalog.contents().loops
	return kinds[slices.IndexFunc(kinds, func(k loop.Kind) bool { return k.Name == name })]
}

// Real reports whether the experiment asks for the real clock.
func (e Experiment) Real() bool { return e.given[All].Text(Clock) == "real" }

// OpeningStep returns the [Step] that the link points at, and the index of the first
// lane that has it. The step is 0 if there is none.
func (e Experiment) OpeningStep() (lane int, step int64) {
	for i, name := range e.Lanes() {
		if step := e.Values(name).Int(Step); step > 0 {
			return i, step
		}
	}
	return 0, 0
}

// Setting returns the declaration of a name as it holds in a lane, whose scene or
// loop may give it another label or default. It is nil if there is no such name.
func (e Experiment) Setting(lane, name string) *setting.Setting {
	kind := e.Scene()
	if s := setting.Find(kind.Settings, name); s != nil {
		return s
	}
	if kind.Undeclared != "" && IsParam(name) {
		return undeclared(name)
	}
	if s := setting.Find(e.Loop(lane).Settings, name); s != nil {
		return s
	}
	return e.catalog.find(name)
}

// Get returns the value of a setting in a lane, or in [All], in canonical form.
func (e Experiment) Get(lane, name string) string {
	if value, ok := e.given[lane][name]; ok {
		if IsParam(name) {
			return e.fitted(name, value)
		}
		return value
	}
	if lane == All && name == Loop.Name {
		return e.Get(e.Lanes()[0], name) // there is no shared loop
	}
	return e.inherited(lane, name)
}

// inherited is the value that a lane has when it has none of its own.
func (e Experiment) inherited(lane, name string) string {
	s := e.Setting(lane, name)
	if s == nil {
		return ""
	}
	if IsParam(name) && e.Owns(All, name) {
		return e.Get(All, name)
	}
	return e.given[All].Text(s)
}

// Overrides reports whether a lane's value differs from the one it would inherit.
func (e Experiment) Overrides(lane, name string) bool {
	return e.Get(lane, name) != e.inherited(lane, name)
}

// Owns reports whether a lane was given a value of its own, even an equal one.
func (e Experiment) Owns(lane, name string) bool {
	_, given := e.given[lane][name]
	return given
}

// Continues reports whether a run of old can go on as e: whether they have the
// same lanes and differ only in live settings.
func (e Experiment) Continues(old Experiment) bool {
	if !slices.Equal(e.Lanes(), old.Lanes()) {
		return false
	}
	for _, lane := range e.Lanes() {
		// Defaults follow from the scene and the loop, which are themselves given and not live.
		for _, values := range []setting.Values{e.given[All], e.given[lane], old.given[All], old.given[lane]} {
			for name := range values {
				if !e.keeps(old, lane, name) {
					return false
				}
			}
		}
	}
	return true
}

// keeps reports whether a lane's setting is live, or has the value that it had.
func (e Experiment) keeps(old Experiment, lane, name string) bool {
	value, has := e.givenTo(lane, name)
	oldValue, had := old.givenTo(lane, name)
	if has == had && value == oldValue {
		return true // the usual case, which needs no look at the catalog
	}
	return IsParam(name) || e.Setting(lane, name).Live || e.Get(lane, name) == old.Get(lane, name)
}

// givenTo returns the value that was set for a lane, or else for all of them.
func (e Experiment) givenTo(lane, name string) (value string, given bool) {
	if value, given = e.given[lane][name]; given {
		return value, true
	}
	value, given = e.given[All][name]
	return value, given
}

// Same reports whether two experiments were given the same values. It is cheap,
// and stricter than comparing canonical links: a default that was spelled out
// counts as a difference.
func (e Experiment) Same(other Experiment) bool {
	return maps.EqualFunc(e.given, other.given, maps.Equal)
}
