package link

import (
	"slices"
	"strconv"
)

// Version is the link format that this package writes. A change that would alter
// what an old link shows needs a new one, unless it corrects a wrong result.
const Version = 1

// versionKey is the name under which a link carries its [Version].
const versionKey = "v"

// String returns the canonical link, as a query without its "?". It carries the
// version, follows the order of [Catalog.Settings], and leaves out what a lane would
// inherit anyway. Parsing it gives back the same experiment.
func (e Experiment) String() string { return e.Query().String() }

// Query returns the pairs of the canonical link.
func (e Experiment) Query() Query {
	q := Query{{All, versionKey, strconv.Itoa(Version)}}
	add := func(lane, name string) { q = append(q, Pair{lane, name, e.Get(lane, name)}) }
	lanes := e.Lanes()
	for _, s := range e.catalog.contents().table {
		if s.Name == Loop.Name {
			if !e.usualLanes() {
				for _, lane := range lanes {
					add(lane, s.Name)
				}
			}
			continue
		}
		if e.sharedMatters(s.Name) {
			add(All, s.Name)
		}
		for _, lane := range lanes {
			if e.Owns(lane, s.Name) && e.Overrides(lane, s.Name) {
				add(lane, s.Name)
			}
		}
	}
	return q
}

// usualLanes reports whether the lanes are those of a link that names no loop.
func (e Experiment) usualLanes() bool {
	return slices.EqualFunc(e.Lanes(), Default().Lanes(), func(lane, usual string) bool {
		return lane == usual && e.Get(lane, Loop.Name) == Default().Get(lane, Loop.Name)
	})
}

// sharedMatters reports whether the value given for all lanes differs from a
// default. Each lane is asked, because a loop may have a default of its own.
func (e Experiment) sharedMatters(name string) bool {
	value, given := e.given[All][name]
	if !given {
		return false
	}
	without := e.Unset(All, name)
	return slices.ContainsFunc(append(e.Lanes(), All), func(lane string) bool {
		return without.inherited(lane, name) != value
	})
}
