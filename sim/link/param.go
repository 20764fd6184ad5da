package link

import (
	"maps"
	"slices"
	"strings"

	"ticklab/sim/setting"
)

// A param is a setting that a scene's code declares. The code can be edited, and may not have run
// yet, so an experiment keeps each value as it was given, and fits it to the declaration when it is read.

const (
	// ParamPrefix starts the name of every param.
	ParamPrefix = "param."
	// MaxParamName is the most characters that may follow it.
	MaxParamName = 24
)

// IsParam reports whether a name is one that code could declare.
func IsParam(name string) bool {
	own, found := strings.CutPrefix(name, ParamPrefix)
	return found && len(own) <= MaxParamName && isName(strings.ReplaceAll(own, "_", ""))
}

// undeclared takes any value for a param, until its code has run.
func undeclared(name string) *setting.Setting {
	return &setting.Setting{Name: name, Label: name[len(ParamPrefix):], Kind: setting.Text, Max: 40, Live: true}
}

// paramHint ends the notice about an unknown name with the params that it may have meant.
func (e Experiment) paramHint(unknown string) string {
	var names []string
	for _, s := range e.Scene().Settings {
		if IsParam(s.Name) && (IsParam(unknown) || s.Name == ParamPrefix+unknown) {
			names = append(names, s.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "; the code declares " + strings.Join(names, ", ")
}

// givenParams lists the params that have a value in any of some experiments, by name.
func givenParams(experiments ...Experiment) []string {
	var names []string
	for _, e := range experiments {
		for _, values := range e.given {
			names = slices.AppendSeq(names, maps.Keys(values))
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !IsParam(name) })
	slices.Sort(names)
	return slices.Compact(names)
}

// fitted returns the value that a param has when it was given another. It is empty if there is no such param.
func (e Experiment) fitted(name, given string) string {
	s := e.Setting(All, name)
	if s == nil {
		return ""
	}
	value, _, err := s.Read(given)
	if err != nil {
		return s.Default
	}
	return value
}

// ParamNotices returns the notices about params that reading the link would have given, had
// its code been able to run by then.
func (e Experiment) ParamNotices() setting.Notices {
	if e.Scene().Declare == nil {
		return nil
	}
	var q Query
	bare := e
	for _, name := range givenParams(e) {
		for _, lane := range append([]string{All}, e.Lanes()...) {
			if e.Owns(lane, name) {
				q = append(q, Pair{lane, name, e.given[lane][name]})
				bare = bare.Unset(lane, name)
			}
		}
	}
	_, notices := bare.With(q.And(Controls.Name, e.Get(All, Controls.Name)))
	return notices
}

// SharingParamsOf returns the experiment in which every lane has the params of one.
func (e Experiment) SharingParamsOf(lane string) Experiment {
	shared := e.clone()
	for _, name := range givenParams(e) {
		for _, values := range shared.given {
			delete(values, name)
		}
		if value, given := e.givenTo(lane, name); given {
			shared.given[All][name] = value
		}
	}
	return shared
}

// Reloads reports whether the scene's code must load again for a run of old to go on as e.
func (e Experiment) Reloads(old Experiment) bool {
	return slices.ContainsFunc(e.Scene().ReadAtLoad, func(name string) bool {
		return !e.every(All, func(lane string) bool { return e.Get(lane, name) == old.Get(lane, name) })
	})
}
