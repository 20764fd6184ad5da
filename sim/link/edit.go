package link

import (
	"maps"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// Set changes a setting for one lane, or for [All] the lanes that have no value
// of their own. The notice is empty unless the value had to be adjusted, or was
// refused and left as it was.
func (e Experiment) Set(lane, name, raw string) (changed Experiment, notice string) {
	changed, n := e.Put(Pair{lane, name, raw})
	return changed, n.String()
}

// Put is [Experiment.Set] with the notice as a value, which is zero if all is well.
func (e Experiment) Put(p Pair) (Experiment, setting.Notice) {
	changed := e.clone()
	notice := changed.set(p)
	return changed, notice
}

// set changes e itself, so e must be a fresh copy.
func (e Experiment) set(p Pair) setting.Notice {
	key := Key(p.Lane, p.Name)
	s := e.Setting(p.Lane, p.Name)
	switch {
	case s == nil:
		return setting.Notice{Problem: setting.Quote(key) + " is not a setting, so it was ignored" + e.paramHint(p.Name)}
	case e.given[p.Lane] == nil:
		return setting.Notice{Key: key, Problem: "there is no lane " + p.Lane + ", so it was ignored"}
	case s.Shared && p.Lane != All:
		return setting.Notice{Key: key, Problem: p.Name + " is the same for all lanes, so it was ignored"}
	}
	value, notice, err := s.Read(p.Value)
	if err != nil && s.Kind == setting.Code {
		return setting.Notice{Key: key, Problem: err.Error() + ", so it was ignored"}
	}
	if err != nil {
		return setting.Notice{Key: key, Problem: err.Error(), Using: strings.TrimSpace(e.Get(p.Lane, p.Name) + " " + s.Unit)}
	}
	if s == Controls {
		value, notice.Problem = e.checkControls(value)
	}
	if s == Colors {
		value, notice.Problem = checkColors(value)
	}
	if p.Name == Loop.Name && p.Lane == All {
		for _, lane := range e.Lanes() {
			e.given[lane][p.Name] = value
		}
	} else {
		e.given[p.Lane][p.Name] = value
	}
	if p.Name == Scene.Name {
		e.dropUnoffered()
	}
	if notice.Problem != "" {
		notice.Key = key
	}
	return notice
}

// Unset takes back a value, so that it is inherited or the default again. A lane
// keeps its loop.
func (e Experiment) Unset(lane, name string) Experiment {
	e = e.clone()
	if name != Loop.Name {
		delete(e.given[lane], name)
	}
	if name == Scene.Name {
		e.dropUnoffered()
	}
	return e
}

// AddLane adds a lane under the first free letter, with the first loop that no
// lane has yet. With four lanes already, it changes nothing.
func (e Experiment) AddLane() Experiment {
	lanes := e.Lanes()
	free := slices.IndexFunc(laneNames, func(name string) bool { return !slices.Contains(lanes, name) })
	if free < 0 {
		return e
	}
	unused := slices.IndexFunc(Loop.Options, func(o setting.Option) bool {
		return !slices.ContainsFunc(lanes, func(lane string) bool { return e.Get(lane, Loop.Name) == o.Name })
	})
	e = e.clone()
	e.given[laneNames[free]] = setting.Values{Loop.Name: Loop.Options[unused].Name}
	return e
}

// RemoveLane removes a lane, unless it is the only one. The rest keep their names.
func (e Experiment) RemoveLane(lane string) Experiment {
	if lane == All || len(e.Lanes()) == 1 {
		return e
	}
	e = e.clone()
	delete(e.given, lane)
	return e
}

// Only removes every lane but one. If there is no such lane, the last one stays.
func (e Experiment) Only(lane string) Experiment {
	for _, other := range e.Lanes() {
		if other != lane {
			e = e.RemoveLane(other)
		}
	}
	return e
}

func (e Experiment) clone() Experiment {
	given := make(map[string]setting.Values, len(e.given))
	for lane, values := range e.given {
		given[lane] = maps.Clone(values)
	}
	return Experiment{catalog: e.catalog, given: given}
}

// ShownAs returns e with the [PageSettings] of another experiment.
func (e Experiment) ShownAs(other Experiment) Experiment { return e.copying(other, PageSettings()) }

// copying returns e with another experiment's values of some settings.
func (e Experiment) copying(other Experiment, settings []*setting.Setting) Experiment {
	// A recording does this for each of its changes, so a lane is copied only if it differs.
	given := maps.Clone(e.given)
	for lane, values := range e.given {
		others := other.given[lane]
		differs := func(s *setting.Setting) bool {
			value, has := values[s.Name]
			wanted, wants := others[s.Name]
			return value != wanted || has != wants
		}
		if !slices.ContainsFunc(settings, differs) {
			continue
		}
		given[lane] = maps.Clone(values)
		for _, s := range settings {
			delete(given[lane], s.Name)
			if value, ok := others[s.Name]; ok {
				given[lane][s.Name] = value
			}
		}
	}
	return Experiment{catalog: e.catalog, given: given}
}

// Standalone returns the experiment as the full page shows it, without the compact view.
func (e Experiment) Standalone() Experiment {
	return e.Unset(All, Embed.Name).Unset(All, Controls.Name).Unset(All, Show.Name).Unset(All, Colors.Name)
}

// Edited returns e with the changes that turned one experiment into another: its lanes,
// and every value that was set or taken back. All else stays as e has it.
func (e Experiment) Edited(from, to Experiment) Experiment {
	edited := to.clone()
	names := e.catalog.names(e, from, to)
	for lane, values := range edited.given {
		if from.given[lane] == nil || e.given[lane] == nil {
			continue // a new lane
		}
		for _, name := range names {
			if from.given[lane][name] != values[name] {
				continue
			}
			delete(values, name)
			if value, given := e.given[lane][name]; given {
				values[name] = value
			}
		}
	}
	return edited
}

// WithoutSceneSettings takes back every value, and every control, of the scene's own
// settings, which mean something else in another scene. It also returns the values.
func (e Experiment) WithoutSceneSettings() (Experiment, Query) {
	var taken Query
	settings := e.Scene().Settings
	for _, lane := range append([]string{All}, e.Lanes()...) {
		for _, s := range settings {
			if e.Owns(lane, s.Name) {
				taken = append(taken, Pair{lane, s.Name, e.Get(lane, s.Name)})
				e = e.Unset(lane, s.Name)
			}
		}
	}
	controls := e.Controls()
	kept := slices.DeleteFunc(slices.Clone(controls), func(c Control) bool { return setting.Find(settings, c.Name) != nil })
	if len(kept) < len(controls) {
		e = e.WithControls(kept)
	}
	return e, taken
}
