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
	for _, name := range e.catalog.names(e) {
		if name == Loop.Name {
			if !e.usualLanes() {
				for _, lane := range lanes {
					add(lane, name)
				}
			}
			continue
		}
		if e.sharedMatters(name) {
			add(All, name)
		}
		for _, lane := range lanes {
			if e.Owns(lane, name) && e.Overrides(lane, name) {
				add(lane, name)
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
	if !e.Owns(All, name) {
		return false
	}
	value, without := e.Get(All, name), e.Unset(All, name)
	return slices.ContainsFunc(append(e.Lanes(), All), func(lane string) bool {
		return without.inherited(lane, name) != value
	})
}

// names lists the settings in the order of the canonical link, and then the params of some experiments.
func (c Catalog) names(experiments ...Experiment) []string {
	table := c.contents().table
	names := make([]string, len(table))
	for i, s := range table {
		names[i] = s.Name
	}
	return append(names, givenParams(experiments...)...)
}
